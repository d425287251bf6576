"""The score list, with its foot and settlement."""

from game.logic.terms import Terms
from game.present.scores import score_list
from tests.present.seated import Seated


def played(terms):
    pia = Seated.solo(terms, 2)
    pia.play_until(lambda: pia.state.finished)
    return pia, score_list(pia.state.room, pia.state.outcomes)


def test_a_tournament_list_enters_plain_points_and_adds_the_rest_in_its_foot():
    pia, model = played(Terms("skat", 6, "seeger-fabian"))
    for row in (row for row in model.rows if row.number):
        assert [player for player, score in enumerate(row.scores) if score] in ([], [row.declarer])
    foot = {pia.say(row.label): row.cells for row in model.foot}
    parts = foot["Points"], foot["(Won − lost) × 50"], foot["The others’ lost games × 40"]
    sums = [
        sum(int(cell.replace("−", "-")) for cell in cells) for cells in zip(*parts, strict=True)
    ]
    assert sums == [pia.state.totals[player] for player in range(3)]
    points = model.rows[-1].totals
    settled = [pia.say(cell).replace("−", "-") for cell in foot["Settlement, 1 cent a point"]]
    assert [round(100 * float(cell)) for cell in settled] == [3 * p - sum(points) for p in points]


def test_a_set_of_skruuvi_names_its_partnerships():
    pia, model = played(Terms("skruuvi", 4))
    names = pia.state.names
    assert pia.say(model.rows[0].detail) == f"{names[0]} + {names[2]} v {names[1]} + {names[3]}"

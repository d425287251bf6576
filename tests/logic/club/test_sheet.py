import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.club.money import CENT, Stakes, fee, settlement
from game.logic.club.sheet import Foot, sheet_of
from game.logic.club.sheet_grid import sheet_grid
from game.logic.club.skat.sheet import tournament_feet
from game.logic.games import GAMES
from game.logic.terms import Terms
from tests.playouts import random_session

FOUR = [Foot(612, 12, 1), Foot(230, 9, 3), Foot(-45, 7, 4), Foot(388, 9, 1)]
THREE = [Foot(400, 10, 2), Foot(300, 11, 1), Foot(-60, 6, 4)]


@pytest.mark.parametrize(
    ("own", "totals", "on_points", "on_totals", "fees"),
    [
        (
            FOUR,
            [1402, 710, 255, 1028],
            (1263, -265, -1365, 367),
            (2213, -555, -2375, 717),
            [50, 150, 250, 50],
        ),
        (THREE, [1000, 1040, 160], (560, 260, -820), (800, 920, -1720), [100, 50, 250]),
    ],
)
def test_the_worked_lists(own, totals, on_points, on_totals, fees):
    feet = tournament_feet(own)
    assert [foot.total for foot in feet] == totals
    assert settlement(feet, Stakes(CENT)) == on_points
    assert settlement(feet, Stakes(CENT, on_totals=True)) == on_totals
    assert [fee(foot.lost, Stakes(fee=50, later_fee=100)) for foot in feet] == fees


@given(st.lists(st.integers(-3000, 3000), min_size=3, max_size=5), st.integers(0, 500))
def test_a_settlement_sums_to_zero_and_is_within_a_cent_of_exact(points, stake):
    cents = settlement([Foot(own) for own in points], Stakes(stake))
    assert sum(cents) == 0
    for own, paid in zip(points, cents, strict=True):
        assert abs(paid * CENT - (len(points) * own - sum(points)) * stake) < CENT


@pytest.mark.parametrize(
    "terms",
    [
        Terms("skat", 12, "seeger-fabian"),
        Terms("skat", 12, "seeger-fabian", ("four-players", "ramsch")),
        Terms("skat", 12, rules=("kontra", "schieberamsch", "bock-96", "ramsch-rounds")),
        Terms("skat-simple", 9),
        Terms("skat-historic", 9),
        Terms("skruuvi", 12, rules=("bolshevik",)),
    ],
    ids=str,
)
def test_a_sessions_list_ends_on_the_sessions_totals(terms):
    *_, session = random_session(terms, seed=3)
    sheet = sheet_of(terms, session.outcomes)
    assert [foot.total for foot in sheet.feet] == GAMES[terms.game].totals(terms, session.outcomes)
    grid = sheet_grid(sheet, "ABCD"[: len(sheet.feet)], Stakes(CENT, fee=50))
    assert {len(row.cells) for row in grid.rows} == {len(grid.columns)}


def test_a_game_with_no_list_of_its_own_gets_a_plain_one(whist):
    terms = Terms("whist", 2)
    *_, session = random_session(terms)
    grid = sheet_grid(sheet_of(terms, session.outcomes), "ABC")
    assert list(grid.rows[-1].cells[1:]) == GAMES["whist"].totals(terms, session.outcomes)

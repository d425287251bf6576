import pytest

from game.ai import coach, matches
from game.ai.player import OpenValue, Verdict
from game.logic.actions import Play, objection
from game.logic.events import ALL_SEEING
from game.logic.games import GAMES
from game.logic.log import positions
from game.logic.text import say
from game.words import english
from tests.playouts import usual_terms


def played(game):
    deals = matches.session(usual_terms(game), ["easy"] * GAMES[game].seats(()), seed=2)
    return next(deal.position.log for deal in deals if deal.result.declarer is not None)


class Scripted:
    """A search whose figures the test gives: for the card played, and for one other."""

    def __init__(self, log, verdicts=(), values=(0, 0)):
        self.number = next(n for n, move in enumerate(log.moves) if isinstance(move.action, Play))
        self.seat, self.played = log.moves[self.number].seat, log.moves[self.number].action.card
        self.view = list(positions(log))[self.number].view(self.seat)
        self.other = next(card for card in self.view.hand if card != self.played)
        cards = (self.other, self.played)
        self.verdicts = [Verdict(Play(c), *v) for c, v in zip(cards, verdicts, strict=False)]
        self.values = dict(zip(cards, values, strict=True))

    def weigh(self, view, seed):
        assert view == self.view
        return self.verdicts

    def open_value(self, view, seat):
        assert (view.seat, seat) == (ALL_SEEING, self.seat)
        declares = seat in view.contract.sides[0]
        values = {card: value if declares else 121 - value for card, value in self.values.items()}
        return OpenValue(values, say("skat.unit.points"), True, 61, True)


@pytest.fixture(scope="module")
def log():
    return played("skat")


@pytest.mark.parametrize(
    ("verdicts", "reason"),
    [
        ([(40, 0.8), (10, 0.5)], "wins 8 of 10 likely deals; "),
        ([(40, 0.8), (33, 0.8)], "7 points better"),
        ([(5, None), (4, None)], "a point better"),
        ([(5.2, 0.5), (5, 0.5)], "about the same"),
        ([(5, 0.5), (9, 0.5)], "rule of thumb"),
        ([(5, 0.5)], "rule of thumb"),
    ],
)
def test_a_hints_reason_says_only_what_the_search_found(log, verdicts, reason):
    search = Scripted(log, verdicts)
    hint = coach.hint(search.view, 0, search)
    assert hint.action == Play(search.other)
    assert reason in english(hint.reason)


def test_a_forced_move_takes_no_search(log):
    *_, last, _ = positions(log)
    hint = coach.hint(last.view(last.deal.turn), 0, search=object())
    assert (hint.action, hint.reason.key) == (log.moves[-1].action, "coach.only_choice")


@pytest.mark.parametrize(
    ("values", "cost", "turned"), [((70, 70), 0, False), ((80, 65), 15, False), ((61, 60), 1, True)]
)
def test_a_card_costs_what_its_side_gives_away(log, values, cost, turned):
    search = Scripted(log, values=values)
    value = coach.value_card(log, search.number, search)
    assert (value.cost, value.turned) == (cost, turned)
    assert value.best == (search.other if cost else search.played)


@pytest.mark.parametrize(("scores", "mistake"), [((30, 10), True), ((10.2, 10), False)])
def test_it_is_a_mistake_only_if_the_seats_own_view_shows_it(log, scores, mistake):
    search = Scripted(log, [(score,) for score in scores], values=(70, 55))
    value = coach.value_card(log, search.number, search)
    assert coach.judge(log, search.number, value, search).better == (
        search.other if mistake else None
    )


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=pytest.mark.xdist_group(f"{game}-compiled"))
        for game in ("skat", "skruuvi")
    ],
)
def test_the_real_coach_advises_in_each_phase_and_its_values_join_up(game):
    log = played(game)
    views = (p.view(p.deal.turn) for p in positions(log) if p.deal.turn is not None)
    for view in {view.prompt.phase: view for view in views if not view.prompt.forced}.values():
        hint = coach.hint(view, 0)
        assert objection(view.prompt, hint.action) is None
        assert "?" not in english(hint.reason)
    ending = [coach.value_card(log, n) for n in range(len(log.moves) - 15, len(log.moves))]
    assert all(value.open.exact for value in ending)
    assert [value.after for value in ending[:-1]] == [value.before for value in ending[1:]]

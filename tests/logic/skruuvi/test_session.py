from itertools import combinations

import pytest

from game.logic.session import Session
from game.logic.terms import Terms
from tests.logic.skruuvi.deals import GAME, played_out
from tests.playouts import random_session


def finished(deals, *rules):
    *_, session = random_session(Terms("skruuvi", deals, rules=rules), seed=3)
    return session


@pytest.mark.parametrize(("deals", "sets"), [(4, 1), (12, 3), (24, 3)])
def test_each_set_is_kitty_games_and_then_as_many_kotkas(deals, sets):
    plans = [outcome.plan for outcome in finished(deals).outcomes]
    half = deals // sets // 2
    assert [plan.kind for plan in plans] == (["kitty"] * half + ["kotka"] * half) * sets
    assert [plan.dealer for plan in plans] == [0, 1, 2, 3] * (deals // 4)
    assert [plan.section for plan in plans] == sorted([*range(1, sets + 1)] * 2 * half)


def test_everyone_partners_everyone_once_and_totals_follow_the_player():
    session = finished(12)
    seatings = [outcome.plan.players for outcome in session.outcomes[::4]]
    assert seatings == [(0, 1, 2, 3), (0, 3, 1, 2), (0, 2, 3, 1)]
    pairs = [tuple(sorted(players[side::2])) for players in seatings for side in (0, 1)]
    assert sorted(pairs) == list(combinations(range(4), 2))
    totals = GAME.totals(session.terms, session.outcomes)
    assert sum(totals) == 0
    assert totals[3] == sum(o.result.scores[o.plan.players.index(3)] for o in session.outcomes)


def test_in_the_bolshevik_round_everyone_plays_alone_once_in_the_last_seats():
    session = finished(12, "bolshevik")
    solos = session.outcomes[12:]
    assert sorted({o.result.declarer for o in solos} - {None}) == [0, 1, 2, 3]
    assert {(o.plan.kind, o.plan.players) for o in solos} == {("bolshevik", (0, 2, 3, 1))}
    assert solos[0].plan.dealer == 0
    assert sum(GAME.totals(session.terms, session.outcomes)) == 0


def test_a_bolshevik_round_in_which_all_hold_back_takes_eight_deals():
    session = Session(Terms("skruuvi", 4, rules=("bolshevik",)))
    while not session.over:
        session = session._at(played_out(session.deal(1).position))
    contracts = [outcome.result.contract for outcome in session.outcomes[4:]]
    assert contracts == ["thrown-in"] * 4 + ["7M"] * 4


def test_other_lengths_are_refused():
    assert GAME.objection(Terms("skruuvi", 8)).key == "rules.bad_length"


def test_in_a_duplicate_match_the_pairs_stay_together_and_swap_cards():
    first, second = GAME.seatings(())
    assert (set(first[::2]), set(second[::2])) == ({0, 2}, {1, 3})
    plans = [GAME.fresh_plan(Terms("skruuvi", 7), number) for number in range(1, 8)]
    assert {plan.players for plan in plans} == {(0, 1, 2, 3)}
    assert [plan.kind for plan in plans[3:6]] == ["kotka", "kitty", "kitty"]

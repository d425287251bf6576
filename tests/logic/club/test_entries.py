import pytest

from game.logic.club.entries import form_for, outcomes_of, scored
from game.logic.club.evening import Programme
from game.logic.club.form import asked
from game.logic.club.plans import next_plan, plans_to_come
from game.logic.club.sheet import Foot, sheet_of
from game.logic.club.skat import paper
from game.logic.club.skruuvi.tables import from_paper
from game.logic.games import GAMES
from game.logic.skat import rule_set
from game.logic.skruuvi.scoring import fallen_aces
from game.logic.terms import Terms
from game.logic.text import Text
from tests.playouts import random_session

FOUR, THREE = Programme().terms(4), Programme().terms(3)
SKRUUVI = Terms("skruuvi", 12)


def first_deal(terms, **entry):
    return scored(terms, GAMES[terms.game].plan(terms, ()), {"declarer": "0"} | entry)


def test_an_ordinary_game_takes_four_answers_and_a_passed_deal_one():
    form = form_for(FOUR, GAMES["skat"].plan(FOUR, ()))
    needed = [q for q in asked(form, {"declarer": "1", "game": "H"}) if not q.optional]
    assert [q.name for q in needed] == ["declarer", "game", "matadors", "outcome"]
    assert all(choice.final for choice in needed[-1].choices)
    assert first_deal(FOUR, declarer="passed").scores == (0, 0, 0, 0)


@pytest.mark.parametrize(
    ("entry", "plain"),
    [
        ("game=C matadors=2 outcome=won", 36),
        ("game=H matadors=-3 outcome=lost", -80),
        ("game=G matadors=4 kind=GO outcome=won", 264),
        ("game=S matadors=1 kind=SH reached=schneider outcome=won", 44),
        ("game=D matadors=1 reached=schwarz outcome=lost", -72),
        ("game=C matadors=1 kind=CHS reached=schwarz outcome=won", 72),
        ("game=H matadors=1 bid=33 outcome=lost", -80),
        ("game=D matadors=-11 outcome=won", 108),
        ("game=N outcome=won", 23),
        ("game=N kind=NOH outcome=lost", -118),
    ],
)
def test_the_rules_work_out_the_value(entry, plain):
    result = first_deal(FOUR, **dict(pair.split("=") for pair in entry.split()))
    assert result.scores == ((plain + 50, 0, 0, 0) if plain > 0 else (plain - 50, 30, 30, 30))


@pytest.mark.parametrize(
    ("entry", "reason"),
    [
        ("declarer=3 game=C matadors=2 outcome=won", "dealer_sits_out"),
        ("game=G matadors=5 outcome=won", "no_such_choice"),
        ("game=G matadors=1 kind=CH outcome=won", "no_such_choice"),
        ("game=C matadors=1 bid=19 outcome=lost", "no_such_choice"),
        ("game=N matadors=1 outcome=won", "stray"),
        ("game=C matadors=1 doubling=kontra outcome=won", "stray"),
        ("game=C outcome=won", "unanswered"),
        ("game=H matadors=1 bid=22 outcome=won", "overbid"),
        ("game=H matadors=-1 reached=schwarz outcome=won", "schwarz_without"),
    ],
)
def test_an_impossible_entry_is_refused_with_the_reason(entry, reason):
    refusal = first_deal(FOUR, **dict(pair.split("=") for pair in entry.split()))
    assert refusal.key == f"club.entry.{reason}"


def test_a_ramsch_is_entered_by_card_points():
    terms = Programme(rules=("schieberamsch",)).terms(3)
    entry = {"declarer": "ramsch", "points0": "70", "points1": "50", "points2": "none"}
    assert first_deal(terms, **entry, pushes="1").scores == (-280, 0, 0)
    assert first_deal(terms, **entry | {"points1": "40"}).key == "club.entry.not_120"


def test_a_correction_that_makes_a_later_row_impossible_names_that_row():
    terms = Programme(rules=("bock-96", "ramsch-rounds")).terms(3)
    small = {"declarer": "0", "game": "D", "matadors": "1", "outcome": "won"}
    big = small | {"game": "G", "matadors": "4"}
    assert outcomes_of(terms, 3, [big, small])[1].result.facts["plain"] == 36
    refusal = outcomes_of(terms, 3, [big, small, small, small, small])
    assert (refusal.key, refusal.values["number"]) == ("club.entry.later_row", 5)


def skat_entry(terms, result, row):
    game, facts = rule_set(terms.game).declarations[result.contract], result.facts
    entry = {"declarer": result.declarer, "game": game.trump, "bid": facts["bid"]}
    entry["outcome"] = "won" if facts["won"] else "lost"
    entry |= {"kind": game.code} if len(game.code) > 1 else {}
    entry |= {"matadors": facts["matadors"]} if facts["matadors"] else {}
    if reached := [mark for mark in ("schwarz", "schneider") if mark in row.marks]:
        entry["reached"] = reached[0]
    return {name: str(value) for name, value in entry.items()}


def test_played_games_of_skat_score_the_same_when_they_are_entered():
    *_, session = random_session(FOUR, seed=5)
    rows = sheet_of(FOUR, session.outcomes).rows
    pairs = [(o, row) for o, row in zip(session.outcomes, rows, strict=True) if not row.passed]
    assert len(pairs) > 30
    for outcome, row in pairs:
        result = scored(FOUR, outcome.plan, skat_entry(FOUR, outcome.result, row))
        assert result.scores == outcome.result.scores


def test_played_deals_of_skruuvi_score_the_same_when_they_are_entered():
    terms = Terms("skruuvi", 24, rules=("bolshevik",))
    with_aces = 0
    for session in random_session(terms, seed=2):
        state, plan = session.position.deal.state, session.position.log.plan
        result = state.result
        entry = {"declarer": result.contract}
        if state.tricks:
            entry["tricks"] = result.facts["tricks"]
            entry |= (
                {"doubling": "double" if result.multiplier == 2 else "redouble"}
                if result.multiplier > 1
                else {}
            )
        if result.declarer is not None:
            entry |= {"declarer": result.declarer, "contract": result.contract}
        if result.contract == "all-pass" or result.contract.endswith("M"):
            with_aces += 1
            for at, ace in enumerate(fallen_aces(state.tricks, state.winners), 1):
                entry[f"ace{at}"] = ace.cost if ace.seat in state.agreed.sides[0] else -ace.cost
        assert scored(terms, plan, {k: str(v) for k, v in entry.items()}).scores == result.scores
    assert with_aces


@pytest.mark.parametrize(
    ("tricks", "aces", "reason"),
    [(2, (3, -3, 5, 5), "ace_trick_twice"), (1, (1, 2, -5, -6), "too_few_tricks")],
)
def test_aces_must_fit_the_tricks(tricks, aces, reason):
    fallen = {f"ace{at}": str(ace) for at, ace in enumerate(aces, 1)}
    refusal = first_deal(SKRUUVI, contract="5M", tricks=str(tricks), **fallen)
    assert refusal.key == f"club.entry.{reason}"


def test_the_worked_case_of_skruuvi_for_five():
    terms = Programme("skruuvi").terms(5)
    sets = [plan.players for plan in plans_to_come(terms, 5, ())[::4]]
    pairs = ["".join("ABCDE"[players[seat]] for seat in (0, 2, 1, 3)) for players in sets]
    assert pairs == ["BECD", "CADE", "DBEA", "ECAB", "ADBC"]
    # Each deal is (the declarer's seat, the contract, the tricks); seat 0 has the first-named pair.
    level = [(0, "6S", 11), (1, "6S", 11)]
    deals = [
        *[(0, "6S", 12), (1, "5S", 10), *level],
        *[(1, "5S", 12), (1, "6S", 11), *level],
        *[(0, "6S", 12), (0, "6S", 11), *level],
        *level * 2,
        *[(1, "5S", 11), (1, "6S", 12), *level],
    ]
    entries = [{"declarer": str(d), "contract": c, "tricks": str(t)} for d, c, t in deals]
    outcomes = outcomes_of(terms, 5, entries)
    by_set = [sum(o.result.scores[0] for o in outcomes[at : at + 4]) for at in range(0, 20, 4)]
    assert by_set == [40, -17, 25, 0, -60]
    assert [foot.total for foot in sheet_of(terms, outcomes, 5).feet] == [-102, 125, 3, -58, 32]
    assert next_plan(terms, 5, outcomes) is None


@pytest.mark.parametrize(
    ("feet", "reason"),
    [
        ([(400, 10, 2), (300, 11, 1), (-60, 6, 4)], None),
        ([(400, 10, 2), (300, 21, 1), (-60, 6, 4)], "too_many_games"),
        ([(19, 1, 0), (0, 0, 0), (0, 0, 0)], "no_such_sum"),
        ([(5, 0, 0), (0, 0, 0), (0, 0, 0)], "no_such_sum"),
        ([(100, 10, 0), (0, 0, 0), (0, 0, 0)], "no_such_sum"),
        ([(60, 0, 4), (0, 0, 0), (0, 0, 0)], "no_such_sum"),
    ],
)
def test_a_foot_from_paper_is_checked(feet, reason):
    found = paper.objection(THREE, [Foot(*foot) for foot in feet], "ABC")
    assert (found and found.key.removeprefix("club.paper.")) == reason


def test_a_skruuvi_sheet_from_paper_must_sum_to_zero():
    assert not isinstance(from_paper(SKRUUVI, [*map(Foot, (10, -10, 4, -4))], "ABCD"), Text)
    assert isinstance(from_paper(SKRUUVI, [*map(Foot, (10, -10, 4, 4))], "ABCD"), Text)

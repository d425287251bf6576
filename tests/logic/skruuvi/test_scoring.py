import pytest
from msgspec.structs import replace

from game.logic.cards import RANKS
from game.logic.events import Contract
from game.logic.result import Outcome, Result, running_totals
from game.logic.skruuvi import bolshevik, results
from game.logic.skruuvi.bids import BIDS
from game.logic.skruuvi.game import make_plan
from game.logic.skruuvi.scoring import redoubled, score
from game.logic.terms import Terms
from game.logic.text import say
from tests.logic.skruuvi.deals import GAME, dealt

# Contract, option, multiplier, tricks, tricks of own aces, tricks of their aces, result.
WORKED_CASES = [
    ("5H", "", 2, 13, [], [], 58),
    ("5S", "", 1, 11, [], [], 25),
    ("5C", "", 1, 10, [], [], -5),
    ("5D", "", 2, 8, [], [], -30),
    ("5G", "", 3, 12, [], [], 81),
    ("6H", "", 1, 12, [1, 2, 3], [13], 35),
    ("6G", "", 1, 13, [], [], 37),
    ("6S", "", 1, 11, [], [], -10),
    ("6C", "", 3, 9, [], [], -60),
    ("7G", "", 3, 13, [], [], 150),
    ("7D", "", 2, 12, [], [], -30),
    ("7H", "", 1, 0, [], [], -75),
    ("5M", "", 1, 2, [4], [2, 7, 9], 24),
    ("5M", "", 1, 0, [], [1, 3, 5, 8], 31),
    ("5M", "", 2, 1, [1], [6, 6, 10], 45),
    ("5M", "", 1, 3, [1], [9, 11, 12], 21),
    ("5M", "", 1, 2, [12, 13, 13], [2], -26),
    ("6M", "", 1, 0, [], [2, 3, 4, 5], 36),
    ("6M", "", 3, 4, [5, 11], [1, 3], -87),
    ("7M", "", 2, 0, [], [1, 2, 6, 13], 92),
    ("7M", "", 1, 1, [13], [2, 4, 6], -21),
    ("all-pass", "", 1, 5, [3], [4, 8, 10], 22),
    ("all-pass", "", 1, 6, [11, 12], [1, 2], -19),
    ("all-pass", "", 2, 9, [2, 5], [7, 13], 3),
    ("all-pass", "", 3, 3, [], [1, 4, 4, 9], 39),
    ("all-pass", "", 1, 7, [1, 5], [3, 4], 0),
    ("5G", "redouble-x4", 4, 12, [], [], 108),
    ("5M", "no-aces-if-failed", 1, 3, [1], [9, 11, 12], -10),
    ("7M", "bolshevik", 1, 0, [], [1, 3, 5, 8], 52),
    ("7M", "bolshevik", 2, 2, [9], [1, 2, 4], -52),
]


def result_of(code, option, multiplier, tricks, own, theirs):
    """Seat 0 takes the tricks of its own aces and as many more as it needs; seat 1 the rest."""
    alone = option == "bolshevik"
    state = dealt("bolshevik" if alone else "kitty", *filter(None, [option])).deal.state
    spare = [n for n in range(1, 14) if n not in own + theirs]
    ours = {*own, *spare[: tricks - len(set(own))]}
    sides = ((0,), (3, 2, 1)) if alone else ((0, 2), (1, 3))
    contract = Contract(code, say(code), 0 if code in BIDS else None, sides, (), RANKS, multiplier)
    cards = tuple(((2, "SA"),) * (own + theirs).count(n) for n in range(1, 14))
    winners = tuple(int(n not in ours) for n in range(1, 14))
    return results.played(replace(state, contract=contract, tricks=cards, winners=winners))


@pytest.mark.parametrize("case", WORKED_CASES, ids=range(1, 31))
def test_worked_case(case):
    code, option, multiplier, tricks, own, theirs, expected = case
    assert score(BIDS.get(code), tricks, multiplier, sum(own), sum(theirs), (option,)) == expected
    result = result_of(*case[:-1])
    if option == "bolshevik":
        assert result.scores == (3 * expected, -expected, -expected, -expected)
    else:
        assert result.scores == (expected, -expected, expected, -expected)
    assert running_totals(result.lines)[-1] == result.scores[0]


def test_the_result_itemises_contract_undertricks_multiplier_and_aces():
    lines = result_of("6M", "", 3, 4, [5, 11], [1, 3]).lines
    assert [(line.reason.key.rpartition(".")[2], line.number) for line in lines] == [
        ("first_undertrick", -15),
        ("undertricks", -10),
        ("redoubled", 3),
        ("aces", -16),
        ("aces", 4),
    ]


def test_without_aces_in_a_failed_misere_they_still_count_in_other_miseres():
    rules = ("no-aces-if-failed",)
    assert score(BIDS["5M"], 2, 1, 4, 18, rules) == 24
    assert score(None, 9, 2, 7, 20, rules) == 3


def test_a_redouble_is_three_times_unless_the_option_makes_it_four():
    assert (redoubled(()), redoubled(("redouble-x4",))) == (3, 4)


def outcome(kind, *scores):
    return Outcome(make_plan(1, 12, kind), Result(scores, say(""), "", say("")))


def test_a_set_adds_the_same_to_both_partners():
    outcomes = [outcome("kitty", r, -r, r, -r) for r in (58, -10, 22, -87)]
    assert GAME.totals(Terms("skruuvi", 12), outcomes) == [-17, 17, -17, 17]


def test_a_third_of_each_bolshevik_tally_goes_into_the_totals():
    a, b, c, d = bolshevik.LETTER_ORDER
    outcomes = [
        outcome("bolshevik", *(3 * r if seat == soloist else -r for seat in range(4)))
        for soloist, r in ((a, 52), (b, -52), (c, 50), (d, -15))
    ]
    totals = GAME.totals(Terms("skruuvi", 12, rules=("bolshevik",)), outcomes)
    assert [totals[player] for player in (a, b, c, d)] == [58, -81, 55, -32]


def test_rounding_is_corrected_at_the_first_player_whose_third_was_rounded():
    assert bolshevik.settle([3, -1, -1, -1]) == [1, 0, -1, 0]
    assert bolshevik.settle([1, 1, -3, 1]) == [1, 0, -1, 0]

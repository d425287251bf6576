import random

import pytest

from game.ai.matches import play_out
from game.ai.player import player
from game.logic.actions import Call
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import rule_set
from game.logic.skat.cards import PACK
from game.logic.terms import Terms
from tests.logic.skat.deals import after, dealt
from tests.logic.skat.test_house_games import HEARTS_WITH_ONE, SAFE_NULL

SKAT = rule_set("skat")
EVERY_LEVEL = [
    "easy",
    "medium",
    pytest.param("strong", marks=pytest.mark.xdist_group("skat-compiled")),
]


def unchecked(level, view, seed):
    return player("skat", level)(view, seed)


def around(hand, place, seed):
    """The cards of a deal in which this place has the hand."""
    rest = [card for card in PACK if card not in hand.split()]
    random.Random(seed).shuffle(rest)
    rows = [" ".join(rest[:10]), " ".join(rest[10:20]), " ".join(rest[20:])]
    return "\n".join([*rows[:place], hand, *rows[place:]])


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_a_hand_that_cannot_be_caught_plays_revolution_and_wins(level):
    end = play_out(dealt("skat", "revolution", cards=SAFE_NULL), [level] * 3, 1, unchecked)
    assert (end.deal.result.contract, end.deal.result.scores) == ("NR", (92, 0, 0))


@pytest.mark.parametrize(("place", "auction"), [(0, "p p 18"), (1, "18 p p"), (2, "p 18 p")])
def test_defenders_catch_a_revolution_with_one_gap_however_the_cards_lie(place, auction):
    for seed in range(25):
        cards = around("C7 C8 C9 S7 S9 SQ H7 H8 D7 D8", place, seed)
        start = after(f"{auction} h NR", dealt("skat", "revolution", cards=cards))
        skat = set(cards.splitlines()[-1].split())
        result = play_out(start, ["easy"] * 3, seed, unchecked).deal.result
        assert result.facts["won"] == bool(skat & {"S8", "ST", "SJ"})


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_long_trumps_announce_spitze_and_keep_the_seven_to_the_end(level):
    cards = around("HJ HA HT HK HQ H9 H8 H7 SA D7", 0, 1)
    position = after("p p 18 h", dealt("skat", "spitze", cards=cards))
    end = play_out(position, [level] * 3, 1, unchecked)
    assert end.deal.result.contract.endswith("P")
    assert end.deal.result.facts["won"]


@pytest.mark.parametrize("level", EVERY_LEVEL)
def test_a_defender_does_not_throw_in_against_a_spitze(level):
    start = dealt("skat", "spitze", cards=HEARTS_WITH_ONE)
    early = after("p p 18 s SA.CA HP CJ H8 DJ D7 DA D9 DT DQ D8 CQ C8 C7 CT C9 HA 2:RE", start)
    assert unchecked(level, early.view(1), 1) == Call("on")


def bid_with(minus, hand):
    terms = Terms("skat", 12, rules=("bierlachs",))
    plan = SKAT.plan_with(terms, 1, {"minus0": minus})
    position = after("18", dealt("skat", "bierlachs", cards=around(hand, 0, 1), plan=plan))
    return unchecked("medium", position.view(0), 1).code


def test_near_the_bierlachs_limit_a_doubtful_game_is_passed_unless_passing_loses_too():
    doubtful = "SJ DJ HA HK H9 SA S8 S7 CT C8"
    assert [bid_with(minus, doubtful) for minus in (0, 470, 490)] == ["y", "p", "y"]


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_whole_deals_under_every_house_game_are_legal(level):
    terms = Terms("skat", 12, rules=("kontra", "spitze", "revolution", "bierlachs", "open-end"))
    for number in range(1, 16):
        position = deal_out(terms, SKAT.fresh_plan(terms, number), shuffled(PACK, 5, number))
        assert max(play_out(position, [level] * 3, 1, unchecked).deal.result.scores) <= 0

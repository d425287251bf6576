"""The yardstick, rule by rule. If one of these fails, the player is wrong and not the test."""

import pytest

from game.ai.skruuvi.easy import choose
from game.logic.actions import Call, Give, Play
from tests.logic.skruuvi.deals import EIGHT_PASSES, FOUR_PASSES, after, dealt, view

FOURTEEN = "H:AKQ32 S:AJ2 C:32 D:32"


def answer(position, script=""):
    return choose(view(after(position, script)), 0)


def kotka(bid, *hands):
    """Seat 0 declares, and gets back the very cards that it passed."""
    position = after(dealt("kotka", hands=hands), f"{bid}{EIGHT_PASSES} give")
    return after(position, ".".join(view(position).passes[-1].cards) + FOUR_PASSES)


@pytest.mark.parametrize(
    ("kind", "hand", "before", "call"),
    [
        ("kitty", FOURTEEN, "pass pass pass", "1H"),
        ("kitty", "H:AKQ32 S:A32 C:32 D:32", "pass pass pass", "pass"),
        ("kitty", "H:AKQ2 S:AJ32 C:32 D:32", "pass pass pass", "pass"),
        ("kitty", FOURTEEN, "pass pass 3G", "4H"),
        ("kitty", FOURTEEN, "pass pass 4H", "pass"),
        ("kitty", FOURTEEN, "pass 1S pass", "pass"),
        ("kitty", FOURTEEN, "pass pass pass 1H 2S pass pass", "pass"),
        ("kotka", "H:AKQ432 S:AKQ C:32 D:32", "pass pass pass", "6H"),
        ("kotka", "H:AKQ432 S:AKJ C:32 D:32", "pass pass pass", "pass"),
        ("kotka", "H:AKQ32 S:AKQ2 C:32 D:32", "pass pass pass", "pass"),
        ("kotka", "H:AKQ432 S:AKQ C:32 D:32", "pass pass 6G", "pass"),
    ],
)
def test_it_bids_its_longest_suit_once_when_strong_enough(kind, hand, before, call):
    assert answer(dealt(kind, dealer=1, hands=[hand]), before) == Call(call)


@pytest.mark.parametrize(("bid", "forced"), [("1S", "5S"), ("1G", "5D")])
def test_in_the_second_auction_it_bids_only_when_forced(bid, forced):
    position = dealt(hands=["", "", "D:98765432"])
    script = f"{bid}{EIGHT_PASSES} give give"
    assert answer(position, script) == Call("pass")
    assert answer(position, script + " pass pass pass") == Call(forced)


def test_partner_gets_its_highest_trumps_and_then_its_highest_cards():
    position = dealt("kotka", hands=["H:32 S:A5432 C:K432 D:Q2"])
    assert answer(position, "6H" + EIGHT_PASSES) == Give(("H3", "H2", "SA", "CK"))
    assert answer(position, "6M" + EIGHT_PASSES) == Give(("SA", "CK", "DQ", "S5"))


def test_other_cards_are_the_lowest_of_its_shortest_side_suit():
    position = dealt(hands=["S:AKQJ", "", "H:2 C:K7 D:9843 S:65432"])
    assert answer(position, f"1H{EIGHT_PASSES} SA.SK.SQ.SJ") == Give(("C7", "CK", "D3"))


def test_it_declines_the_swap_and_never_redoubles():
    script = f"5S{EIGHT_PASSES} give give{FOUR_PASSES}"
    assert answer(dealt(), script) == Call("pass")
    assert answer(dealt(hands=["S:AKQJT9876543"]), script + " pass double pass") == Call("pass")


@pytest.mark.parametrize(
    ("hand", "call"),
    [
        ("H:K2 S:A5432 C:432 D:432", "double"),
        ("H:Q32 S:A5432 C:32 D:432", "double"),
        ("H:K S:A65432 C:432 D:432", "pass"),
        ("H:Q2 S:A5432 C:432 D:432", "pass"),
    ],
)
def test_it_doubles_when_aces_and_guarded_trump_honours_beat_the_contract(hand, call):
    assert answer(kotka("6H", "", hand)) == Call(call)


HANDS = ("H:AKQJT98 S:Q53 C:QJT", "H:7 S:K942 C:A987 D:9876", "H:654 S:AJ6 C:K65 D:AKQJ")


@pytest.mark.parametrize(
    ("played", "card"),
    [("", "CA"), ("CA C5 C2 CT", "S2"), ("S2", "S6"), ("S9", "SJ"), ("S2 SA S7", "S3")],
)
def test_it_cashes_top_cards_leads_low_and_takes_cheaply(played, card):
    assert answer(kotka("6H", *HANDS), "pass pass " + played) == Play(card)


@pytest.mark.parametrize(("played", "card"), [("", "S2"), ("SK", "SJ"), ("S2", "S6")])
def test_in_misere_it_plays_its_highest_card_that_still_loses(played, card):
    assert answer(kotka("6M", *HANDS), "pass pass " + played) == Play(card)


def test_in_misere_it_throws_an_ace_only_on_the_opponents_trick():
    position = kotka("6M", *HANDS)
    assert answer(position, "pass pass D9 DJ D2") == Play("HK")
    hands = (HANDS[0], "H:7 S:K942 C:A987 D:A876", "H:654 S:AJ6 C:K65 D:KQJ9")
    assert answer(kotka("6M", *hands), "pass pass DA DK D2") == Play("HA")

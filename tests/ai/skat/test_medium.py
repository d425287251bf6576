import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.ai import matches
from game.ai.skat import easy, medium
from game.logic.actions import Call, Give, Play
from game.logic.skat import PRESETS
from game.logic.terms import Terms
from tests.logic.skat.deals import after, dealt

TWO_JACKS = """
    CJ SJ HA HT HK H9 H8 SA S7 D7
    DJ HQ CA C9 C7 ST SK S9 DA D8
    HJ H7 CT CK CQ SQ S8 DT DK D9
    C8 DQ
"""
ALL_ACES = """
    CJ SJ HJ CA CT SA ST HA HT DA
    C7 C8 C9 S7 S8 H7 H9 D7 D8 D9
    DJ CK CQ SK SQ HK HQ H8 DK DQ
    S9 DT
"""
HEARTS = "p p 18 s S7.D7 H "


def move(moves, cards=TWO_JACKS, game="skat", rules=()):
    position = after(moves, dealt(game, *rules, cards=cards))
    return medium.choose(position.view(position.deal.turn), 0)


def test_it_bids_as_far_as_its_game_is_worth():
    assert move("30") == Call("y")
    assert move("100") == move("") == Call("p")
    assert move("", ALL_ACES) == Call("18")


def test_it_lays_away_neither_trumps_nor_aces():
    assert set(move("p p 18 s").cards) < {"S7", "D7", "C8", "DQ"}


def test_it_draws_trumps():
    assert move(HEARTS).card in ("CJ", "SJ")


def test_it_smears_for_its_partner_and_not_for_the_declarer():
    assert move(HEARTS + "DQ DA") == Play("DT")
    assert move("p p 18 s C8.DQ H  SA").card == "S9"


def test_it_keeps_its_ace_from_a_declarer_who_has_shown_out():
    assert move("p p 18 s C8.D7 H  DQ DA DT  C7 CQ H8  S7 SK S8").card != "CA"


def test_in_null_it_stays_just_under_the_trick():
    assert move("18 p p h NH  HT", ALL_ACES) == Play("H9")
    assert move("18 p p h NH  SA") == Play("SK")


def test_it_weighs_tournee_against_solo():
    assert move("p p 10", ALL_ACES, "skat-historic") == Call("h")
    no_suit_yet = """
        CJ SJ HJ CK C7 SA S7 HQ H8 D7
        DJ HA CA C9 D9 ST SK S9 DA D8
        HT HK H9 H7 CT CQ SQ S8 DT DK
        C8 DQ
    """
    assert move("10 y p p", no_suit_yet, "skat-historic") == Call("t")


def test_it_refuses_a_turned_card_of_a_suit_that_it_lacks():
    assert move("p p 10 t", TWO_JACKS, "skat-historic") == Call("pmn")


def test_it_says_kontra_and_re_when_they_pay():
    rules = ("kontra",)
    assert move("p 18 p h CH", ALL_ACES, rules=rules) == Call("kontra")
    assert isinstance(move("p p 18 h GH CJ", ALL_ACES, rules=rules), Play)
    assert move("p p 18 h GH CJ kontra", ALL_ACES, rules=rules) == Call("re")
    assert move("p 18 p h CH kontra", ALL_ACES, rules=rules) == Call("on")


def test_it_pushes_the_skat_only_on_a_safe_hand():
    rules = ("schieberamsch",)
    assert move("p p p", ALL_ACES, rules=rules) == Call("s")
    assert move("p p p push", ALL_ACES, rules=rules) == Call("push")


def test_it_ducks_in_ramsch():
    assert move("p p p  S7 SK", rules=("ramsch",)).card == "SQ"
    assert move("p p p  D7", rules=("ramsch",)).card == "D8"


def test_it_stops_a_durchmarsch():
    cards = """
        CJ SJ HJ DJ CA CT SA ST HK D7
        C7 C8 S7 S8 H7 HA D8 D9 DQ DK
        C9 CQ CK S9 SQ SK H8 H9 DA DT
        HQ HT
    """
    six = "p p p  CJ D8 DA  SJ D9 DT  CA C7 C9  CT C8 CQ  SA S7 S9  ST S8 SQ  HK"
    assert move(six, cards, rules=("ramsch",)) == Play("HA")
    assert move("p p p HK", cards, rules=("ramsch",)) == Play("H7")


def test_it_accepts_only_a_claim_that_holds():
    assert move("p p 18 s S9.DT G SC", ALL_ACES) == Call("RE")
    assert move(HEARTS + "SC") == Call("on")
    assert move("18 p p h NOH 1:SC", ALL_ACES) == Call("RE")
    assert move("p 18 p h NOH 2:SC", ALL_ACES) == Call("on")


def test_it_throws_in_with_its_partner_once_the_score_is_settled():
    assert move(HEARTS + "CJ 1:RE") == Call("on")
    eight = "SA ST SQ  CJ DJ HJ  HK HQ H7  DQ DA DT  CA CT C8  SK S8 S7  D8 DK D7  CK H8 C7"
    assert move(f"p p 18 s HA.HT G {eight} 2:RE") == Call("on")
    assert move(f"p p 18 s HA.HT G {eight} CQ H9 C9 2:RE") == Call("RE")


@pytest.mark.parametrize("level", [easy, medium], ids=["easy", "medium"])
def test_hidden_cards_change_nothing(level):
    swapped = TWO_JACKS.replace("DJ HQ", "HJ H7").replace("HJ H7 CT", "DJ HQ CT")
    for moves in ("p p", "p p 18", "p p 18 s", HEARTS):
        views = [after(moves, dealt(cards=cards)).view(0) for cards in (TWO_JACKS, swapped)]
        assert level.choose(views[0], 5) == level.choose(views[1], 5)


def test_it_passes_on_no_jack():
    action = move("p p p s", ALL_ACES, rules=("schieberamsch",))
    assert isinstance(action, Give) and not any(card[1] == "J" for card in action.cards)


@pytest.mark.parametrize("preset", PRESETS)
def test_medium_beats_easy_and_neither_ever_fails(preset, caplog):
    levels = ["medium", "easy", "easy"]
    tally = matches.Tally(levels)
    for played in matches.duplicate(replace(PRESETS[preset], deals=24), levels, seed=1):
        tally.add(played)
    estimates = tally.estimates()
    assert estimates["medium"].mean > estimates["easy"].mean
    assert caplog.text == ""


def test_every_house_rule_at_a_table_of_four(caplog):
    terms = Terms("skat", 32, rules=(*PRESETS["pub"].rules, "bock-96", "four-players"))
    kinds = {p.position.log.plan.kind for p in matches.session(terms, ["medium", "easy"] * 2, 1)}
    assert (kinds, caplog.text) == ({"", "bock", "ramsch"}, "")


def test_the_rule_based_players_load_no_numerical_library():
    code = "import sys, game.ai.skat.easy, game.ai.skat.medium; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

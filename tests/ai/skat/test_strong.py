import random

import numpy as np
import pytest
from msgspec.structs import replace

from game.ai.search import use_cores
from game.ai.skat import strong
from game.ai.skat.heuristics.equals import undominated
from game.ai.skat.strong.worlds import dealt_bits, likely_worlds, sample, scene_of
from game.logic.actions import Call, Give, Play, objection
from game.logic.events import ALL_SEEING
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import PRESETS, rule_set
from game.logic.skat.cards import JACKS
from game.logic.skat.knowledge import know
from game.logic.terms import Terms
from tests.logic.skat.deals import after, dealt

HEARTS = """
    CJ SJ HA HT HK H9 H8 SA S7 D7
    DJ HQ CA C9 C7 ST SK S9 DA D8
    HJ H7 CT CK CQ SQ S8 DT DK D9
    C8 DQ
"""
ALL_ACES = """
    CJ SJ HJ DJ CA CT SA ST HA DA
    C7 C8 C9 S7 S8 H7 H9 D7 D8 D9
    HT CK CQ SK SQ HK HQ H8 DK DQ
    S9 DT
"""
FEEBLE = """
    C7 CQ CK S8 SQ H8 HK D9 DQ DJ
    CJ SJ HJ HA HT HQ H9 SA CA DA
    C8 C9 CT S7 S9 ST SK D7 DK DT
    H7 D8
"""


def view_after(moves, cards=HEARTS, game="skat", rules=()):
    position = after(moves, dealt(game, *rules, cards=cards))
    return position.view(position.deal.turn)


def move(*arguments, **options):
    return strong.choose(view_after(*arguments, **options), 1)


def test_it_bids_as_far_as_its_game_is_worth():
    assert move("30") == Call("y")
    assert move("144") == move("p") == Call("p")


def test_it_announces_when_it_cannot_fail():
    assert move("p p 18", ALL_ACES) == Call("h")
    assert move("p p 18 h", ALL_ACES).code in ("GHS", "GHZ", "GO")


def test_it_opens_a_safe_null():
    assert move("18 p p h", ALL_ACES) == Call("NOH")


def test_it_lays_away_neither_trumps_nor_aces():
    assert set(move("p p 18 s").cards) < {"S7", "D7", "C8", "DQ"}


def test_it_names_a_game_that_covers_the_bid():
    assert move("48 y p p s S7.D7") == Call("G")


def test_it_smears_for_its_partner():
    assert move("p p 18 s S7.D7 H DQ DA") == Play("DT")


@pytest.mark.parametrize(("moves", "kept"), [("DQ DA", ("DT",)), ("DQ D8", ("DT", "D9"))])
def test_of_equal_cards_only_the_best_for_the_trick_is_kept(moves, kept):
    view = view_after(f"p p 18 s S7.D7 H {moves}")
    assert undominated(view, know(view), ("DT", "DK", "D9")) == kept


def test_it_finds_the_hole_in_an_open_null():
    cards = """
        D7 D9 DT DJ DQ DK DA CJ CQ CK
        C7 C8 C9 CT S7 S8 S9 H7 H9 D8
        ST SJ SQ SK H8 HT HJ HQ HK HA
        CA SA
    """
    assert move("18 p p h NOH", cards) == Play("D7")


def test_it_doubles_a_game_that_it_will_beat_and_no_other():
    assert move("p p 18 h HH C7", FEEBLE, rules=["kontra"]) == Call("kontra")
    assert move("p p 18 h GH CJ", ALL_ACES, rules=["kontra"]) != Call("kontra")


def test_it_redoubles_only_a_safe_game():
    assert move("p p 18 h GH CJ kontra", ALL_ACES, rules=["kontra"]) == Call("re")
    assert move("p p 18 h HH C7 kontra", FEEBLE, rules=["kontra"]) == Call("on")


def test_it_accepts_a_true_claim_and_refuses_a_false_one():
    assert move("p p 18 h GH 0:SC", ALL_ACES) == Call("RE")
    assert move("p p 18 h HH 0:SC", FEEBLE) == Call("on")


def test_it_pushes_the_skat_on_only_with_a_harmless_hand():
    assert move("p p p push", ALL_ACES, rules=["schieberamsch"]) == Call("push")
    assert move("p p p", HEARTS, rules=["schieberamsch"]) == Call("s")


def test_it_counts_the_ramsch_that_a_pass_would_bring():
    def passing(*rules):
        cards = """
            CA CT CK SA ST SK HA HT DA DT
            CJ SJ C7 C8 S7 S8 H7 H8 D7 DK
            HJ DJ C9 CQ S9 SQ H9 HQ D8 D9
            HK DQ
        """
        verdicts = strong.weigh(view_after("p p", cards, rules=rules), 1)
        return next(verdict.score for verdict in verdicts if verdict.action == Call("p"))

    assert passing() == 0
    assert passing("ramsch") < -40


def test_it_plays_a_solo_with_a_long_suit_and_refuses_a_turned_card_that_does_not_fit():
    assert move("p p 10", ALL_ACES, "skat-historic") == Call("h")
    long_hearts = "CJ SJ HA HT HK HQ H9 SA ST DA\nDJ HJ CA C9 C7 S7 SK S9 D7 D8\n"
    long_hearts += "DQ H7 CT CK CQ SQ S8 DT DK D9\nH8 C8"
    assert move("p p 10 t", long_hearts, "skat-historic") == Call("H1")
    no_clubs = FEEBLE.replace("H7 D8", "D8 H7").replace("CA DA", "CA ST").replace("S9 ST", "S9 DA")
    assert move("10 p p t", no_clubs, "skat-historic") == Call("pmn")


def share_with(view, place, cards):
    worlds = likely_worlds(scene_of(view, know(view)), 1, 1600, 1600)
    return worlds.weights @ np.bitwise_count(worlds.rows[:, place] & dealt_bits(cards)) / len(cards)


def test_it_expects_the_declarer_to_hold_the_trumps_and_the_skat_none():
    view = view_after("p p 18 s S7.D7 H CJ")
    trumps = ("SJ", "HJ", "HA", "HT", "HK", "H9", "H8", "H7")
    assert share_with(view, 0, trumps) > 1.2 * share_with(view, 2, trumps)
    assert share_with(view, 3, trumps) < 0.02


def test_it_expects_a_bidder_to_hold_more_jacks_than_a_player_who_passed():
    view = view_after("18 y 20 y 22 y p p h HH")
    assert share_with(view, 1, ("HJ", "DJ")) > 1.4 * share_with(view, 2, ("HJ", "DJ"))


def test_it_learns_from_a_smear_that_was_not_made():
    view = view_after("p p 18 h HH D7 DA D9 C7 CQ")
    unweighed = sample(scene_of(view, know(view)), 1, 1600)[:, 2] & dealt_bits(("DT",))
    assert share_with(view, 2, ("DT",)) < 0.95 * np.count_nonzero(unweighed) / 1600


def test_its_move_does_not_depend_on_the_hidden_cards_or_the_cores():
    exchanged = HEARTS.replace("SA", "??").replace("CT", "SA").replace("??", "CT")
    moves = "p p 18 s S7.D7 H CJ HQ H7 SJ DJ HJ C8"
    verdicts = strong.weigh(view_after(moves), 5)
    use_cores(3)
    try:
        assert strong.weigh(view_after(moves, exchanged), 5) == verdicts
    finally:
        use_cores(1)


def random_action(prompt, lot):
    if prompt.packet:
        return Give(tuple(lot.sample(prompt.packet.choices, 2)))
    if prompt.codes and (not prompt.playable or lot.random() < 0.5):
        return Call(lot.choice(prompt.codes[:2] if prompt.phase == "bid" else prompt.codes))
    return Play(lot.choice(prompt.playable))


TABLES = [
    *((terms, "") for terms in PRESETS.values()),
    (Terms("skat", 4, rules=("schieberamsch", "skat-to-loser", "four-players")), "p p p"),
    (PRESETS["pub"], "ramsch round"),
    (PRESETS["historic"], "p p 10 t"),
    (PRESETS["historic"], "p p p"),
]


@pytest.mark.parametrize(("terms", "opening"), TABLES)
def test_whatever_the_others_do_its_verdicts_are_legal_and_its_worlds_possible(terms, opening):
    rules, lot = rule_set(terms.game), random.Random(repr((terms, opening)))
    plan = rules.fresh_plan(terms, 2)
    if opening == "ramsch round":
        plan, opening = replace(plan, kind="ramsch"), "p p p"
    position = after(opening, deal_out(terms, plan, shuffled(rules.pack, lot.random())))
    while (seat := position.deal.turn) is not None:
        view = position.view(seat)
        if not view.prompt.playable or lot.random() < 0.3:
            verdicts = strong.weigh(view, 1)
            assert [objection(view.prompt, v.action) for v in verdicts] == [None] * len(verdicts)
            assert sorted(verdicts, key=lambda verdict: -verdict.score) == verdicts
            assert all(0 <= (verdict.chance or 0) <= 1.000001 for verdict in verdicts)
        if view.prompt.playable:
            scene = scene_of(view, know(view))
            truth = scene_of(replace(position.view(ALL_SEEING), seat=seat), know(view)).known
            assert not np.any(truth & ~(scene.allowed | scene.known))
            assert not np.any(sample(scene, 1, 8) & ~(scene.allowed | scene.known))
        position = position.after(seat, random_action(view.prompt, lot))


def test_open_values_are_the_declarers_final_points():
    position = after("p p 18 h GH", dealt(cards=ALL_ACES))
    value = strong.open_value(position.view(ALL_SEEING), 0)
    assert (value.exact, value.more_is_better, value.target) == (True, True, 61)
    assert value.values == dict.fromkeys(position.view(0).hand, 120)


def test_open_values_cover_null_and_ramsch():
    null = after("p p 18 h NH", dealt(cards=ALL_ACES))
    assert set(strong.open_value(null.view(ALL_SEEING), 0).values.values()) == {0}
    ramsch = after("p p p CJ", dealt("skat", "ramsch", cards=HEARTS))
    value = strong.open_value(ramsch.view(ALL_SEEING), 1)
    assert not value.exact
    assert set(value.values) < set(JACKS)


def test_no_walk_clings_to_a_start_with_trumps_in_the_skat():
    view = view_after("p p 18 s S7.D7 H CJ")
    for seed in range(3):
        skats = sample(scene_of(view, know(view)), seed, 80)[:, 3]
        assert np.count_nonzero(skats & dealt_bits(JACKS)) == 0

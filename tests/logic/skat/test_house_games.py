import pytest

from game.logic import records
from game.logic.actions import Call, Give
from game.logic.cards import HIDDEN
from game.logic.result import Outcome, Result, running_totals
from game.logic.session import Session
from game.logic.skat import bierlachs, rule_set
from game.logic.terms import Terms
from game.logic.text import say
from game.words import english
from tests.logic.skat.deals import after, dealt, offers, played_out, prompt

SKAT = rule_set("skat")

HEARTS_WITH_ONE = """
    CJ HA HT HK HQ H9 H7 SA CA D7
    SJ H8 ST SK SQ CT CK CQ DA DT
    HJ DJ S9 S8 S7 C9 C8 DK DQ D9
    C7 D8
"""
NAMED = "p p 18 s C7.D8 HP "
EIGHT_TRICKS = NAMED + "CJ H8 DJ H9 SJ HJ DA D9 D7 DT DQ CA CT C8 HA HT SQ S7 HK CQ C9 SA SK S8 "

SAFE_NULL = """
    C7 C8 C9 S7 S9 SJ H7 H8 D7 D8
    CT CJ S8 ST H9 HT HJ D9 DT DJ
    CQ CK SQ SK HQ HK HA DQ DK DA
    CA SA
"""
REVOLUTION = "p p 18 h NR "


def spitze(moves):
    return after(moves, dealt("skat", "spitze", cards=HEARTS_WITH_ONE))


def revolution(moves=""):
    return after(REVOLUTION + moves, dealt("skat", "revolution", cards=SAFE_NULL))


def test_hearts_with_one_and_spitze_wins_30_and_missed_loses_60():
    made = played_out(spitze(EIGHT_TRICKS + "HQ ST S9")).deal.result
    missed = played_out(spitze(EIGHT_TRICKS + "H7 ST S9")).deal.result
    assert made.facts["points"] == missed.facts["points"] > 60
    assert (made.scores, missed.scores) == ((30, 0, 0), (-60, 0, 0))
    assert english(made.label) == "Hearts with Spitze"
    assert "did not win the last trick" in english(missed.notes[0])


@pytest.mark.parametrize(("trick", "won"), [("HQ ST S9", 1), ("H7 ST S9", 0)])
def test_defenders_who_throw_in_grant_only_a_spitze_that_is_still_held(trick, won):
    assert spitze(f"{EIGHT_TRICKS} {trick} 1:RE RE").deal.result.facts["won"] == won


def test_spitze_is_offered_only_with_the_rule_and_the_lowest_trump_in_hand():
    assert [code for code in offers(spitze("p p 18 s C7.D8")) if "P" in code] == ["DP", "HP"]
    assert [code for code in offers(spitze("p p 18 s H7.D7")) if "P" in code] == ["CP"]
    assert not any("P" in code for code in offers(after("p p 18 h", dealt(cards=HEARTS_WITH_ONE))))


def test_a_revolution_wins_92_and_loses_184():
    assert revolution("keep keep 1:RE RE").deal.result.scores == (92, 0, 0)
    assert revolution("keep keep SJ S8 SQ").deal.result is None
    assert revolution("keep keep 0:RE").deal.result.scores == (-184, 0, 0)
    assert 92 in SKAT.bids_above(Terms("skat", 3, rules=("revolution",)), 90)
    assert 92 not in SKAT.bids_above(Terms("skat", 3), 90)


def swapped(position, *cards):
    for card in cards:
        position = position.after(position.deal.turn, Give((card,)))
    return position


def test_defenders_swap_in_sight_of_each_other_but_not_of_the_declarer():
    position = swapped(revolution("swap"), "S8", "HA")
    assert {"S8", "CQ"} <= set(position.view(1).hands[2])
    assert "HA" in position.view(2).hands[1]
    assert position.view(0).hands[1:] == ((HIDDEN,) * 10,) * 2
    assert prompt(after("keep", position)).phase == "exchange"
    assert prompt(after("keep keep", position)).phase == "play"


def test_the_exchange_ends_after_ten_swaps():
    position = revolution()
    for _ in range(10):
        position = swapped(after("swap", position), "S8", "S8")
    assert prompt(position).phase == "play"


def bierlachs_list(rules, games):
    terms, outcomes = Terms("skat", 12, rules=("bierlachs", *rules)), []
    for seat, score in games:
        plan = SKAT.plan(terms, outcomes)
        scores = tuple(score * (seat == other) for other in plan.players)
        result = Result(scores, say("skat.headline.passed"), "G", say("skat.trump.G"))
        outcomes.append(Outcome(plan, bierlachs.rescored(terms, plan, result)))
    return terms, outcomes


def test_bierlachs_to_301():
    terms, outcomes = bierlachs_list(["bierlachs-301"], [(0, 48), (1, -120), (2, 96), (0, 40)])
    assert SKAT.totals(terms, outcomes) == [-96, -304, -88]
    assert SKAT.plan(terms, outcomes[:3]).number == 4
    assert SKAT.plan(terms, outcomes) is None
    assert outcomes[-1].result.notes == (say("skat.note.pays", seat=1, limit=301),)


def test_in_bierlachs_the_dealer_pays_too_and_the_lowest_of_several_loses():
    terms, outcomes = bierlachs_list(["four-players"], [(2, -48), (1, 264), (1, 240)])
    assert SKAT.totals(terms, outcomes) == [-504, 0, -552, -504]
    assert [note.values["seat"] for note in outcomes[-1].result.notes] == [2]


def test_a_played_bierlachs_shows_its_working_and_refuses_tournament_points():
    result = after("p p 18 h GH 1:RE RE", dealt("skat", "bierlachs")).deal.result
    assert result.scores == (0, running_totals(result.lines)[-1], -result.facts["plain"])
    objection = SKAT.objection(Terms("skat", 3, "seeger-fabian", ("bierlachs",)))
    assert "tournament points" in english(objection)


@pytest.mark.parametrize(("called_in", "deals"), [(1, 3), (7, 9), (9, 9)])
def test_a_table_with_no_fixed_length_ends_with_the_round_that_is_called_last(called_in, deals):
    session = Session(Terms("skat", 3, rules=("open-end",)))
    while not session.over:
        session = session.deal(1)
        plan = session.position.log.plan
        assert plan.of == (deals if plan.number > called_in else 0)
        if plan.number == called_in:
            session = session.after(plan.active[2], Call("last"))
        offered = [offer.code for offer in session.position.deal.prompt(0).anytime]
        assert offered == ["last"] * (plan.number < called_in)
        while session.in_deal:
            session = session.after(session.position.deal.turn, Call("p"))
        assert records.read(records.write(session.position.log)).position == session.position
    assert len(session.outcomes) == deals


def test_house_games_survive_their_records():
    terms, outcomes = bierlachs_list([], [(0, 48)])
    positions = [
        played_out(spitze(NAMED)),
        played_out(after("keep keep", swapped(revolution("keep swap"), "HA", "S8"))),
        after("p p p", dealt("skat", "bierlachs", plan=SKAT.plan(terms, outcomes))),
        after("92 p p h NR", dealt("skat", "revolution")),
    ]
    for position in positions:
        assert records.read(records.write(position.log)).position.log == position.log

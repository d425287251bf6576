import pytest

from game.ai.skruuvi import convention, easy, medium, packets
from game.ai.skruuvi.memory import Memory
from game.logic.actions import Call, Give, Play
from game.logic.log import positions
from game.logic.session import Session
from game.logic.terms import Terms
from tests.logic.skruuvi.deals import (
    EIGHT_PASSES,
    FOUR_PASSES,
    GAME,
    act,
    after,
    dealt,
    holding,
    view,
)
from tests.playouts import random_session


def answer(position, script=""):
    return medium.choose(view(after(position, script)), 0)


@pytest.mark.parametrize(
    ("hand", "denomination"),
    [
        ("S:AKQ982 H:A2 C:K3 D:74", "S"),
        ("C:AKQ982 H:A2 S:K3 D:74", "C"),
        ("D:AKQ982 H:A2 C:K3 S:74", "D"),
        ("H:AKQ982 S:A2 C:K3 D:74", "H"),
        ("S:AKQ H:AKQ C:AKJ D:AQJ", "G"),
        ("S:5432 H:632 C:742 D:32", "M"),
    ],
)
def test_it_opens_in_each_of_the_six_denominations(hand, denomination):
    assert answer(dealt(hands=[hand])) == Call("1" + denomination)


def test_it_supports_partner_and_then_passes_its_trumps_across():
    position = dealt(hands=["H:AQJ962", "", "H:K83 S:A97 C:J98 D:T87"])
    assert answer(position, "1H pass") == Call("2H")
    assert {"HK", "H8"} <= set(answer(position, "1H pass 2H" + EIGHT_PASSES).cards)


def test_with_the_long_trumps_it_keeps_them_and_makes_voids():
    position = dealt("kotka", hands=["H:AKQ9872 S:AK C:94 D:73"])
    assert set(answer(position, "6H" + EIGHT_PASSES).cards) == set(holding("C:94 D:73"))


def test_in_misere_the_defenders_get_its_bare_high_cards():
    position = dealt(hands=["S:5432", "", "H:A C:A D:65432 S:T9876"])
    left, _, right = answer(position, f"1M{EIGHT_PASSES} S2.S3.S4.S5").cards
    assert {left, right} == {"HA", "CA"}


def test_it_remembers_what_it_passed_and_who_has_shown_out():
    hands = ["H:AKQJT98 S:AKQ C:AKQ", "D:AKQJT98765432", "H:765 S:JT987 C:JT987"]
    script = f"6H{EIGHT_PASSES} CA.CK.CQ.SQ H7.H6.H5.SJ{FOUR_PASSES} pass pass DA C7 H2"
    position = after(dealt("kotka", hands=hands), script)
    assert Memory(position.view(2)).holds(0, "H7") == 1
    assert Memory(view(position)).holds(2, "CA") > 0.99
    assert Memory(view(position)).holds(1, "D2") == 1
    assert answer(position) == Play("H5")


def test_it_keeps_to_the_convention_and_to_the_rules_under_every_option():
    terms = Terms("skruuvi", 12, rules=tuple(switch.name for switch in GAME.switches))
    session, bids = Session(terms), 0
    while not session.over:
        position = session.deal(7).position
        while position.deal.turn is not None:
            seen = view(position)
            action = medium.choose(seen, 0)
            if isinstance(action, Call) and not seen.prompt.playable:
                assert action.code in convention.calls(seen)
                bids += action.code[0].isdigit()
            assert not isinstance(action, Give) or packets.fits(seen, action.cards)
            position = act(position, action)
        session = session._at(position)
    assert bids > 20


@pytest.mark.parametrize("level", [easy, medium])
def test_it_has_a_legal_answer_whatever_the_others_have_done(level):
    for session in random_session(Terms("skruuvi", 4, rules=("bolshevik", "ordered-packets")), 5):
        for position in list(positions(session.position.log))[:-1]:
            assert act(position, level.choose(view(position), 0)) != position

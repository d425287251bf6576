import pytest

from game.logic.actions import Call, Refusal
from game.logic.events import WATCHER
from game.logic.records import format_for
from game.logic.records.tags import read_tags
from game.logic.result import running_totals
from game.logic.skruuvi import reading
from game.words import english
from tests.logic.skruuvi.deals import EIGHT_PASSES, FOUR_PASSES, after, dealt, prompt

SUITS = [f"{suit}:AKQJT98765432" for suit in "HSDC"]
PACKET = "H2.H3.H4.H5"


def playing(bid="6H", cards=""):
    """Each seat holds one whole suit, and the declarer in seat 0 the hearts."""
    script = f"{bid}{EIGHT_PASSES} {PACKET} {PACKET}{FOUR_PASSES} pass pass {cards}"
    return after(dealt("kotka", hands=SUITS), script)


def offered(position, seat):
    return [offer.code for offer in position.deal.prompt(seat).anytime]


def test_a_claim_shows_the_hand_and_needs_both_opponents():
    claimed = playing().after(0, Call("claim"))
    assert claimed.view(WATCHER).hands[0] == claimed.view(0).hand
    assert (claimed.deal.turn, after(claimed, "accept").deal.turn) == (1, 3)
    end = after(claimed, "accept accept")
    assert end.deal.result.scores == (37, -37, 37, -37)
    assert [side.tricks for side in reading.targets(end.view(1))] == [13, 0]
    assert "13 tricks" in english(end.deal.result.notes[0])


def test_a_refused_claim_leaves_the_trick_as_it_was_and_cannot_be_repeated():
    refused = after(playing(cards="SA").after(0, Call("claim")), "accept play_on")
    assert (refused.deal.turn, len(prompt(refused).playable)) == (2, 13)
    assert offered(refused, 0) == ["concede"]
    assert isinstance(refused.after(0, Call("claim")), Refusal)


def test_a_concession_needs_partner_and_keeps_the_tricks_already_won():
    asked = playing(cards="SA DA CA H2").after(0, Call("concede"))
    assert asked.deal.turn == 2
    assert after(asked, "accept").deal.result.facts["tricks"] == 1


def test_a_refused_concession_stands_until_partner_concedes_too():
    refused = after(playing().after(1, Call("concede")), "play_on")
    assert refused.after(3, Call("concede")).deal.result.facts["tricks"] == 13


def test_a_misere_can_be_claimed_only_when_the_aces_have_fallen():
    assert offered(playing("6M", "SA DA CA"), 0) == []
    end = after(playing("6M", "SA DA CA HA").after(0, Call("claim")), "accept accept")
    assert end.deal.result.scores[0] == running_totals(end.deal.result.lines)[-1] == 20 + 2 + 4


def test_nothing_is_offered_before_the_play_to_a_watcher_or_during_a_question():
    assert offered(dealt(), 0) == offered(playing(), WATCHER) == []
    assert offered(playing().after(0, Call("claim")), 2) == []


def test_a_soloist_concedes_alone_and_each_defender_is_asked_about_a_claim():
    facts = {"soloists": 0b1110, "deals_left": 1}
    alone = after(dealt("bolshevik", facts=facts), "bolshevik give 7H pass pass pass")
    assert alone.after(0, Call("concede")).deal.result.facts["tricks"] == 0
    assert after(alone.after(0, Call("claim")), "accept accept").deal.turn == 3
    assert after(alone.after(1, Call("concede")), "accept").deal.turn == 3


@pytest.mark.parametrize(("claims", "version"), [(True, 2), (False, 1)])
def test_only_a_record_with_a_claim_has_the_new_version(claims, version):
    position, records = playing(cards="SA"), format_for("skruuvi")
    if claims:
        position = after(position.after(0, Call("claim")), "accept accept")
    text = records.write(position.log)
    assert f"VERSION[{version}]" in text
    assert records.read(read_tags(text)).position.log.moves == position.log.moves


def test_the_result_shows_its_arithmetic():
    end = after(playing(cards="SA DA CA H2").after(0, Call("concede")), "accept")
    assert [(english(line.reason), line.number) for line in end.deal.result.lines] == [
        ("Took 1 of 12: first undertrick", -10),
        ("10 more undertricks, −5 each", -50),
    ]

from itertools import combinations

import pytest
from msgspec.structs import replace

from game.ai.skruuvi import convention, medium, packets
from game.ai.skruuvi.packets import Gift
from game.logic.actions import Call, Give
from game.logic.log import positions
from game.scenes.learn.skruuvi_lessons import LESSONS
from game.words import english
from tests.logic.skruuvi.deals import EIGHT_PASSES, FOUR_PASSES, act, after, dealt, holding, view
from tools.bench import skruuvi_page

OPENER = "H:AKQ982 S:AKJ74 D:2"
EXCHANGED = f"{EIGHT_PASSES} give give"


def calls(script, opener=OPENER, partner=""):
    return " ".join(convention.calls(view(after(dealt(hands=[opener, "", partner]), script))))


def test_only_the_cheapest_bid_that_the_hand_fits_is_made():
    assert calls("") == "pass 1S 1H 1G"


def test_four_cards_in_partners_suit_must_raise_it_even_over_an_opponent():
    assert calls("1H 2C", partner="H:J743 C:AK8765 D:A3") == "2H"


def test_three_cards_may_show_something_else_but_may_not_pass():
    assert calls("1H pass", partner="H:J74 C:KQJT98 D:T98") == "2C 2H"
    assert calls("1H pass", partner="H:J7 C:KQJT98 D:JT98") == "pass 2C"


def test_the_bidding_stops_once_a_suit_is_agreed_unless_an_opponent_bids():
    assert calls("1H pass 2H pass") == "pass"
    assert "3H" in calls("1H pass 2H 3C")


def test_nobody_outbids_their_own_side_from_five_in_the_first_auction():
    assert calls("5S pass pass pass") == "pass"
    assert calls("pass pass 4G pass") == "pass"


def test_each_partner_names_a_contract_once_in_the_second_auction():
    assert "5H" in calls(f"1H{EXCHANGED}")
    assert calls(f"1H{EXCHANGED} 5H pass") == calls(f"1H{EXCHANGED} 5H 6H") == "pass"


def test_five_in_the_standing_denomination_is_always_there_when_a_bid_is_forced():
    assert "5C" in calls(f"1C{EXCHANGED} pass pass pass")


@pytest.mark.parametrize(("low", "allowed"), [("S:65432 H:32", True), ("S:AKQJT9 H:AKQJ", False)])
def test_the_all_pass_misere_is_doubled_only_with_seven_low_cards(low, allowed):
    position = after(dealt("kotka", hands=[low + " C:A"]), f"{FOUR_PASSES} give give CA give")
    assert ("double" in convention.calls(view(position))) == allowed
    assert "seven or more" in english(convention.meaning_of_offer(view(position), "double"))


@pytest.mark.parametrize(
    ("bid", "cards", "gift"),
    [
        ("6H", "H:K83 S:A", Gift.STRENGTH),
        ("6H", "H:K8 S:A D:Q", None),
        ("6H", "D:Q2 C:4 S:A", Gift.LOSERS),
        ("6H", "D:Q2 C:J9", None),
        ("6M", "S:A9 D:Q C:J", Gift.DANGERS),
        ("6M", "S:A9 D:Q C:4", None),
    ],
)
def test_a_packet_has_a_meaning_or_is_not_given(bid, cards, gift):
    position = after(dealt("kotka", hands=["H:K83 S:A975 D:Q2 C:J984"]), bid + EIGHT_PASSES)
    assert packets.gift(view(position), holding(cards)) == gift


@pytest.mark.parametrize("seed", range(40))
def test_medium_calls_and_gives_by_the_convention(seed):
    position = dealt(("kitty", "kitty", "kotka")[seed % 3], seed=seed)
    while not (seen := view(position)).prompt.playable:
        action = medium.choose(seen, 0)
        assert not isinstance(action, Call) or action.code in convention.calls(seen)
        assert not isinstance(action, Give) or packets.fits(seen, action.cards)
        position = act(position, action)


@pytest.mark.parametrize(
    ("calls", "meaning"),
    [
        ("1H", "Five or more hearts, or four with the ace or king."),
        ("1H pass 2H", "Support for partner: three or more hearts."),
        ("1H 2H", "Five or more hearts, or four with the ace or king."),
        ("1H pass 2H pass 3H", "Five or more hearts."),
        ("1G", "Two or more aces."),
        ("1M", "A low hand: six or more cards from the two to the six."),
        ("1M pass 2M", "Support for misère: four or more cards from the two to the six."),
        ("5C", "Six or more clubs, or five with two of ace, king and queen. To play."),
        ("1H pass 2H 4G 5H", "Five or more hearts. To play, or a sacrifice."),
        ("4G 5G", "Three or more aces. To play, or a sacrifice."),
        ("1H pass pass", "No support for partner: two hearts at most."),
        (f"1H{EIGHT_PASSES} give give 6H", "The exchange went well: expects to make 6 hearts."),
    ],
)
def test_a_bid_has_a_meaning_in_words(calls, meaning):
    seen = after(dealt(), calls + " pass").view(3)
    assert english(convention.meaning(seen, len(seen.calls) - 2)) == meaning


def test_every_packet_can_be_put_in_an_order_that_tells_the_truth():
    hand = holding("S:AK72 H:Q953 D:8")
    for packet in combinations(hand, 4):
        left = tuple(card for card in hand if card not in packet)
        said = packets.voids_shown(packets.arrange(packet, left))
        suits = {card[0] for card in packet}
        truth = {suit: all(card[0] != suit for card in left) for suit in suits}
        assert said == (truth if len(suits) <= 2 else {})


@pytest.mark.parametrize(
    ("packet", "voids"),
    [("S2 S3 H2 H3", "H"), ("S2 H2 S3 H3", "SH"), ("S2 H2 H3 S3", ""), ("S2 S4 S3 S5", "S")],
)
def test_the_order_of_suits_shows_voids(packet, voids):
    said = packets.voids_shown(tuple(packet.split()))
    assert "".join(suit for suit, void in said.items() if void) == voids


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_every_seat_in_a_lesson_keeps_the_convention(lesson):
    log = replace(lesson.dealt, moves=lesson.route.start.moves + lesson.route.moves)
    for position, move in zip(positions(log), log.moves, strict=False):
        seen, action = position.view(move.seat), move.action
        assert not isinstance(action, Call) or convention.fits(seen, action.code)
        assert not isinstance(action, Give) or packets.fits(seen, action.cards)


@pytest.mark.parametrize("seed", range(30))
def test_a_partner_who_bids_by_the_printed_page_is_understood_and_supported(seed):
    position = dealt(seed=seed, dealer=seed % 4)
    while not (seen := view(position)).prompt.playable:
        action = (medium if seen.seat else skruuvi_page).choose(seen, 0)
        assert not isinstance(action, Call) or convention.fits(seen, action.code)
        opening = [call.code for call in seen.calls if call.seat != 1 and call.code != "pass"]
        if seen.seat == 2 and len(opening) == 1 and seen.calls[-2].code in ("1S", "1C", "1D", "1H"):
            suit = opening[0][1]
            assert action.code[1] == suit or sum(card[0] == suit for card in seen.hand) < 4
        position = act(position, action)

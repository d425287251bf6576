"""What the computers' bids and packets mean.

A bid below level five is never played as it stands, so it describes the hand held at that
moment. A higher bid is to play, and a pass promises nothing.
"""

from collections.abc import Sequence
from enum import StrEnum
from itertools import permutations

from game.ai.skruuvi.hands import KING, aces, height, of_suit
from game.logic.cards import Cards
from game.logic.events import Called
from game.logic.skruuvi import phases
from game.logic.skruuvi.bids import BIDS, GRAND, LOWEST_CONTRACT, MISERE, denomination_name
from game.logic.skruuvi.seats import partner
from game.logic.text import Text, say
from game.logic.view import View

LOW_CARD = 6
"""The highest card that counts as low."""


class Promise(StrEnum):
    NOTHING = "nothing"
    SUIT = "suit"
    """Five cards or more, or four with the ace or king."""
    LONG_SUIT = "long_suit"
    """Five cards or more. Made by bidding one's own suit again."""
    SUPPORT = "support"
    """Three cards or more. Made by bidding a suit that partner named first."""
    ACES = "aces"
    """Two aces or more. Made by bidding grand."""
    LOW_HAND = "low_hand"
    """Six low cards or more. Made by bidding misère."""
    LOW_SUPPORT = "low_support"
    """Four low cards or more. Made by bidding misère after partner has."""


def promise(earlier: Sequence[Called], seat: int, code: str) -> Promise:
    """What `seat` promises with this call after the `earlier` ones."""
    bid = BIDS.get(code)
    if bid is None or bid.level >= LOWEST_CONTRACT:
        return Promise.NOTHING
    if bid.denomination == GRAND:
        return Promise.ACES
    ours = (call for call in earlier if call.seat in (seat, partner(seat)) and call.code in BIDS)
    first = next((call.seat for call in ours if call.code[1] == bid.denomination), None)
    if bid.denomination == MISERE:
        return Promise.LOW_SUPPORT if first == partner(seat) else Promise.LOW_HAND
    if first is None:
        return Promise.SUIT
    return Promise.LONG_SUIT if first == seat else Promise.SUPPORT


def keeps(hand: Cards, promised: Promise, denomination: str) -> bool:
    suit = of_suit(hand, denomination)
    match promised:
        case Promise.SUIT:
            return len(suit) >= 5 or (len(suit) == 4 and height(suit[0]) >= KING)
        case Promise.LONG_SUIT:
            return len(suit) >= 5
        case Promise.SUPPORT:
            return len(suit) >= 3
        case Promise.ACES:
            return len(aces(hand)) >= 2
        case Promise.LOW_HAND:
            return low_cards(hand) >= 6
        case Promise.LOW_SUPPORT:
            return low_cards(hand) >= 4
    return True


def low_cards(hand: Cards) -> int:
    return sum(height(card) <= LOW_CARD for card in hand)


def fits(view: View, code: str) -> bool:
    """Whether the viewer's hand keeps the promise of this call, made now."""
    return keeps(view.hand, promise(view.calls, view.seat, code), code[-1])


def promises(view: View, seat: int) -> set[tuple[Promise, str]]:
    """All that a seat has promised, each with its denomination."""
    return {
        (promise(view.calls[:index], seat, call.code), call.code[1])
        for index, call in enumerate(view.calls)
        if call.seat == seat and call.code in BIDS
    }


def meaning(view: View, index: int) -> Text | None:
    """What `view.calls[index]` says when a medium or strong computer makes it."""
    call = view.calls[index]
    if call.phase not in phases.AUCTIONS:
        return None
    if call.code not in BIDS:
        return say("skruuvi.meaning.pass")
    promised = promise(view.calls[:index], call.seat, call.code)
    if promised is Promise.NOTHING:
        return say("skruuvi.meaning.to_play", bid=call.label)
    return say(f"skruuvi.meaning.{promised}", suit=denomination_name(call.code[1]))


def read(packet: Cards) -> dict[str, bool]:
    """For each suit that an ordered packet speaks of, whether its sender has none left."""
    suits = list(dict.fromkeys(card[0] for card in packet))
    if len(suits) == 1:
        heights = [height(card) for card in packet]
        return {suits[0]: heights not in (sorted(heights), sorted(heights, reverse=True))}
    if len(suits) > 2:
        return {}
    shape = "".join("a" if card[0] == suits[0] else "b" for card in packet)
    return {suits[0]: shape in ("abab", "aaba"), suits[1]: shape not in ("abba", "abaa")}


def arrange(packet: Cards, hand_left: Cards) -> Cards:
    """The four cards in an order that tells the truth about the sender's voids."""
    held = {card[0] for card in hand_left}
    return next(
        order
        for order in permutations(packet)
        if all(void == (suit not in held) for suit, void in read(order).items())
    )

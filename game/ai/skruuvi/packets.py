"""What the cards that a computer gives its partner mean. `docs/skruuvi-convention.md` is the card.

`strong/allowed.py` has the same rules in compiled form, and a test holds the two together.
"""

from enum import StrEnum
from itertools import permutations

from game.ai.skruuvi.hands import ACE, height, of_suit
from game.logic.cards import Card, Cards, without
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import MISERE
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.view import View


class Gift(StrEnum):
    STRENGTH = "strength"
    """The highest trumps, as many as fit, and then the highest cards of their suits."""
    LOSERS = "losers"
    """No trumps, and the lowest cards of their suits. An ace may go with them."""
    DANGERS = "dangers"
    """In misère, the highest cards of their suits."""
    GUARDS = "guards"
    """In misère, low cards as well: each is the highest or the lowest of its suit."""
    SHORT_SUIT = "short_suit"
    """Between defenders, the highest card of a side suit of one or two."""
    SPARE = "spare"
    """Between defenders, the lowest card of a suit, which lets partner empty one instead."""


def denomination(view: View) -> str:
    """What the cards are passed for: the contract, or else the standing bid."""
    bid = reading.contract_bid(view) or reading.auction(view).standing
    return bid.denomination if bid else MISERE


def fits(view: View, cards: Cards) -> bool:
    """A soloist has no partner to tell anything."""
    return view.plan.kind == BOLSHEVIK_GAME or gift(view, cards) is not None


def gift(view: View, cards: Cards) -> Gift | None:
    """What the viewer says by giving these cards now. None if they fit no meaning."""
    phase, name, kept = view.question.phase, denomination(view), without(view.hand, cards)
    given = cards[1:2] if phase == phases.HAND_ON else cards
    tops = [card for card in given if not _kept_beyond(card, kept, 1)]
    bottoms = [card for card in given if not _kept_beyond(card, kept, -1)]
    if name == MISERE:
        if len(tops) == len(given):
            return Gift.DANGERS
        return Gift.GUARDS if phase != phases.PACKET and {*tops, *bottoms} == {*given} else None
    trumps = of_suit(given, name)
    if phase in (phases.SWAP, phases.SWAP_BACK):
        short = tops and not trumps and len(of_suit(kept, given[0][0])) <= 1
        return Gift.SHORT_SUIT if short else Gift.SPARE if bottoms else None
    if len(tops) == len(given) and (len(trumps) == len(given) or not of_suit(kept, name)):
        return Gift.STRENGTH
    if not trumps and all(card in bottoms or height(card) == ACE for card in given):
        return Gift.LOSERS
    return None


def _kept_beyond(card: Card, kept: Cards, direction: int) -> bool:
    return any((height(other) - height(card)) * direction > 0 for other in of_suit(kept, card[0]))


def voids_shown(packet: Cards) -> dict[str, bool]:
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
        if all(void == (suit not in held) for suit, void in voids_shown(order).items())
    )

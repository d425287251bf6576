"""The order in which a hand is held."""

from functools import cache
from itertools import pairwise, permutations

from game.logic.cards import HIDDEN, SUITS, TRUMP, Cards, Ranking

RED = "HD"


def arranged(hand: Cards, order: Ranking, style: str = "trumps_left") -> Cards:
    """Suit by suit in play, red and black in turn, so that no two suits run together."""
    known = order.sort(card for card in hand if card != HIDDEN)
    held = {order.suit[card] for card in known}
    trump_suit = next((card[0] for card in order.trumps[-1:] if card[1] != "J"), None)
    if style == "suits":
        suits = [TRUMP if suit == trump_suit else suit for suit in "CHSD"]
        suits = suits if TRUMP in suits else [TRUMP, *suits]
    else:
        suits = [TRUMP, *_alternating(trump_suit)]
    cards = [card for suit in suits if suit in held for card in known if order.suit[card] == suit]
    if style == "trumps_right":
        cards.reverse()
    return (*cards, *(HIDDEN,) * (len(hand) - len(known)))


@cache
def _alternating(first: str | None) -> tuple[str, ...]:
    """It takes no account of the hand, so that suits keep their places as cards are played."""

    def clashes(row: tuple[str, ...]) -> int:
        colours = [suit in RED for suit in (first, *row) if suit]
        return sum(left == right for left, right in pairwise(colours))

    return min(permutations(suit for suit in SUITS if suit != first), key=clashes)

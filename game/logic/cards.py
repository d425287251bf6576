"""Cards, and how they rank under a contract."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TypeAlias

Card: TypeAlias = str
"""A suit and a rank, as in `CJ` or `HT`."""
Cards: TypeAlias = tuple[Card, ...]

HIDDEN: Card = "??"
SUITS = "CSHD"
RANKS = "AKQJT98765432"
TRUMP = "trump"


def pack(ranks: str) -> Cards:
    return tuple(suit + rank for suit in SUITS for rank in ranks)


def face_down(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)


def without(hand: Cards, cards: Cards) -> Cards:
    return tuple([card for card in hand if card not in cards])


class Ranking:
    """The suit that each card belongs to in play, and its height within that suit."""

    def __init__(self, trumps: Cards, ranks: str) -> None:
        self.trumps = trumps
        self.ranks = ranks
        order = trumps + without(pack(ranks), trumps)
        self.suit = {card: TRUMP if card in trumps else card[0] for card in order}
        self.height = {card: len(order) - place for place, card in enumerate(order)}

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` is winning."""
        if self.suit[card] == self.suit[best]:
            return self.height[card] > self.height[best]
        return self.suit[card] == TRUMP

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Trumps first, then suit by suit, each from high to low."""
        return tuple(sorted(cards, key=self.height.__getitem__, reverse=True))


@lru_cache(maxsize=64)
def ranking(trumps: Cards, ranks: str) -> Ranking:
    """The ranking with these trumps and these ranks in the plain suits, both high to low."""
    return Ranking(trumps, ranks)

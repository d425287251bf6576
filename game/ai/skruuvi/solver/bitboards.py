"""Cards as bits: each suit has 16 of them, with the two at the bottom and the ace at bit 12."""

from collections.abc import Iterable

from game.ai.search.bits import members
from game.ai.search.compiler import inlined
from game.logic.cards import HIDDEN, Card, Cards

SUITS = "SCDH"
"""In the order of the auction."""
RANKS = "23456789TJQKA"

SUIT = 0x1FFF
TWOS = 0x0001_0001_0001_0001
ACES = TWOS << 12
PACK = TWOS * SUIT


def index_of(card: Card) -> int:
    return 16 * SUITS.index(card[0]) + RANKS.index(card[1])


def card_at(index: int) -> Card:
    return SUITS[index >> 4] + RANKS[index & 15]


def bits_of(cards: Iterable[Card]) -> int:
    """The cards that show their faces."""
    return sum(1 << index_of(card) for card in cards if card != HIDDEN)


def cards_in(bits: int) -> Cards:
    return tuple(map(card_at, members(bits)))


@inlined
def suit_of(index: int) -> int:
    """All the cards of that card's suit."""
    return SUIT << (index & 48)


@inlined
def above(index: int) -> int:
    """The higher cards of the same suit."""
    return suit_of(index) & (-2 << index)


@inlined
def under(index: int) -> int:
    return suit_of(index) & ((1 << index) - 1)


@inlined
def under_all(cards: int) -> int:
    """In each suit, what ranks below all of these cards: the whole suit where there are none."""
    fenced = cards | TWOS << 13
    return (fenced - TWOS) & ~fenced


@inlined
def beating(index: int, trumps: int) -> int:
    """The cards that take a trick over from this one."""
    return above(index) | (trumps & ~suit_of(index))


@inlined
def one_of_each_run(cards: int, live: int) -> int:
    """The lowest of each run of cards that no other live card separates."""
    gaps = PACK & ~live
    return cards & ~((cards << 1) + gaps)

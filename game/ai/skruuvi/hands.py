"""Counting a Skruuvi hand."""

from collections.abc import Iterable

from game.logic.cards import RANKS, SUITS, Card, Cards

ACE, KING, QUEEN, JACK, TEN = 14, 13, 12, 11, 10
_HEIGHTS = {rank: ACE - index for index, rank in enumerate(RANKS)}


def height(card: Card) -> int:
    """From 2 up to 14 for the ace."""
    return _HEIGHTS[card[1]]


def points(cards: Iterable[Card]) -> int:
    """Ace 4, king 3, queen 2, jack 1."""
    return sum(max(0, height(card) - TEN) for card in cards)


def of_suit(cards: Iterable[Card], suit: str) -> Cards:
    """From high to low."""
    return tuple(sorted((card for card in cards if card[0] == suit), key=height, reverse=True))


def aces(cards: Iterable[Card]) -> Cards:
    return tuple(card for card in cards if card[1] == "A")


def longest_suit(hand: Cards) -> str:
    """Of equally long suits, the one with more points."""
    return max(SUITS, key=lambda suit: (len(of_suit(hand, suit)), points(of_suit(hand, suit))))


def lowest(cards: Iterable[Card]) -> Card:
    return min(cards, key=height)


def highest(cards: Iterable[Card]) -> Card:
    return max(cards, key=height)


def losers(suit: Cards) -> float:
    """The tricks that a suit, from high to low, should lose if it has to be led from the hand."""
    total = 0.0
    for index, card in enumerate(suit):
        missing = ACE - height(card) - index
        # By the fourth round the others have mostly run out.
        total += min(1.0, missing / (index + 1) if index else missing) * (1 if index < 3 else 0.4)
    return total

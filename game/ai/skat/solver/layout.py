"""Cards as bits, arranged for each kind of game so that a higher bit of a suit wins.

With trumps, four lanes of seven bits (7 8 9 Q K 10 A) lie below the four jacks, and a trump
suit takes the top lane, next to them. Null has four lanes of eight. Before there is a game,
cards lie as in grand.
"""

from collections.abc import Iterable

import numpy as np

from game.ai.search.bits import count, lowest, members
from game.ai.search.compiler import helper, inlined
from game.logic.cards import Card, Cards

SUIT, GRAND, NULL, RAMSCH = range(4)
"""The kinds of game."""

GAMES = "DHSCGN"
"""A game's number is its place here."""
GRAND_GAME, NULL_GAME = 4, 5

PACK = 2**32 - 1
LANE = 127
SEVENS = 1 | 1 << 7 | 1 << 14 | 1 << 21
QUEENS, KINGS, TENS, ACES = (SEVENS << rank for rank in range(3, 7))
JACKS = 15 << 28


def _order(game: str) -> Cards:
    if game == "N":
        return tuple(suit + rank for suit in "DHSC" for rank in "789TJQKA")
    suits = "DHSC" if game == "G" else "DHS".replace(game, "C") + game
    return (*(suit + rank for suit in suits for rank in "789QKTA"), "DJ", "HJ", "SJ", "CJ")


CARDS = tuple(_order(game) for game in GAMES)
"""By game, the card at each place."""
_PLACES = tuple({card: place for place, card in enumerate(cards)} for cards in CARDS)
_TO_NULL = np.array([_PLACES[NULL_GAME][card] for card in CARDS[GRAND_GAME]])
_FROM_NULL = np.argsort(_TO_NULL)

TRUMPS = np.array([JACKS | LANE << 21, JACKS, 0, JACKS])
"""By kind."""
SUITS = np.array(
    [
        [
            255 << place // 8 * 8
            if kind == NULL
            else (trumps if trumps >> place & 1 else LANE << place // 7 * 7)
            for place in range(32)
        ]
        for kind, trumps in enumerate(TRUMPS.tolist())
    ]
)
"""By kind and card, all the cards of its suit."""
BEATERS = np.array(
    [
        [(suit | trumps) & -(2 << place) for place, suit in enumerate(suits)]
        for suits, trumps in zip(SUITS.tolist(), TRUMPS.tolist(), strict=True)
    ]
)
"""By kind and card, the cards that take a trick from it."""
POINTS = np.array([0, 0, 0, 3, 4, 10, 11] * 4 + [2] * 4)
"""By card, in games with trumps."""

STEPS = SEVENS * 0b110 | 0b1110 << 28
"""The cards that count the same as the card below them."""
NULL_STEPS = 0xFEFEFEFE


def place_of(game: int, card: Card) -> int:
    return _PLACES[game][card]


def bits_of(game: int, cards: Iterable[Card]) -> int:
    """The set of those cards that show their face."""
    places = _PLACES[game]
    return sum(1 << places[card] for card in cards if card in places)


def cards_of(game: int, cards: int) -> Cards:
    return tuple(CARDS[game][place] for place in members(cards))


@inlined
def kind_of(game: int) -> int:
    return max(game - 3, SUIT)


@helper
def _moved(game: int, cards: int, to_null: bool) -> int:
    if game < NULL_GAME:
        shift = 7 * min(game, 3)
        swap = (cards >> shift ^ cards >> 21) & LANE
        return cards ^ swap << shift ^ swap << 21
    moved = 0
    while cards:
        moved |= 1 << (_TO_NULL if to_null else _FROM_NULL)[lowest(cards)]
        cards &= cards - 1
    return moved


@inlined
def arranged(game: int, cards: int) -> int:
    """Cards that lie as in grand, moved to their places in `game`."""
    return _moved(game, cards, True)


@inlined
def as_dealt(game: int, cards: int) -> int:
    """The reverse of `arranged`."""
    return _moved(game, cards, False)


@inlined
def points_of(cards: int) -> int:
    high = 11 * count(cards & ACES) + 10 * count(cards & TENS)
    return high + 4 * count(cards & KINGS) + 3 * count(cards & QUEENS) + 2 * count(cards & JACKS)


@inlined
def following(hand: int, suit: int) -> int:
    """The cards that may be played when `suit` is led."""
    return hand & suit if hand & suit else hand


@inlined
def distinct(cards: int, gone: int, steps: int) -> int:
    """The lowest of each run of cards that count the same and have only `gone` ones between."""
    # Adding lets a carry run up from each card through the gaps above it.
    gaps = gone & steps
    return cards & ~((gaps + (cards << 1 & steps)) & steps)

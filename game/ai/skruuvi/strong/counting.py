"""Ways of sizing up a hand, from which the models' facts are made."""

import numpy as np

from game.ai.search.bits import count, highest
from game.ai.search.compiler import helper, inlined
from game.ai.search.network import Fact
from game.ai.skruuvi.solver.bitboards import ACES, SUIT, TWOS
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.deal import BOLSHEVIK_GAME, GRAND, MISERE, declares


def _exposure(holding: int) -> int:
    """How badly a suit can be made to win in misère: its cards should go 2, 4, 6 … or lower."""
    ranks = [rank for rank in range(13) if holding >> rank & 1]
    return sum(min(4, max(0, rank - 2 * nth)) for nth, rank in enumerate(ranks))


def _losers(holding: int) -> int:
    """The top cards missing from the rounds that the suit will have to follow, three at most."""
    rounds = min(3, holding.bit_count())
    return rounds - (holding >> 13 - rounds).bit_count()


EXPOSURE = np.array([_exposure(holding) for holding in range(SUIT + 1)], np.int8)
LOSERS = np.array([_losers(holding) for holding in range(SUIT + 1)], np.int8)


@inlined
def holding(cards: int, suit: int) -> int:
    """The ranks held in a suit, with the two as bit 0."""
    return cards >> 16 * suit & SUIT


@helper
def exposure(hand: int) -> int:
    total = 0
    for suit in range(4):
        total += EXPOSURE[holding(hand, suit)]
    return total


@helper
def losers(hand: int) -> int:
    total = 0
    for suit in range(4):
        total += LOSERS[holding(hand, suit)]
    return total


@helper
def points(hand: int) -> int:
    """Ace 4, king 3, queen 2, jack 1."""
    return (
        4 * count(hand & ACES)
        + 3 * count(hand & ACES >> 1)
        + 2 * count(hand & ACES >> 2)
        + count(hand & ACES >> 3)
    )


@inlined
def lows(hand: int) -> int:
    """Twos count 3, threes 2 and fours 1."""
    return 3 * count(hand & TWOS) + 2 * count(hand & TWOS << 1) + count(hand & TWOS << 2)


@helper
def lengths(hand: int) -> tuple[int, int]:
    """The longest suit's and the shortest's."""
    longest, shortest = 0, 13
    for suit in range(4):
        length = count(holding(hand, suit))
        longest, shortest = max(longest, length), min(shortest, length)
    return longest, shortest


@inlined
def suits_in(cards: int) -> int:
    """How many suits they are from."""
    return count((cards + TWOS * SUIT) & TWOS << 13)


@inlined
def masters(hand: int, others: int) -> int:
    """The hand's cards that none of the others outranks."""
    cards = 0
    for start in range(0, 64, 16):
        suit = SUIT << start
        cards |= hand & suit & -1 << highest(others & suit) + 1
    return cards


@helper
def with_partner(deal: Record, seat: int) -> int:
    """The cards that the seat saw going to its partner, and has not seen since."""
    partner = seat ^ 2
    cards: int = deal.gave[seat, partner]
    if deal.first_level and partner == deal.winner:
        cards |= deal.kitty & ~deal.gave[partner, seat]
    return int(cards & deal.live & ~deal.trick & ~deal.hands[seat])


@inlined
def style(denomination: int) -> int:
    """0 for trumps, 1 for grand and 2 for misère."""
    return max(0, denomination - GRAND + 1)


@inlined
def contract_style(deal: Record) -> int:
    """The standing bid's style, or 3 while there is none and in the all-pass misère."""
    return style(deal.denomination) if deal.level else 3


@inlined
def role(deal: Record, seat: int) -> Fact:
    """Where the seat sits from the first auction's winner; 4 to 7 in the Bolshevik."""
    return ((seat - deal.winner) & 3) + 4 * (deal.kind == BOLSHEVIK_GAME), 8


@inlined
def interest(deal: Record, seat: int, denomination: int) -> Fact:
    """Whether the seat bid it: never, later on, as its first bid, or more than once."""
    times = deal.named[seat & 3, denomination]
    return (3 if times > 1 else times + (deal.first[seat & 3] == denomination + 1)), 4


@inlined
def leaning(deal: Record, seat: int) -> Fact:
    """Whether the seat has bid a suit, grand and misère."""
    seat &= 3
    suits = deal.named[seat, 0] | deal.named[seat, 1] | deal.named[seat, 2] | deal.named[seat, 3]
    grand, misere = deal.named[seat, GRAND] > 0, deal.named[seat, MISERE] > 0
    return (suits > 0) + 2 * grand + 4 * misere, 8


@inlined
def stance(deal: Record, seat: int) -> Fact:
    """Whether the seat doubled (1), or its side was doubled or redoubled by it (2, 3)."""
    if deal.multiplier == 1:
        return 0, 4
    if declares(deal, seat) == declares(deal, deal.doubler):
        return int(deal.doubler == seat & 3), 4
    return 2 + (deal.multiplier > 2), 4

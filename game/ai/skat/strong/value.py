"""Three networks that judge a hand before the first lead, all learned from self-play.

`chances` says how a game tends to end, `appetite` how far a hand is worth bidding, and
`plausibility` how well ten cards and a skat fit the game that someone declared.
"""

import math

import numpy as np

from game.ai.search.bits import count, highest
from game.ai.search.compiler import helper, inlined
from game.ai.search.network import FACTS, Fact, both, put, run, upto, whether
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.skat.solver.layout import (
    ACES,
    GRAND,
    JACKS,
    LANE,
    NULL,
    SUIT,
    TENS,
    TRUMPS,
    points_of,
)
from game.ai.skat.strong.playout import ENDINGS, SCHNEIDER, SCHNEIDERED, SCHWARZ, WON

OPEN_NULL = 3
"""Follows the kinds of game in `chances` and `plausibility`, which know no Ramsch."""

RUNGS = np.array([18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44, 46, 48, 59, 72])
"""The bids that `appetite` tells apart."""

_NULL_LOW = 0x07070707
"""The sevens, eights and nines."""
_SUIT_OF_BID = np.array(
    [next((s for s in range(4) if bid % (9 + s) == 0), -1) for bid in range(49)]
)


@helper
def rival(game: int, bid: int) -> int:
    """What a defender's last bid means for a game: none, its suit, another suit, null, high."""
    if not bid:
        return 0
    if bid in (23, 35, 46):
        return 3
    if bid > 33:
        return 4
    return 1 if _SUIT_OF_BID[bid] == game else 2


@helper
def setting(game: int, seat: int, bids: Ints) -> int:
    """The declarer's seat and what the two defenders bid, as one number."""
    return seat + 3 * (rival(game, bids[(seat + 1) % 3]) + 5 * rival(game, bids[(seat + 2) % 3]))


@helper
def level(game: int, seat: int, bid: int) -> int:
    """The declarer's seat and how high the bid is for the game. It stands in for a `setting`."""
    base = 9 + game if game < 4 else 12
    return seat + 3 * (0 if bid <= 18 else min((bid + base - 1) // base, 6))


@inlined
def _lane(kind: int, cards: int, lane: int) -> int:
    return cards >> 8 * lane & 255 if kind == NULL else cards >> 7 * lane & LANE


@inlined
def _shape(cards: int) -> Fact:
    """A suit's length, ace and ten."""
    return both(upto(count(cards), 4), (cards >> 5 & 3, 4))


@helper
def describe_game(kind: int, hand: int, skat: int, circumstances: int, rows: Ints) -> int:
    """List the facts about a declarer's cards. The skat is empty in a hand game."""
    trumps = TRUMPS[kind]
    seat, length = (circumstances % 3, 3), upto(count(hand & trumps), 8)
    jacks = (hand & trumps) >> 28, 16
    rows[0] = 0
    at = put(rows, FACTS, both(seat, whether(skat)))
    at = put(rows, at, (circumstances // 3 % 5, 5))
    at = put(rows, at, (circumstances // 15, 5))
    at = put(rows, at, both(jacks, seat))
    at = put(rows, at, both(jacks, length))
    at = put(rows, at, ((hand & trumps) >> 21 & LANE, 128))
    aces, tens = count(hand & ACES & ~trumps), count(hand & TENS & ~trumps)
    at = put(rows, at, both(length, upto(0 if kind == NULL else aces, 4)))
    at = put(rows, at, upto(0 if kind == NULL else tens, 4))
    at = put(rows, at, upto(0 if kind == NULL else points_of(skat), 22))
    at = put(rows, at, both(upto(count(skat & trumps), 2), upto(count(skat & trumps & JACKS), 2)))
    end = at
    for lane in range(3 if kind == SUIT else 4):
        held, laid = _lane(kind, hand, lane), _lane(kind, skat, lane)
        end = put(rows, at, (held, 256))
        end = put(rows, end, (laid, 256))
        end = put(rows, end, both(_shape(held), both(upto(count(laid), 2), (laid >> 5 & 3, 4))))
    return end


@helper
def describe_hand(hand: int, seat: int, rows: Ints) -> int:
    """List the facts about ten cards as dealt."""
    jacks = upto(count(hand & JACKS), 4)
    rows[0] = 0
    at = put(rows, FACTS, both((hand >> 28, 16), (seat, 3)))
    at = put(rows, at, both(jacks, both(upto(count(hand & ACES), 4), upto(count(hand & TENS), 4))))
    end = at
    for lane in range(4):
        held = _lane(GRAND, hand, lane)
        end = put(rows, at, both((held, 128), whether(hand >> 28 + lane & 1)))
        end = put(rows, end, both((lane, 4), _shape(held)))
        end = put(rows, end, both((lane, 4), both(jacks, upto(count(held), 5))))
    return end


@helper
def chances(nets: Floats, kind: int, hand: int, skat: int, where: int, shares: Floats) -> None:
    """Write the share of each ending to `shares[0]`, for a game in the `setting` given."""
    rows = scratch_ints()
    describe_game(min(kind, NULL), hand, skat, where, rows)
    run(nets[kind], rows, shares, ENDINGS)
    total = 0.0
    for each in range(ENDINGS):
        shares[0, each] = math.exp(min(shares[0, each], 40.0))
        total += shares[0, each]
    for each in range(ENDINGS):
        shares[0, each] /= total


@helper
def promise(nets: Floats, kind: int, hand: int, skat: int, where: int) -> float:
    """The chance of winning, with a little added for schneider and schwarz."""
    shares = scratch_floats()
    chances(nets, kind, hand, skat, where, shares)
    won: float = shares[0, WON] + 1.06 * shares[0, SCHNEIDER] + 1.12 * shares[0, SCHWARZ]
    return won - 0.1 * float(shares[0, SCHNEIDERED])


@inlined
def _is_hopeless(kind: int, twelve: int) -> bool:
    if kind == SUIT:
        return count(twelve & TRUMPS[SUIT]) < 4
    if kind == GRAND:
        return count(twelve & (JACKS | ACES)) < 3
    return count(twelve & _NULL_LOW) < 4


@helper
def best_discard(nets: Floats, kind: int, twelve: int, where: int) -> int:
    """The two cards to lay away. Trumps are kept while there are three other cards."""
    plain = twelve & ~TRUMPS[min(kind, NULL)]
    firsts = plain if count(plain) > 2 else twelve
    if _is_hopeless(kind, twelve):
        first = 1 << highest(firsts)
        return first | 1 << highest(firsts ^ first)
    best, most = 0, -1.0
    while firsts:
        first = firsts & -firsts
        firsts ^= first
        seconds = firsts
        while seconds:
            skat = first | seconds & -seconds
            seconds &= seconds - 1
            worth = promise(nets, kind, twelve ^ skat, skat, where)
            if worth > most:
                best, most = skat, worth
    return best


@helper
def appetite(nets: Floats, hand: int, seat: int, gains: Floats) -> None:
    """Write to `gains[0]` what declaring at each rung gains over passing, in hundreds."""
    rows = scratch_ints()
    describe_hand(hand, seat, rows)
    run(nets[0], rows, gains, len(RUNGS))


@helper
def plausibility(nets: Floats, kind: int, hand: int, skat: int, height: int) -> float:
    """The log of how often these cards are declared at a `level`, less some constant."""
    rows, figures = scratch_ints(), scratch_floats()
    describe_game(min(kind, NULL), hand, skat, height, rows)
    run(nets[kind], rows, figures, 1)
    return float(figures[0, 0])


@helper
def matadors(kind: int, twelve: int) -> int:
    """With or without how many."""
    trumps = TRUMPS[kind]
    run_of = twelve if twelve >> 31 else ~twelve
    number = 0
    while (run_of & trumps) >> 31 - number & 1:
        number += 1
    return number

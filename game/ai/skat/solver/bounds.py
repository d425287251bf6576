"""What is certain at the start of a trick without any search.

`hands` has the declarer's cards first, then the defenders' clockwise.
"""

from game.ai.search.bits import count, highest
from game.ai.search.compiler import helper, inlined
from game.ai.search.simd import Ints
from game.ai.skat.solver.layout import (
    JACKS,
    KINGS,
    LANE,
    QUEENS,
    SEVENS,
    TENS,
    points_of,
)


@inlined
def _above(cards: int, others: int) -> int:
    """The cards of a suit that are higher than all the others of that suit."""
    return cards & -(1 << highest(others) + 1)


@inlined
def _lowest(cards: int, number: int) -> int:
    rest = cards
    for _ in range(number):
        rest &= rest - 1
    return cards ^ rest


@inlined
def _cheapest(cards: int, number: int) -> int:
    """The fewest points that so many of the cards can have. There must be enough of them."""
    number -= count(cards & 7 * SEVENS)
    if number <= 0:
        return 0
    points = 2 * number
    for rank, step in ((JACKS, 1), (QUEENS, 1), (KINGS, 6), (TENS, 1)):
        number = max(number - count(cards & rank), 0)
        points += step * number
    return points


@inlined
def _yielded(hand: int, cashed: int, trumps: int) -> int:
    """The fewest points that a hand gives up while another cashes its winners."""
    rounds = count(cashed & trumps)
    outlasts = count(hand & trumps) > rounds
    forced = 0 if outlasts else hand & trumps
    for lane in range(4):
        suit = LANE << 7 * lane & ~trumps
        forced |= _lowest(hand & suit, count(cashed & suit))
    if outlasts:
        return points_of(forced) + _cheapest(hand & trumps, rounds)
    return points_of(forced) + _cheapest(hand ^ forced, count(cashed) - count(forced))


@inlined
def _winners(hand: int, second: int, third: int, trumps: int) -> int:
    """The cards that a leader can cash one after another, trumps first."""
    cashed = _above(hand & trumps, (second | third) & trumps)
    second_ruffs = count(second & trumps) > count(cashed)
    third_ruffs = count(third & trumps) > count(cashed)
    if not (second_ruffs or third_ruffs):
        cashed = hand & trumps
    for lane in range(4):
        suit = LANE << 7 * lane & ~trumps
        tops = _above(hand & suit, (second | third) & suit)
        seconds, thirds = count(second & suit), count(third & suit)
        if count(tops) >= max(seconds, thirds):
            tops = hand & suit
        rounds = min(seconds if second_ruffs else 7, thirds if third_ruffs else 7)
        cashed |= tops ^ _lowest(tops, max(count(tops) - rounds, 0))
    return cashed


@inlined
def declarer_sure(hands: Ints, leader: int, trumps: int) -> int:
    """Points that the declarer takes whatever the defenders do."""
    own, second, third = hands[0], hands[1], hands[2]
    if leader:
        tops = _above(own & trumps, (second | third) & trumps)
        return points_of(tops) + _cheapest(second, count(tops)) + _cheapest(third, count(tops))
    cashed = _winners(own, second, third, trumps)
    return points_of(cashed) + _yielded(second, cashed, trumps) + _yielded(third, cashed, trumps)


@inlined
def defenders_sure(hands: Ints, leader: int, trumps: int) -> int:
    """Points that the defenders take whatever the declarer does."""
    tops = _above((hands[1] | hands[2]) & trumps, hands[0] & trumps)
    tricks = max(count(tops & hands[1]), count(tops & hands[2]))
    held = points_of(tops) + _cheapest(hands[0], tricks)
    if not leader:
        return held
    partner = hands[3 - leader]
    cashed = _winners(hands[leader], hands[0], partner, trumps)
    given = _yielded(hands[0], cashed, trumps) + _yielded(partner, cashed, trumps)
    return max(held, points_of(cashed) + given)


@helper
def null_is_safe(own: int, others: int) -> bool:
    """Whether a declarer who need not lead can duck every card: as with 7, 9 and jack."""
    while own:
        card = highest(own)
        own ^= 1 << card
        below = (1 << card) - (1 << (card & ~7))
        if count(others & below) > count(own & below):
            return False
    return True

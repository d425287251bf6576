"""Which card to try first. It changes how long a search takes, never its answer.

The weights were tuned for the fewest nodes on contracts from self-play.
"""

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import inlined
from game.ai.search.simd import Ints
from game.ai.skat.solver.layout import BEATERS, POINTS, SUITS, TRUMPS, following


@inlined
def lead_merit(hands: Ints, kind: int, seat: int, card: int) -> int:
    """Leads that win the trick come first, and those that leave the others few replies."""
    suit, beaters = SUITS[kind, card], BEATERS[kind, card]
    points: int = POINTS[card]
    trump = 1 if suit & TRUMPS[kind] else 0
    if not seat:
        second, third = following(hands[1], suit), following(hands[2], suit)
        merit = -10 * (count(second) + count(third))
        if trump:
            merit += 20 if (hands[1] | hands[2]) & suit else -80
        return merit + (-points if (second | third) & beaters else 10 + 2 * points)
    declarer, partner = following(hands[0], suit), following(hands[3 - seat], suit)
    merit, threat = -10 * count(declarer) - 2 * count(partner), declarer & beaters
    if not threat:
        return merit + 70 + points - 35 * trump
    if partner & BEATERS[kind, highest(threat)]:
        return merit + 60 - 10 * trump
    return merit - points - 10 * trump + (0 if declarer & suit else 10)


@inlined
def reply_merit(hands: Ints, kind: int, seat: int, card: int, led: int, ours: bool) -> int:
    """Points go to a trick that will be `ours`; masters and trumps are saved."""
    suit = SUITS[kind, card]
    points: int = POINTS[card]
    merit = 100 + points if ours else -4 * points
    rivals = (hands[0] if seat else hands[1] | hands[2]) & suit
    if not rivals >> card:
        merit -= 10 if rivals else (0 if seat else 25)
    if suit != led:
        merit -= 20 if suit & TRUMPS[kind] else (0 if seat else 3 * count(hands[0] & suit))
    return merit - (card - lowest(suit)) // 2


@inlined
def null_merit(hands: Ints, seat: int, card: int, led: int, best: int, holder: int) -> int:
    """The declarer sheds danger and stays under; the defenders stay under the declarer."""
    suit, rank = 255 << (card & ~7), card & 7
    below = suit & (1 << card) - 1
    if not led:
        if not seat:
            return -count((hands[1] | hands[2]) & below)
        own = hands[0] & suit
        return (16 if own else 0) - 4 * count(own & below) - rank
    if suit != led:
        if not seat:
            return 8 * (count((hands[1] | hands[2]) & below) - count(hands[0] & below)) + rank
        return rank + (8 if hands[0] & suit else 0)
    if not seat or not holder:
        return rank if card < best else -rank
    return -rank if count(hands[0]) == count(hands[seat]) and hands[0] & suit else rank

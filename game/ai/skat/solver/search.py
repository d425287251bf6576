"""The search: can the declarer still take so many points, if everyone sees all and plays best?

It is a fail-soft null-window alpha-beta. A value counts the declarer's points from the current
trick on; one that reaches the need is a lower bound, any other an upper bound. The path is kept
in `stack`, a frame for each card, since compiled functions may not call themselves. Seats count
from the declarer.
"""

import numpy as np

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import compiled, inlined
from game.ai.search.simd import Ints
from game.ai.skat.solver.bounds import declarer_sure, defenders_sure, null_is_safe
from game.ai.skat.solver.layout import (
    BEATERS,
    NULL_STEPS,
    POINTS,
    STEPS,
    SUITS,
    TRUMPS,
    distinct,
    following,
    points_of,
)
from game.ai.skat.solver.ordering import lead_merit, null_merit, reply_merit
from game.ai.skat.solver.transpositions import key_of, recall, remember

FOR_POINTS, EVERY_TRICK, NO_TRICK = range(3)
"""The declarer's goal. With the last two, a value is 1 for success and 0 for failure."""

SEAT, NEED, TRICK, LED, BEST, HOLDER = range(6)
"""A frame's position: who plays, the value to reach, and the trick so far."""
UNTRIED, CARD, GAIN, VALUE, KEY, LOWER, UPPER, ALIVE = range(6, 14)
"""A frame's progress: the card being tried, the points it took, and the best value so far."""
MERIT = 16
"""From here on, how promising each card is."""

OPEN = -1000


def new_stack() -> Ints:
    return np.zeros((31, MERIT + 32), np.int64)


@inlined
def _settled_tricks(hands: Ints, goal: int, leader: int, trumps: int) -> int:
    own, others = hands[0], hands[1] | hands[2]
    if not own or (goal == NO_TRICK and leader and null_is_safe(own, others)):
        return 1
    return 0 if others & trumps > own & trumps else OPEN


@inlined
def _settled(hands: Ints, kind: int, goal: int, frame: Ints, table: Ints) -> int:
    """The value at the start of a trick if bounds decide it, else `OPEN`."""
    need, leader, trumps, left = frame[NEED], frame[SEAT], TRUMPS[kind], 0
    if goal == FOR_POINTS:
        left = points_of(hands[0] | hands[1] | hands[2])
        if need <= 0:
            return declarer_sure(hands, leader, trumps)
        if need > left:
            return left - defenders_sure(hands, leader, trumps)
    else:
        certain = _settled_tricks(hands, goal, leader, trumps)
        if certain != OPEN:
            return certain
    frame[KEY] = key_of(hands, NULL_STEPS if goal == NO_TRICK else STEPS)
    bounds = recall(table, frame[KEY], 4 * goal + leader)
    lower, upper = bounds & 255, bounds >> 8
    if goal == FOR_POINTS and upper == 120 and lower < need:
        lower = max(lower, declarer_sure(hands, leader, trumps))
        if lower < need:
            upper = left - defenders_sure(hands, leader, trumps)
    frame[LOWER], frame[UPPER] = lower, upper
    return lower if lower >= need else (upper if upper < need else OPEN)


@inlined
def _is_ours(hands: Ints, kind: int, frame: Ints, card: int) -> bool:
    """Whether the trick goes to the side that adds this card, if the last hand takes it."""
    seat: int = frame[SEAT]
    best, holder = frame[BEST], frame[HOLDER]
    if BEATERS[kind, best] >> card & 1:
        best, holder = card, seat
    last = seat + 1 if seat < 2 else 0
    if count(frame[TRICK]) == 1 and following(hands[last], frame[LED]) & BEATERS[kind, best]:
        holder = last
    return bool(holder) == bool(seat)


@inlined
def _open(hands: Ints, kind: int, goal: int, frame: Ints) -> None:
    """List the cards to try."""
    seat, led, trick = frame[SEAT], frame[LED], frame[TRICK]
    frame[ALIVE] = hands[0] | hands[1] | hands[2] | (1 << frame[BEST] if trick else 0)
    steps = NULL_STEPS if goal == NO_TRICK else STEPS
    cards = frame[UNTRIED] = distinct(following(hands[seat], led), ~frame[ALIVE], steps)
    frame[VALUE] = 999 if seat else -1
    if not cards & cards - 1:
        return
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if goal == NO_TRICK:
            merit = null_merit(hands, seat, card, led, frame[BEST], frame[HOLDER])
        elif trick:
            merit = reply_merit(hands, kind, seat, card, led, _is_ours(hands, kind, frame, card))
        else:
            merit = lead_merit(hands, kind, seat, card)
        frame[MERIT + card] = merit << 5 | card


@inlined
def _next_card(frame: Ints) -> int:
    cards = frame[UNTRIED]
    if not cards & cards - 1:
        return lowest(cards)
    best = -(1 << 40)
    while cards:
        best = max(best, frame[MERIT + lowest(cards)])
        cards &= cards - 1
    return best & 31


@inlined
def _play(hands: Ints, kind: int, goal: int, frame: Ints, card: int, child: Ints) -> bool:
    """Fill in the position after a card. Returns whether the trick is complete."""
    seat, trick, bit = frame[SEAT], frame[TRICK], 1 << card
    hands[seat] ^= bit
    frame[CARD], frame[GAIN] = card, 0
    frame[UNTRIED] &= ~bit
    takes = not trick or BEATERS[kind, frame[BEST]] & bit != 0
    holder = seat if takes else frame[HOLDER]
    if trick & trick - 1:
        frame[GAIN] = points_of(trick | bit) if goal == FOR_POINTS and not holder else 0
        child[SEAT], child[NEED] = holder, frame[NEED] - frame[GAIN]
        child[TRICK] = child[LED] = 0
        return True
    child[SEAT], child[NEED], child[TRICK] = (seat + 1 if seat < 2 else 0), frame[NEED], trick | bit
    child[LED] = frame[LED] if trick else SUITS[kind, card]
    child[BEST], child[HOLDER] = (card if takes else frame[BEST]), holder
    return False


@inlined
def _skip_neighbours(hands: Ints, kind: int, frame: Ints, value: int) -> None:
    """After a card has failed, drop those of the same rank whose points cannot make it up.

    Exchanging two cards with none between them changes a value by their difference at most.
    """
    card, seat = frame[CARD], frame[SEAT]
    others = frame[ALIVE] & ~hands[seat] & SUITS[kind, card]
    above = others & -(1 << card)
    run = (above & -above) - (1 << highest(others ^ above) + 1)
    cards = frame[UNTRIED] & SUITS[kind, card] & run
    while cards:
        other = lowest(cards)
        cards &= cards - 1
        gap = abs(POINTS[other] - POINTS[card])
        bound = value - gap if seat else value + gap
        if (bound >= frame[NEED]) == (seat != 0):
            frame[UNTRIED] ^= 1 << other
            frame[VALUE] = min(frame[VALUE], bound) if seat else max(frame[VALUE], bound)


@inlined
def _take_back(hands: Ints, kind: int, goal: int, frame: Ints, value: int) -> bool:
    """Undo the card that led to `value`. Returns whether the frame's value is now known."""
    seat = frame[SEAT]
    hands[seat] ^= 1 << frame[CARD]
    value += frame[GAIN]
    frame[VALUE] = min(frame[VALUE], value) if seat else max(frame[VALUE], value)
    if (value >= frame[NEED]) == (seat == 0):
        return True
    if goal == FOR_POINTS and frame[UNTRIED]:
        _skip_neighbours(hands, kind, frame, value)
    return not frame[UNTRIED]


@inlined
def _close(goal: int, frame: Ints, table: Ints) -> int:
    value: int = frame[VALUE]
    if not frame[TRICK]:
        reached = value >= frame[NEED]
        lower, upper = (value, frame[UPPER]) if reached else (frame[LOWER], value)
        remember(table, frame[KEY], 4 * goal + frame[SEAT], lower, upper)
    return value


@compiled
def search(hands: Ints, kind: int, goal: int, stack: Ints, table: Ints) -> tuple[int, int]:
    """The value of the position in `stack[0]`, and the number of cards tried.

    The kind of game is `SUIT`, `GRAND` or `NULL`. `hands` is left as it was found.
    """
    depth = nodes = 0
    value = OPEN if stack[0, TRICK] else _settled(hands, kind, goal, stack[0], table)
    while value == OPEN or depth:
        if value == OPEN:
            _open(hands, kind, goal, stack[depth])
        else:
            depth -= 1
            if _take_back(hands, kind, goal, stack[depth], value):
                value = _close(goal, stack[depth], table)
                continue
        frame, child = stack[depth], stack[depth + 1]
        depth, nodes, value = depth + 1, nodes + 1, OPEN
        if _play(hands, kind, goal, frame, _next_card(frame), child):
            failed = goal != FOR_POINTS and (child[SEAT] == 0) == (goal == NO_TRICK)
            value = 0 if failed else _settled(hands, kind, goal, child, table)
    return value, nodes

"""What the search keeps: the stakes of the deal, and one frame for each card on the way down."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import count
from game.ai.search.compiler import inlined
from game.ai.skruuvi.solver.bitboards import above, beating, suit_of, under

Record: TypeAlias = Any
"""One element of a structured array. Compiled code reaches its fields as attributes."""
Records: TypeAlias = NDArray[Any]

STAKES = np.dtype(
    [
        ("trumps", "i8"),
        ("side", "i8"),  # a bit for each seat that wants a high figure
        ("costly", "i8"),  # the cards that cost their trick's number: the aces, in misère
        ("worth", "i8", 14),  # the figure before aces, by the side's tricks
        ("allowed", "i8"),  # with more tricks than these, each further one is worth the same
        ("waived", "i8"),  # and then, if this is set, the aces no longer count
        ("nodes", "i8"),
        ("latest", "i8"),  # the figure found last
        ("entries", "i8"),  # how many of the memory's are in use
    ]
)

FRAME = np.dtype(
    [
        ("hands", "i8", 4),
        ("live", "i8"),  # the cards in the hands and in the trick
        ("trick", "i8"),
        ("seat", "i8"),
        ("led", "i8"),  # all cards of the suit
        ("best", "i8"),
        ("holder", "i8"),  # the seat that played `best`
        ("taken", "i8"),
        ("aces", "i8"),  # what they have gained the side so far
        # Who holds each suit's highest live card, its second highest and so on: two bits a card.
        ("odd", "i8"),
        ("far", "i8"),
        ("moves", "i8", 13),
        ("untried", "i8"),
        ("card", "i8"),  # the one being tried
        ("settled", "i8"),  # cards that need no trying
        ("decisive", "i8"),  # the cards whose rank the answer rests on
        ("killer", "i8"),  # the card that last did the job at this depth
        ("shape", "i8"),
    ]
)

OPEN, MISSED, REACHED = -1, 0, 1


@inlined
def on_side(stakes: Record, seat: int) -> int:
    return int(stakes.side >> (seat & 3) & 1)


@inlined
def figure(stakes: Record, taken: int, aces: int) -> int:
    counted = 0 if stakes.waived and taken > stakes.allowed else aces
    return int(stakes.worth[taken] + counted)


@inlined
def playable(frame: Record) -> int:
    hand: int = frame.hands[frame.seat]
    return hand & frame.led or hand


@inlined
def play(stakes: Record, frame: Record, card: int) -> None:
    seat = frame.seat
    frame.hands[seat] &= ~(1 << card)
    if not frame.trick:
        frame.led = suit_of(card)
    if not frame.trick or beating(frame.best, stakes.trumps) >> card & 1:
        frame.best, frame.holder = card, seat
    frame.trick |= 1 << card
    frame.seat = (seat + 1) & 3
    if count(frame.trick) == 4:
        _gather(stakes, frame)


@inlined
def _gather(stakes: Record, frame: Record) -> None:
    number = 14 - count(frame.live) // 4
    cost = number * count(frame.trick & stakes.costly)
    ours = on_side(stakes, frame.holder)
    frame.taken += ours
    frame.aces += -cost if ours else cost
    frame.seat, frame.led = frame.holder, 0
    while frame.trick:
        bit = frame.trick & -frame.trick
        _close_gap(frame, count(bit - 1))
        frame.trick ^= bit
        frame.live ^= bit


@inlined
def _close_gap(frame: Record, card: int) -> None:
    index = (card & 48) + 12 - count(frame.live & above(card))
    lower = under(index)
    keep = ~(lower | 1 << index)
    frame.odd = frame.odd & keep | (frame.odd & lower) << 1
    frame.far = frame.far & keep | (frame.far & lower) << 1


@inlined
def note_holders(frame: Record) -> None:
    """Fill in `odd` and `far` at the start of a trick."""
    frame.odd = frame.far = 0
    for card in range(61):
        if frame.live >> card & 1:
            index = (card & 48) + 12 - count(frame.live & above(card))
            frame.odd |= ((frame.hands[1] | frame.hands[3]) >> card & 1) << index
            frame.far |= ((frame.hands[2] | frame.hands[3]) >> card & 1) << index


@inlined
def descend(frame: Record, child: Record) -> None:
    """Copy the position, and leave the child's own search notes alone."""
    for seat in range(4):
        child.hands[seat] = frame.hands[seat]
    child.live, child.trick, child.seat = frame.live, frame.trick, frame.seat
    child.led, child.best, child.holder = frame.led, frame.best, frame.holder
    child.taken, child.aces, child.odd, child.far = frame.taken, frame.aces, frame.odd, frame.far

"""Answers remembered at the start of a trick, each for a whole family of positions.

An answer rests only on the suit lengths and on who holds the cards that won by rank, so it is
filed under the lengths and matches wherever those top cards lie alike (partition search).
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import count, highest
from game.ai.search.compiler import helper, inlined
from game.ai.skruuvi.solver.bitboards import ACES, SUIT, under_all
from game.ai.skruuvi.solver.frames import MISSED, OPEN, REACHED, Record, Records, figure

Index: TypeAlias = NDArray[np.int32]

ENTRY = np.dtype(
    [
        ("shape", "i8"),
        ("tops", "i8"),  # the indices in `odd` and `far` that must match
        ("odd", "i8"),
        ("far", "i8"),
        ("next", "i4"),
        ("bound", "i2"),  # on what the side still gains
        ("answer", "i2"),  # REACHED for a lower bound, MISSED for an upper one
    ]
)


@inlined
def _lengths(hand: int) -> int:
    """Each suit's length, in the lowest four of its 16 bits."""
    hand -= hand >> 1 & 0x1555_5555_5555_5555
    hand = (hand & 0x3333_3333_3333_3333) + (hand >> 2 & 0x3333_3333_3333_3333)
    hand = (hand + (hand >> 4)) & 0x0F0F_0F0F_0F0F_0F0F
    return (hand + (hand >> 8)) & 0x000F_000F_000F_000F


@inlined
def note_shape(stakes: Record, frame: Record) -> None:
    """The top suit's lengths follow from the others, which leaves room for the rest of the key."""
    shape = 0
    for seat in range(4):
        shape |= (_lengths(frame.hands[seat]) & 0xFFFF_FFFF_FFFF) << 4 * seat
    frame.shape = shape | (count(frame.live) | frame.seat) << 48
    if stakes.costly:
        live_aces = ((frame.live & ACES) >> 12) * 0x0000_2000_4000_8001 >> 45 & 15
        frame.shape |= (live_aces | min(frame.taken, stakes.allowed + 1) << 4) << 54


@inlined
def _slot(frame: Record, index: Index) -> int:
    mixed: int = (frame.shape ^ frame.shape >> 29) * 0x2545_F491_4F6C_DD1D
    return mixed >> 40 & (len(index) - 1)


@inlined
def _forgetful(stakes: Record, frame: Record) -> bool:
    """Whether the aces so far may yet be waived, so that the past bears on the future."""
    return bool(stakes.waived and frame.taken <= stakes.allowed)


@helper
def recall(stakes: Record, frame: Record, index: Index, entries: Records, target: int) -> int:
    if _forgetful(stakes, frame):
        return OPEN
    needed = target - figure(stakes, frame.taken, frame.aces)
    slot = _slot(frame, index)
    before, at = 0, index[slot]
    while at:
        entry = entries[at]
        differs = ((entry.odd ^ frame.odd) | (entry.far ^ frame.far)) & entry.tops
        if not differs and entry.shape == frame.shape and (entry.bound >= needed) == entry.answer:
            if before:  # what was useful once will be wanted again soon
                entries[before].next, entry.next, index[slot] = entry.next, index[slot], at
            frame.decisive = _cards_at(entry.tops, frame.live)
            return REACHED if entry.answer else MISSED
        before, at = at, entry.next
    return OPEN


@inlined
def _cards_at(tops: int, live: int) -> int:
    cards = 0
    for start in range(0, 64, 16):
        suit = live & SUIT << start
        for _ in range(count(tops & SUIT << start)):
            cards |= 1 << highest(suit & ~cards)
    return cards


@helper
def remember(
    stakes: Record, frame: Record, index: Index, entries: Records, target: int, answer: int
) -> None:
    if _forgetful(stakes, frame):
        return
    if stakes.entries + 1 == len(entries):
        forget(stakes, index)
    stakes.entries += 1
    entry = entries[stakes.entries]
    ranked = frame.live & ~under_all(frame.decisive)
    entry.tops = 0
    for start in range(0, 64, 16):
        entry.tops |= (SUIT ^ SUIT >> count(ranked & SUIT << start)) << start
    entry.shape, entry.odd, entry.far, entry.answer = frame.shape, frame.odd, frame.far, answer
    entry.bound = target - figure(stakes, frame.taken, frame.aces) - (answer == MISSED)
    slot = _slot(frame, index)
    entry.next, index[slot] = index[slot], stakes.entries


@inlined
def forget(stakes: Record, index: Index) -> None:
    stakes.entries = 0
    for slot in range(len(index)):
        index[slot] = 0

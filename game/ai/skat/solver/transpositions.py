"""A table of the bounds found for positions at the start of a trick.

Positions that differ only in which of some equal cards are left share an entry, and so do
the positions of different deals. One table serves one kind of game.
"""

import numpy as np

from game.ai.search.compiler import inlined
from game.ai.search.simd import Ints

UNKNOWN = 120 << 8
"""The bounds of a position that is not in the table: the upper above the lower."""


def new_table(bits: int) -> Ints:
    """Room for `2**bits` positions, each a key and a word of bounds."""
    return np.zeros((1 << bits, 2), np.int64)


@inlined
def key_of(hands: Ints, steps: int) -> int:
    """Who holds what, with cards moved down into gaps as far as they count the same."""
    first, second = hands[0] | hands[2], hands[1] | hands[2]
    falling = (first | second) & ~(first | second) << 1 & steps
    while falling:
        first = first & ~falling | (first & falling) >> 1
        second = second & ~falling | (second & falling) >> 1
        falling = (first | second) & ~(first | second) << 1 & steps
    key: int = first << 32 | second
    return key


@inlined
def _slot(table: Ints, key: int, tag: int) -> int:
    mixed = (key ^ key >> 29) * 0x2545F4914F6CDD1D
    return (mixed >> 40 ^ tag) & len(table) - 1


@inlined
def recall(table: Ints, key: int, tag: int) -> int:
    """The bounds stored for a key and a tag, which tells leaders and goals apart."""
    slot = _slot(table, key, tag)
    word: int = table[slot, 1]
    return word & 0xFFFF if table[slot, 0] == key and word >> 16 == tag else UNKNOWN


@inlined
def remember(table: Ints, key: int, tag: int, lower: int, upper: int) -> None:
    slot = _slot(table, key, tag)
    table[slot, 0], table[slot, 1] = key, tag << 16 | upper << 8 | lower

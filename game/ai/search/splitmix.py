"""Seeded random numbers for compiled code, the same on every machine (SplitMix64)."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import count, lowest
from game.ai.search.compiler import helper
from game.logic.shuffle import derive

Dice: TypeAlias = NDArray[np.uint64]
"""The generator's state: one word."""


def new_dice(*seed: object) -> Dice:
    """Dice for a seed and, say, a job's number. Each job needs its own."""
    return np.array([derive(*seed) % 2**64], np.uint64)


@helper
def _roll(dice: Dice) -> int:
    """32 random bits."""
    dice[0] += np.uint64(0x9E3779B97F4A7C15)
    word = dice[0]
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return int(np.int64(word >> np.uint64(32)))


@helper
def below(dice: Dice, limit: int) -> int:
    """A whole number from 0 up to, but without, `limit` (at most 2**31)."""
    return _roll(dice) * limit >> 32


@helper
def uniform(dice: Dice) -> float:
    """A number strictly between 0 and 1."""
    return (_roll(dice) + 0.5) / 2.0**32


@helper
def any_of(dice: Dice, cards: int) -> int:
    """The place of one of the bits, each as likely as another."""
    for _ in range(below(dice, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@helper
def some_of(dice: Dice, cards: int, number: int) -> int:
    """That many of the bits, each choice as likely as another."""
    chosen = 0
    for _ in range(number):
        chosen |= 1 << any_of(dice, cards & ~chosen)
    return chosen

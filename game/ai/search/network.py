"""A small network: facts in, two layers of `WIDTH` units, up to 16 figures out.

A fact is one of a few possibilities, such as the number of trumps held, and each possibility
has a row of weights. The first layer is the sum of the rows that apply, so a network is one
matrix: the second layer, the outputs, then the facts' rows.
"""

from pathlib import Path
from typing import Any, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.simd import (
    WIDTH,
    Floats,
    Ints,
    Vector,
    dot,
    load,
    plus,
    positives,
    scratch_floats,
    store,
    where_positive,
)

SECOND_BIAS = WIDTH
OUTPUTS = SECOND_BIAS + 1
OUTPUT_BIAS = OUTPUTS + 16
FIRST_BIAS = OUTPUT_BIAS + 1
FACTS = FIRST_BIAS + 1

Number = TypeVar("Number", bound=np.generic)
Fact: TypeAlias = tuple[int, int]
"""Which possibility holds, and how many there are."""


@inlined
def upto(number: int, most: int) -> Fact:
    return min(number, most), most + 1


@inlined
def whether(truth: int) -> Fact:
    return (1 if truth else 0), 2


@inlined
def both(first: Fact, second: Fact) -> Fact:
    return first[0] * second[1] + second[0], first[1] * second[1]


@inlined
def put(rows: Ints, start: int, fact: Fact) -> int:
    """Add a fact whose rows begin at `start` to a list; where the next fact's rows begin.

    The list's length is kept in `rows[0]`.
    """
    rows[0] += 1
    rows[rows[0]] = start + fact[0]
    return start + fact[1]


@inlined
def embed(net: Floats, rows: Ints, sums: Vector) -> Vector:
    """The first layer's sums with the listed rows added."""
    for index in range(1, rows[0] + 1):
        sums = plus(sums, load(net, rows[index]), 1.0)
    return sums


@inlined
def second_layer(net: Floats, sums: Vector) -> Vector:
    first = scratch_floats()
    store(first, 0, sums)
    second = load(net, SECOND_BIAS)
    active = positives(sums)
    while active:
        unit = lowest(active)
        second = plus(second, load(net, unit), first[0, unit])
        active &= active - 1
    return where_positive(second, second)


@inlined
def output(net: Floats, second: Vector, number: int) -> float:
    bias: float = net[OUTPUT_BIAS, number]
    return dot(second, load(net, OUTPUTS + number)) + bias


@helper
def run(net: Floats, rows: Ints, figures: Floats, number: int) -> None:
    """Write the first `number` outputs for the listed facts to `figures[0]`."""
    second = second_layer(net, embed(net, rows, load(net, FIRST_BIAS)))
    for index in range(number):
        figures[0, index] = output(net, second, index)


def aligned(weights: NDArray[Number]) -> NDArray[Number]:
    """A copy whose rows start on cache lines."""
    room = np.empty(weights.nbytes + 64, np.uint8)
    start = -room.ctypes.data % 64
    copy = room[start : start + weights.nbytes].view(weights.dtype).reshape(weights.shape)
    copy[...] = weights
    return copy


def load_weights(path: Path) -> dict[str, NDArray[Any]]:
    """Bytes stay bytes. Floats are stored at half their size."""
    with np.load(path) as file:
        return {
            name: aligned(stored if stored.dtype == np.int8 else stored.astype(np.float32))
            for name, stored in file.items()
        }

"""The networks that rate a card at a glance, in either game.

Each part that a seat can have, such as defending a null, has two networks side by side, whose
outputs are added. The first layer's rows are bytes, so that they stay in the processor's cache.
"""

from typing import NamedTuple

from game.ai.search.compiler import inlined
from game.ai.search.network import FIRST_BIAS, output, second_layer
from game.ai.search.simd import Bytes, Floats, Ints, Vector, load, plus, summed

STEP = 1 / 160
"""The weight that a byte of 1 stands for."""


class Policy(NamedTuple):
    """The places in a trick share the facts' rows, so that those learn faster."""

    facts: Bytes
    """By network, the rows of the first layer."""
    layers: Floats
    """By network and place, all the rest."""


@inlined
def table_sums(policy: Policy, net: int, place: int, rows: Ints) -> Vector:
    """The first layer's sums for the facts that all cards share."""
    return more_sums(policy, net, rows, load(policy.layers[net, place], FIRST_BIAS))


@inlined
def more_sums(policy: Policy, net: int, rows: Ints, sums: Vector) -> Vector:
    return plus(sums, summed(policy.facts[net], rows), STEP)


@inlined
def rating(policy: Policy, net: int, place: int, rows: Ints, sums: Vector) -> float:
    """One network's output for a card's own facts, on top of the shared sums."""
    layers = policy.layers[net, place]
    return output(layers, second_layer(layers, more_sums(policy, net, rows, sums)), 0)

"""The trained networks. `python -m tools.train.skat_strong` makes them."""

from functools import cache
from typing import NamedTuple

from game.ai.search.lanes import Floats
from game.ai.search.network import load_weights
from game.resources import ASSETS


class Brain(NamedTuple):
    instinct: Floats
    chances: Floats
    plausibility: Floats
    appetite: Floats


@cache
def brain() -> Brain:
    return Brain(**load_weights(ASSETS / "weights" / "skat.npz"))

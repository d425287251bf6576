"""The trained networks. `python -m tools.train.skat_strong` makes them."""

from functools import cache
from typing import NamedTuple

from game.ai.search.network import load_weights
from game.ai.search.simd import Floats
from game.resources import ASSETS


class Models(NamedTuple):
    policy: Floats
    chances: Floats
    plausibility: Floats
    appetite: Floats


@cache
def models() -> Models:
    return Models(**load_weights(ASSETS / "weights" / "skat.npz"))

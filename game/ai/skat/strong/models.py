"""The trained networks. `python -m tools.train.skat_strong` makes them."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.ai.search.network import load_weights
from game.ai.search.policy import Policy
from game.ai.search.simd import Floats
from game.resources import ASSETS

PATH = ASSETS / "weights" / "skat.npz"


class Models(NamedTuple):
    policy: Policy
    chances: Floats
    plausibility: Floats
    appetite: Floats


def read(path: Path) -> Models:
    weights = load_weights(path)
    return Models(Policy(weights.pop("facts"), weights.pop("layers")), **weights)


@cache
def models() -> Models:
    return read(PATH)

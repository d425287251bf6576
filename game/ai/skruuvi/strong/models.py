"""Which learned model answers for which kind of choice, and where their weights lie."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.ai.search.network import aligned, load_weights
from game.ai.search.policy import Policy
from game.ai.search.simd import Bytes
from game.ai.skruuvi.strong.inputs import ROWS
from game.resources import ASSETS

GIVING = 0
"""The Kitty packet, the Kotka packet, the return and the three handed on; each also for misère."""
THINNING = GIVING + 8
"""The soloist's three cards."""
EXCHANGING = THINNING + 1
SWAPPING = EXCHANGING + 1
BIDDING = SWAPPING + 2
"""The first auction and the second, each for Kitty and Kotka, then the soloist's choice."""
DOUBLING_STAKES = BIDDING + 5
"""Doubles, then redoubles."""
GUESSING = DOUBLING_STAKES + 2
"""Where the unseen cards are: in the first auction, until play, then by the contract's style."""
MODELS = GUESSING + 6

PATH = ASSETS / "weights" / "skruuvi.npz"
POLICY_PATH = ASSETS / "weights" / "skruuvi-cards.npz"


class Models(NamedTuple):
    single: Bytes
    """The models of one layer, by the numbers above."""
    policy: Policy
    """For card play."""


def read_single(path: Path) -> Bytes:
    """Those of release 0.1.0 are read too. They have fewer rows, and card play comes first."""
    stored = load_weights(path)["models"][-MODELS:]
    return aligned(np.pad(stored, ((0, 0), (0, ROWS - stored.shape[1]), (0, 0))))


@cache
def trained() -> Models:
    return Models(read_single(PATH), Policy(**load_weights(POLICY_PATH)))

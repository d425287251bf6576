"""Which learned model answers for which kind of choice, and where their weights lie."""

from functools import cache

import numpy as np

from game.ai.search.network import aligned
from game.ai.search.simd import Bytes
from game.resources import ASSETS

PLAYING = 0
"""Leading, following and discarding: for each side in trumps, grand and misère, and all-pass."""
GIVING = PLAYING + 21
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


@cache
def trained() -> Bytes:
    with np.load(PATH) as file:
        return aligned(file["models"])

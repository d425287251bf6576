"""Learning a `Policy`, whichever game it is for."""

import numpy as np

from game.ai.search.compiler import compiled
from game.ai.search.network import FACTS, aligned
from game.ai.search.policy import STEP, Policy
from game.ai.search.simd import WIDTH, Bytes, Floats
from tools.train.learning import Learner, untrained


def untrained_policy(parts: int, places: int, rows: int, seed: int) -> Policy:
    layers = np.repeat(untrained(2 * parts, FACTS, seed)[:, None], places, axis=1)
    return Policy(np.zeros((2 * parts, rows, WIDTH), np.int8), layers)


def copied(policy: Policy) -> Policy:
    return Policy(aligned(policy.facts), aligned(policy.layers))


class PolicyLearner:
    """The facts' rows are learned as floats, and are played with as the bytes they round to."""

    def __init__(self, start: Policy) -> None:
        self._facts = Learner(start.facts * np.float32(STEP))
        self._layers = Learner(start.layers)
        self.slopes = self._facts.slopes, self._layers.slopes
        self.latest = Policy(aligned(start.facts), self._layers.weights)
        self.average = Policy(aligned(start.facts), self._layers.average)

    def step(self, rate: float) -> None:
        self._facts.step(rate)
        self._layers.step(rate)
        _round(self._facts.weights.ravel(), self.latest.facts.ravel())

    def blend(self, share: float) -> None:
        self._facts.blend(share)
        self._layers.blend(share)
        _round(self._facts.average.ravel(), self.average.facts.ravel())


@compiled
def _round(weights: Floats, rounded: Bytes) -> None:
    scale, most = np.float32(1 / STEP), np.float32(127)
    for index in range(len(weights)):
        rounded[index] = np.int32(np.rint(min(max(weights[index] * scale, -most), most)))

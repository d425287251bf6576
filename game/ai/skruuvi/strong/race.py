"""Trying every candidate on the same sampled deals, and dropping those that fall behind."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.search import spread
from game.ai.search.chance import Dice, new_dice

Scores = NDArray[np.float64]
Judge = Callable[[list[int], int, Dice], tuple[Scores, int]]
"""Tries these candidates on that many fresh samples, and says how many nodes that took.

For each candidate and sample it gives the score and the chance of a gain.
"""

_JOBS = 4
_FIRST_SAMPLES = 6
"""For each job. A round has half as many again as the one before."""
_ENOUGH = 48
"""With fewer samples than this, a candidate that never differs may just have been lucky."""


class Standing(NamedTuple):
    score: float
    chance: float


class Race:
    def __init__(self, judge: Judge, handicaps: Sequence[float], seed: int) -> None:
        """`handicaps` are points that each candidate has to make up to be preferred."""
        self._judge, self._handicaps, self._seed = judge, np.array(handicaps), seed
        self._scores: list[Scores] = [np.empty((0, 2))] * len(handicaps)
        self._running = list(range(len(handicaps)))

    def run(self, nodes: int, drops: bool = True) -> None:
        """Go on until the nodes are spent or all candidates but one have been dropped."""
        spent, size, rounds = 0, _FIRST_SAMPLES, 0
        while size:
            cost = self._round(size, rounds)
            spent, rounds, running = spent + cost, rounds + 1, len(self._running)
            if drops:
                self._drop(min(1.0, spent / nodes))
                if len(self._running) == 1:
                    return
            each = cost / size * (len(self._running) + 1) / (running + 1)
            size = min(size * 3 // 2, max(0, int((nodes - spent) / each)))

    def _round(self, size: int, number: int) -> int:
        def job(part: int) -> tuple[Scores, int]:
            return self._judge(self._running, size, new_dice(self._seed, number, part))

        parts = spread(job, range(_JOBS))
        fresh = np.hstack([scores for scores, _ in parts])
        for candidate, scores in zip(self._running, fresh, strict=True):
            self._scores[candidate] = np.concatenate([self._scores[candidate], scores])
        return sum(nodes for _, nodes in parts)

    def _drop(self, progress: float) -> None:
        """The less there is left to spend, the smaller the lag that is taken for real."""
        table = np.array([self._scores[each][:, 0] for each in self._running])
        table -= self._handicaps[self._running, None]
        samples, leader = table.shape[1], table.mean(axis=1).argmax()
        lags = table[leader] - table
        # A floor under the spread allows for rare swings that the samples have not shown yet.
        doubt = np.sqrt((lags.var(axis=1) + 100 / samples) / samples)
        behind = lags.mean(axis=1) > (2.3 - progress) * doubt
        alike = (samples >= _ENOUGH) & ~lags.any(axis=1)
        alike[leader] = False
        self._running = [c for c, out in zip(self._running, behind | alike, strict=True) if not out]

    @property
    def winner(self) -> int:
        return max(self._running, key=lambda c: self.standing(c).score - self._handicaps[c])

    def standing(self, candidate: int) -> Standing:
        """Comparable only among those that have not been dropped."""
        return Standing(*self._scores[candidate].mean(axis=0).tolist())

"""Trying every candidate on the same sampled deals, and dropping those that fall behind."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.search import spread
from game.ai.search.splitmix import Dice, new_dice

Scores = NDArray[np.float64]
Judge = Callable[[list[int], int, Dice], tuple[Scores, int]]
"""Tries these candidates on that many fresh samples, and says how many nodes that took.

For each candidate and sample it gives the score and the chance of a gain.
"""

_JOBS = 4
_FIRST_SAMPLES = 4
"""For each job. A round has half as many again as the one before."""
_ENOUGH = 40
"""With fewer samples than this, a candidate that never differs may just have been lucky."""


class Prior(NamedTuple):
    """What is held against a candidate before the race."""

    gap: float = 0.0
    """How far the models rate it below the first: the log odds, by points, that it is worse."""
    handicap: float = 0.0
    """Points that it has to make up."""


class Standing(NamedTuple):
    score: float
    chance: float


class Race:
    def __init__(
        self, judge: Judge, priors: Sequence[Prior], trust: float, seed: int, most_samples: int
    ) -> None:
        """The models' ratings count for at most `trust` samples."""
        self._judge, self._trust, self._seed = judge, trust, seed
        self._most_samples = most_samples
        self._gaps, self._handicaps = np.array(priors).T
        self._scores: list[Scores] = [np.empty((0, 2))] * len(priors)
        self._running = list(range(len(priors)))

    def winner(self, nodes: int) -> int:
        """Go on until the nodes are spent or one candidate is left."""
        for progress in self._rounds(nodes):
            leader, rivals = self._contenders(progress)
            if not rivals:
                break
            # The first stays in, as the measure of the others.
            self._running = sorted({0, leader, *rivals})
        return leader

    def standings(self, nodes: int) -> list[Standing]:
        """Spend the nodes evenly on all."""
        for _ in self._rounds(nodes):
            pass
        return [Standing(*scores.mean(axis=0).tolist()) for scores in self._scores]

    def _rounds(self, nodes: int) -> Iterator[float]:
        """After each round, the share of the nodes that is spent."""
        spent, size, number = 0, _FIRST_SAMPLES, 0
        while size:
            running, cost = len(self._running), self._round(size, number)
            spent, number = spent + cost, number + 1
            yield min(1.0, spent / nodes)
            each = cost / size * (len(self._running) + 1) / (running + 1)
            room = (self._most_samples - len(self._scores[0])) // _JOBS
            size = min(size * 3 // 2, room, max(0, int((nodes - spent) / each)))

    def _round(self, size: int, number: int) -> int:
        def job(part: int) -> tuple[Scores, int]:
            return self._judge(self._running, size, new_dice(self._seed, number, part))

        parts = spread(job, range(_JOBS))
        fresh = np.hstack([scores for scores, _ in parts])
        for candidate, scores in zip(self._running, fresh, strict=True):
            self._scores[candidate] = np.concatenate([self._scores[candidate], scores])
        return sum(nodes for _, nodes in parts)

    def _contenders(self, progress: float) -> tuple[int, list[int]]:
        """The leader and those still in touch. As the nodes run out, less of a lag is enough."""
        table = np.array([self._scores[each][:, 0] for each in self._running])
        gains, samples = table - table[0], table.shape[1]
        expected = -np.abs(gains).mean(axis=1) * np.tanh(self._gaps[self._running] / 2)
        # The more the samples agree with each other, the less the ratings count.
        trust = self._trust * (gains.var(axis=1) + 1) / ((gains**2).mean(axis=1) + 1)
        evidence = samples + trust
        merits = (gains.sum(axis=1) + trust * expected) / evidence
        merits -= self._handicaps[self._running]
        leader = int(merits.argmax())
        lags = table[leader] - table
        # A floor under the spread allows for rare swings that the samples have not shown yet.
        doubt = np.sqrt((lags.var(axis=1) + 100 / samples) / evidence)
        close = merits[leader] - merits < (2.2 - progress) * doubt
        close &= lags.any(axis=1) | (samples < _ENOUGH)
        close[leader] = False
        return self._running[leader], [self._running[at] for at in np.flatnonzero(close)]

"""A slow machine thinks less rather than longer."""

import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

SECONDS = 0.3
"""What a typical move may take."""
_LEAST = 1 / 8
_MOVES = 9


class Pace:
    """The share of the full effort that this machine can afford. On most it stays at 1."""

    def __init__(self, clocks: tuple[Callable[[], float], ...] = ()) -> None:
        # The lesser of the two counts neither other programs' time nor several cores' at once.
        self._clocks = clocks or (time.monotonic, time.process_time)
        self._full: deque[float] = deque([0.0] * _MOVES, _MOVES)
        self.share = 1.0

    def of(self, effort: int) -> int:
        return max(round(effort * self.share), 1)

    @contextmanager
    def timing(self) -> Iterator[None]:
        share, starts = self.share, [clock() for clock in self._clocks]
        yield
        took = min(clock() - start for clock, start in zip(self._clocks, starts, strict=True))
        self._full.append(took / share)
        # The median ignores the few moves that had to wait for the compiler.
        self.share = max(SECONDS / max(statistics.median(self._full), SECONDS), _LEAST)


pace = Pace()

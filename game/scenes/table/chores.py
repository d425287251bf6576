"""Work that is done while the table is at rest, so that it never holds up a movement."""

from collections import deque
from collections.abc import Callable, Iterable
from time import perf_counter

Chore = Callable[[], object]

BUDGET = 0.003
"""After so many seconds no other chore is begun. A court card takes about as long again."""


class Chores:
    """Each only fills a cache, so none has to be done at all."""

    def __init__(self) -> None:
        self._urgent: deque[Chore] = deque()
        self._planned: deque[Chore] = deque()

    def plan(self, chores: Iterable[Chore]) -> None:
        """In place of those that were planned before."""
        self._planned = deque(chores)

    def put_first(self, chores: list[Chore]) -> None:
        self._urgent.extendleft(reversed(chores))

    def do_some(self) -> None:
        end = perf_counter() + BUDGET
        while (waiting := self._urgent or self._planned) and perf_counter() < end:
            waiting.popleft()()

"""Work that is done while the table is at rest, so that it never holds up a movement."""

from collections import deque
from collections.abc import Callable, Iterable
from time import perf_counter

Task = Callable[[], object]

BUDGET = 0.003
"""After so many seconds no other task is begun. A court card takes about as long again."""


class IdleTasks:
    """Each only fills a cache, so none has to be done at all."""

    def __init__(self) -> None:
        self._urgent: deque[Task] = deque()
        self._planned: deque[Task] = deque()

    def plan(self, tasks: Iterable[Task]) -> None:
        """In place of those that were planned before."""
        self._planned = deque(tasks)

    def put_first(self, tasks: list[Task]) -> None:
        self._urgent.extendleft(reversed(tasks))

    def do_some(self) -> None:
        end = perf_counter() + BUDGET
        while (waiting := self._urgent or self._planned) and perf_counter() < end:
            waiting.popleft()()

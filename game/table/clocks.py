"""The time that people have left before the table goes on without them."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.table.ledger import Ledger
from game.table.room import Stage
from game.table.seating import Person

EXTRA_SECONDS = 60.0
"""What one `WaitLonger` adds."""


class _Allowed(NamedTuple):
    """A clock starts afresh whenever any of this changes."""

    seconds: float
    linked: bool
    state: int | None = None


class Clocks:
    """At most one runs for each person: the grace time if they are missing, or the turn clock."""

    def __init__(self, ledger: Ledger, clock: Callable[[], float]) -> None:
        self._ledger = ledger
        self.clock = clock
        self._running: dict[Person, tuple[_Allowed, float]] = {}

    def update(self, stage: Stage, awaited: Sequence[Person], *, held: bool) -> None:
        before, self._running = self._running, {}
        for person in self._ledger.seating.people:
            if allowed := self._allowed(person, stage, awaited, held):
                same = person in before and before[person][0] == allowed
                end = before[person][1] if same else self.clock() + allowed.seconds
                self._running[person] = allowed, end

    def restart(self, person: Person) -> None:
        self._running.pop(person, None)

    def extend(self, person: Person) -> None:
        if person in self._running:
            allowed, end = self._running[person]
            self._running[person] = allowed, end + EXTRA_SECONDS

    def late(self) -> list[Person]:
        now = self.clock()
        return [person for person, (_, end) in self._running.items() if now >= end]

    def seconds_left(self) -> dict[int, int]:
        """By place."""
        now = self.clock()
        return {
            person.place: max(0, math.ceil(end - now))
            for person, (_, end) in self._running.items()
            if person.place is not None
        }

    def _allowed(
        self, person: Person, stage: Stage, awaited: Sequence[Person], held: bool
    ) -> _Allowed | None:
        options, state = self._ledger.options, self._ledger.state
        missing = person.presence == "missing" and not person.host
        if person.place is None and person.claim is None:
            return _Allowed(options.grace, linked=False) if missing else None
        if held:
            return None
        if not missing:
            timed = options.turn_clock and stage != "over" and person in awaited
            return _Allowed(options.turn_clock, True, state) if timed else None
        if stage == "lobby" and (person.phone or self._ledger.assigned):
            return None
        if not person.phone:
            return _Allowed(options.grace, linked=False)
        # A phone hangs up whenever its screen is dark, which holds nobody up until its turn.
        holds_up = person in awaited and not any(other.linked for other in awaited)
        return _Allowed(options.grace, False, state) if holds_up else None

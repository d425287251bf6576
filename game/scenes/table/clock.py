"""The turn clock as this machine reckons it. The host's own decides."""

import math

STEPS = 40


class TurnClock:
    def __init__(self) -> None:
        self.share: float | None = None
        """How much of its time the seat to act has left."""
        self._age = 0.0

    def restart(self) -> None:
        self._age = 0.0

    def update(self, dt: float, seconds: float, running: bool) -> bool:
        """Whether the share has changed. `seconds` is the whole time, or 0 for no limit."""
        self._age += dt if running and seconds else 0
        before = self.share
        self.share = math.ceil(max(1 - self._age / seconds, 0) * STEPS) / STEPS if seconds else None
        return before != self.share

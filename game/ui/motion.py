"""The animation clock and tweens, which follow the speed and reduced-motion settings."""

from collections.abc import Callable
from typing import TypeAlias

Ease: TypeAlias = Callable[[float], float]


def linear(t: float) -> float:
    return t


def ease_in(t: float) -> float:
    return t**3


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def lerp(start: float, end: float, t: float) -> float:
    return start + (end - start) * t


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


class Motion:
    def __init__(self) -> None:
        self.now = 0.0
        self.speed = 1.0
        self.reduced = False
        self._until = -1.0
        self._before = 0.0

    def advance(self, dt: float) -> None:
        self._before = self.now
        self.now += dt

    def time(self, seconds: float) -> float:
        """How long a movement of this nominal length takes for this player."""
        return 0.0 if self.reduced else seconds / self.speed

    def keep_awake(self, seconds: float = 0.0) -> None:
        """Have frames drawn for so long, and one more to show the end."""
        self._until = max(self._until, self.now + seconds)

    @property
    def moving(self) -> bool:
        return self._before <= self._until


class Tween:
    """A number on its way to a target."""

    def __init__(self, motion: Motion, value: float = 0.0) -> None:
        self._motion = motion
        self._from = self.target = value
        self._start = self._end = motion.now
        self._ease: Ease = ease_out

    def to(self, target: float, seconds: float, ease: Ease = ease_out, delay: float = 0) -> "Tween":
        """Set off from the present value. A tween already bound for `target` carries on."""
        if target != self.target:
            motion = self._motion
            self._from, self.target, self._ease = self.value, target, ease
            self._start = motion.now + motion.time(delay)
            self._end = self._start + motion.time(seconds)
            motion.keep_awake(self._end - motion.now)
        return self

    def jump(self, value: float) -> "Tween":
        self._from = self.target = value
        self._start = self._end = self._motion.now
        return self

    def finish(self) -> None:
        self.jump(self.target)

    @property
    def moving(self) -> bool:
        return self._motion.now < self._end

    @property
    def value(self) -> float:
        now = self._motion.now
        if now >= self._end:
            return self.target
        if now <= self._start:
            return self._from
        share = (now - self._start) / (self._end - self._start)
        return lerp(self._from, self.target, self._ease(share))

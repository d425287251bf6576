"""What a frame offers to the finger and the keyboard, and what is remembered between frames."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol, TypeAlias

import pygame

from game.ui.box import Box, Point
from game.ui.motion import Tween, clamp

Do: TypeAlias = Callable[[], object]

TOUCH_SIZE = 48
"""The least width and height of a control, in units."""
HOLD_SECONDS = 0.6


class Drag(NamedTuple):
    start: Point
    pos: Point
    cancelled: bool = False


class State(NamedTuple):
    pressed: bool
    hovered: bool
    focused: bool


class Editor(Protocol):
    """Takes what is typed while its control has the focus."""

    def key(self, event: pygame.Event) -> bool: ...

    def type(self, text: str) -> None: ...

    def compose(self, text: str) -> None: ...


@dataclass(slots=True)
class Scroller:
    """How far a list has been scrolled."""

    box: Box = field(default_factory=lambda: Box(0, 0, 0, 0))
    limit: float = 0.0
    offset: float = 0.0
    velocity: float = 0.0

    def move(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self.limit)

    def coast(self, dt: float) -> bool:
        """Roll on after a flick. True while it rolls."""
        if not self.velocity:
            return False
        self.move(self.velocity * dt)
        self.velocity *= 0.03**dt
        if abs(self.velocity) < 20 or self.offset in (0, self.limit):
            self.velocity = 0.0
        return True

    def reveal(self, box: Box) -> None:
        """Bring a box, as last drawn, into view."""
        self.velocity = 0.0
        if box.y < self.box.y + 8:
            self.move(box.y - self.box.y - 8)
        elif box.bottom > self.box.bottom - 8:
            self.move(box.bottom - self.box.bottom + 8)


@dataclass(slots=True)
class Control:
    name: str
    box: Box
    on_tap: Do | None = None
    on_drag: Callable[[Drag], object] | None = None
    on_drop: Callable[[Drag], object] | None = None
    on_hold: Do | None = None
    on_refused: Do | None = None
    on_point: Callable[[Point], object] | None = None
    """Called in place of `on_tap` with the point that was tapped."""
    on_step: Callable[[int], object] | None = None
    """Takes the left and right keys, as −1 and 1."""
    editor: Editor | None = None
    row: str | None = None
    """Left and right go through a row's controls in their order, even where it wraps."""
    hit: Callable[[Point], bool] | None = None
    hold_seconds: float = HOLD_SECONDS
    loose: bool = False
    focusable: bool = True
    default: bool = False
    enabled: bool = True
    clicks: bool = False
    key: int | None = None
    clip: Box | None = None
    scroller: Scroller | None = None

    @property
    def visible(self) -> Box | None:
        return self.box.overlap(self.clip) if self.clip else self.box

    def covers(self, point: Point) -> bool:
        if self.clip and not self.clip.contains(point):
            return False
        return self.hit(point) if self.hit else self.box.contains(point)


def held_control(name: str, box: Box, on_tap: Do) -> Control:
    """One that stays pressed wherever the finger slides and however long it rests."""
    return Control(name, box, on_tap, lambda _: None, on_hold=on_tap, hold_seconds=math.inf)


@dataclass(slots=True)
class Memory:
    """What one scene's controls keep from frame to frame."""

    focus: str | None = None
    had_default: bool = False
    scrollers: dict[str, Scroller] = field(default_factory=dict)
    tweens: dict[str, Tween] = field(default_factory=dict)
    elements: dict[str, Any] = field(default_factory=dict)
    """What pygame_gui has built."""


@dataclass(slots=True)
class Attention:
    """Where the player's finger or mouse is, and whether the keyboard was used last."""

    pressed: str | None = None
    hovered: str | None = None
    keyboard: bool = False
    finger: bool = False
    """Whether the last press was a touch."""

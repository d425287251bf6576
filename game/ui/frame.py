"""One frame of a scene: what is painted, and the controls that were named while painting."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame

from game.ui.art import Look
from game.ui.box import Box, Point
from game.ui.canvas import Canvas
from game.ui.controls import HOLD_SECONDS, Attention, Control, Do, Drag, Memory, Scroller, State
from game.ui.motion import Motion, Tween, clamp
from game.ui.theme import SCROLL_BAR, faded
from game.words import Words


class Frame(Canvas):
    def __init__(
        self, surface: pygame.Surface, scale: float, look: Look, words: Words, motion: Motion
    ) -> None:
        super().__init__(surface, scale, look, words)
        self.motion = motion
        self.memory = Memory()
        self.attention = Attention()
        self.controls: list[Control] = []
        self.scrollers: list[Scroller] = []
        self._covers: list[tuple[Box, int]] = []
        self._scroller: Scroller | None = None

    def control(
        self,
        name: str,
        box: Box,
        on_tap: Do | None = None,
        *,
        on_drag: Callable[[Drag], object] | None = None,
        on_drop: Callable[[Drag], object] | None = None,
        on_hold: Do | None = None,
        on_refused: Do | None = None,
        hit: Callable[[Point], bool] | None = None,
        hold_seconds: float = HOLD_SECONDS,
        loose: bool = False,
        focusable: bool = True,
        default: bool = False,
        enabled: bool = True,
        key: int | None = None,
        row: str | None = None,
    ) -> State:
        """Name something that the caller draws. Later controls lie on top of earlier ones.

        A `loose` control may overlap others, be small or hang off the screen, like a fanned card.
        A tap on one that is not `enabled` calls `on_refused`, which can say why.
        """
        return self.add(
            Control(
                name,
                box,
                on_tap,
                on_drag,
                on_drop,
                on_hold,
                on_refused,
                hit=hit,
                hold_seconds=hold_seconds,
                loose=loose,
                focusable=focusable,
                default=default,
                enabled=enabled,
                key=key,
                row=row,
            )
        )

    def add(self, control: Control) -> State:
        control.clip, control.scroller = self.clip, self._scroller
        control.focusable &= control.enabled or control.on_refused is not None
        self.controls.append(control)
        name, attention = control.name, self.attention
        return State(
            pressed=control.enabled and attention.pressed == name,
            hovered=control.enabled and attention.hovered == name,
            focused=attention.keyboard and self.memory.focus == name,
        )

    def control_at(self, point: Point) -> Control | None:
        floor = max((count for box, count in self._covers if box.contains(point)), default=0)
        return next((c for c in reversed(self.controls[floor:]) if c.covers(point)), None)

    def scroller_at(self, point: Point) -> Scroller | None:
        return next((s for s in reversed(self.scrollers) if s.box.contains(point)), None)

    def named(self, name: str | None) -> Control | None:
        return next((control for control in self.controls if control.name == name), None)

    def cover_text(self, box: Box) -> None:
        """Say that a label now hides the text here. The controls under it still work."""
        self.written = [text for text in self.written if not box.meets(text.box)]

    def cover(self, box: Box) -> None:
        """Say that something opaque now hides what was drawn here."""
        self.cover_text(box)
        self.scrollers = [s for s in self.scrollers if not box.holds(s.box)]
        for control in self.controls:
            if box.overlap(control.box):
                control.loose = True
            if box.holds(control.box):
                control.enabled = control.focusable = False
        self._covers.append((box, len(self.controls)))

    def forget(self) -> None:
        """Put all that has been drawn so far out of reach, as under a dialog."""
        self.written, self.controls, self.scrollers, self._covers = [], [], [], []

    def focus_ring(self, box: Box, radius: float = 12) -> None:
        self.plate(box.inset(-4), None, self.theme.focus, radius + 4, edge_width=3)

    def ease(self, name: str, target: float, seconds: float = 0.16) -> float:
        """A value that glides to `target` whenever that changes."""
        if name not in self.memory.tweens:
            self.memory.tweens[name] = Tween(self.motion, target)
        return self.memory.tweens[name].to(target, seconds).value

    def scroll_to(self, name: str, offset: float) -> None:
        self.memory.scrollers.setdefault(name, Scroller()).offset = offset

    @contextmanager
    def scroll(self, name: str, box: Box, height: float, bar: bool = True) -> Iterator[Box]:
        """Gives the box of content that is `height` high, as far as it has been scrolled."""
        scroller = self.memory.scrollers.setdefault(name, Scroller())
        scroller.box, scroller.limit = box, height - box.h if height > box.h + 0.5 else 0.0
        scroller.move(0)
        self.scrollers.append(scroller)
        if not scroller.limit:
            yield Box(box.x, box.y, box.w, height)
            return
        outer, self._scroller = self._scroller, scroller
        with self.clipped(box.inset(-5, -4)):
            yield Box(box.x, box.y - scroller.offset, box.w - SCROLL_BAR, height)
        self._scroller = outer
        if not bar:
            return
        track = Box(box.right - 4, box.y, 4, box.h)
        length = clamp(box.h * box.h / height, min(24, box.h), box.h)
        top = box.y + (box.h - length) * scroller.offset / scroller.limit
        self.plate(track, faded(self.theme.text, 0.14), radius=2)
        self.plate(Box(track.x, top, 4, length), self.theme.gold, radius=2)

    def rows(
        self, name: str, box: Box, count: int, height: float, gap: float = 8
    ) -> Iterator[tuple[int, Box]]:
        """The rows of a list that are in view, and one more each way for the keyboard."""
        pitch = height + gap
        with self.scroll(name, box, max(0, count * pitch - gap)) as content:
            first = int((box.y - content.y) // pitch)
            for index in range(max(0, first - 1), min(count, first + int(box.h // pitch) + 3)):
                yield index, Box(content.x, content.y + index * pitch, content.w, height)

"""Keeps the table's picture from frame to frame, so that what lies still takes one copy."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from itertools import zip_longest
from typing import Any

from pygame import Rect, Surface

from game.ui.canvas import Written
from game.ui.controls import Control
from game.ui.widgets import Ui

Stroke = tuple[Surface, tuple[float, float], tuple[int, ...], int]
"""The arguments of a blit. Pictures come from caches, so an unchanged one is the same object."""


class Picture(Surface):
    """It notes what is blitted to it, and repaints only where that differs from the last time."""

    def __init__(self, like: Surface) -> None:
        super().__init__(like.size, 0, like)
        self.noted: list[Stroke] = []
        self._shown: list[Stroke] = []

    def blit(
        self, source: Surface, dest: Any = (0, 0), area: Any = None, special_flags: int = 0
    ) -> Rect:
        stroke = source, (dest[0], dest[1]), tuple(area or source.get_rect()), special_flags
        self.noted.append(stroke)
        return _extent(stroke)

    def repaint(self) -> None:
        changed = _differing(self._shown, self.noted)
        self._shown, self.noted = self.noted, []
        for patch in _joined(map(_extent, changed)):
            self.set_clip(patch)
            self.blits(self._shown, False)
        self.set_clip(None)


class FrameCache:
    def __init__(self) -> None:
        self._key: object = None
        self._picture: Picture | None = None
        self._strokes: list[Stroke] = []
        self._controls: list[Control] = []
        self._written: list[Written] = []

    def clear(self) -> None:
        self._picture, self._key, self._strokes = None, None, []

    @contextmanager
    def keeping(self, ui: Ui) -> Iterator[None]:
        """What is drawn inside must fill the screen, and only by blits with no clip."""
        screen = ui.surface
        if not ui.painting:
            yield
            return
        if self._picture is None or self._picture.size != screen.size:
            self._picture, self._key = Picture(screen), None
        ui.surface = self._picture
        try:
            yield
        finally:
            ui.surface = screen
            self._picture.repaint()
            screen.blit(self._picture)

    def draw(self, ui: Ui, content: object, paint: Callable[[], None]) -> None:
        """The lowest layer. `paint` is called only if `content` or the reader has changed."""
        picture = ui.surface
        if not isinstance(picture, Picture):
            paint()
        elif _steady(ui) and self._key == self._key_of(ui, content):
            picture.noted += self._strokes
            ui.controls += map(copy, self._controls)
            ui.written += self._written
        else:
            controls, written = len(ui.controls), len(ui.written)
            paint()
            self._strokes = list(picture.noted)
            self._controls = list(map(copy, ui.controls[controls:]))
            self._written = ui.written[written:]
            self._key = self._key_of(ui, content) if _steady(ui) else None

    def _key_of(self, ui: Ui, content: object) -> object:
        attention, names = ui.attention, {control.name for control in self._controls}
        focused = ui.memory.focus if attention.keyboard else None
        lit = [name in names and name for name in (attention.pressed, attention.hovered, focused)]
        return content, lit, ui.scale, ui.look, vars(ui.words)


def _steady(ui: Ui) -> bool:
    """No figure is counting up."""
    return not any(tween.moving for tween in ui.memory.tweens.values())


def _extent(stroke: Stroke) -> Rect:
    _, corner, part, _ = stroke
    return Rect(corner, part[2:])


def _differing(before: list[Stroke], after: list[Stroke]) -> set[Stroke]:
    """Those that came, went, or changed places in the pile."""
    changed = set(before) ^ set(after)
    stayed = ([s for s in strokes if s not in changed] for strokes in (before, after))
    swapped = (pair for pair in zip_longest(*stayed) if pair[0] != pair[1])
    return changed | {stroke for pair in swapped for stroke in pair if stroke}


def _joined(patches: Iterable[Rect]) -> list[Rect]:
    """Those that overlap become one."""
    joined: list[Rect] = []
    for patch in patches:
        while (index := patch.collidelist(joined)) >= 0:
            patch = patch.union(joined.pop(index))
        joined.append(patch)
    return joined

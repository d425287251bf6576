"""Keeps the part of a frame that lies under all that moves, so that it takes one copy to draw."""

from collections.abc import Callable, Iterable
from copy import copy
from typing import NamedTuple

from pygame import Rect, Surface
from pygame.typing import Point, RectLike

from game.ui.canvas import Written
from game.ui.controls import Control
from game.ui.widgets import Ui


class Stroke(NamedTuple):
    """Pictures come from caches, so one that has not changed is the same object."""

    source: Surface
    corner: tuple[int, int]
    part: tuple[int, int, int, int]
    blend: int


class Picture(Surface):
    """It notes what is blitted to it, and repaints only where that differs from the last time."""

    def __init__(self, like: Surface) -> None:
        super().__init__(like.size, 0, like)
        self._shown: list[Stroke] = []
        self._noted: list[Stroke] = []

    def blit(
        self,
        source: Surface,
        dest: Point | RectLike = (0, 0),
        area: RectLike | None = None,
        special_flags: int = 0,
    ) -> Rect:
        part = Rect(area or source.get_rect())
        place = Rect(dest, part.size) if len(dest) == 2 else Rect(dest)  # type: ignore[arg-type]
        self._noted.append(
            Stroke(source, place.topleft, (*part.topleft, *part.size), special_flags)
        )
        return place

    def repaint(self) -> None:
        changed = set(self._shown) ^ set(self._noted)
        self._shown, self._noted = self._noted, []
        for patch in _joined(Rect(stroke.corner, stroke.part[2:]) for stroke in changed):
            self.set_clip(patch)
            self.blits(self._shown, False)
        self.set_clip(None)


class Still:
    def __init__(self) -> None:
        self._key: object = None
        self._picture: Picture | None = None
        self._controls: list[Control] = []
        self._written: list[Written] = []

    def draw(self, ui: Ui, content: object, paint: Callable[[], None]) -> None:
        """`paint` fills the screen by blits. It is called if `content` or the reader changed."""
        screen = ui.surface
        if not ui.painting:
            paint()
            return
        if self._picture is None or self._picture.size != screen.size:
            self._picture, self._key = Picture(screen), None
        if _steady(ui) and self._key == self._key_of(ui, content):
            ui.controls += map(copy, self._controls)
            ui.written += self._written
        else:
            controls, written = len(ui.controls), len(ui.written)
            ui.surface = self._picture
            try:
                paint()
            finally:
                ui.surface = screen
                self._picture.repaint()
            self._controls = list(map(copy, ui.controls[controls:]))
            self._written = ui.written[written:]
            self._key = self._key_of(ui, content) if _steady(ui) else None
        screen.blit(self._picture)

    def _key_of(self, ui: Ui, content: object) -> object:
        attention, names = ui.attention, {control.name for control in self._controls}
        focused = ui.memory.focus if attention.keyboard else None
        lit = [name in names and name for name in (attention.pressed, attention.hovered, focused)]
        return content, lit, ui.scale, ui.look, vars(ui.words)


def _steady(ui: Ui) -> bool:
    """No figure is counting up."""
    return not any(tween.moving for tween in ui.memory.tweens.values())


def _joined(patches: Iterable[Rect]) -> list[Rect]:
    """Those that overlap become one."""
    joined: list[Rect] = []
    for patch in patches:
        while (index := patch.collidelist(joined)) >= 0:
            patch = patch.union(joined.pop(index))
        joined.append(patch)
    return joined

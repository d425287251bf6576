"""Keeps the part of a frame that lies under all that moves, so that it takes one copy to draw."""

from collections.abc import Callable
from copy import copy

from pygame import Surface

from game.ui.canvas import Written
from game.ui.controls import Control
from game.ui.widgets import Ui


class Still:
    def __init__(self) -> None:
        self._key: object = None
        self._picture = Surface((0, 0))
        self._controls: list[Control] = []
        self._written: list[Written] = []

    def draw(self, ui: Ui, content: object, paint: Callable[[], None]) -> None:
        """`paint` fills the screen. It is called unless `content` and the reader are unchanged."""
        if _steady(ui) and self._key == self._key_of(ui, content):
            ui.surface.blit(self._picture)
            ui.controls += map(copy, self._controls)
            ui.written += self._written
            return
        controls, written = len(ui.controls), len(ui.written)
        paint()
        if _steady(ui):
            if self._picture.size != ui.surface.size:
                self._picture = ui.surface.copy()
            else:
                self._picture.blit(ui.surface)
            self._controls = list(map(copy, ui.controls[controls:]))
            self._written = ui.written[written:]
            self._key = self._key_of(ui, content)

    def _key_of(self, ui: Ui, content: object) -> object:
        attention, names = ui.attention, {control.name for control in self._controls}
        focused = ui.memory.focus if attention.keyboard else None
        lit = [name in names and name for name in (attention.pressed, attention.hovered, focused)]
        return content, lit, ui.surface.size, ui.scale, ui.look, vars(ui.words)


def _steady(ui: Ui) -> bool:
    """No figure is counting up."""
    return ui.painting and not any(tween.moving for tween in ui.memory.tweens.values())

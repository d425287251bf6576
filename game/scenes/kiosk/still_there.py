"""Asks an idle visitor whether to go on."""

import math

import pygame

from game.logic.text import say
from game.scenes.context import Context, Screen
from game.ui import art
from game.ui.box import Point
from game.ui.controls import Do
from game.ui.dialog import sheet
from game.ui.widgets import Ui

SECONDS = 15


class StillThereScene(Screen):
    """Any tap or key is a yes."""

    overlay = True

    def __init__(self, ctx: Context, on_gone: Do) -> None:
        super().__init__(ctx)
        self._on_gone = on_gone
        self._left = float(SECONDS)

    def enter(self) -> None:
        self.ctx.sound.play("turn")

    def update(self, dt: float) -> bool:
        before, self._left = math.ceil(self._left), self._left - dt
        if self._left <= 0:
            self._on_gone()
        elif before != math.ceil(self._left) and before <= 6:
            self.ctx.sound.play("count")
        return before != math.ceil(self._left)

    def tapped(self, point: Point) -> None:
        self.close()

    def key(self, event: pygame.Event) -> bool:
        self.close()
        return True

    def draw(self, ui: Ui) -> None:
        theme, seconds = ui.theme, max(1, math.ceil(self._left))
        box = sheet(ui, 460, 356).inset(22)
        title, box = box.cut_top(44, 12)
        ui.text(say("kiosk.still_there"), title, 34, theme.gold, align="center", display=True)
        clock, box = box.cut_top(116, 8)
        px, thick = round(clock.h * ui.scale), max(1, round(9 * ui.scale))
        ui.image(art.ring(px, theme.raised, thick), clock.center)
        ui.image(art.ring(px, theme.gold, thick, seconds / SECONDS), clock.center)
        ui.text(str(seconds), clock, 50, align="center", display=True)
        button, box = box.cut_bottom(60, 8)
        ui.text(say("kiosk.about_to_reset"), box, 17, theme.muted, align="center", wrap=True)
        ui.button("stay", button, say("kiosk.stay"), self.close, "primary", icon="play", size=22)

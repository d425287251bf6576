"""What an idle kiosk shows, act after act, above an invitation to play."""

import math
import secrets
from itertools import cycle

import pygame

from game.logic.text import say
from game.scenes.context import Context, Screen
from game.scenes.kiosk.acts import Act, BestScores, ExplainedDeal, Poster
from game.scenes.kiosk.offer import Offer
from game.scenes.kiosk.puzzle import Puzzle
from game.ui import art
from game.ui.box import Box, Point
from game.ui.canvas import Align
from game.ui.motion import Tween, linear
from game.ui.widgets import Ui

FRAMES_A_SECOND = 30
_FADE = 0.35


class AttractScene(Screen):
    """Any key ends it, and any tap that does not answer the puzzle. It is silent until touched."""

    def __init__(self, ctx: Context, offer: Offer, seed: int | None = None) -> None:
        super().__init__(ctx)
        seed = secrets.randbits(30) if seed is None else seed
        self.deal = ExplainedDeal(ctx, seed)
        self.acts: list[Act] = [
            self.deal,
            Poster(ctx, offer),
            Puzzle(ctx, seed),
            BestScores(ctx, offer),
        ]
        self._acts = cycle(self.acts)
        self._dark = Tween(ctx.app.motion)
        self._usual_rate = ctx.app.max_fps
        self._glow = 0.0
        self.next_act()

    def enter(self) -> None:
        self.ctx.app.max_fps = FRAMES_A_SECOND

    def leave(self) -> None:
        self.ctx.app.max_fps = self._usual_rate
        for act in self.acts:
            act.close()

    def tapped(self, point: Point) -> None:
        self.ctx.sound.play("start")
        self.close()

    def key(self, event: pygame.Event) -> bool:
        self.close()
        return True

    def update(self, dt: float) -> bool:
        if not self.on_top:
            return False
        self.act.left -= dt
        if self.act.left <= 0:
            self.next_act()
        self._dark.to(float(self.act.left < _FADE), _FADE, linear)
        glow, self._glow = self._glow, round(4 + 4 * math.sin(self.ctx.app.motion.now * 3)) / 8
        return self.act.update(dt) or glow != self._glow

    def next_act(self) -> None:
        self.act = next(act for act in self._acts if act.begin())
        self.act.left = self.act.seconds
        self.ctx.app.redraw()

    def draw(self, ui: Ui) -> None:
        strip, box = ui.area.cut_bottom(150 if ui.portrait else 78)
        self.act.draw(ui, box)
        if self._dark.value:
            ui.dim(self._dark.value)
        ui.plate(
            strip.inset(-2, 0)._replace(h=strip.h + 2), ui.theme.night, ui.theme.gold, radius=0
        )
        inner = strip.inset(16, 9)
        button, words = inner.cut_bottom(56, 4) if ui.portrait else inner.cut_right(250, 16)
        if caption := self.act.caption(ui):
            align: Align = "center" if ui.portrait else "left"
            ui.text(caption, words, 21, bold=True, align=align, wrap=True)
        self._draw_invitation(ui, button.centered(330, 56))

    def _draw_invitation(self, ui: Ui, box: Box) -> None:
        theme, size = ui.theme, ui.px(box).size
        colour = (*theme.gold, round(60 + 170 * self._glow))
        ui.image(art.shadow(size, size[1] // 2, size[1] // 7, colour), box.center)
        ui.plate(box, theme.gold, theme.gold_light, radius=box.h / 2, sheen=theme.sheen)
        label = say("kiosk.tap_to_play")
        ui.text(label, box.inset(20, 4), 28, theme.on_gold, align="center", display=True)

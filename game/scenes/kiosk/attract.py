"""What an idle kiosk shows: computers playing, the high scores, and an invitation."""

import gc
import math
from itertools import cycle

import pygame

from game.logic.text import say
from game.scenes import presets
from game.scenes.context import Context, Screen
from game.scenes.high_scores.tables import draw_scores
from game.scenes.kiosk.open_deal import OpenDeal
from game.scenes.table import TableScene
from game.scenes.terms_text import describe
from game.scenes.title_cards import Fan
from game.store.high_scores import Contest, HighScores
from game.ui import art
from game.ui.box import Box, Point
from game.ui.motion import Tween, linear
from game.ui.widgets import Ui

ACTS = {"play": 24.0, "scores": 8.0, "poster": 5.0}
"""In the order shown, with their seconds."""
FRAMES_A_SECOND = 30
_FADE = 0.35


class AttractScene(Screen):
    """Any tap or key ends it. It makes no sound."""

    def __init__(self, ctx: Context, seed: int | None = None) -> None:
        super().__init__(ctx)
        self._seed = seed
        self.deals = 0
        """How many have been played to their end."""
        self._acts = cycle(ACTS)
        self.act = next(self._acts)
        self._left = ACTS[self.act]
        self._games = cycle(ctx.policy.games)
        self._deal, self.table = self._next_deal()
        self._store = HighScores(ctx.database)
        played = [each for each in self._store.contests() if each.terms.game in ctx.policy.games]
        usual = presets.chosen(ctx.settings.setup, ctx.policy.games)[1]
        self._contests = cycle(played or [Contest(usual, ctx.settings.setup.level)])
        self._contest = next(self._contests)
        self._scores = self._store.table(self._contest)
        self._fan = Fan(ctx.app.motion)
        self._dark = Tween(ctx.app.motion)
        self._usual_rate = ctx.app.max_fps

    def enter(self) -> None:
        self.ctx.app.max_fps = FRAMES_A_SECOND

    def leave(self) -> None:
        self.ctx.app.max_fps = self._usual_rate
        self.table.leave()

    def tapped(self, point: Point) -> None:
        self.ctx.sound.play("start")
        self.close()

    def key(self, event: pygame.Event) -> bool:
        self.close()
        return True

    def update(self, dt: float) -> bool:
        if not self.on_top:
            return False
        self._left -= dt
        if self._left <= 0:
            self.next_act()
        self._dark.to(float(self._left < _FADE), _FADE, linear)
        if self.act == "play":
            self._play(dt)
        elif self.act == "poster":
            self._fan.update(lively=True)
        return True

    def _play(self, dt: float) -> None:
        self.table.update(dt)
        # One deal of each game in turn: a passer-by does not follow a session.
        if self._deal.finished:
            self.deals += 1
            self.table.leave()
            self._deal, self.table = self._next_deal()
            gc.collect()  # The collector cannot see the megabytes of pixels that a table holds.

    def _next_deal(self) -> tuple[OpenDeal, TableScene]:
        seed = None if self._seed is None else self._seed + self.deals
        deal = OpenDeal(next(self._games), self.ctx.worker, seed)
        return deal, TableScene(self.ctx, deal, watch_only=True)

    def next_act(self) -> None:
        if self.act == "scores":
            self._contest = next(self._contests)
            self._scores = self._store.table(self._contest)
        self.act = next(self._acts)
        self._left = ACTS[self.act]
        if self.act == "poster":
            self._fan.deal()

    def draw(self, ui: Ui) -> None:
        foot, box = ui.area.inset(14).cut_bottom(58, 12)
        if self.act == "play":
            self._draw_table(ui, foot)
        else:
            ui.backdrop()
            (self._draw_scores if self.act == "scores" else self._draw_poster)(ui, box)
        if self._dark.value:
            ui.dim(self._dark.value)
        self._draw_invitation(ui, foot.centered(330, foot.h))

    def _draw_table(self, ui: Ui, foot: Box) -> None:
        """On an upright screen it makes room for the invitation, which else lies on the hand."""
        whole = ui.area
        ui.memory, ui.area = self.table.memory, whole._replace(h=foot.y) if ui.portrait else whole
        self.table.draw(ui)
        ui.forget()
        ui.memory, ui.area = self.memory, whole

    def _draw_scores(self, ui: Ui, box: Box) -> None:
        top, box = box.centered(min(box.w, 900), box.h).cut_top(48)
        heading = say("title.high_scores")
        used = ui.text(heading, top, 38, ui.theme.gold, align="center", display=True)
        for x in (used.x - 40, used.right + 40):
            ui.picture(art.trophy, Box.around((x, top.cy), 44, 44))
        line, box = box.cut_top(28, 8)
        level = ui.words(f"level.{self._contest.level}.label")
        caption = f"{describe(self._contest.terms, ui.words)} · {level}"
        ui.text(caption, line, 19, ui.theme.on_felt, align="center", elide=True)
        draw_scores(ui, box, self._scores)

    def _draw_poster(self, ui: Ui, box: Box) -> None:
        width = min(box.w * 0.96, box.h * 1.3)
        top, rest = box.centered(width, width * 1.1).cut_top(width / 3.4, 4)
        self._fan.draw(ui, rest)
        ui.image(art.logo(round(width * ui.scale)), top.center)

    def _draw_invitation(self, ui: Ui, box: Box) -> None:
        theme, size = ui.theme, ui.px(box).size
        beat = round(4 + 4 * math.sin(ui.motion.now * 3)) / 8
        glow = art.shadow(size, size[1] // 2, size[1] // 7, (*theme.gold, round(60 + 170 * beat)))
        ui.image(glow, box.center)
        ui.plate(box, theme.gold, theme.gold_light, radius=box.h / 2, sheen=theme.sheen)
        label = say("cabinet.tap_to_play")
        ui.text(label, box.inset(20, 4), 28, theme.on_gold, align="center", display=True)

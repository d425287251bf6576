"""Plays an `EventModel`: its sound, banner, faces and effects."""

from functools import partial

from game.present.events import Banner, EventModel
from game.scenes.context import Context
from game.scenes.table.board.board import Board
from game.ui.art import banners
from game.ui.effects import Effects
from game.ui.widgets import Ui
from game.words import entries, signed


class Animations:
    def __init__(self, ctx: Context, board: Board, silent: bool) -> None:
        self.ctx = ctx
        self.board = board
        self.silent = silent
        self.effects = Effects(ctx.look, ctx.settings.reduced_motion)
        self._prepared = False

    def perform(self, event: EventModel) -> None:
        """The board already shows what the event has led to."""
        expressions = self.board.expressions
        if event.new_deal:
            expressions.calm_down()
            self._prepare()
        if event.sound:
            self.sound(event.sound)
        for feeling in event.feelings:
            expressions.feel(feeling)
        if event.banner and self._screen.painting:
            self._banner(event.banner)
        if event.seat is not None and self.board.layout:
            self._at_seat(event, event.seat)
        self._celebrate("confetti" in event.effects, "fireworks" in event.effects)

    def cut(self) -> None:
        """The table has jumped."""
        self.board.expressions.calm_down()
        self.effects.skip()

    def end_session(self, won: bool) -> None:
        self.effects.skip()
        self.sound("fanfare" if won else "win")
        self._celebrate(confetti=True, fireworks=won)

    def sound(self, name: str) -> None:
        if not self.silent:
            self.ctx.sound.play(name)

    def update(self, dt: float) -> bool:
        effects, changed = self.effects, self.effects.active
        effects.look, effects.reduced_motion = self.ctx.look, self.ctx.settings.reduced_motion
        effects.update(dt * max(self.ctx.settings.speed, 1))
        return changed

    @property
    def _screen(self) -> Ui:
        return self.ctx.app.ui

    def _prepare(self) -> None:
        """Read the words, and draw the ribbons, that the deal will want at busy moments."""
        if self._prepared or not (self._screen.painting and self.board.model):
            return
        self._prepared = True
        topics = "rules", "cards", "feat", self.board.model.game.partition("-")[0]
        ribbon = partial(banners.ribbon, "A", room=self._screen.surface.size, look=self.ctx.look)
        kinds = ("", "call"), ("A", "win"), ("A", "lose")
        ribbons = [partial(ribbon, detail, kind=kind) for detail, kind in kinds]
        self.board.idle_tasks.put_first([*(partial(entries, topic) for topic in topics), *ribbons])

    def _celebrate(self, confetti: bool, fireworks: bool) -> None:
        area = self._screen.px(self._screen.area)
        if confetti:
            self.effects.confetti(area)
        if fireworks:
            self.effects.fireworks(area)

    def _at_seat(self, event: EventModel, seat: int) -> None:
        screen, chair = self._screen, self.board.chair(seat)
        if "sparks" in event.effects:
            self.effects.burst(screen.px(chair.plate).center, chair.plate.w * screen.scale / 2)
        if event.gain and screen.painting:
            colour = screen.theme.gold_light if event.gain_wanted else screen.theme.bad
            at = screen.px(chair.played.box).center
            self.effects.float_text(signed(event.gain), at, round(32 * screen.scale), colour)

    def _banner(self, banner: Banner) -> None:
        screen, model, layout = self._screen, self.board.model, self.board.layout
        assert model
        words = self.ctx.words_for(model.game).at_table(model.names, model.reader)
        middle = screen.area
        if layout:
            middle = layout.chairs[0].hand if banner.low else layout.middle
        area = screen.px(screen.area.moved(0, middle.cy - screen.area.cy))
        detail = words(banner.detail) if banner.detail else ""
        self.effects.banner(words(banner.title), area, banner.kind, detail)

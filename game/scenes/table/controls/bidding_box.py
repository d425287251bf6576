"""A bidding box: a row of levels, a row of denominations, and the buttons below."""

from functools import partial

from game.present.model import BiddingBox, Choice, Pick
from game.scenes.table.board.geometry import BAR, Layout
from game.scenes.table.board.marks import emblem, halo, snug
from game.scenes.table.controls.buttons import draw_call
from game.scenes.table.controls.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Ui


class BoxControl:
    """A tap on a denomination picks its cheapest bid, unless a higher level was chosen."""

    def __init__(self, turn: Turn, model: BiddingBox) -> None:
        self.turn = turn
        self.model = model
        self._levels = [tab.key for tab in model.tabs]
        offered = (pick.tab for pick in model.picks)
        self.level = min(offered, key=self._levels.index, default=self._levels[-1])
        self.denomination: str | None = None
        self._asked_level = self.level

    @property
    def pick(self) -> Pick | None:
        return self.model.pick(self.level, self.denomination)

    def draw(self, ui: Ui, layout: Layout) -> None:
        box = layout.middle.cut_bottom(min(layout.middle.h, 236))[0].centered(540, 236)
        ui.cover(box)
        ui.panel(box, edge=ui.theme.gold)
        gap = min(3 + (box.h - 190) / 10, 7)
        high = min(BAR + max(box.h - 200, 0) / 8, 52)
        levels, rest = box.inset(gap + 1).cut_top(high, gap)
        names, rest = rest.cut_top(high, gap)
        foot, words = rest.cut_bottom(high, 1)
        model = self.model
        advised = [pick for pick in model.picks if self.turn.advises(pick.confirm)]
        for tab, cell in zip(model.tabs, levels.columns(len(model.tabs), gap), strict=True):
            there = any(pick.tab == tab.key for pick in model.picks)
            choose, chosen = partial(self._choose_level, tab.key), tab.key == self.level
            name = f"level.{tab.key}"
            ui.button(name, cell, tab.label, choose, enabled=there, selected=chosen, size=22)
            if any(pick.tab == tab.key for pick in advised):
                halo(ui, cell)
        for tile, cell in zip(model.tiles, names.columns(len(model.tiles), gap), strict=True):
            self._draw_denomination(ui, cell, tile)
            if any(pick.tile == tile.key for pick in advised):
                halo(ui, cell)
        remark = self.pick.remark if self.pick else None
        colour = ui.theme.gold_light if remark else ui.theme.muted
        snug(ui, remark or model.help, words.inset(4, 0), 16, colour, bold=False)
        self._draw_foot(ui, foot, gap)

    def _draw_denomination(self, ui: Ui, box: Box, tile: Choice) -> None:
        there = any(pick.tile == tile.key for pick in self.model.picks)
        chosen, choose = tile.key == self.denomination, partial(self._choose_denomination, tile.key)
        state = ui.control(f"suit.{tile.key}", box, choose, enabled=there)
        sign, word = ui.face(box, state, enabled=there, selected=chosen).inset(2, 4).rows((22, 17))
        if tile.emblem:
            ui.picture(emblem(ui, tile.emblem, on_dark=not chosen), sign.centered(20, 20))
        ink = ui.theme.ink if chosen else ui.theme.text if there else ui.theme.faint
        ui.text(tile.label, word, 14, ink, bold=True, align="center")

    def _draw_foot(self, ui: Ui, box: Box, gap: float) -> None:
        buttons, pick = self.model.buttons, self.pick
        *cells, box = box.columns([5 if b.detail else 3 for b in buttons] + [6], gap)
        for button, cell in zip(buttons, cells, strict=True):
            draw_call(
                ui, cell, self.turn, button, button is buttons[0], 15 if button.detail else 18
            )
        label, detail = (
            (pick.confirm.label, pick.confirm.detail) if pick else (self.model.unpicked, None)
        )
        ui.button(
            "bid",
            box,
            label,
            self._bid,
            "primary",
            detail=detail,
            enabled=bool(pick),
            size=17,
            default=False,
        )

    def _choose_level(self, level: str) -> None:
        self.level = self._asked_level = level
        if self.pick is None:
            self.denomination = None

    def _choose_denomination(self, name: str) -> None:
        rank = self._levels.index
        cheapest = min((pick.tab for pick in self.model.picks if pick.tile == name), key=rank)
        self.denomination, self.level = name, max(self._asked_level, cheapest, key=rank)
        self.turn.ctx.sound.play("select")

    def _bid(self) -> None:
        if self.pick:
            self.turn.press(self.pick.confirm, warned=True)

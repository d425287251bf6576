"""The limits up to which an auction can run by itself: a row of chips, and a sheet of the rest."""

from collections.abc import Callable
from functools import partial

from game.logic.text import say
from game.present.model import Button, Limits
from game.scenes.context import Context, Screen
from game.scenes.table.board.geometry import BAR, Layout
from game.scenes.table.board.marks import caption, emblem
from game.scenes.table.controls.turn import Turn
from game.ui.box import Box, Point
from game.ui.dialog import sheet
from game.ui.widgets import Ui

GAP = 4
ABOVE_CALLS = 72


def draw_limits(ui: Ui, layout: Layout, turn: Turn, limits: Limits) -> None:
    count = len(limits.suggested) + 1
    row = layout.middle.cut_bottom(ABOVE_CALLS)[1].cut_bottom(BAR)[0]
    *cells, last = row.centered(min(64 * count, 420), BAR).columns(count, GAP)
    caption(ui, limits.caption, (row.cx, row.y - 13))
    for button, cell in zip(limits.suggested, cells, strict=True):
        face = ui.face(cell, ui.control(button.name, cell, partial(turn.press, button)))
        sign, figure = face.inset(2, 4).rows((17, 21))
        if button.icon:
            ui.picture(emblem(ui, button.icon), sign.centered(15, 15))
        ui.text(str(button.figure), figure if button.icon else face, 18, bold=True, align="center")
    others = partial(turn.ctx.push, AllLimits(turn.ctx, limits, turn.press))
    ui.button("limit.other", last, say("quick.other_limit"), others, size=13, default=False)


class AllLimits(Screen):
    overlay = True

    def __init__(self, ctx: Context, limits: Limits, press: Callable[[Button], None]) -> None:
        super().__init__(ctx)
        self._limits = limits
        self._press = press

    def tapped(self, point: Point) -> None:
        self.close()

    def draw(self, ui: Ui) -> None:
        top, body = sheet(ui, 450, 360).inset(16, 14).cut_top(48, 10)
        close, top = top.cut_right(48, 8)
        ui.text(self._limits.caption, top, 22, ui.theme.gold, display=True)
        ui.button("close", close, None, self.close, icon="close")
        cells: list[Box] = body.grid(6, 5, 6)
        for button, cell in zip(self._limits.ladder, cells, strict=False):
            ui.button(button.name, cell, str(button.figure), partial(self._choose, button), size=20)

    def _choose(self, button: Button) -> None:
        self.close()
        self._press(button)

"""The score list: every deal's scores and the running totals, by round or set."""

import math

from game.logic.text import say
from game.present.model import BoardModel
from game.present.scores import ScoreListModel, ScoreRow
from game.scenes.context import Context
from game.scenes.table.board.marks import score_colour
from game.scenes.table.sheets.overlay import Overlay
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import numeral, signed

ROW = 38


class ScoreList(Overlay):
    def __init__(self, ctx: Context, board: BoardModel, model: ScoreListModel) -> None:
        super().__init__(ctx, board)
        self.model = model

    def draw(self, ui: Ui) -> None:
        theme = ui.theme
        body = self.frame(ui, say("table.score_list"), 760, 76 + ROW * max(len(self.model.rows), 3))
        head, body = body.cut_top(26, 2)
        foot, body = body.cut_bottom(42, 6)
        if "deals" not in ui.memory.scrollers:
            ui.scroll_to("deals", math.inf)
        bar = 10 if len(self.model.rows) * ROW > body.h + 0.5 else 0
        for name, cell in zip(
            self.model.names, self._cells(head.cut_right(bar)[1])[1], strict=True
        ):
            ui.text(name, cell.inset(2, 0), 17, bold=True, align="center", elide=True)
        if not self.model.rows:
            ui.text(say("table.no_deals"), body, 17, theme.muted, align="center")
        for number, box in ui.rows("deals", body, len(self.model.rows), ROW, 0):
            self._draw_row(ui, box, self.model.rows[number])
        ui.plate(foot, theme.night, theme.gold, radius=10)
        label, cells = self._cells(foot.cut_right(bar)[1])
        ui.text(say("table.total"), label, 18, theme.gold, bold=True)
        for total, cell in zip(self.model.totals, cells, strict=True):
            ui.text(signed(total), cell, 22, theme.gold, align="center", display=True)

    def _cells(self, box: Box) -> tuple[Box, list[Box]]:
        label, rest = box.inset(8, 0).cut_left(box.w * 0.33, 4)
        return label, rest.columns(len(self.model.names))

    def _draw_row(self, ui: Ui, box: Box, row: ScoreRow) -> None:
        theme, (label, cells) = ui.theme, self._cells(box)
        if row.number is None:
            ui.plate(box.inset(0, 4), theme.raised, radius=8)
            ui.text(row.label, label, 16, theme.gold_light, bold=True)
            for score, cell in zip(row.scores, cells, strict=True):
                ui.text(signed(score), cell, 15, theme.gold_light, bold=True, align="center")
            return
        number, label = label.cut_left(20, 8)
        ui.text(str(row.number), number, 14, theme.muted, align="right")
        ui.text(row.label, label, 15, wrap=True)
        for player, (score, total, cell) in enumerate(
            zip(row.scores, row.totals, cells, strict=True)
        ):
            if player == row.declarer:
                ui.plate(cell.inset(3, 1), faded(theme.gold, 0.1), faded(theme.gold, 0.5), radius=8)
            if ui.portrait:
                first, second = cell.inset(0, 2).rows((15, 19))
            else:
                first, second = cell.cut_left(cell.w * 0.36)[0].moved(5, 0), cell
            if score:
                ui.text(signed(score), first, 14, score_colour(ui, score), align="center")
            ui.text(numeral(total), second, 17, bold=True, align="center")

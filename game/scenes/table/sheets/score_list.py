"""The score list, on ruled paper as it lies on a club's table."""

import math
from collections.abc import Sequence
from datetime import date

from game.logic.result import Outcome
from game.logic.text import say
from game.present.model import BoardModel
from game.present.scores import STAKES, FootRow, ScoreRow, printed_list, score_list, stake_label
from game.scenes.context import Context
from game.scenes.printing import print_grids
from game.scenes.table.sheets.overlay import Overlay
from game.table.room import Room
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import numeral, signed

ROW = 36


class ScoreList(Overlay):
    def __init__(
        self, ctx: Context, board: BoardModel, room: Room, outcomes: Sequence[Outcome]
    ) -> None:
        super().__init__(ctx, board)
        self._room = room
        self._outcomes = outcomes
        self.model = score_list(room, outcomes, ctx.settings.stake)

    def draw(self, ui: Ui) -> None:
        theme, model = ui.theme, self.model
        rows: list[ScoreRow | FootRow] = [*model.rows, *model.foot] if model.rows else []
        height = 38 + ROW * max(len(rows), 3) + 56 * ui.portrait
        body = self.frame(ui, say("table.score_list"), 760, height)
        if ui.portrait:
            tools, body = body.cut_bottom(48, 8)
        else:
            tools = Box(body.right - 56 - 330, body.y - 56, 330, 48)
        self._draw_tools(ui, tools)
        ui.plate(body, theme.paper, radius=8)
        head, body = body.inset(4).cut_top(30)
        if "deals" not in ui.memory.scrollers:
            ui.scroll_to("deals", math.inf)
        head = head.cut_right(10 if len(rows) * ROW > body.h + 0.5 else 0)[1]
        for name, cell in zip(model.names, self._cells(head)[1], strict=True):
            ui.text(name, cell.inset(2, 0), 17, theme.ink, True, "center", elide=True)
        self._rule(ui, head, strong=True)
        if not rows:
            ui.text(say("table.no_deals"), body, 17, theme.ink, align="center")
        for number, box in ui.rows("deals", body, len(rows), ROW, 0):
            row = rows[number]
            if isinstance(row, FootRow):
                self._draw_foot(ui, box, row)
            elif row.number is None:
                self._draw_heading(ui, box, row)
            else:
                self._draw_deal(ui, box, row)
            self._rule(ui, box, strong=number == len(model.rows) - 1)

    def _draw_tools(self, ui: Ui, box: Box) -> None:
        stake, paper = box.columns((4, 3), 8)
        label = stake_label(self.ctx.settings.stake)
        ui.button("stake", stake, label, self._next_stake, size=16, default=False)
        if self.ctx.policy.files:
            ui.button("print", paper, say("quick.print"), self._print, icon="export", default=False)

    def _next_stake(self) -> None:
        stake = next((stake for stake in STAKES if stake > self.ctx.settings.stake), STAKES[0])
        self.ctx.change(stake=stake)
        self.model = score_list(self._room, self._outcomes, stake)

    def _print(self) -> None:
        day = date.today().isoformat()
        grid = printed_list(self._room, self._outcomes, self.ctx.settings.stake, day)
        print_grids(self.ctx, [grid], f"{self.game}-{day}", self.ctx.words_for(self.game))

    def _cells(self, box: Box) -> tuple[Box, list[Box]]:
        label, rest = box.cut_left(box.w * 0.4)
        return label.inset(6, 0), rest.columns(len(self.model.names))

    def _rule(self, ui: Ui, box: Box, strong: bool) -> None:
        faint = faded(ui.theme.ink, 0.22)
        ui.plate(box.cut_bottom(2 if strong else 1)[0], ui.theme.ink if strong else faint, radius=0)
        for cell in self._cells(box)[1]:
            ui.plate(cell.cut_left(1)[0], faint, radius=0)

    def _draw_heading(self, ui: Ui, box: Box, row: ScoreRow) -> None:
        ui.plate(box, faded(ui.theme.gold, 0.3), radius=0)
        label, cells = self._cells(box)
        _draw_label(ui, label, row, bold=True)
        for score, cell in zip(row.scores, cells, strict=True):
            ui.text(signed(score), cell, 14, ui.theme.ink, align="center")

    def _draw_deal(self, ui: Ui, box: Box, row: ScoreRow) -> None:
        theme, (label, cells) = ui.theme, self._cells(box)
        number, label = label.cut_left(20, 6)
        ui.text(str(row.number), number, 13, theme.ink, align="right")
        _draw_label(ui, label, row, bold=False)
        for player, cell in enumerate(cells):
            if player in row.sitting_out:
                ui.plate(cell, faded(theme.ink, 0.1), radius=0)
            if score := row.scores[player]:
                first, second = cell.inset(0, 1).rows((15, 19)) if ui.portrait else cell.columns(2)
                ui.text(
                    signed(score),
                    first,
                    14,
                    theme.danger if score < 0 else theme.felt,
                    align="center",
                )
                ui.text(numeral(row.totals[player]), second, 17, theme.ink, True, "center")

    def _draw_foot(self, ui: Ui, box: Box, row: FootRow) -> None:
        ink, (label, cells) = ui.theme.ink, self._cells(box)
        if row.strong:
            ui.plate(box, faded(ui.theme.gold, 0.55), radius=0)
        ui.text(row.label, label, 18 if row.strong else 14, ink, row.strong, wrap=True)
        for words, cell in zip(row.cells, cells, strict=True):
            ui.text(words, cell, 21 if row.strong else 16, ink, True, "center", display=row.strong)


def _draw_label(ui: Ui, box: Box, row: ScoreRow, bold: bool) -> None:
    if row.detail is None:
        ui.text(row.label, box, 15, ui.theme.ink, bold, wrap=True)
        return
    top, foot = box.inset(0, 1).rows((18, 15))
    ui.text(row.label, top, 15, ui.theme.ink, bold, elide=True)
    ui.text(row.detail, foot, 12, ui.theme.ink, elide=True)

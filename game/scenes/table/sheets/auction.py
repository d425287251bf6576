"""Every call of the deal in a grid by seat. A tap on a bid says what it shows."""

import math
from functools import partial

from game.logic.text import say
from game.present.model import Auction, AuctionCell, BoardModel
from game.scenes.context import Context
from game.scenes.table.board.marks import emblem
from game.scenes.table.sheets.overlay import Overlay
from game.ui.box import Box
from game.ui.widgets import Ui

ROW = 50
MEANING = 72


class AuctionGrid(Overlay):
    def __init__(self, ctx: Context, board: BoardModel, auction: Auction) -> None:
        super().__init__(ctx, board)
        self.auction = auction
        self.reader = board.reader
        self._explained = [
            (row, column)
            for row, cells in enumerate(auction.rounds)
            for column, cell in enumerate(cells)
            if cell and cell.meaning
        ]
        bids = [at for at in self._explained if self._cell(at).figure]
        self.chosen = next(reversed(bids or self._explained), None)

    def draw(self, ui: Ui) -> None:
        theme, seats, rounds = ui.theme, self.auction.seats, self.auction.rounds
        foot_height = MEANING + 6 if self.chosen else 0
        body = self.frame(ui, say("table.calls"), 620, 30 + ROW * max(len(rounds), 2) + foot_height)
        head, body = body.cut_top(26, 4)
        foot, body = body.cut_bottom(foot_height)
        head = head.cut_right(10 if len(rounds) * ROW > body.h + 0.5 else 0)[1]
        for seat, box in zip(seats, head.columns(len(seats), 4), strict=True):
            ink = theme.gold if seat == self.reader else theme.text
            ui.text(self.names[seat], box, 17, ink, bold=True, align="center", elide=True)
        if "calls" not in ui.memory.scrollers:
            ui.scroll_to("calls", math.inf)
        for row, line in ui.rows("calls", body, len(rounds), ROW - 2, 2):
            for column, box in enumerate(line.columns(len(seats), 4)):
                if rounds[row][column]:
                    self._draw_cell(ui, box, (row, column))
        if self.chosen and (cell := self._cell(self.chosen)).meaning:
            seat, box = seats[self.chosen[1]], foot.cut_bottom(MEANING)[0]
            words = say("table.means", seat=seat, call=cell.label, meaning=cell.meaning)
            ui.plate(box, theme.night, radius=10)
            ui.text(words, box.inset(12, 4), 16, theme.gold_light, align="center", wrap=True)

    def _cell(self, at: tuple[int, int]) -> AuctionCell:
        cell = self.auction.rounds[at[0]][at[1]]
        assert cell
        return cell

    def _draw_cell(self, ui: Ui, box: Box, at: tuple[int, int]) -> None:
        cell, theme, chosen = self._cell(at), ui.theme, at == self.chosen
        if cell.meaning:
            state = ui.control(f"cell.{at[0]}.{at[1]}", box, partial(self._choose, at))
            box = ui.face(box, state, selected=chosen)
        elif cell.figure:
            ui.plate(box, theme.raised, radius=8)
        ink = theme.ink if chosen else theme.text if cell.figure else theme.muted
        if cell.emblem:
            figure, sign = box.centered(46, box.h).cut_left(20)
            ui.text(cell.figure, figure, 22, ink, bold=True, align="center")
            ui.picture(emblem(ui, cell.emblem, on_dark=not chosen), sign.centered(20, 20))
        else:
            ui.text(cell.label, box.inset(4, 2), 16, ink, bool(cell.figure), "center", wrap=True)

    def _choose(self, at: tuple[int, int]) -> None:
        self.chosen = at

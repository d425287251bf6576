"""Every table of a series at a glance. A tap opens one."""

from functools import partial

from game.logic.text import say
from game.scenes.club.desk import Desk
from game.scenes.club.one_table import OneTableScene
from game.scenes.club.printing import Printer
from game.scenes.club.table_cards import card_height, draw_card
from game.ui.box import Box
from game.ui.controls import Control
from game.ui.widgets import Ui

_CARD_WIDTH = 230
_TEXT = 17


class TablesTab:
    def __init__(self, desk: Desk, printer: Printer) -> None:
        self._desk = desk
        self._printer = printer
        self._looked_back: tuple[int, int] = (0, 0)
        """The series on show, for as long as there are so many."""

    def draw(self, ui: Ui, box: Box) -> None:
        overview = self._desk.overview
        if not overview.lists:
            ui.panel(box)
            ui.text(say("club.tables.none"), box.inset(24), 18, align="center", wrap=True)
            return
        count = len(overview.lists)
        series = self._looked_back[0] if self._looked_back[1] == count else count - 1
        note = self._note(ui)
        if count > 1 or note:
            bar, box = box.cut_top(48, 8)
            if count > 1:
                place, bar = bar.cut_left(230, 10)
                steps = [
                    partial(self._show, to, count) if 0 <= to < count else None
                    for to in (series - 1, series + 1)
                ]
                ui.stepper("series", place, say("club.series", number=series + 1), *steps)
            if note:
                ui.panel(bar)
                ui.text(note, bar.inset(12, 3), 16, ui.theme.gold, bold=True, wrap=True, elide=True)
        lists, across = overview.lists[series], max(1, int(box.w // _CARD_WIDTH))
        for row, line in ui.rows(
            "tables", box, -(-len(lists) // across), card_height(lists, _TEXT)
        ):
            for index, cell in enumerate(line.columns(across, 8), row * across):
                if index < len(lists):
                    control = Control(
                        f"table.{index}", cell, partial(self._open, series, index), clicks=True
                    )
                    draw_card(ui, ui.face(cell, ui.add(control)), overview, series, index, _TEXT)

    def _note(self, ui: Ui) -> str:
        overview, evening = self._desk.overview, self._desk.open_evening
        if evening and (unseated := overview.unseated):
            return ui.words("club.tables.unseated", names=", ".join(map(overview.name, unseated)))
        if evening and evening.programme.duplicate and not evening.series[-1].started:
            tables = evening.series[-1].tables
            sizes = [
                len(table.seats) if table.way == "screens" else -at
                for at, table in enumerate(tables)
            ]
            if alone := [str(at) for at, size in enumerate(sizes, 1) if sizes.count(size) == 1]:
                return ui.words("club.tables.uncompared", tables=", ".join(alone))
        return ""

    def _show(self, series: int, count: int) -> None:
        self._looked_back = series, count

    def _open(self, series: int, index: int) -> None:
        self._desk.ctx.push(OneTableScene(self._desk, self._printer, series, index))

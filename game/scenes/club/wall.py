"""For a projector: the code to scan, the draw and the standings. What does not fit takes turns."""

from collections.abc import Callable

from game.club.overview import Overview
from game.logic.club.grid import rounded
from game.logic.text import say
from game.printing.cells import shown
from game.scenes.club.desk import Desk
from game.scenes.club.table_cards import card_height, draw_card
from game.scenes.context import Screen
from game.scenes.lan.phone_code import draw_code, draw_phone_code, typed
from game.ui.box import Box
from game.ui.widgets import Ui

PAGE_SECONDS = 10
_SIZES = (30, 26, 22, 19, 16, 14, 12)
"""Of the text, of which the largest that shows everything at once is taken."""
_LEAST_PIXELS = 16
_CARD_WIDTH = 12
_GAP = 8


class WallScene(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.ctx)
        self._desk = desk
        self._seconds = 0.0

    @property
    def _page(self) -> int:
        return int(self._seconds // PAGE_SECONDS)

    def update(self, dt: float) -> bool:
        before, self._seconds = self._page, self._seconds + dt
        return self._page != before

    def draw(self, ui: Ui) -> None:
        overview, urls = self._desk.overview, self._desk.hosted.urls
        assert overview.evening
        ui.backdrop()
        top, box = ui.area.inset(14, 12).cut_top(48, 10)
        back, top = top.cut_left(56, 14)
        ui.button("back", back, None, self.back, "quiet", icon="back")
        if overview.lists and not overview.evening.over:
            series, top = top.cut_right(130, 10)
            ui.text(
                say("club.series", number=len(overview.lists)),
                series,
                26,
                display=True,
                align="right",
            )
        ui.text(
            overview.charter.name or say("club.desk.title"),
            top,
            30,
            ui.theme.gold,
            display=True,
            elide=True,
        )
        if overview.evening.over:
            self._draw_standings(ui, box.centered(900, box.h), overview)
            return
        side, main = (
            box.cut_bottom(box.h * 0.45, 10) if ui.portrait else box.cut_right(box.w * 0.37, 12)
        )
        if overview.lists:
            self._draw_tables(ui, main, overview)
        else:
            self._draw_present(ui, main, overview)
        if overview.sheets:
            if urls:
                code, side = side.cut_bottom(max(84, side.h * 0.2), _GAP)
                self._draw_small_code(ui, code, urls[0])
            self._draw_standings(ui, side, overview)
        elif urls:
            draw_phone_code(ui, side, urls[0])

    def _draw_small_code(self, ui: Ui, box: Box, url: str) -> None:
        ui.panel(box)
        code, address = box.inset(5).cut_left(box.h - 10, 6)
        draw_code(ui, code, url)
        ui.text(typed(url), address, 22, ui.theme.gold, align="center", display=True)

    def _draw_present(self, ui: Ui, box: Box, overview: Overview) -> None:
        assert overview.evening
        ui.panel(box)
        present = overview.evening.present
        top, box = box.inset(14, 10).cut_top(34, 4)
        ui.text(say("club.wall.here", count=len(present)), top, 22, ui.theme.gold, display=True)
        _, cells = _cells(ui, box, len(present), lambda size: (size * 9, size * 1.2))
        for member, (cell, size) in zip(present[::-1], cells, strict=False):
            ui.text(overview.name(member), cell, size, bold=True, elide=True)

    def _draw_tables(self, ui: Ui, box: Box, overview: Overview) -> None:
        series, lists = len(overview.lists) - 1, overview.lists[-1]
        pages, cells = _cells(
            ui, box, len(lists), lambda size: (size * _CARD_WIDTH, card_height(lists, size))
        )
        for index, (cell, size) in zip(
            range(self._page % pages * len(cells), len(lists)), cells, strict=False
        ):
            ui.panel(cell)
            draw_card(ui, cell, overview, series, index, size, public=True)

    def _draw_standings(self, ui: Ui, box: Box, overview: Overview) -> None:
        ui.panel(box)
        top, box = box.inset(14, 8).cut_top(32, 2)
        ui.text(say("club.report.standings"), top, 22, ui.theme.gold, display=True)
        placings = overview.standings
        pages, cells = _cells(
            ui, box, len(placings), lambda size: (size * 13, size * 1.2), by_columns=True
        )
        if pages > 1:
            ui.text(f"{self._page % pages + 1} / {pages}", top, 16, ui.theme.muted, align="right")
        for placing, (cell, size) in zip(
            placings[self._page % pages * len(cells) :], cells, strict=False
        ):
            place, rest = cell.cut_left(size * 1.8, size * 0.5)
            total, name = rest.cut_right(size * 4, 4)
            ink = ui.theme.gold if placing.place == 1 else None
            ui.text(str(placing.place), place, size, ui.theme.muted, align="right")
            ui.text(overview.name(placing.member), name, size, ink, bold=True, elide=True)
            ui.text(
                shown(rounded(placing.total), ui.words), total, size, ink, bold=True, align="right"
            )


def _cells(
    ui: Ui,
    box: Box,
    count: int,
    needs: Callable[[float], tuple[float, float]],
    by_columns: bool = False,
) -> tuple[int, list[tuple[Box, float]]]:
    """How many pages so many things take, and a page's boxes with their size of text."""
    for size in [size for size in _SIZES if size >= 16 or size * ui.scale >= _LEAST_PIXELS]:
        width, height = needs(size)
        gap = min(_GAP, height / 8)
        across, down = (
            max(1, int((box.w + gap) // (width + gap))),
            max(1, int((box.h + gap) // (height + gap))),
        )
        if across * down >= count:
            break
    used = box._replace(h=min(box.h, down * (height + gap) - gap))
    if by_columns:
        across = min(across, max(1, -(-count // down)))
        cells = [
            cell for column in used.columns(across, 3 * _GAP) for cell in column.rows(down, gap)
        ]
    else:
        cells = used.grid(across, down, gap)
    return max(1, -(-count // len(cells))), [(cell, size) for cell in cells]

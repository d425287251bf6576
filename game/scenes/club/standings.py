"""The standings of the evening and of the season, and duplicate's deals compared."""

from collections.abc import Callable
from functools import partial

from game.club import reports
from game.club.overview import Overview
from game.club.screens import saved_deals
from game.logic.club.grid import Grid
from game.logic.games import GAMES
from game.logic.text import say
from game.printing.cells import heading, shown
from game.scenes.club.desk import Desk
from game.scenes.review.scene import ReviewScene
from game.ui.box import Box
from game.ui.lists import Column, Row, list_box
from game.ui.widgets import Ui

_UNIT = 52
"""The width of a grid's column of width 1."""
_LEAST_LABEL = 200


def draw_grid(
    ui: Ui,
    name: str,
    box: Box,
    grid: Grid,
    lead: int,
    on_pick: Callable[[int], object] = lambda row: None,
) -> None:
    """The first `lead` columns make up a row's label. The others follow as far as they fit."""
    if not grid.rows:
        ui.panel(box)
        ui.text(say("club.standings.none"), box.inset(24), 18, align="center", wrap=True)
        return
    kept, room = [], box.w - _LEAST_LABEL
    for at, column in list(enumerate(grid.columns))[lead:]:
        if (room := room - column.width * _UNIT - 8) >= 0:
            kept.append(at)
    words = ui.words
    rows = [
        Row(
            at,
            "   ".join(filter(None, (shown(cell, words) for cell in row.cells[:lead]))),
            [shown(row.cells[c], words) for c in kept],
        )
        for at, row in enumerate(grid.rows)
    ]
    columns = [
        Column(heading(grid.columns[at], words), grid.columns[at].width * _UNIT) for at in kept
    ]
    title = " · ".join(heading(column, words) for column in grid.columns[:lead])
    list_box(ui, name, box, rows, on_pick, columns, title)


def season_grid(desk: Desk, overview: Overview) -> Grid:
    """Of the game that the club played last."""
    game = overview.evening.programme.game if overview.evening else "skat"
    return reports.season_grid(
        overview, desk.hosted.do(lambda club: club.store.evenings()), GAMES[game].family
    )


class StandingsTab:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._chosen = "evening"
        self._series: int | None = None
        """The one to compare, from 0. None is the latest."""
        self._made: tuple[object, Grid] | None = None

    def draw(self, ui: Ui, box: Box) -> None:
        overview = self._desk.overview
        duplicate = overview.evening and overview.evening.programme.duplicate and overview.sheets
        offered = [
            name
            for name, there in (
                ("evening", overview.evening),
                ("compare", duplicate),
                ("season", True),
            )
            if there
        ]
        chosen = self._chosen if self._chosen in offered else offered[0]
        if len(offered) > 1:
            bar, box = box.cut_top(48, 6)
            options = [(name, say(f"club.standings.{name}")) for name in offered]
            ui.choice(
                "show", bar.centered(520, bar.h), options, chosen, partial(setattr, self, "_chosen")
            )
        started = len(overview.sheets)
        series = started - 1 if self._series is None else min(self._series, started - 1)
        if chosen == "compare" and started > 1:
            bar, box = box.cut_bottom(48, 6)
            less, more = (
                partial(setattr, self, "_series", to) if 0 <= to < started else None
                for to in (series - 1, series + 1)
            )
            label = say("club.series", number=series + 1)
            ui.stepper("series", bar.centered(320, bar.h), label, less, more)
        key = overview, chosen, series, ui.portrait
        if self._made is None or self._made[0] != key:
            self._made = key, self._grid(overview, chosen, series, ui.portrait)
        grid = self._made[1]
        if chosen == "compare":
            draw_grid(ui, "standings", box, grid, 3, partial(self._review, overview, series, grid))
        else:
            draw_grid(ui, "standings", box, grid, 2)

    def _grid(self, overview: Overview, chosen: str, series: int, brief: bool) -> Grid:
        if chosen == "compare":
            return reports.comparison_grid(overview, series)
        return (
            season_grid(self._desk, overview)
            if chosen == "season"
            else reports.standings_grid(overview, brief)
        )

    def _review(self, overview: Overview, series: int, grid: Grid, row: int) -> None:
        """Card by card. The grid has only the deals that every table has played."""
        number, table, evening = *grid.rows[row].cells[:2], overview.evening
        assert evening and isinstance(table, int)
        where = evening, series, table - 1, overview.names
        deals = self._desk.hosted.do(lambda club: list(saved_deals(club.store.saves, *where)))
        if deal := next((deal for deal in deals if deal.number == number), None):
            names = [deal.names[player] for player in deal.log.plan.players]
            self._desk.ctx.push(ReviewScene(self._desk.ctx, deal.log, names, None))

"""Saving the draw, the lists and the standings as PDF or CSV."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Any, NamedTuple

from game.club import reports
from game.club.overview import Overview
from game.logic.club.evening import Programme
from game.logic.club.grid import Grid
from game.logic.text import Text, say
from game.printing.files import FORMATS
from game.scenes.club.desk import Desk
from game.scenes.club.standings import season_grid
from game.scenes.printing import print_grids
from game.ui.forms import ChoiceField, FormDialog


class Offer(NamedTuple):
    label: Text
    grids: Callable[[], list[Grid]]


class Printer:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk

    def ask(self, overview: Overview | None = None) -> None:
        overview = overview or self._desk.overview
        self._ask(overview, self._offers(overview))

    def ask_for_list(self, series: int, index: int) -> None:
        overview, words = self._desk.overview, self._desk.ctx.words
        label = say("club.tables.heading", table=index + 1, series=series + 1)
        offer = Offer(label, lambda: [reports.list_grid(overview, series, index, words)])
        self._ask(overview, {f"list-{series + 1}-{index + 1}": offer})

    def _offers(self, overview: Overview) -> dict[str, Offer]:
        words, offers = self._desk.ctx.words, {}
        programme = overview.evening.programme if overview.evening else Programme()

        def one(make: Callable[..., Grid], *given: object) -> Callable[[], list[Grid]]:
            return lambda: [make(*given)]

        def lists(series: int) -> list[Grid]:
            return [
                reports.list_grid(overview, series, at, words)
                for at in range(len(overview.lists[series]))
            ]

        if overview.sheets:
            offers["standings"] = Offer(
                say("club.report.standings"), one(reports.standings_grid, overview)
            )
        for series in reversed(range(len(overview.lists))):
            number = series + 1
            offers[f"draw-{number}"] = Offer(
                say("club.print.draw", number=number), one(reports.draw_grid, overview, series)
            )
            offers[f"lists-{number}"] = Offer(
                say("club.print.lists", number=number), partial(lists, series)
            )
            if programme.duplicate and reports.deals_compared(overview, series):
                compared = one(reports.comparison_grid, overview, series)
                offers[f"comparison-{number}"] = Offer(
                    say("club.print.comparison", number=number), compared
                )
        for size in programme.tables.SIZES:
            offers[f"blank-{size}"] = Offer(
                say("club.print.blank", size=size), one(reports.blank_grid, programme, size, words)
            )
        offers["season"] = Offer(say("club.report.season"), one(season_grid, self._desk, overview))
        return offers

    def _ask(self, overview: Overview, offers: dict[str, Offer]) -> None:
        ctx, title = self._desk.ctx, say("club.desk.print")
        day = overview.evening.date if overview.evening else date.today().isoformat()

        def chosen(values: dict[str, Any]) -> None:
            what = values["what"]
            print_grids(ctx, offers[what].grids(), f"{day}-{what}", ctx.words, values["format"])

        fields = [
            ChoiceField(
                "what",
                say("club.print.what"),
                next(iter(offers)),
                [(k, o.label) for k, o in offers.items()],
            ),
            ChoiceField(
                "format",
                say("club.print.format"),
                "pdf",
                [(f, say(f"club.print.{f}")) for f in FORMATS],
            ),
        ]
        ctx.push(FormDialog(title, fields, chosen))

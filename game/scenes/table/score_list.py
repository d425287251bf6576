"""The score list: every deal's scores and the running totals, by round or set."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from game.logic.games import GAMES
from game.logic.result import Outcome
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.context import Context
from game.scenes.table.look_back import Overlay
from game.scenes.table.marks import score_colour
from game.scenes.table.plates import Sitter
from game.scenes.table.styles import style_of
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import numeral, signed

ROW = 38


class Row(NamedTuple):
    """A deal, or without a number the heading of a section with its sums."""

    number: int | None
    label: Text
    scores: list[int]
    totals: list[int]
    declarer: int | None = None
    """Like the scores and totals, by player."""


def rows_of(terms: Terms, outcomes: Sequence[Outcome]) -> Iterator[Row]:
    game, counted = GAMES[terms.game], 0
    for section, group in groupby(outcomes, lambda outcome: outcome.plan.section):
        deals, before = [], game.totals(terms, outcomes[:counted])
        for outcome in group:
            counted += 1
            players, result = outcome.plan.players, outcome.result
            if result.void:
                continue
            scores = [score for _, score in sorted(zip(players, result.scores, strict=True))]
            declarer = None if result.declarer is None else players[result.declarer]
            label = result.label
            if result.multiplier > 1:
                label = say("table.times", game=label, times=result.multiplier)
            totals = game.totals(terms, outcomes[:counted])
            deals.append(Row(outcome.plan.number, label, scores, totals, declarer))
        if deals:
            sums = [now - then for now, then in zip(deals[-1].totals, before, strict=True)]
            yield Row(None, say(style_of(terms.game).section, number=section), sums, [])
            yield from deals


class ScoreList(Overlay):
    def __init__(
        self, ctx: Context, view: View, players: Sequence[Sitter], outcomes: Sequence[Outcome]
    ) -> None:
        """`players` are by place, not by seat."""
        super().__init__(ctx, view, players)
        self.rows = list(rows_of(view.terms, outcomes))
        self.totals = GAMES[view.terms.game].totals(view.terms, outcomes)

    def draw(self, ui: Ui) -> None:
        theme = ui.theme
        body = self.frame(ui, say("table.score_list"), 760, 76 + ROW * max(len(self.rows), 3))
        head, body = body.cut_top(26, 2)
        foot, body = body.cut_bottom(42, 6)
        if "deals" not in ui.memory.scrollers:
            ui.scroll_to("deals", math.inf)
        bar = 10 if len(self.rows) * ROW > body.h + 0.5 else 0
        for player, cell in zip(self.sitters, self._cells(head.cut_right(bar)[1])[1], strict=True):
            ui.text(player.name, cell.inset(2, 0), 17, bold=True, align="center", elide=True)
        if not self.rows:
            ui.text(say("table.no_deals"), body, 17, theme.muted, align="center")
        for number, box in ui.rows("deals", body, len(self.rows), ROW, 0):
            self._draw_row(ui, box, self.rows[number])
        ui.plate(foot, theme.night, theme.gold, radius=10)
        label, cells = self._cells(foot.cut_right(bar)[1])
        ui.text(say("table.total"), label, 18, theme.gold, bold=True)
        for total, cell in zip(self.totals, cells, strict=True):
            ui.text(signed(total), cell, 22, theme.gold, align="center", display=True)

    def _cells(self, box: Box) -> tuple[Box, list[Box]]:
        label, rest = box.inset(8, 0).cut_left(box.w * 0.33, 4)
        return label, rest.columns(len(self.sitters))

    def _draw_row(self, ui: Ui, box: Box, row: Row) -> None:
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

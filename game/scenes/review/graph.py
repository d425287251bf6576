"""The open-card value after each card, with the cards that cost something marked."""

from collections.abc import Callable
from itertools import pairwise

from game.logic.text import say
from game.scenes.review.analysis import Analysis
from game.ui.box import Box, Point
from game.ui.controls import Control
from game.ui.motion import clamp
from game.ui.theme import BLACK, faded, mix
from game.ui.widgets import Ui
from game.words import numeral


def figure(value: float, exact: bool = True) -> str:
    return ("" if exact else "≈") + numeral(round(value))


class Graph:
    def __init__(self, ui: Ui, box: Box, analysis: Analysis) -> None:
        self.ui = ui
        self.box = box
        self.analysis = analysis
        self.title, rest = box.inset(10, 6).cut_top(16, 10)
        self.scale, self.plot = rest.cut_bottom(6)[1].cut_left(30, 8)
        known = list(analysis.values.values())
        self.open = known[0].open if known else None
        levels = [level for value in known for level in (value.before, value.after)]
        if self.open and self.open.target is not None:
            levels.append(self.open.target)
        self.low, self.high = min(levels, default=0), max(levels, default=0)

    def draw(self, on_screen: int, go_to: Callable[[int], None]) -> None:
        """`on_screen` is the move just made. A tap or a drag calls `go_to` with a move."""
        ui, cards = self.ui, self.analysis.cards

        def point(at: Point) -> None:
            share = clamp((at[0] - self.plot.x) / self.plot.w)
            go_to(cards[max(0, round(share * len(cards)) - 1)])

        control = Control("graph", self.box, on_point=point, on_drag=lambda drag: point(drag.pos))
        control.focusable, control.enabled = False, bool(cards)
        ui.add(control)
        ui.plate(self.box, mix(ui.theme.panel, BLACK, 0.3), ui.theme.edge)
        if not self.open:
            key = "failed" if self.analysis.failed else "thinking" if cards else "no_play"
            ui.text(
                say(f"review.{key}"),
                self.box.inset(10),
                14,
                ui.theme.muted,
                align="center",
                wrap=True,
            )
            return
        ui.text(say("review.graph", unit=self.open.unit), self.title, 12, ui.theme.muted)
        self._levels()
        x = self._x(sum(number <= on_screen for number in cards))
        ui.line([(x, self.plot.y - 5), (x, self.plot.bottom + 5)], ui.theme.text, 1.5)
        self._curve()
        self._marks()

    def _x(self, cards_played: int) -> float:
        return self.plot.x + self.plot.w * cards_played / len(self.analysis.cards)

    def _y(self, value: float) -> float:
        span = self.high - self.low
        return self.plot.bottom - self.plot.h * ((value - self.low) / span if span else 0.5)

    def _levels(self) -> None:
        """The target's line, and the extremes where there is room to name them."""
        ui, target = self.ui, self.open.target if self.open else None
        labelled: list[float] = []
        for level in (target, self.high, self.low):
            if level is None or any(abs(self._y(level) - other) < 14 for other in labelled):
                continue
            y, color = self._y(level), ui.theme.text if level == target else ui.theme.muted
            labelled.append(y)
            label = Box(self.scale.x, y - 8, self.scale.w, 16)
            ui.text(figure(level), label, 12, color, bold=level == target, align="right")
            rule = mix(ui.theme.panel, color, 0.6 if level == target else 0.25)
            ui.line([(self.plot.x, y), (self.plot.right, y)], rule)

    def _curve(self) -> None:
        values, before = self.analysis.values, None
        for index, number in enumerate(self.analysis.cards):
            value = values.get(number)
            if value:
                start = (self._x(index), self._y(before.after if before else value.before))
                ends = [start, (self._x(index + 1), self._y(value.after))]
                for dash in [ends] if value.open.exact else _dashes(*ends):
                    self.ui.line(dash, self.ui.theme.gold, 2.5)
            before = value

    def _marks(self) -> None:
        """A disc for a mistake and a ring for bad luck; a large one where the deal turned."""
        ui, theme = self.ui, self.ui.theme
        for number in self.analysis.costly:
            value, judgement = self.analysis.values[number], self.analysis.judgements.get(number)
            center = (self._x(self.analysis.cards.index(number) + 1), self._y(value.after))
            side = 15 if value.turned else 9
            mistake = judgement and judgement.better
            fill = theme.bad if mistake else theme.panel
            edge = faded(theme.paper, 1 if judgement else 0.4)
            ui.plate(Box.around(center, side, side), fill, edge, side, 2 if value.turned else 1.2)


def _dashes(start: Point, end: Point) -> list[list[Point]]:
    count = 2 * max(1, round(abs(end[1] - start[1]) / 10))
    points = [
        (
            start[0] + (end[0] - start[0]) * step / count,
            start[1] + (end[1] - start[1]) * step / count,
        )
        for step in range(count + 1)
    ]
    return [list(pair) for pair in pairwise(points)][::2]

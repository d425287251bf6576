"""A chart of running totals. Each line has its own mark and ends in its player's name."""

import math
from collections.abc import Sequence

from game.ui.box import Box, Point
from game.ui.motion import lerp
from game.ui.theme import Color, mix
from game.ui.widgets import Ui
from game.words import signed

_LABEL = 17


def draw_chart(ui: Ui, box: Box, names: Sequence[str], series: Sequence[Sequence[int]]) -> None:
    theme = ui.theme
    widest = max(ui.text_width(name, 14, True) for name in names)
    legend, plot = box.inset(0, 9).cut_right(min(widest + 2, box.w * 0.2) + 46, 20)
    axis, plot = plot.cut_left(38, 6)
    values = [value for line in series for value in line]
    step = _round_step((max(values) - min(values)) / max(1, min(5, plot.h // 40)))
    low, high = min(values) // step * step, max(-(-max(values) // step) * step, min(values) + 1)

    def height_of(value: float) -> float:
        return lerp(plot.bottom, plot.y, (value - low) / (high - low))

    for level in range(low, high + 1, step):
        y = height_of(level)
        rule = theme.muted if level == 0 else mix(theme.panel, theme.muted, 0.2)
        ui.line([(plot.x, y), (plot.right, y)], rule)
        figure = Box.around((axis.cx, y), axis.w, 14)
        ui.text(signed(level).lstrip("+"), figure, 12, theme.muted, align="right")
    ends = _apart([height_of(line[-1]) for line in series], plot.y, plot.bottom)
    for player in reversed(range(len(series))):
        line, color = series[player], theme.seats[player % len(theme.seats)]
        pitch = plot.w / max(1, len(line) - 1)
        points: list[Point] = [(plot.x + pitch * i, height_of(v)) for i, v in enumerate(line)]
        ui.line(points, color, 2.5)
        ui.line([points[-1], (legend.x - 9, ends[player])], color)
        for point in (*points[1 : -1 : math.ceil(16 / pitch)], (legend.x - 9, ends[player])):
            _mark(ui, point, player, color)
        total, name = Box(legend.x, ends[player] - _LABEL / 2, legend.w, _LABEL).cut_right(42, 4)
        ui.text(names[player], name, 14, color, bold=True, elide=True)
        ui.text(signed(line[-1]), total, 14, bold=True, align="right")


def _mark(ui: Ui, point: Point, player: int, color: Color) -> None:
    """A dot or a square, full or hollow. A partner's hollow one shows round the full one."""
    hollow, radius = player >= 2, 1 if player % 2 else 6
    box = Box.around(point, *(12, 12) if hollow else (7, 7))
    ui.plate(box, ui.theme.panel if hollow else color, color, radius, edge_width=2)


def _round_step(least: float) -> int:
    power = int(10 ** math.floor(math.log10(max(least, 10))))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _apart(wanted: list[float], top: float, bottom: float) -> list[float]:
    """The labels' heights, moved as little as keeps them from touching."""
    order = sorted(range(len(wanted)), key=wanted.__getitem__)
    placed = list(wanted)
    for index in order:
        placed[index] = max(placed[index], top)
        top = placed[index] + _LABEL
    for index in reversed(order):
        placed[index] = min(placed[index], bottom)
        bottom = placed[index] - _LABEL
    return placed

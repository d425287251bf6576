"""A chart of running totals. Each line ends in its player's name, so colour is only a help."""

import math
from collections.abc import Sequence

from game.ui.box import Box, Point
from game.ui.motion import lerp
from game.ui.theme import mix
from game.ui.widgets import Ui

_LABEL = 17


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def draw_chart(ui: Ui, box: Box, names: Sequence[str], series: Sequence[Sequence[int]]) -> None:
    theme = ui.theme
    widest = max(ui.text_width(name, 14, True) for name in names)
    legend, plot = box.inset(0, 9).cut_right(min(widest + 2, box.w * 0.2) + 46, 14)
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
        for point in points if pitch > 14 else points[-1:]:
            ui.plate(Box.around(point, 7, 7), color, radius=4)
        ui.line([points[-1], (legend.x - 3, ends[player])], color)
        total, name = Box(legend.x, ends[player] - _LABEL / 2, legend.w, _LABEL).cut_right(42, 4)
        ui.text(names[player], name, 14, color, bold=True, elide=True)
        ui.text(signed(line[-1]), total, 14, bold=True, align="right")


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

"""The rating's figures, and its course with the interval around it."""

from collections.abc import Sequence
from math import ceil, floor

from game.ai.matches import Estimate
from game.logic.text import Text, say
from game.ui.box import Box
from game.ui.motion import lerp
from game.ui.theme import mix
from game.ui.widgets import Ui
from game.words import numeral

_STEP = 5


def decimal(value: float, sign: bool = True) -> Text:
    tenths = round(10 * value)
    prefix = "−" if tenths < 0 else "+" if sign and tenths else ""
    return say("progress.decimal", whole=f"{prefix}{abs(tenths) // 10}", tenths=abs(tenths) % 10)


def with_margin(found: Estimate) -> Text:
    return say("progress.estimate", mean=decimal(found.mean), margin=decimal(found.margin, False))


def draw_course(ui: Ui, box: Box, course: Sequence[tuple[int, Estimate]]) -> None:
    theme = ui.theme
    foot, plot = box.cut_bottom(16, 8)
    axis, plot = plot.cut_top(6)[1].cut_left(30, 6)
    lowest = min(found.mean - found.margin for _, found in course)
    highest = max(found.mean + found.margin for _, found in course)
    low, high = min(floor(lowest / _STEP), -1) * _STEP, max(ceil(highest / _STEP), 0) * _STEP

    def height_of(value: float) -> float:
        return lerp(plot.bottom, plot.y, (value - low) / (high - low))

    columns = plot.columns(len(course))
    for (_, found), column in zip(course, columns, strict=True):
        top, bottom = height_of(found.mean + found.margin), height_of(found.mean - found.margin)
        band = Box(column.x, top, column.w + 1, max(bottom - top, 1))
        ui.plate(band, mix(theme.panel, theme.gold, 0.25), radius=0)
    for level in (0, low):
        y = height_of(level)
        ui.line([(plot.x, y), (plot.right, y)], mix(theme.panel, theme.muted, 0.3 if level else 1))
        ui.text(
            numeral(level), Box.around((axis.cx, y), axis.w, 14), 12, theme.muted, align="right"
        )
    line = [
        (column.cx, height_of(found.mean))
        for (_, found), column in zip(course, columns, strict=True)
    ]
    ui.line([(plot.x, line[0][1]), *line, (plot.right, line[-1][1])], theme.gold, 2.5)
    left, right = Box(plot.x, foot.y, plot.w, foot.h).columns(2)
    ui.text(say("progress.after", count=course[0][0]), left, 12, theme.muted)
    if len(course) > 1:
        ui.text(say("progress.after", count=course[-1][0]), right, 12, theme.muted, align="right")

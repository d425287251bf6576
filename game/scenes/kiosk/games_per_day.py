"""A bar for each day's games."""

from collections.abc import Sequence

from game.logic.text import say
from game.store.kiosk_games import Day
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui

DAYS = 14


def draw_games_per_day(ui: Ui, box: Box, days: Sequence[Day]) -> None:
    """An upright screen has room for one week."""
    theme, days = ui.theme, days[-7:] if ui.portrait else days
    started, finished = sum(day.started for day in days), sum(day.finished for day in days)
    top, box = box.cut_top(44 if ui.portrait else 26, 6)
    summary = say("kiosk.days", count=len(days), started=started, finished=finished)
    ui.text(summary, top, 17, bold=True, wrap=True)
    most = max(1, *(day.started for day in days))
    for day, column in zip(days, box.columns(len(days), 6), strict=True):
        date, column = column.cut_bottom(20, 4)
        label = say("kiosk.day", day=day.day.day, month=day.day.month)
        ui.text(label, date, 14, theme.muted, align="center")
        bar = column.cut_bottom(max(2, (column.h - 24) * day.started / most))[0]
        ui.plate(bar, faded(theme.gold, 0.35), radius=4)
        ui.plate(column.cut_bottom((column.h - 24) * day.finished / most)[0], theme.gold, radius=4)
        count = Box(column.x, bar.y - 24, column.w, 22)
        ui.text(str(day.started), count, 17, bold=True, align="center")

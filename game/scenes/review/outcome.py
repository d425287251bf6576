"""The result, on the felt that the last trick has left empty."""

from game.logic.result import Result, running_totals
from game.ui.box import Box
from game.ui.widgets import Ui
from game.words import numeral, signed

_LINE, _HEADLINE, _SCORES = 22, 52, 44


def draw_outcome(ui: Ui, room: Box, result: Result, names: tuple[str, ...]) -> None:
    theme = ui.theme
    box = room.centered(420, _HEADLINE + _LINE * len(result.lines) + _SCORES + 32)
    ui.cover(box)
    ui.panel(box, edge=theme.gold)
    top, box = box.inset(14, 10).cut_top(_HEADLINE, 4)
    ui.text(result.headline, top, 21, theme.gold, bold=True, align="center", wrap=True)
    scores, box = box.cut_bottom(_SCORES, 8)
    with ui.scroll("working", box, _LINE * len(result.lines)) as content:
        rows = content.rows(len(result.lines))
        for line, total, row in zip(result.lines, running_totals(result.lines), rows, strict=True):
            right, row = row.cut_right(52, 6)
            ui.text(line.reason, row, 15, elide=True)
            ui.text(numeral(total), right, 15, theme.muted, bold=True, align="right")
    for name, score, cell in zip(names, result.scores, scores.columns(len(names), 6), strict=True):
        label, figure = cell.rows((18, 26))
        ui.text(name, label, 13, theme.muted, align="center", elide=True)
        ink = theme.good if score > 0 else theme.bad if score < 0 else theme.muted
        ui.text(signed(score), figure, 20, ink, bold=True, align="center")

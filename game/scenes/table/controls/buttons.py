"""Calls as buttons: a plain row of them, or a bid with its jumps."""

from functools import partial

from game.present.model import BidSteps, Button, CallRow
from game.scenes.table.board.geometry import BAR, Layout
from game.scenes.table.board.marks import alarm, halo
from game.scenes.table.controls.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Ui

GAP = 8
WIDEST = 220


class RowControl:
    def __init__(self, turn: Turn, model: CallRow) -> None:
        self.turn = turn
        self.model = model

    def draw(self, ui: Ui, layout: Layout) -> None:
        buttons = self.model.buttons
        columns = min(len(buttons), 3)
        rows = [buttons[first : first + columns] for first in range(0, len(buttons), columns)]
        wordy = any(b.detail and ui.text_width(b.detail, 15) > WIDEST for b in buttons)
        room = layout.middle.centered(columns * WIDEST + 80 * wordy, layout.middle.h)
        shares = [2 if wordy and button.detail else 1 for button in rows[0]]
        widths = [cell.w for cell in room.columns(shares, GAP)]
        details = [ui.text_height(b.detail, max(widths) - 20, 15) for b in buttons if b.detail]
        height = max(58, 36 + max(details, default=0))
        foot = room.cut_bottom(len(rows) * (height + GAP) - GAP)[0].moved(0, -3)
        first = next((button for button in buttons if button.enabled), None)
        for row, box in zip(rows, foot.rows(len(rows), GAP), strict=True):
            for button, cell in zip(row, box.columns(shares[: len(row)], GAP), strict=True):
                draw_call(ui, cell, self.turn, button, button is first)


class StepsControl:
    def __init__(self, turn: Turn, model: BidSteps) -> None:
        self.turn = turn
        self.model = model
        self.step = 0

    def draw(self, ui: Ui, layout: Layout) -> None:
        steps, buttons = self.model.steps, self.model.buttons
        jumps = len(steps) > 1
        row = layout.middle.cut_bottom(60)[0].moved(0, -3).centered(420, 60)
        shares = (3 if jumps else 2, *[2] * len(buttons))
        left, *cells = row.columns(shares, 14 if jumps else 8)
        if jumps:
            less, left = left.cut_left(BAR, 4)
            more, left = left.cut_right(BAR, 4)
            for name, box, way in (("minus", less, -1), ("plus", more, 1)):
                there = 0 <= self.step + way < len(steps)
                ui.button(name, box, None, partial(self._move, way), icon=name, enabled=there)
        if steps:
            draw_call(ui, left, self.turn, steps[self.step], first=True, size=28)
        for button, cell in zip(buttons, cells, strict=True):
            draw_call(ui, cell, self.turn, button)

    def _move(self, way: int) -> None:
        self.step += way


def draw_call(
    ui: Ui, box: Box, turn: Turn, button: Button, first: bool = False, size: float = 21
) -> None:
    press = partial(turn.press, button)
    ui.button(
        button.name,
        box,
        button.label,
        press,
        button.kind,
        detail=button.detail,
        enabled=button.enabled,
        on_refused=press,
        size=size,
        default=first,
    )
    mark_call(ui, box, turn, button)


def mark_call(ui: Ui, box: Box, turn: Turn, button: Button) -> None:
    if button.warning:
        alarm(ui, (box.x + 7, box.y + 4))
    if turn.advises(button) and button.order is None:
        halo(ui, box)

"""Questions and menus that lie over a scene."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.ui.box import Box, Point
from game.ui.canvas import Label
from game.ui.controls import Do
from game.ui.scene import Scene
from game.ui.theme import BLACK, faded
from game.ui.widgets import Kind, Ui

_PAD = 22
_BUTTON = 52
_GAP = 10


class Answer(NamedTuple):
    name: str
    label: Label
    action: Do | None = None
    """Called after the dialog has closed."""
    kind: Kind = "plain"
    icon: str | None = None
    detail: Label | None = None


def sheet(ui: Ui, width: float, height: float) -> Box:
    """Draw an overlay's panel in the middle of the screen, and return its box."""
    box = ui.area.inset(10).centered(width, height)
    ui.plate(box.moved(0, 6), faded(BLACK, 0.4), radius=20)
    ui.plate(box, ui.theme.panel, ui.theme.gold, radius=20, edge_width=2)
    return box


class Dialog(Scene):
    """Any answer closes it. So does Escape, which calls `on_dismiss`."""

    overlay = True
    width = 520

    def __init__(
        self,
        title: Label,
        body: Label | None,
        answers: Sequence[Answer],
        on_dismiss: Do | None = None,
    ) -> None:
        self.title = title
        self.body = body
        self.answers = answers
        self.on_dismiss = on_dismiss
        self._box = Box(0, 0, 0, 0)

    def back(self) -> None:
        self._answer(self.on_dismiss)

    def _answer(self, action: Do | None) -> None:
        self.close()
        if action:
            action()

    def _columns(self, ui: Ui, width: float) -> int:
        widest = max(ui.text_width(a.label, 18, True) + 32 * bool(a.icon) for a in self.answers)
        return len(self.answers) if (widest + 24) * len(self.answers) <= width else 1

    def draw(self, ui: Ui) -> None:
        width = min(self.width, ui.area.w - 20) - 2 * _PAD
        columns = self._columns(ui, width)
        if columns == 1 and len(self.answers) > 5 and not ui.portrait:
            columns, width = 2, 620
        rows = -(-len(self.answers) // columns)
        title = min(ui.text_height(self.title, width, 24, display=True), 92)
        body = ui.text_height(self.body, width - 10, 18) if self.body else 0
        buttons = rows * (_BUTTON + _GAP) - _GAP
        height = title + 14 + (body + 22 if body else 0) + buttons + 2 * _PAD
        self._box = sheet(ui, width + 2 * _PAD, height)
        top, rest = self._box.inset(_PAD).cut_top(title, 14)
        gold = ui.theme.gold
        ui.text(self.title, top, 24, gold, align="center", wrap=True, elide=True, display=True)
        if self.body:
            rest, middle = rest.cut_bottom(min(buttons, rest.h - 22 - min(body, 70)), 22)
            with ui.scroll("body", middle, body) as content:
                ui.text(self.body, content.centered(width - 10, body), align="center", wrap=True)
        with ui.scroll("answers", rest, buttons) as content:
            for answer, cell in zip(self.answers, content.grid(columns, rows, _GAP), strict=False):
                name, label, action, kind, icon, detail = answer
                answered = partial(self._answer, action)
                ui.button(name, cell, label, answered, kind, icon=icon, detail=detail)


class Menu(Dialog):
    """Buttons one under another. A tap beside it closes it."""

    width = 380

    def __init__(
        self, title: Label, answers: Sequence[Answer], on_dismiss: Do | None = None
    ) -> None:
        super().__init__(title, None, answers, on_dismiss)

    def _columns(self, ui: Ui, width: float) -> int:
        return 1

    def tapped(self, point: Point) -> None:
        if not self._box.contains(point):
            self.back()

"""Calls as large cards, each of which says what follows from it."""

from functools import partial

from game.present.model import Button, CallCards
from game.scenes.table.board.geometry import Layout
from game.scenes.table.controls.buttons import mark_call
from game.scenes.table.controls.game_picker import GAP, choice_panel
from game.scenes.table.controls.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Ui


class CardsControl:
    def __init__(self, turn: Turn, model: CallCards) -> None:
        self.turn = turn
        self.model = model

    def draw(self, ui: Ui, layout: Layout) -> None:
        buttons, tall = self.model.buttons, layout.portrait
        box = choice_panel(ui, layout, self.turn, 390 if tall else 236).inset(8)
        foot, rest = box.cut_bottom(36 if tall else 22, 4)
        cells = rest.rows(len(buttons), GAP) if tall else rest.columns(len(buttons), GAP)
        for button, cell in zip(buttons, cells, strict=True):
            self._draw_card(ui, cell, button, first=button is buttons[0])
        ui.text(self.model.help, foot, 14, ui.theme.muted, align="center", wrap=True)

    def _draw_card(self, ui: Ui, box: Box, button: Button, first: bool) -> None:
        theme, call, usable = ui.theme, partial(self.turn.press, button), button.enabled
        state = ui.control(button.name, box, call, enabled=usable, on_refused=call, default=first)
        inner = ui.face(box, state, enabled=usable).inset(7, 3)
        worth = ui.say(button.detail or "")
        if box.w > 2 * box.h:
            left, story = inner.cut_left(inner.w * 0.46, 8)
            name, terms = left.centered(left.w, 44).rows((24, 20))
        else:
            name, rest = inner.cut_top(44)
            terms, story = rest.cut_bottom(44, 2)
            worth = worth.replace(", ", "\n")
        size = 17 if box.h > 210 else 14
        ink, gold = (theme.text, theme.gold_light) if usable else (theme.faint, theme.faint)
        ui.text(button.label, name, 18, ink, bold=True, align="center", wrap=True)
        ui.text(button.story or "", story, size, ink, align="center", wrap=True)
        ui.text(worth, terms, size, gold, bold=True, align="center", wrap=True)
        mark_call(ui, box, self.turn, button)

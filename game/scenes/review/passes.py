"""The skat or the kitty as it was dealt, and every card that changed hands."""

from functools import partial

from game.logic.cards import Cards
from game.logic.events import DECK, STOCK, Moved
from game.logic.text import Text, say
from game.logic.view import View
from game.present.presenter import presenter_of
from game.scenes.context import Context, Screen
from game.ui import art
from game.ui.box import Box, Point
from game.ui.dialog import sheet
from game.ui.widgets import Ui

_ROW, _GAP, _CARD = 96, 10, 50


def passes(view: View) -> list[tuple[Text, Cards]]:
    stock = presenter_of(view.terms.game).stock
    moves = [event for event in view.events if isinstance(event, Moved)]
    dealt = tuple(c for m in moves if (m.source, m.target) == (DECK, STOCK) for c in m.cards)

    def place(where: int) -> Text:
        return stock if where == STOCK else say("review.player", seat=where)

    rows = [(say("review.dealt", stock=stock), dealt)] if dealt else []
    for move in view.passes:
        rows.append(
            (say("review.passed", source=place(move.source), target=place(move.target)), move.cards)
        )
    return rows


class Passes(Screen):
    overlay = True

    def __init__(
        self, ctx: Context, game: str, rows: list[tuple[Text, Cards]], names: tuple[str, ...]
    ) -> None:
        super().__init__(ctx)
        self._game = game
        self._names = names
        self._passes = rows

    def tapped(self, point: Point) -> None:
        self.close()

    def draw(self, ui: Ui) -> None:
        ui.words = self.ctx.words_for(self._game).at_table(self._names, None)
        columns = max(1, min(len(self._passes), 2 if ui.portrait else 3))
        rows = max(1, -(-len(self._passes) // columns))
        height = rows * (_ROW + _GAP) - _GAP
        box = sheet(ui, max(columns, 2) * 230 + 32, height + 92).inset(16)
        bar, box = box.cut_top(48, 12)
        close, bar = bar.cut_right(52, 8)
        ui.text(say("review.passes"), bar, 22, ui.theme.gold, bold=True)
        ui.button("close", close, None, self.close, icon="close")
        with ui.scroll("passes", box, height) as content:
            for (label, cards), cell in zip(
                self._passes, content.grid(columns, rows, _GAP), strict=False
            ):
                self._draw_pass(ui, cell, label, cards)

    def _draw_pass(self, ui: Ui, box: Box, label: Text, cards: Cards) -> None:
        top, box = box.cut_top(20, 4)
        ui.text(label, top, 15, ui.theme.muted, bold=True, align="center", elide=True)
        step = min(_CARD + 4, (box.w - _CARD) / max(1, len(cards) - 1))
        sprite = partial(
            art.card_sprite, width=round(_CARD * ui.scale), look=self.ctx.look_for(self._game)
        )
        for index, card in enumerate(cards):
            ui.image(sprite(card), (box.cx + (index - (len(cards) - 1) / 2) * step, box.cy))

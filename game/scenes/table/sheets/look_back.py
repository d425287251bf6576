"""The last trick, with the other cards that may be seen again."""

from game.logic.text import say
from game.present.model import BoardModel, LookBack
from game.scenes.context import Context
from game.scenes.table.board.marks import card_row, tag
from game.scenes.table.sheets.overlay import Overlay
from game.ui.box import Box
from game.ui.widgets import Ui


class LastTrick(Overlay):
    def __init__(self, ctx: Context, board: BoardModel, model: LookBack) -> None:
        super().__init__(ctx, board)
        self.model = model

    def draw(self, ui: Ui) -> None:
        trick, exhibits = self.model.trick, self.model.exhibits
        below = exhibits if trick else exhibits[1:]
        sizes = [len(exhibit.cards) + 1 for exhibit in below]
        title = say("table.last_trick") if trick else exhibits[0].label
        top, rest = self.frame(
            ui, title, max(440, 60 + 48 * sum(sizes)), 200 + 130 * bool(below)
        ).cut_top(190, 10)
        if trick:
            self._draw_trick(ui, top)
        else:
            card_row(ui, exhibits[0].cards, top.centered(top.w, 140))
        for exhibit, box in zip(below, rest.columns(sizes, 10), strict=True):
            label, cards = box.cut_top(24, 4)
            ui.text(exhibit.label, label, 14, ui.theme.muted, True, "center", elide=True)
            card_row(ui, exhibit.cards, cards.cut_top(min(94, 2.6 * rest.w / sum(sizes)))[0])

    def _draw_trick(self, ui: Ui, box: Box) -> None:
        theme, trick = ui.theme, self.model.trick
        best = tuple(played.card for played in trick if played.wins)
        cells = card_row(ui, tuple(played.card for played in trick), box.cut_top(136)[0], best)
        for played, cell in zip(trick, cells, strict=True):
            name = Box(cell.x, cell.bottom + 8, cell.w, 20)
            ui.text(self.names[played.seat], name, 16, bold=True, align="center", elide=True)
            if played.caption:
                colours = (theme.gold, theme.on_gold) if played.wins else (theme.raised, theme.text)
                tag(ui, played.caption, (name.cx, name.bottom + 14), *colours, 12)

"""A titled sheet over the table. A tap beside its controls closes it."""

from game.logic.text import Text
from game.present.model import BoardModel
from game.scenes.context import Context, Screen
from game.ui.box import Box, Point
from game.ui.dialog import sheet
from game.ui.widgets import Ui


class Overlay(Screen):
    overlay = True

    def __init__(self, ctx: Context, board: BoardModel) -> None:
        super().__init__(ctx)
        self.game = board.game
        self.names = board.names

    def frame(self, ui: Ui, title: Text, width: float, height: float) -> Box:
        """Draw the sheet round a body of this size, and return the body's box."""
        ui.look = self.ctx.look_for(self.game)
        ui.words = self.ctx.words_for(self.game).at_table(self.names, None)
        top, body = sheet(ui, width + 32, height + 80).inset(16, 12).cut_top(48, 8)
        close, top = top.cut_right(48, 8)
        ui.text(title, top, 24, ui.theme.gold, display=True)
        ui.button("close", close, None, self.close, icon="close", default=True)
        return body

    def tapped(self, point: Point) -> None:
        self.close()

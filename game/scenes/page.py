"""The frame that the menu screens share."""

from game.scenes.context import Screen
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.widgets import Ui


class Page(Screen):
    """A backdrop, a heading and a `back` button around `body`."""

    widest = 980.0

    def heading(self) -> Label:
        raise NotImplementedError

    def body(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def tools(self, ui: Ui, bar: Box) -> Box:
        """Cut buttons from the right of the heading's bar, and return what is left of it."""
        return bar

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        box = ui.area.inset(14, 12)
        bar, box = box.centered(self.widest, box.h).cut_top(48, 12)
        back, bar = bar.cut_left(56, 14)
        ui.button("back", back, None, self.back, icon="back")
        bar = self.tools(ui, bar)
        ui.text(self.heading(), bar, 28, ui.theme.gold, display=True)
        self.body(ui, box)


def draw_nothing_yet(ui: Ui, box: Box, icon: str, message: Label) -> None:
    picture, words = box.centered(420, 170).cut_top(72, 16)
    ui.icon(icon, picture, ui.theme.on_felt)
    ui.text(message, words, 20, ui.theme.on_felt, align="center", valign="top", wrap=True)

"""The title screen."""

from game.scenes.context import Screen
from game.ui.widgets import Ui


class TitleScene(Screen):
    def draw(self, ui: Ui) -> None:
        ui.backdrop()

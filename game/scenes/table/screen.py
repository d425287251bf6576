"""What the parts of the table's scene may ask of it."""

from collections.abc import Mapping
from typing import Protocol

from game.logic.text import Text
from game.present.model import Button, Page
from game.scenes.addon import AddonButton, Location
from game.ui.box import Box
from game.ui.widgets import Ui


class TableScreen(Protocol):
    @property
    def watch_only(self) -> bool: ...

    def press(self, button: Button) -> None: ...

    def open(self, page: Page) -> None: ...

    def open_menu(self) -> None: ...

    def leave_table(self) -> None: ...

    def skip(self) -> None:
        """Go on from what is being shown or said."""

    def draw_addons(self, ui: Ui, plates: Mapping[int, Box]) -> None: ...

    def buttons(self, location: Location) -> list[AddonButton]: ...

    def notes(self, location: Location) -> list[Text]: ...

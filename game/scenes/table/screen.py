"""What the parts of the table's scene may ask of it."""

from typing import Protocol

from game.logic.text import Text
from game.present.model import Button, Page
from game.scenes.addon import AddonButton, Location


class TableScreen(Protocol):
    @property
    def watch_only(self) -> bool: ...

    def press(self, button: Button) -> None: ...

    def open(self, page: Page) -> None: ...

    def open_menu(self) -> None: ...

    def leave_table(self) -> None: ...

    def skip(self) -> None:
        """Go on from what is being shown or said."""

    def buttons(self, location: Location) -> list[AddonButton]: ...

    def notes(self, location: Location) -> list[Text]: ...

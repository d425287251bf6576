"""How other screens take part in a table: more buttons, more lines, or a guiding voice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeAlias

from game.logic.actions import Action
from game.logic.text import Text
from game.table.connection import Connection, TableState
from game.table.messages import Message
from game.ui.box import Box
from game.ui.widgets import Ui

Location: TypeAlias = Literal["tools", "beside", "rules", "menu", "result", "standings"]
"""The tool bar has room for one button of `rules`, and on the LAN for one of `tools`.
Beside the line there is room for one, unless the table has a call there."""


class AtTable(Protocol):
    """What an add-on may use of the table's scene."""

    @property
    def connection(self) -> Connection: ...

    @property
    def state(self) -> TableState:
        """As far as it has been shown. Chat and the room are always up to date."""

    def refresh(self) -> None:
        """Ask the add-ons again for their buttons, notes and cue."""

    def leave_table(self) -> None:
        """Close the connection and go back to where the player came from."""


@dataclass(frozen=True)
class AddonButton:
    """A button."""

    label: Text
    run: Callable[[], None]
    icon: str | None = None
    primary: bool = False
    """On the result or the standings, it takes the place of the button that goes on."""
    held: str | None = None
    """The name of a button that acts for as long as it is held down."""


@dataclass(frozen=True)
class Cue:
    """What a guide says now."""

    text: Text
    wait: bool = False
    """The table stands still until the player taps, which calls `Addon.heard`."""
    highlight: tuple[Action, ...] = ()
    """Their cards and buttons glow."""
    only: tuple[Action, ...] | None = None
    """Any other action is refused, with `otherwise` or else `text` as the reason."""
    otherwise: Text | None = None


class Addon:
    """Override what is needed. Buttons, notes and cue may be asked for any number of times."""

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        return ()

    def notes(self, table: AtTable, location: Location) -> Sequence[Text]:
        """Lines for the result or the standings."""
        return ()

    def shown(self, table: AtTable, message: Message) -> None:
        """A message has been animated and is now part of `table.state`."""

    def opened(self, table: AtTable, location: Location) -> None:
        """The result or the standings have come on screen."""

    def update(self, table: AtTable) -> bool:
        """Called at every tick. True says that the notes or buttons have changed."""
        return False

    def draw(self, table: AtTable, ui: Ui, plates: Mapping[int, Box]) -> None:
        """Over the table or its sheet. `plates` has the name plates on screen, by place."""

    def left(self, table: AtTable) -> None:
        """The table's scene has been closed."""

    def cue(self, table: AtTable) -> Cue | None:
        """Asked whenever the table has come to rest after a message."""
        return None

    def heard(self, table: AtTable) -> None:
        """The player tapped on from this add-on's waiting cue."""

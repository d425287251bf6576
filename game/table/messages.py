"""What a table tells a person."""

from typing import TypeAlias

from msgspec import Struct

from game.logic.actions import Prompt
from game.logic.events import Event
from game.logic.log import DealLog
from game.logic.result import Outcome, Standing
from game.logic.text import Text
from game.table.room import Room


class Snapshot(Struct, frozen=True, tag="snapshot"):
    """The session as it stands, to be shown at once: on arrival, a take-back or a rematch."""

    state: int
    seat: int
    """The reader's seat in this deal, or `WATCHER`."""
    events: tuple[Event, ...]
    """All that the reader was told of this deal. Empty before a session's first deal."""
    prompt: Prompt | None
    turn: int | None
    """The seat that is to act."""
    outcomes: tuple[Outcome, ...]
    standings: tuple[Standing, ...]
    can_take_back: bool = False


class Told(Struct, frozen=True, tag="told", omit_defaults=True):
    """What one action, or the dealing, made happen. Everybody gets one for each state."""

    state: int
    seat: int
    events: tuple[Event, ...]
    prompt: Prompt | None
    turn: int | None
    standings: tuple[Standing, ...] = ()
    """Given when the events end the deal."""
    can_take_back: bool = False


class LaidOpen(Struct, frozen=True, tag="laid_open"):
    """Every card and move of the deal that has just ended, for its review."""

    log: DealLog


class Recap(Struct, frozen=True, tag="recap"):
    """What a watcher saw of a finished deal, for one who asks what happened in their absence."""

    index: int
    """Into the session's outcomes."""
    events: tuple[Event, ...]


class Refused(Struct, frozen=True, tag="refused"):
    """The reader's last request was not carried out."""

    reason: Text


class Notice(Struct, frozen=True, tag="notice"):
    """A line worth showing for a moment, such as who has dropped out or a failed save."""

    text: Text
    warning: bool = False


class Said(Struct, frozen=True, tag="said"):
    name: str
    place: int | None
    words: str | None = None
    """Typed text, to be shown as it is."""
    phrase: Text | None = None


class Reconnecting(Struct, frozen=True, tag="reconnecting"):
    """The link is down and is being tried again. The next `Snapshot` says that it is back."""


class Closed(Struct, frozen=True, tag="closed"):
    """The last message: the join failed, the reader was removed, or the table has closed."""

    reason: Text
    adjourned: bool = False
    """The seat is kept, and joining the same table later returns to it."""


Message: TypeAlias = (
    Room | Snapshot | Told | LaidOpen | Recap | Refused | Notice | Said | Reconnecting | Closed
)

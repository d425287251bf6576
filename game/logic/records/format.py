"""What a record of one deal is, whichever game it belongs to."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias

from msgspec import Struct

from game.logic.events import WATCHER
from game.logic.log import DealLog, Move, Position
from game.logic.summary import summary
from game.logic.text import Text, say

End: TypeAlias = Literal["played", "conceded", "passed", "abandoned", "unfinished"]


class RecordError(ValueError):
    """A record that cannot be read, or that the rules refuse."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


def fault(key: str, /, **values: int | str | Text) -> RecordError:
    """The error whose words are `records.<key>`."""
    return RecordError(say(f"records.{key}", **values))


class Record(Struct, frozen=True):
    id: str
    position: Position
    """Where the moves lead. Its `log` is the deal."""
    end: End
    names: tuple[str, ...] = ()
    """By seat. A name that the record lacks is empty."""
    dispute: Text | None = None
    """How the result that the record states differs from the one that its moves give."""
    named: Move | None = None
    """A game that was declared ahead of the cards laid away, where the moves stop between them."""


class RecordFormat(ABC):
    game_tag: str
    """The value of the `GM` tag."""

    @abstractmethod
    def write(self, log: DealLog, names: Sequence[str] = (), id: str = "") -> str:
        """One line. The names are by seat, and the id is the deal's number unless given."""

    @abstractmethod
    def read(self, tags: Mapping[str, str]) -> Record:
        """Play a record through the rules. Raises `RecordError`."""

    def report(self, record: Record) -> dict[str, Any]:
        """The line that `replay --json` prints."""
        over = record.position.deal.result is not None
        line = summary(record.position.view(WATCHER)) if over else {"scores": None}
        return {"id": record.id, "end": record.end, **line}

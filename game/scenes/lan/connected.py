"""What the LAN screens share, whether they lie over the lobby or over the table."""

from typing import Protocol

from game.table.connection import Connection, TableState


class Connected(Protocol):
    """A scene that holds a connection and keeps polling it."""

    @property
    def connection(self) -> Connection: ...

    @property
    def state(self) -> TableState: ...


class Changes:
    """Says when a screen that only shows another's state has to be drawn again."""

    def __init__(self, table: Connected) -> None:
        self._table = table
        self._seen: object = None

    def happened(self) -> bool:
        state = self._table.state
        seen, self._seen = self._seen, (state.room, state.chat, state.reconnecting)
        return seen != self._seen

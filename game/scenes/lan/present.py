"""What the LAN screens share, whether they lie over the lobby or over the table."""

from typing import Protocol

from game.table.connection import Connection, TableState


class Present(Protocol):
    """A scene that holds a connection and keeps polling it."""

    @property
    def connection(self) -> Connection: ...

    @property
    def state(self) -> TableState: ...


class Changes:
    """Says when a screen that only shows another's state has to be drawn again."""

    def __init__(self, present: Present) -> None:
        self._present = present
        self._seen: object = None

    def happened(self) -> bool:
        state = self._present.state
        seen, self._seen = self._seen, (state.room, state.chat, state.reconnecting)
        return seen != self._seen

"""One end of a connection, in whole messages. Whatever carries them is a `Link`."""

from abc import ABC, abstractmethod
from typing import Protocol

from msgspec import json

from game.net.limits import BACKLOG
from game.net.wire import WireError


class Link(Protocol):
    """None of these calls back into the channel before it returns."""

    @property
    def backlog(self) -> int:
        """Bytes written that the network has not taken yet."""

    def write(self, data: bytes) -> None: ...

    def close(self) -> None:
        """Hang up once what was written has gone, or soon in any case."""

    def abort(self) -> None:
        """Hang up now."""


class Channel(ABC):
    """The network calls `opened`, `received` and `lost`. After the end, nothing has any effect."""

    def __init__(self, size_limit: int) -> None:
        self.ended = False
        self.size_limit = size_limit
        self._link: Link | None = None

    def opened(self, link: Link) -> None:
        self._link = link
        if self.ended:
            link.abort()

    def received(self, data: bytes) -> None:
        if self.ended:
            return
        try:
            if len(data) > self.size_limit:
                raise WireError(f"a message of {len(data)} bytes is over the limit")
            self.heard(data)
        except WireError as error:
            self.offended(error)

    def lost(self) -> None:
        if not self.ended:
            self.ended = True
            self.gone()

    def send(self, message: object) -> None:
        if self._link and not self.ended:
            self._link.write(json.encode(message))
            if self._link.backlog > BACKLOG:
                self.abort()

    def close(self) -> None:
        if self._link and not self.ended:
            self._link.close()
        self.lost()

    def abort(self) -> None:
        if self._link and not self.ended:
            self._link.abort()
        self.lost()

    @abstractmethod
    def heard(self, frame: bytes) -> None:
        """Act on a message, or raise `WireError`."""

    @abstractmethod
    def offended(self, error: WireError) -> None:
        """The peer has broken the protocol."""

    @abstractmethod
    def gone(self) -> None:
        """Called once, however the channel ends."""

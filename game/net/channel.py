"""One end of a connection, in frames. Whatever carries the bytes is a `Link`."""

from abc import ABC, abstractmethod
from typing import Protocol

from game.net.limits import BACKLOG
from game.net.wire import Frames, FromGuest, FromHost, WireError, encode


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

    def __init__(self, frame_limit: int) -> None:
        self.ended = False
        self._frames = Frames(frame_limit)
        self._link: Link | None = None

    def opened(self, link: Link) -> None:
        self._link = link
        if self.ended:
            link.abort()

    def received(self, data: bytes) -> None:
        if self.ended:
            return
        try:
            for frame in self._frames.feed(data):
                self.heard(frame)
                if self.ended:
                    break
        except WireError as error:
            self.offended(error)

    def lost(self) -> None:
        if not self.ended:
            self.ended = True
            self.gone()

    def send(self, message: FromHost | FromGuest) -> None:
        if self._link and not self.ended:
            self._link.write(encode(message))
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
        """Act on a frame, or raise `WireError`."""

    @abstractmethod
    def offended(self, error: WireError) -> None:
        """The peer has broken the protocol."""

    @abstractmethod
    def gone(self) -> None:
        """Called once, however the channel ends."""

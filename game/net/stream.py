"""Messages over a stream of bytes such as TCP: each has a four-byte length before it."""

from collections.abc import Iterator

from msgspec import Struct, json

from game.net.channel import Channel, Link
from game.net.wire import WireError

_HEADER = 4


def framed(message: bytes) -> bytes:
    return len(message).to_bytes(_HEADER) + message


def encode(message: Struct) -> bytes:
    return framed(json.encode(message))


class Frames:
    """Cuts a stream into frames. It never holds more than one unfinished frame."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._buffer = bytearray()

    def feed(self, data: bytes) -> Iterator[bytes]:
        self._buffer += data
        while len(self._buffer) >= _HEADER:
            length = int.from_bytes(self._buffer[:_HEADER])
            if length > self._limit:
                self._buffer.clear()
                raise WireError(f"a frame of {length} bytes is over the limit")
            if len(self._buffer) < _HEADER + length:
                return
            frame = bytes(self._buffer[_HEADER : _HEADER + length])
            del self._buffer[: _HEADER + length]
            yield frame


class Stream:
    """Carries a channel over a link of bytes. To the channel it is a `Link` of messages."""

    _link: Link

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._frames = Frames(channel.size_limit)

    @property
    def ended(self) -> bool:
        return self._channel.ended

    @property
    def backlog(self) -> int:
        return self._link.backlog

    def opened(self, link: Link) -> None:
        self._link = link
        self._channel.opened(self)

    def received(self, data: bytes) -> None:
        if self.ended:
            return
        try:
            for frame in self._frames.feed(data):
                self._channel.received(frame)
                if self.ended:
                    break
        except WireError as error:
            self._channel.offended(error)

    def lost(self) -> None:
        self._channel.lost()

    def write(self, data: bytes) -> None:
        self._link.write(framed(data))

    def close(self) -> None:
        self._link.close()

    def abort(self) -> None:
        self._link.abort()

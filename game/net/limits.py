"""The protocol's version, ports and limits. docs/development/protocol.md states each of them."""

from collections.abc import Callable

VERSION = 1
REVISION = 1
"""Counts the additions to this version that an older guest must be spared."""

PORT = 47320
PORTS = range(PORT, PORT + 10)
"""A table answers discovery on the first of these that is free on its machine."""

WEB_PORTS = range(47380, 47400)
"""Phones are served on the first of these that is free."""

GUEST_FRAME = 4 * 1024
HOST_FRAME = 512 * 1024
DATAGRAM = 1200
NESTING = 32
BACKLOG = 1024 * 1024
"""Bytes that may wait for a peer beyond the operating system's own buffers."""

HANDSHAKE = 5.0
STRANGERS = 64
"""Connections that have not said hello. One more pushes out the oldest of the busiest address."""

WEB_UNFINISHED = 8 * 1024
"""Bytes that a browser may send without finishing a request or a message."""
WEB_PATIENCE = 15.0
"""Seconds in which it must finish the next one."""
WEB_IDLE = 256
"""Web connections that carry no guest. One more pushes out the oldest of the busiest address."""

PING_EVERY = 2.0
PONG_WITHIN = 6.0
SILENCE = PING_EVERY + PONG_WITHIN

# Each rate is a burst, and how many a second are allowed after it.
MESSAGES = 60, 20.0
CHAT = 5, 1.0
HELLOS = 40, 10.0
PIN_TRIES = 5, 1 / 30
REQUESTS = 600, 100.0
QUERIES = 200, 100.0

_ADDRESSES_KEPT = 1024


class RateLimit:
    """A token bucket."""

    def __init__(self, rate: tuple[int, float], clock: Callable[[], float]) -> None:
        self._burst, self._refill = rate
        self._clock = clock
        self._left = float(self._burst)
        self._counted = clock()

    @property
    def spent(self) -> bool:
        now = self._clock()
        self.grant((now - self._counted) * self._refill)
        self._counted = now
        return self._left < 1

    def take(self) -> bool:
        if self.spent:
            return False
        self._left -= 1
        return True

    def grant(self, more: float) -> None:
        self._left = min(self._burst, self._left + more)


class RateLimits:
    """One for each address, for the addresses that were heard from last."""

    def __init__(self, rate: tuple[int, float], clock: Callable[[], float]) -> None:
        self._rate = rate
        self._clock = clock
        self._by_address: dict[str, RateLimit] = {}

    def of(self, address: str) -> RateLimit:
        limit = self._by_address.pop(address, None) or RateLimit(self._rate, self._clock)
        self._by_address[address] = limit
        if len(self._by_address) > _ADDRESSES_KEPT:
            del self._by_address[next(iter(self._by_address))]
        return limit

"""Who is let in: guests with a token that the venue knows, and newcomers with the PIN."""

import secrets
from collections.abc import Callable
from typing import Protocol

from game.logic.text import Text, say
from game.net.limits import HELLOS, PIN_TRIES, RateLimits
from game.net.peer import Peer
from game.net.wire import Hello
from game.table.names import PIN_LENGTH, plain
from game.table.seating import seal

NEEDS_PIN = "net.closed.needs_pin"
WRONG_PIN = "net.closed.wrong_pin"


class Venue(Protocol):
    """What guests come to: one table, or a club's many."""

    @property
    def id(self) -> str:
        """Sixteen hex digits, under which guests keep their tokens."""

    @property
    def pin(self) -> str: ...

    @property
    def closed(self) -> bool: ...

    def knows(self, seal: str) -> bool: ...

    def bars(self, seal: str) -> bool: ...

    def admit(self, peer: Peer, hello: Hello) -> Text | None:
        """Take in a peer that has passed admission, or say why not."""

    def forget(self, peer: Peer) -> None:
        """An admitted peer has ended."""

    def tick(self) -> None: ...


class Admission:
    def __init__(self, venue: Venue, clock: Callable[[], float]) -> None:
        self._venue = venue
        self._hellos = RateLimits(HELLOS, clock)
        self._pin_tries = RateLimits(PIN_TRIES, clock)

    def is_rushed_by(self, hello: Hello, address: str) -> bool:
        """Counts a hello. Strangers cannot use up the limit of a guest who returns."""
        sealed = seal(hello.token)
        return not self._hellos.of(sealed if self._venue.knows(sealed) else address).take()

    def objection(self, hello: Hello, address: str) -> Text | None:
        sealed = seal(hello.token)
        if self._venue.knows(sealed):
            return None
        if self._venue.bars(sealed):
            return say("net.closed.removed")
        return self._pin_objection(plain(hello.pin, PIN_LENGTH), address)

    def _pin_objection(self, pin: str, address: str) -> Text | None:
        wanted, tries = self._venue.pin, self._pin_tries.of(address)
        if not wanted:
            return None
        if not pin:
            return say(NEEDS_PIN)
        if tries.spent:
            return say("net.closed.pin_tries")
        if secrets.compare_digest(pin.encode(), wanted.encode()):
            return None
        tries.take()
        return say(WRONG_PIN)

"""Who is let in: guests with a token that the table knows, and newcomers with the PIN."""

import secrets
from collections.abc import Callable

from game.logic.text import Text, say
from game.net.limits import HELLOS, PIN_TRIES, RateLimits
from game.net.wire import Hello
from game.table.names import PIN_LENGTH, plain
from game.table.seating import Person, seal
from game.table.table import Table

NEEDS_PIN = "net.closed.needs_pin"
WRONG_PIN = "net.closed.wrong_pin"


class Admission:
    def __init__(self, table: Table, clock: Callable[[], float]) -> None:
        self._table = table
        self._hellos = RateLimits(HELLOS, clock)
        self._pin_tries = RateLimits(PIN_TRIES, clock)

    def is_rushed_by(self, hello: Hello, address: str) -> bool:
        """Counts a hello. Strangers cannot use up the limit of a guest who returns."""
        sealed = seal(hello.token)
        return not self._hellos.of(sealed if self._table.seating.sealed(sealed) else address).take()

    def let_in(self, hello: Hello, address: str) -> Person | Text:
        seating, sealed = self._table.seating, seal(hello.token)
        if known := seating.sealed(sealed):
            return known
        if sealed in seating.barred:
            return say("net.closed.removed")
        if objection := self._pin_objection(plain(hello.pin, PIN_LENGTH), address):
            return objection
        return self._table.admit(hello.name, sealed, watch=hello.watch)

    def _pin_objection(self, pin: str, address: str) -> Text | None:
        wanted, tries = self._table.ledger.pin, self._pin_tries.of(address)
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

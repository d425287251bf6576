"""The guest's side of the protocol: it joins, and returns by itself. It does no I/O."""

import logging
import math
from collections.abc import Callable
from typing import Any

from msgspec import Struct

from game.logic.text import Text, say
from game.net import limits
from game.net.addresses import Address, may_lack_permission
from game.net.channel import Channel
from game.net.validation import UnknownGameError, scrubbed, validated
from game.net.wire import (
    FromTable,
    Greeting,
    Hello,
    OtherVersionError,
    Ping,
    Pong,
    WireError,
    from_host,
    parse,
)
from game.store.tickets import Ticket, Tickets, Whereabouts
from game.table.connection import TableState
from game.table.messages import Closed, Message, Reconnecting, Refused, Snapshot, Told
from game.table.names import CHAT_LENGTH, PIN_LENGTH, person_name, plain
from game.table.requests import Act, Chat, Leave, Ready, Rematch, Request

_log = logging.getLogger(__name__)

RETRY = 0.5
_DIALLING = 3.0
_WRONG_TABLES = 8
"""Tries that meet another table before the guest gives up. Discovery has that long to help."""


class Visit(Struct, frozen=True):
    """Where to go, and as whom."""

    address: Address
    name: str
    pin: str = ""
    watch: bool = False
    any_ticket: bool = False
    """Return to a seat at this table even if it was taken under another name."""
    table: str | None = None
    """The only table that will do."""
    recaps: bool = False
    first_patience: float = 0.0
    """Seconds to keep trying while nobody answers at all."""
    patience: float = math.inf
    """Seconds to keep trying after the link has gone down."""


class Attempt(Channel):
    """One connection to the host, from dialling to its end."""

    def __init__(self, guest: "Guest", address: Address) -> None:
        super().__init__(limits.HOST_FRAME)
        self.address = address
        self.greeted = False
        self.seated = False
        self.deadline = guest.clock() + _DIALLING
        self._guest = guest

    def heard(self, frame: bytes) -> None:
        fields = parse(frame)
        if self.seated and (handler := self._guest.handlers.get(str(fields.get("type")))):
            handler(fields)
            return
        message = from_host(scrubbed(fields))
        if isinstance(message, Greeting) == self.greeted:
            raise WireError("the greeting must come first, and once")
        if isinstance(message, Greeting):
            self.greeted, self.deadline = True, self._guest.clock() + limits.HANDSHAKE
            self._guest.greeted(self, message.table)
        elif isinstance(message, Ping):
            self.send(Pong(message.number))
        else:
            self._guest.told(self, message)
        if self.seated:
            self.deadline = self._guest.clock() + limits.SILENCE

    def offended(self, error: WireError) -> None:
        _log.info("%s broke the protocol: %s", self.address, error)
        if isinstance(error, OtherVersionError):
            reason = say("net.closed.version", host=error.version, guest=limits.VERSION)
        elif isinstance(error, UnknownGameError):
            reason = say("net.closed.unknown_game")
        else:
            key = "net.closed.nonsense" if self.greeted else "net.closed.not_a_table"
            reason = say(key, address=str(self.address))
        self._guest.give_up(reason)

    def gone(self) -> None:
        self._guest.dropped(self)


class Guest:
    """`dial` connects a channel to an address. Call `tick` at once, and a few times a second."""

    def __init__(
        self,
        visit: Visit,
        tickets: Tickets,
        dial: Callable[[Address, Channel], None],
        deliver: Callable[[Message], None],
        clock: Callable[[], float],
    ) -> None:
        self.clock = clock
        self.state = TableState()
        self.ticket: Ticket | None = None
        self.closed = False
        self.handlers: dict[str, Callable[[dict[str, Any]], None]] = {}
        """By `type`, for further messages of the host. One may raise `WireError`."""
        self._visit = visit
        self._tickets = tickets
        self._dial = dial
        self._deliver = deliver
        self._address = visit.address
        self._rumour: Address | None = None
        self._attempt: Attempt | None = None
        self._next_try = clock()
        self._last_try = clock() + visit.first_patience
        self._wrong_tables = 0
        self._unanswered: Act | Ready | Rematch | None = None
        self._deals_known = 0

    @property
    def channel(self) -> Channel | None:
        """The connection, while the guest is at the table."""
        return self._attempt if self._attempt and self._attempt.seated else None

    @property
    def whereabouts(self) -> Whereabouts | None:
        """Of the table, as long as there is something to come back to."""
        room = self.state.room
        if room is None or room.stage == "over":
            return None
        watching = any(one.person == room.person and one.claim is None for one in room.watchers)
        return Whereabouts(room.host_name, (self._address.host, self._address.port), watching)

    def send(self, request: Request) -> None:
        if self.closed:
            return
        if isinstance(request, Chat):
            request = Chat(plain(request.text, CHAT_LENGTH))
        if isinstance(request, Act | Ready | Rematch):
            # The link may be dead without our knowing. The state number makes a repeat safe.
            self._unanswered = request
        if self._attempt and self._attempt.seated:
            self._attempt.send(request)
        elif not isinstance(request, Act | Ready | Rematch | Leave):
            self._deliver(Refused(say("net.refused.offline")))
        if isinstance(request, Leave):
            self._end(Closed(say("net.closed.left")))

    def close(self) -> None:
        """Hang up, and keep the ticket."""
        self.closed = True
        if self._attempt:
            self._attempt.close()
        if self.ticket:
            self.ticket.release()

    def tick(self) -> None:
        if self._attempt and self.clock() >= self._attempt.deadline:
            self._attempt.abort()
        if not self.closed and self._attempt is None and self.clock() >= self._next_try:
            address, self._rumour = self._rumour or self._address, None
            self._next_try = self.clock() + RETRY
            self._attempt = Attempt(self, address)
            self._dial(address, self._attempt)

    def heard_of(self, table: str, address: Address) -> None:
        """Discovery has found a table. If it is ours, the host may have moved there."""
        if self.state.reconnecting and self.ticket and self.ticket.table == table:
            self._rumour = address

    def give_up(self, reason: Text) -> None:
        self._end(Closed(reason, adjourned=True))

    def greeted(self, attempt: Attempt, table: str) -> None:
        if self.ticket is None and self._visit.table not in (None, table):
            self.give_up(say("net.closed.other_table"))
            return
        if self.ticket and self.ticket.table != table:
            if self.state.view:
                self._met_wrong_table(attempt)
                return
            # Nothing had been dealt, so the host's new lobby is as good as the old one.
            self.ticket.destroy()
            self.ticket, self.state = None, TableState(reconnecting=self.state.reconnecting)
        visit, name = self._visit, person_name(self._visit.name)
        self.ticket = (
            self.ticket
            or self._tickets.find(table, None if visit.any_ticket else name)
            or self._tickets.issue(table, name)
        )
        recap_from = self._deals_known if visit.recaps else None
        pin = plain(visit.pin, PIN_LENGTH)
        attempt.send(
            Hello(
                limits.VERSION,
                self.ticket.token,
                name,
                pin,
                visit.watch,
                recap_from,
                limits.REVISION,
            )
        )

    def told(self, attempt: Attempt, message: FromTable) -> None:
        if isinstance(message, Closed):
            self._end(message)
            return
        if isinstance(message, Told):
            if not attempt.seated:
                raise WireError("news before the snapshot")
            if message.state <= self.state.state:
                return
            if message.state > self.state.state + 1:
                attempt.abort()  # something is missing, and a rejoin brings a snapshot
                return
        self.state = validated(self.state, message)
        self._deliver(message)
        if isinstance(message, Snapshot | Told):
            self._deals_known = len(self.state.outcomes)
        if isinstance(message, Snapshot) and not attempt.seated:
            attempt.seated, self._address, self._wrong_tables = True, attempt.address, 0
            if self._unanswered and self._unanswered.state == message.state:
                attempt.send(self._unanswered)

    def dropped(self, attempt: Attempt) -> None:
        self._attempt = None
        if self.closed:
            return
        if self.state.room and not self.state.reconnecting:
            self._last_try = self.clock() + self._visit.patience
            self.state = self.state.after(Reconnecting())
            self._deliver(Reconnecting())
        elif self.clock() >= self._last_try:
            key = "lost" if self.state.reconnecting else "busy" if attempt.greeted else "nobody"
            barred = key == "nobody" and may_lack_permission(self._address)
            key = "system.nobody.darwin" if barred else f"net.closed.{key}"
            self.give_up(say(key, address=str(self._address)))

    def _met_wrong_table(self, attempt: Attempt) -> None:
        self._wrong_tables += 1
        if self._wrong_tables < _WRONG_TABLES:
            attempt.close()
        else:
            self.give_up(say("net.closed.other_table"))

    def _end(self, message: Closed) -> None:
        self.close()
        if self.ticket and not message.adjourned:
            self.ticket.destroy()
        self.state = self.state.after(message)
        self._deliver(message)

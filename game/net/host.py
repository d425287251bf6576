"""The host's side of the protocol: it joins channels to a table. It does no I/O."""

import logging
import secrets
from collections import Counter
from collections.abc import Callable

from game.logic.text import Text, say
from game.net import limits
from game.net.admission import Admission
from game.net.channel import Channel, Link
from game.net.limits import RateLimit
from game.net.wire import (
    Greeting,
    Hello,
    OtherVersionError,
    Ping,
    Pong,
    WireError,
    from_guest,
    parse,
)
from game.table.messages import Closed, Message, Refused, Told
from game.table.requests import Chat, Phrase, Request
from game.table.seating import Person
from game.table.table import Table

_log = logging.getLogger(__name__)

_EARNED = 2
"""Messages that each new state allows beyond the rate, so that fast play is never a flood."""


class Peer(Channel):
    """A connection as the host sees it: a stranger's until its hello is accepted."""

    def __init__(self, host: "Host", address: str) -> None:
        super().__init__(limits.GUEST_FRAME)
        self.address = address
        self.person: Person | None = None
        self._host = host
        self._messages = RateLimit(limits.MESSAGES, host.clock)
        self._chat = RateLimit(limits.CHAT, host.clock)
        self._since = host.clock()
        """When it connected, was sent the ping that is still open, or answered the last one."""
        self._ping: int | None = None

    def opened(self, link: Link) -> None:
        super().opened(link)
        self.send(Greeting(limits.VERSION, self._host.table.ledger.table))
        self._host.welcome(self)

    def heard(self, frame: bytes) -> None:
        if not self._messages.take():
            self.refuse(say("net.closed.flood"))
            return
        message = from_guest(parse(frame))
        if isinstance(message, Hello):
            if self.person:
                raise WireError("a second hello")
            self._host.greet(self, message)
        elif self.person is None:
            raise WireError("a request before the hello")
        elif isinstance(message, Pong):
            if message.number == self._ping:
                self._ping, self._since = None, self._host.clock()
        elif isinstance(message, Chat | Phrase) and not self._chat.take():
            self.send(Refused(say("net.refused.chatty")))
        else:
            self._host.request(message, self.person)

    def offended(self, error: WireError) -> None:
        _log.debug("%s broke the protocol: %s", self.address, error)
        if isinstance(error, OtherVersionError):
            self.refuse(say("net.closed.version", host=limits.VERSION, guest=error.version))
        else:
            self.refuse(say("net.closed.misunderstood"))

    def gone(self) -> None:
        self._host.forget(self)

    def tell(self, message: Message) -> None:
        if isinstance(message, Told):
            self._messages.grant(_EARNED)
        self.send(message)  # type: ignore[arg-type]  # a table never says `Reconnecting`
        if isinstance(message, Closed):
            self.close()

    def refuse(self, reason: Text) -> None:
        """End the connection. A seat that the guest has is kept."""
        self.tell(Closed(reason, adjourned=True))

    def tick(self) -> None:
        now = self._host.clock()
        if self.person is None:
            if now - self._since >= limits.HANDSHAKE:
                self.close()
        elif self._ping is not None:
            if now - self._since >= limits.PONG_WITHIN:
                self.abort()
        elif now - self._since >= limits.PING_EVERY:
            self._ping, self._since = secrets.randbelow(10**9), now
            self.send(Ping(self._ping))


class Host:
    """`deliver` takes the messages for the host's own seat. Call `tick` a few times a second."""

    def __init__(
        self, table: Table, deliver: Callable[[Message], None], clock: Callable[[], float]
    ) -> None:
        self.table = table
        self.clock = clock
        self._deliver = deliver
        self._admission = Admission(table, clock)
        self._strangers: list[Peer] = []
        self._guests: dict[int, Peer] = {}
        self._flushing = False

    @property
    def peers(self) -> list[Peer]:
        return [*self._strangers, *self._guests.values()]

    def open(self) -> None:
        self.table.connect(self.table.seating.host, 0 if self.table.ledger.headless else None)
        self._flush()

    def accept(self, address: str) -> Peer:
        return Peer(self, address)

    def request(self, request: Request, person: Person | None = None) -> None:
        self.table.receive(person or self.table.seating.host, request)
        self._flush()

    def advance(self) -> None:
        """Collect a computer's answer."""
        self.table.tick()
        self._flush()

    def tick(self) -> None:
        for peer in self.peers:
            peer.tick()
        self.advance()

    def close(self) -> None:
        self.table.close()
        self._flush()

    def welcome(self, peer: Peer) -> None:
        """Idle connections make way for a new one, so they cannot keep a guest from its seat."""
        if self.table.closed:
            peer.close()
            return
        self._strangers.append(peer)
        if len(self._strangers) > limits.STRANGERS:
            ((busiest, _),) = Counter(other.address for other in self._strangers).most_common(1)
            next(other for other in self._strangers if other.address == busiest).close()

    def greet(self, peer: Peer, hello: Hello) -> None:
        if self._admission.is_rushed_by(hello, peer.address):
            peer.close()
            return
        person = self._admission.let_in(hello, peer.address)
        if isinstance(person, Text):
            peer.tell(Closed(person))
            return
        earlier, self._guests[person.number] = self._guests.get(person.number), peer
        if earlier:
            earlier.refuse(say("net.closed.elsewhere"))
        self._strangers.remove(peer)
        peer.person = person
        self.table.connect(person, hello.recap_from)
        self._flush()

    def forget(self, peer: Peer) -> None:
        if peer in self._strangers:
            self._strangers.remove(peer)
        elif peer.person and self._guests.get(peer.person.number) is peer:
            del self._guests[peer.person.number]
            self.table.disconnect(peer.person)
            self._flush()

    def _flush(self) -> None:
        # Sending can lose a peer, which makes more messages. They must not overtake these.
        if self._flushing:
            return
        self._flushing = True
        try:
            while messages := self.table.take():
                for number, message in messages:
                    if number == self.table.seating.host.number:
                        self._deliver(message)
                    elif peer := self._guests.get(number):
                        peer.tell(message)
        finally:
            self._flushing = False
        if self.table.closed:
            for peer in self.peers:
                peer.close()

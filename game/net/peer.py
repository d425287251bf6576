"""A connection as the host sees it. It does no I/O."""

import logging
import secrets
from collections.abc import Callable
from typing import Any, Protocol

from game.ai.worker import Thinker
from game.logic.text import Text, say
from game.net import limits
from game.net.channel import Channel, Link
from game.net.limits import RateLimit
from game.net.wire import Hello, OtherVersionError, Ping, Pong, WireError, from_guest, parse
from game.table.messages import Closed, Message, Refused, Told
from game.table.requests import Chat, Phrase, Request
from game.table.seating import Person

_log = logging.getLogger(__name__)

_EARNED = 2
"""Messages that each new state allows beyond the rate, so that fast play is never a flood."""

Handler = Callable[["Peer", dict[str, Any]], None]


class PeerServer(Protocol):
    """What a peer needs of its `Server`."""

    clock: Callable[[], float]
    handlers: dict[str, Handler]
    unmetered: set[str]
    last_request: float

    def welcome(self, peer: "Peer") -> None: ...

    def greet(self, peer: "Peer", hello: Hello) -> None: ...

    def forget(self, peer: "Peer") -> None: ...


class PeerHost(Protocol):
    """What a peer needs of the `Host` of its table."""

    @property
    def thinker(self) -> Thinker: ...

    def request(self, request: Request, person: Person | None = None) -> None: ...

    def release(self, peer: "Peer") -> None: ...


class Peer(Channel):
    """A stranger's until its hello is accepted. After that it may be at one table at a time."""

    is_phone = False

    def __init__(self, server: PeerServer, address: str) -> None:
        super().__init__(limits.GUEST_FRAME)
        self.address = address
        self.seal = ""
        """Of its token, once it has been admitted."""
        self.host: PeerHost | None = None
        self.person: Person | None = None
        self._server = server
        self._messages = RateLimit(limits.MESSAGES, server.clock)
        self._chat = RateLimit(limits.CHAT, server.clock)
        self._since = server.clock()
        """When it connected, was sent the ping that is still open, or answered the last one."""
        self._ping: int | None = None

    def opened(self, link: Link) -> None:
        super().opened(link)
        self._server.welcome(self)

    def heard(self, frame: bytes) -> None:
        fields = parse(frame)
        kind = str(fields.get("type"))
        handler = self._server.handlers.get(kind) if self.seal else None
        if not (handler and kind in self._server.unmetered) and not self._messages.take():
            self.refuse(say("net.closed.flood"))
        elif handler:
            handler(self, fields)
        else:
            self.handle(fields)

    def handle(self, fields: dict[str, Any]) -> None:
        message = from_guest(fields)
        if isinstance(message, Hello):
            if self.seal:
                raise WireError("a second hello")
            self._server.greet(self, message)
        elif not self.seal:
            raise WireError("a request before the hello")
        elif isinstance(message, Pong):
            if message.number == self._ping:
                self._ping, self._since = None, self._server.clock()
        elif isinstance(message, Chat | Phrase) and not self._chat.take():
            self.tell(Refused(say("net.refused.chatty")))
        else:
            self._server.last_request = self._server.clock()
            self.ask(message)

    def ask(self, request: Request) -> None:
        if self.host:
            self.host.request(request, self.person)

    def offended(self, error: WireError) -> None:
        _log.debug("%s broke the protocol: %s", self.address, error)
        if isinstance(error, OtherVersionError):
            self.refuse(say("net.closed.version", host=limits.VERSION, guest=error.version))
        else:
            self.refuse(say("net.closed.misunderstood"))

    def gone(self) -> None:
        self.detach()
        self._server.forget(self)

    def attached(self, host: PeerHost, person: Person) -> None:
        self.host, self.person = host, person

    def detach(self) -> None:
        """Leave the table, which keeps the seat, and stay connected."""
        if self.host:
            self.host.release(self)
        self.host = self.person = None

    def tell(self, message: Message) -> None:
        if isinstance(message, Told):
            self._messages.grant(_EARNED)
        self.forward(message)
        if isinstance(message, Closed):
            self.close()

    def forward(self, message: Message) -> None:
        self.send(message)

    def settled(self) -> None:
        """The table has told all that it has to tell for now."""

    def refuse(self, reason: Text) -> None:
        """End the connection. A seat that the guest has is kept."""
        self.tell(Closed(reason, adjourned=True))

    def tick(self) -> None:
        now = self._server.clock()
        if not self.seal:
            if now - self._since >= limits.HANDSHAKE:
                self.close()
        elif self._ping is not None:
            if now - self._since >= limits.PONG_WITHIN:
                self.abort()
        elif now - self._since >= limits.PING_EVERY:
            self._ping, self._since = secrets.randbelow(10**9), now
            self.send(Ping(self._ping))

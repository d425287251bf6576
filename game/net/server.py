"""Admits guests of every transport and hands them to the venue. It does no I/O."""

from collections import Counter
from collections.abc import Callable

from game.logic.text import say
from game.net import limits
from game.net.admission import Admission, Venue
from game.net.peer import Handler, Peer
from game.net.phone import Phone
from game.net.wire import Greeting, Hello
from game.table.messages import Closed
from game.table.seating import seal

__all__ = ["Server", "Venue"]


class Server:
    """Call `tick` a few times a second."""

    def __init__(self, venue: Venue, clock: Callable[[], float]) -> None:
        self.venue = venue
        self.clock = clock
        self.handlers: dict[str, Handler] = {"touched": self._touched}
        """By `type`, for further messages of admitted guests. One may raise `WireError`."""
        self.unmetered: set[str] = set()
        """The types whose handlers have a rate limit of their own."""
        self.pages: dict[str, Callable[[], tuple[str, bytes]]] = {}
        """By path, further things that anybody may GET, each with its content type."""
        self.last_request = clock()
        """When a guest last asked anything of a table, or touched the page."""
        self._admission = Admission(venue, clock)
        self._strangers: list[Peer] = []
        self._guests: dict[str, Peer] = {}

    @property
    def peers(self) -> list[Peer]:
        return [*self._strangers, *self._guests.values()]

    def accept(self, address: str) -> Peer:
        return Peer(self, address)

    def accept_phone(self, address: str) -> Phone:
        return Phone(self, address)

    def tick(self) -> None:
        for peer in self.peers:
            peer.tick()
        self.venue.tick()
        if self.venue.closed:
            self.close()

    def close(self) -> None:
        for peer in self.peers:
            peer.close()

    def welcome(self, peer: Peer) -> None:
        """Idle connections make way for a new one, so they cannot keep a guest from its seat."""
        peer.send(Greeting(limits.VERSION, self.venue.id))
        if self.venue.closed or peer.ended:
            peer.close()
            return
        self._strangers.append(peer)
        if len(self._strangers) > limits.STRANGERS:
            ((busiest, _),) = Counter(other.address for other in self._strangers).most_common(1)
            next(other for other in self._strangers if other.address == busiest).close()

    def greet(self, peer: Peer, hello: Hello) -> None:
        if self.venue.closed or self._admission.is_rushed_by(hello, peer.address):
            peer.close()
            return
        if objection := self._admission.objection(hello, peer.address):
            peer.tell(Closed(objection))
            return
        peer.seal = seal(hello.token)
        self._strangers.remove(peer)
        earlier, self._guests[peer.seal] = self._guests.get(peer.seal), peer
        if objection := self.venue.admit(peer, hello):
            peer.tell(Closed(objection))
        if earlier:
            earlier.refuse(say("net.closed.elsewhere"))

    def forget(self, peer: Peer) -> None:
        if peer in self._strangers:
            self._strangers.remove(peer)
        elif self._guests.get(peer.seal) is peer:
            del self._guests[peer.seal]
            self.venue.forget(peer)

    def _touched(self, peer: Peer, fields: object) -> None:
        self.last_request = self.clock()

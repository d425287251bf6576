"""One table and the peers that are at it. It does no I/O."""

from collections.abc import Callable

from game.ai.worker import Thinker
from game.logic.text import Text, say
from game.net.peer import Peer
from game.net.wire import Hello
from game.table.messages import Message
from game.table.requests import Request
from game.table.seating import Person
from game.table.table import Table


class Host:
    """`deliver` takes the messages for the host's own seat. It is the `Venue` of a single table."""

    def __init__(
        self, table: Table, deliver: Callable[[Message], None], clock: Callable[[], float]
    ) -> None:
        self.table = table
        self.clock = clock
        self._deliver = deliver
        self._guests: dict[int, Peer] = {}
        self._flushing = False

    @property
    def id(self) -> str:
        return self.table.ledger.table

    @property
    def pin(self) -> str:
        return self.table.ledger.pin

    @property
    def closed(self) -> bool:
        return self.table.closed

    @property
    def thinker(self) -> Thinker:
        return self.table.thinking.thinker

    @property
    def peers(self) -> list[Peer]:
        return list(self._guests.values())

    def open(self) -> None:
        self.table.connect(self.table.seating.host, 0 if self.table.ledger.headless else None)
        self._flush()

    def request(self, request: Request, person: Person | None = None) -> None:
        self.table.receive(person or self.table.seating.host, request)
        self._flush()

    def advance(self) -> None:
        """Collect a computer's answer, and watch the table's clocks."""
        self.table.tick()
        self._flush()

    tick = advance

    def close(self) -> None:
        self.table.close()
        self._flush()

    def knows(self, seal: str) -> bool:
        return self.table.seating.sealed(seal) is not None

    def bars(self, seal: str) -> bool:
        return seal in self.table.seating.barred

    def admit(self, peer: Peer, hello: Hello) -> Text | None:
        known = self.table.seating.sealed(peer.seal)
        person = known or self.table.admit(
            hello.name, peer.seal, watch=hello.watch, phone=peer.is_phone
        )
        if isinstance(person, Text):
            return person
        person.first_release = not (hello.revision or peer.is_phone)
        self.attach(peer, person, hello.recap_from)
        return None

    def forget(self, peer: Peer) -> None:
        """There is nothing left to do: a peer that ends has released its seat."""

    def attach(self, peer: Peer, person: Person, recap_from: int | None = None) -> None:
        """Put a peer at this table, taking it from any other. It is shown all that it may know."""
        peer.detach()
        earlier, self._guests[person.number] = self._guests.get(person.number), peer
        if earlier:
            earlier.refuse(say("net.closed.elsewhere"))
        peer.attached(self, person)
        self.table.connect(person, recap_from)
        self._flush()

    def release(self, peer: Peer) -> None:
        if peer.person and self._guests.get(peer.person.number) is peer:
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
                for peer in self.peers:
                    peer.settled()
        finally:
            self._flushing = False
        if self.table.closed:
            for peer in self.peers:
                peer.close()

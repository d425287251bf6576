"""Opening a table to the LAN."""

import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from queue import SimpleQueue

from game.ai.worker import Thinker
from game.logic.log import DealLog
from game.logic.text import Text, say
from game.net import addresses, discovery, limits, reactor
from game.net.addresses import EVERYWHERE, Address
from game.net.host import Host
from game.net.remote import Remote
from game.net.server import Server
from game.net.serving import CannotHostError, Listening
from game.net.voice import Relay
from game.store.saves import Saves
from game.table.ledger import Ledger
from game.table.messages import Message, Notice
from game.table.requests import Request
from game.table.saving import Saver
from game.table.table import Table

__all__ = ["Beacon", "CannotHostError", "Hosted"]


class Hosted(Remote):
    """The host's own seat at a new table, or with `logs` at a saved one.

    `port`, `bind`, `web_port` and `phones` are those of `Listening`. Raises `CannotHostError`.
    """

    def __init__(
        self,
        ledger: Ledger,
        thinker: Thinker,
        saves: Saves | None,
        logs: Sequence[DealLog] = (),
        *,
        port: int | None = None,
        bind: str | None = None,
        web_port: int | None = None,
        phones: bool = True,
        discovery_ports: Iterable[int] = limits.PORTS,
    ) -> None:
        inbox: SimpleQueue[Message] = SimpleQueue()
        super().__init__(inbox, self._ask, self._shut)
        ledger.lan = True
        table = Table(ledger, thinker, Saver(saves), time.monotonic, logs=logs)
        self.host = Host(table, inbox.put, time.monotonic)
        self.server = Server(self.host, time.monotonic)
        """Like `host`, only for the reactor's thread."""
        self.voice = Relay(self.server, self.host)
        self._open = False

        def listen() -> None:
            self._listening = Listening(
                self.server,
                bind=bind,
                port=port,
                web_port=web_port,
                phones=phones,
                earlier=(ledger.port, ledger.web_port),
            )
            self._begin(phones, discovery_ports)

        try:
            reactor.wait_for(listen)
        except Exception:
            if saves:
                saves.release(ledger.session)  # a saved table was claimed as it was loaded
            raise
        self.port = self._listening.port

    @property
    def pin(self) -> str:
        return self.host.pin

    def addresses(self) -> list[Address]:
        return self._listening.addresses()

    def urls(self) -> list[str]:
        """What a phone can open, the likeliest first. Empty if phones are not served."""
        return self._listening.urls()

    def warn_phones(self, text: Text) -> None:
        """For those who are not looking at the host's screen."""

        def warn() -> None:
            for peer in self.host.peers:
                if peer.person and peer.person.phone:
                    peer.tell(Notice(text, warning=True))
                    peer.settled()

        reactor.call(warn)

    def _begin(self, phones: bool, discovery_ports: Iterable[int]) -> None:
        table, listening = self.host.table, self._listening
        table.ledger.port = listening.port
        table.ledger.web_port = listening.web_port or table.ledger.web_port
        table.thinking.wake = lambda: reactor.call(self.host.advance)
        self.beacon = Beacon(table, listening.bound, discovery_ports)
        self._open = True
        self.host.open()
        if self.beacon.port is None:
            self._inbox.put(Notice(say("net.notice.unlisted"), warning=True))
        if phones and listening.web_port is None:
            self._inbox.put(Notice(say("net.notice.no_phones"), warning=True))

    def _ask(self, request: Request) -> None:
        self.host.request(request)
        if self.host.closed:
            self._shut()

    def _shut(self) -> None:
        if self._open:
            self._open = False
            self.host.close()
            self._listening.close()
            self.beacon.close()


class Beacon:
    """Answers the queries of those who can reach the address that the table is bound to."""

    def __init__(self, table: Table, bound: str, ports: Iterable[int]) -> None:
        self.port: int | None = None
        self._table = table
        self._answers = limits.RateLimit(limits.QUERIES, time.monotonic)
        self._boxes: list[reactor.Mailbox] = []
        self._networks = [one.network for one in addresses.interfaces() if str(one.ip) == bound]
        own = ip_address(bound)
        if not isinstance(own, IPv4Address):
            return
        for port in ports:
            with suppress(OSError):
                # Broadcasts reach only a socket that is bound to no address in particular.
                self._open(Address(bound if own.is_loopback else EVERYWHERE, port))
                self.port = self._boxes[0].port
                break
        if self._boxes and self._networks:
            with suppress(OSError):  # a guest dials the address that the answer came from
                self._open(Address(bound, 0))

    def close(self) -> None:
        for box in self._boxes:
            box.close()

    def _open(self, address: Address) -> None:
        self._boxes.append(reactor.Mailbox(address, self._asked))

    def _asked(self, datagram: bytes, sender: Address) -> None:
        near = all(ip_address(sender.host) in network for network in self._networks)
        if datagram == discovery.QUERY and near and self._answers.take():
            self._boxes[-1].send(discovery.answer(self._table), sender)

"""Opening a table to the LAN."""

import errno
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
from game.net.remote import TICK, Remote
from game.store.saves import Saves
from game.table.ledger import Ledger
from game.table.messages import Message, Notice
from game.table.requests import Request
from game.table.saving import Saver
from game.table.table import Table


class CannotHostError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.key)
        self.reason = reason


class Hosted(Remote):
    """The host's own seat at a new table, or with `logs` at a saved one.

    Without a `port` it takes the table's earlier one or the usual one, or else the next that is
    free; with 0, any. Raises `CannotHostError`.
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
        discovery_ports: Iterable[int] = limits.PORTS,
    ) -> None:
        inbox: SimpleQueue[Message] = SimpleQueue()
        super().__init__(inbox, self._ask, self._shut)
        ledger.lan = True
        self._bound = addresses.listening_address(bind)
        table = Table(ledger, thinker, Saver(saves), time.monotonic, logs=logs)
        self.host = Host(table, inbox.put, time.monotonic)
        """Only for the reactor's thread."""
        self._open = False
        ports = [ledger.port or limits.PORT, *limits.PORTS, 0] if port is None else [port]
        self.port = reactor.wait_for(lambda: self._listen(ports, discovery_ports))

    @property
    def pin(self) -> str:
        return self.host.table.ledger.pin

    def addresses(self) -> list[Address]:
        return addresses.own_addresses(self._bound, self.port)

    def _listen(self, ports: list[int], discovery_ports: Iterable[int]) -> int:
        table = self.host.table
        self._listener = self._first_listener(ports)
        table.ledger.port = self._listener.port
        table.thinking.wake = lambda: reactor.call(self.host.advance)
        self.beacon = Beacon(table, self._bound, discovery_ports)
        self._ticks = reactor.Repeat(TICK, self.host.tick)
        self._open = True
        self.host.open()
        if self.beacon.port is None:
            self._inbox.put(Notice(say("net.notice.unlisted"), warning=True))
        return self._listener.port

    def _first_listener(self, ports: list[int]) -> reactor.Listener:
        for port in ports[:-1]:
            with suppress(OSError):
                return reactor.Listener(Address(self._bound, port), self.host.accept)
        try:
            return reactor.Listener(Address(self._bound, ports[-1]), self.host.accept)
        except OSError as error:
            raise CannotHostError(_why_not(error, self._bound, ports[-1])) from error

    def _ask(self, request: Request) -> None:
        self.host.request(request)
        if self.host.table.closed:
            self._shut()

    def _shut(self) -> None:
        if self._open:
            self._open = False
            self.host.close()
            self._ticks.stop()
            self._listener.close()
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


def _why_not(error: OSError, address: str, port: int) -> Text:
    if error.errno == errno.EADDRINUSE:
        return say("net.host.port_in_use", port=str(port))
    if error.errno == errno.EADDRNOTAVAIL:
        return say("net.host.no_such_address", address=address)
    return say("net.host.failed", port=str(port), cause=error.strerror or str(error))

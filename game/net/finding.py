"""Keeping a list of the tables on the LAN."""

import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from game.net import addresses, discovery, limits, reactor
from game.net.addresses import Address
from game.net.discovery import Directory, Listing


class Finder:
    """Asks until it is closed. `heard` is called on the reactor's thread for every answer."""

    def __init__(
        self, ports: Iterable[int] = limits.PORTS, heard: Callable[[Listing], None] | None = None
    ) -> None:
        self.listings: tuple[Listing, ...] = ()
        """Replaced as a whole, so that any thread may read it."""
        self._ports = tuple(ports)
        self._heard = heard
        self._directory = Directory(time.monotonic)
        self._box: reactor.Mailbox | None = None
        reactor.call(self._start)

    def close(self) -> None:
        reactor.call(self._stop)

    def _start(self) -> None:
        self._asking = reactor.Repeat(discovery.ASK_EVERY, self._ask)

    def _stop(self) -> None:
        self._asking.stop()
        if self._box:
            self._box.close()
            self._box = None

    def _ask(self) -> None:
        with suppress(OSError):
            own = Address(addresses.listening_address(None), 0)
            self._box = self._box or reactor.Mailbox(own, self._answered)
            # Interfaces come and go, as when the Wi-Fi is joined with the list already open.
            for target in discovery.query_targets(addresses.interfaces(), self._ports):
                self._box.send(discovery.QUERY, target)
        self.listings = tuple(self._directory.listings())

    def _answered(self, datagram: bytes, sender: Address) -> None:
        if listing := self._directory.heard(datagram, sender.host):
            self.listings = tuple(self._directory.listings())
            if self._heard:
                self._heard(listing)

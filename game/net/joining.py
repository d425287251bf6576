"""Joining a table on the LAN."""

import time
from collections.abc import Iterable
from queue import SimpleQueue

from game.net import limits, reactor
from game.net.discovery import Listing
from game.net.finding import Finder
from game.net.guest import Guest, Visit
from game.net.history import Diary
from game.net.remote import TICK, Remote
from game.net.voice import GuestVoice
from game.store.saves import Saves
from game.store.tickets import Tickets
from game.table.messages import Message


class Joined(Remote):
    """A guest's seat. If the join fails, the only message is a `Closed` that says why.

    With `saves`, each session that is played to its end goes into the guest's own history, and
    the title offers one that is not.
    """

    def __init__(
        self,
        visit: Visit,
        saves: Saves | None = None,
        tickets: Tickets | None = None,
        discovery_ports: Iterable[int] = limits.PORTS,
    ) -> None:
        self.guest = Guest(visit, tickets or Tickets(), reactor.dial, self._told, time.monotonic)
        """Only for the reactor's thread."""
        self.voice = GuestVoice(self.guest)
        super().__init__(SimpleQueue(), self.guest.send, self._shut)
        self._diary = Diary(saves) if saves else None
        self._discovery_ports = tuple(discovery_ports)
        self._finder: Finder | None = None
        reactor.call(self._start)

    def _start(self) -> None:
        self._ticks = reactor.Repeat(TICK, self._tick)

    def _tick(self) -> None:
        self.guest.tick()
        self.voice.tick()
        searching = self.guest.state.reconnecting and not self.guest.closed
        if searching and not self._finder:
            self._finder = Finder(self._discovery_ports, self._heard)
        elif self._finder and not searching:
            self._finder.close()
            self._finder = None
        if self.guest.closed:
            self._ticks.stop()

    def _heard(self, listing: Listing) -> None:
        self.guest.heard_of(listing.advert.table, listing.address)

    def _told(self, message: Message) -> None:
        if self._diary and (ticket := self.guest.ticket):
            self._diary.note(ticket.table, self.guest.state)
            if self.guest.state.room and ticket.whereabouts != self.guest.whereabouts:
                ticket.note(self.guest.whereabouts)
        self._inbox.put(message)

    def _shut(self) -> None:
        self.guest.close()

"""A club on the reactor's thread, for a screen or a command on another."""

import time
from collections.abc import Callable, Iterable
from typing import TypeVar

from msgspec import Struct

from game.ai.worker import Thinker
from game.club.club import Club
from game.club.overview import Overview
from game.logic.text import Text
from game.net import limits, reactor
from game.net.addresses import Address
from game.net.club import requests, wall
from game.net.club.venue import ClubVenue
from game.net.hosting import Beacon
from game.net.server import Server
from game.net.serving import Listening
from game.store.club.store import ClubStore
from game.table.ledger import Ledger
from game.table.saving import Saver
from game.table.seating import automatic_seating
from game.table.table import Table
from game.words import Words

Answer = TypeVar("Answer")


class Ports(Struct, frozen=True):
    """As `Listening` takes them."""

    bind: str | None = None
    port: int | None = None
    web_port: int | None = None
    phones: bool = True


class HostedClub:
    """Raises `ClubStoreError`. Guests can come once an evening is open and `listen` is called."""

    def __init__(self, thinker: Thinker, ports: Ports | None = None, grace: float = 30.0) -> None:
        self.ports = ports or Ports()
        self.addresses: list[Address] = []
        self.urls: list[str] = []
        self.language = "en"
        """Of the wall view's web page."""
        self.venue: ClubVenue | None = None
        """Only for the reactor's thread."""
        self._club = Club(ClubStore(), thinker, time.monotonic, grace)
        self._opened: list[Listening | Beacon] = []
        self._closed = False
        self.overview: Overview = self._club.overview()
        """At most a tick old, and up to date after `do`."""

    @property
    def wall_url(self) -> str | None:
        evening = self.overview.evening
        return self.urls[0].rstrip("/") + wall.path(evening) if self.urls and evening else None

    def take_warnings(self) -> list[Text]:
        return self._club.store.database.take_warnings()

    def do(self, job: Callable[[Club], Answer]) -> Answer:
        """Run a job on the club's thread, and wait for it."""

        def run() -> Answer:
            answer = job(self._club)
            self.overview = self._club.overview()
            return answer

        return reactor.wait_for(run)

    def listen(
        self,
        guests: int = 0,
        each_tick: Callable[[Club], object] = lambda club: None,
        discovery_ports: Iterable[int] = limits.PORTS,
    ) -> None:
        """Raises `CannotHostError`."""

        def tick() -> None:
            each_tick(self._club)
            self.overview = self._club.overview()

        def start(club: Club) -> None:
            venue, ports = ClubVenue(club, reactor.call, guests), self.ports
            venue.before_routing = tick
            server = Server(venue, time.monotonic)
            server.handlers[requests.TYPE] = venue.heard
            server.pages[wall.path(club.evening)] = lambda: wall.page(
                club.overview(), Words(self.language), self.urls[0], time.monotonic()
            )
            listening = Listening(
                server,
                bind=ports.bind,
                port=ports.port,
                web_port=ports.web_port,
                phones=ports.phones,
                earlier=(club.evening.port, club.evening.web_port),
            )
            self.venue, self.addresses, self.urls = venue, listening.addresses(), listening.urls()
            self._opened = [
                listening,
                Beacon(_advertised(club, listening), listening.bound, discovery_ports),
            ]
            club.change(port=listening.port, web_port=listening.web_port or 0)

        self.stop_listening()
        self.do(start)

    def stop_listening(self) -> None:
        def stop(club: Club) -> None:
            if self.venue:
                self.venue.close()
            for opened in self._opened:
                opened.close()
            self.venue, self._opened, self.addresses, self.urls = None, [], [], []

        self.do(stop)

    def reload(self) -> None:
        """Start again from what is stored, with no evening open."""

        def reload(club: Club) -> None:
            club.close()
            self._club = Club(
                club.store, club.means.thinker, time.monotonic, club.means.options.grace
            )

        self.stop_listening()
        self.do(reload)

    def close(self) -> None:
        if not self._closed:
            self._closed = True
            self.stop_listening()
            self.do(Club.close)
            self._club.store.close()


def _advertised(club: Club, listening: Listening) -> Table:
    """Discovery knows only tables, so the club shows itself as one with every place free."""
    evening, terms = club.evening, club.evening.programme.terms(4)
    seating = automatic_seating(terms, club.charter.name or "Club", evening.programme.level)
    ledger = Ledger(
        terms, seating, lan=True, pin=evening.pin, port=listening.port, table=evening.id
    )
    return Table(ledger, club.means.thinker, Saver(None), time.monotonic)

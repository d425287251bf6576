"""Keeps each guest where the club says that its member is. It does no I/O."""

from collections.abc import Callable
from typing import Any

from game.club import check_in
from game.club.club import Club
from game.club.overview import Overview
from game.club.screens import ScreenTable
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.net.club import desktop, page, requests
from game.net.host import Host
from game.net.peer import Peer
from game.net.phone import Phone
from game.net.wire import Hello
from game.table.messages import Closed
from game.table.requests import Compare, Leave, Ready, Rematch, Request
from game.table.seating import Person

SHOWN_A_TICK = 8
"""How many waiting guests are brought up to date at a time, so that no table is held up."""


class Visitor:
    """An admitted peer. While it is at no table, this stands in for its host."""

    def __init__(self, venue: "ClubVenue", peer: Peer, hello: Hello) -> None:
        self.peer = peer
        self.recaps = hello.recap_from is not None
        self.first_release = not (hello.revision or peer.is_phone)
        self.fixed_terms: Terms | None = None
        """The first that a guest of release 0.1.0 was sent, since it can follow no change."""
        self.reading = page.Reading(hello.name)
        self.overview: Overview | None = None
        """What it was last shown was made from this."""
        self.shown: object = None
        self.language = ""
        self.thinker = venue.club.means.thinker
        self._venue = venue

    def is_behind(self, overview: Overview) -> bool:
        reworded = isinstance(self.peer, Phone) and self.peer.language != self.language
        return reworded or self.overview is not overview

    def request(self, request: Request, person: Person | None = None) -> None:
        if isinstance(request, Leave):
            self._venue.see_off(self.peer)
        elif isinstance(request, Compare):
            self.reading.row = request.deal
            self._venue.show(self)

    def release(self, peer: Peer) -> None:
        self.overview = self.shown = None


class TableHost(Host):
    """An exception stops this table alone."""

    def __init__(self, venue: "ClubVenue", screen: ScreenTable) -> None:
        assert screen.table
        super().__init__(screen.table, lambda message: None, venue.club.means.clock)
        self.screen = screen
        self._venue = venue
        self.table.thinking.wake = lambda: venue.soon(self.advance)

    def request(self, request: Request, person: Person | None = None) -> None:
        peer = next((peer for peer in self.peers if peer.person is person), None)
        if peer and isinstance(request, Leave):
            self._venue.see_off(peer)
        elif person and self.table.stage == "over" and isinstance(request, Ready | Rematch):
            if request.state == self.table.ledger.state:
                self.screen.moved_on.add(int(person.seal))
        else:
            self._guarded(lambda: Host.request(self, request, person))

    def advance(self) -> None:
        self._guarded(super().advance)

    def _guarded(self, work: Callable[[], None]) -> None:
        if self.screen.table is self.table:
            try:
                work()
            except Exception:
                self.screen.give_up()


class ClubVenue:
    """`soon` runs a job on the club's thread. `guests` is how many are expected, if known."""

    closed = False

    def __init__(
        self, club: Club, soon: Callable[[Callable[[], None]], None], guests: int = 0
    ) -> None:
        self.club = club
        self.soon = soon
        self.before_routing: Callable[[], None] = lambda: None
        """Called in each tick, for whatever does an organiser's work."""
        self._guests = guests
        self._visitors: dict[str, Visitor] = {}
        self._hosts: dict[int, TableHost] = {}

    @property
    def id(self) -> str:
        return self.club.evening.id

    @property
    def pin(self) -> str:
        return self.club.evening.pin

    @property
    def all_shown(self) -> bool:
        overview = self.club.overview()
        return all(visitor.overview is overview for visitor in self._waiting())

    def knows(self, seal: str) -> bool:
        return seal in self.club.evening.seals

    def bars(self, seal: str) -> bool:
        return seal in self.club.evening.barred

    def admit(self, peer: Peer, hello: Hello) -> Text | None:
        club = self.club
        if hello.watch:
            return say("club.refused.no_watching")
        visitor = Visitor(self, peer, hello)
        if not self.knows(peer.seal):
            if visitor.first_release and (refusal := desktop.beyond_first_release(self._terms)):
                return refusal
            if refusal := check_in.by_name(club, peer.seal, hello.name, peer.is_phone):
                return refusal
        elif club.evening.headless:
            club.set_present(club.evening.seals[peer.seal], True)
        self._visitors[peer.seal] = visitor
        self.route()
        self.show(visitor)
        return None

    def forget(self, peer: Peer) -> None:
        if (visitor := self._visitors.get(peer.seal)) and visitor.peer is peer:
            del self._visitors[peer.seal]
            self.club.claims.pop(peer.seal, None)
            self._count()

    def tick(self) -> None:
        for host in list(self._hosts.values()):
            host.advance()
        self.club.tick()
        self.before_routing()
        self.route()
        overview = self.club.overview()
        stale = [visitor for visitor in self._waiting() if visitor.is_behind(overview)]
        for visitor in stale[:SHOWN_A_TICK]:
            self.show(visitor)

    def close(self) -> None:
        """Everybody keeps their place for when the evening is continued."""
        over = self.club.evening.over
        reason = say("net.closed.over" if over else "net.closed.adjourned")
        for visitor in list(self._visitors.values()):
            visitor.peer.tell(Closed(reason, adjourned=not over))
        self.closed = True

    def see_off(self, peer: Peer) -> None:
        """A guest has gone for good."""
        if (member := self.club.evening.seals.get(peer.seal)) is not None:
            peer.detach()
            self.club.set_present(member, False)
            check_in.forget(self.club, member)
        peer.tell(Closed(say("net.closed.left")))

    def heard(self, peer: Peer, fields: dict[str, Any]) -> None:
        """The handler of the page's messages."""
        if (visitor := self._visitors.get(peer.seal)) and isinstance(peer, Phone):
            requests.carry_out(self.club, peer.seal, visitor.reading, fields, peer.words)
            visitor.shown = None
            self.route()
            self.show(visitor)

    def route(self) -> None:
        """Open and close hosts as the club's tables do, and move whoever is in the wrong place."""
        club = self.club
        self._count()
        self._hosts = {
            index: host
            if (host := self._hosts.get(index)) and host.table is screen.table
            else TableHost(self, screen)
            for index, screen in club.lists.screens.items()
            if screen.table
        }
        next_drawn = bool(club.evening.series) and not club.evening.series[-1].started
        places = {
            member: (host, person)
            for host in self._hosts.values()
            for member, person in host.screen.attending(next_drawn).items()
        }
        for seal, visitor in list(self._visitors.items()):
            peer, place = visitor.peer, places.get(club.evening.seals.get(seal, -1))
            if self.bars(seal) or not (peer.is_phone or self.knows(seal)):
                peer.tell(Closed(say("club.refused.other_phone")))
            elif place and (peer.host, peer.person) != place:
                self._seat(visitor, *place)
            elif not place and peer.host is not visitor:
                peer.detach()
                peer.attached(visitor, Person(0, visitor.reading.typed))
                self.show(visitor)

    @property
    def _terms(self) -> Terms:
        return desktop.likely_terms(self.club.evening.programme, self._guests)

    def _seat(self, visitor: Visitor, host: TableHost, person: Person) -> None:
        if visitor.first_release:
            terms = host.table.ledger.terms
            if reason := desktop.beyond_first_release(terms, visitor.fixed_terms):
                visitor.peer.refuse(reason)
                return
            visitor.fixed_terms = terms
        person.phone, person.first_release = visitor.peer.is_phone, visitor.first_release
        visitor.reading.row = None
        host.attach(visitor.peer, person, 0 if visitor.recaps else None)

    def _count(self) -> None:
        seals = self.club.evening.seals
        self.club.connected = frozenset(seals[seal] for seal in self._visitors if seal in seals)

    def _waiting(self) -> list[Visitor]:
        return [visitor for visitor in self._visitors.values() if visitor.peer.host is visitor]

    def show(self, visitor: Visitor) -> None:
        peer, overview = visitor.peer, self.club.overview()
        if peer.host is not visitor:
            return
        visitor.overview = overview
        visitor.language = peer.language if isinstance(peer, Phone) else ""
        # It goes to the back, so that in a busy room everybody's turn comes.
        self._visitors[peer.seal] = self._visitors.pop(peer.seal)
        if isinstance(peer, Phone):
            shown = page.page(self.club, peer.seal, visitor.reading, peer.words)
            if shown != visitor.shown:
                visitor.shown = shown
                peer.show(page.MODULE, shown)
            return
        terms = visitor.fixed_terms or self._terms
        visitor.fixed_terms = terms if visitor.first_release else None
        room = desktop.waiting_room(overview, peer.seal, terms, visitor.reading.row)
        if room != visitor.shown:
            first, visitor.shown = visitor.shown is None, room
            peer.tell(room)
            if first:
                peer.tell(desktop.no_deal(room))

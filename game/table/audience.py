"""Who is told what. Every message that leaves a table passes through here."""

from collections.abc import Mapping

from game.logic.text import Text
from game.table.dealer import Dealer
from game.table.ledger import Ledger
from game.table.messages import LaidOpen, Message, Notice
from game.table.room import Room
from game.table.seating import Person


class Audience:
    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger
        self._outbox: list[tuple[int, Message]] = []
        self._rooms: dict[int, Room] = {}

    @property
    def present(self) -> list[Person]:
        return [person for person in self._ledger.seating.people if person.linked]

    def take(self) -> list[tuple[int, Message]]:
        messages, self._outbox = self._outbox, []
        return messages

    def tell(self, person: Person, message: Message) -> None:
        if person.linked:
            self._outbox.append((person.number, message))

    def tell_all(self, message: Message) -> None:
        for person in self.present:
            self.tell(person, message)

    def tell_others(self, person: Person, text: Text) -> None:
        for other in self.present:
            if other is not person:
                self.tell(other, Notice(text))

    def forget(self, person: Person) -> None:
        """The next `show_room` sends this person the room even if it has not changed."""
        self._rooms.pop(person.number, None)

    def show_room(
        self, dealer: Dealer, seconds_left: Mapping[int, int], *, paused: bool, gathering: bool
    ) -> None:
        ledger, seating = self._ledger, self._ledger.seating
        players, watchers = seating.players(seconds_left), seating.watchers()
        for person in self.present:
            room = Room(
                terms=ledger.terms,
                stage=dealer.stage,
                players=players,
                watchers=watchers,
                options=ledger.options,
                person=person.number,
                place=person.place,
                host=person.host,
                lan=ledger.lan,
                locked=bool(ledger.pin),
                paused=paused,
                gathering=gathering,
                assisted=ledger.assisted,
                practice=dealer.prepared is not None,
                seed=None if ledger.lan else ledger.seed,
                name=seating.host.name,
                leader=seating.leader.number,
                assigned=ledger.assigned,
                can_swap=dealer.stage == "lobby" and not ledger.assigned,
                lots=seating.lots,
            )
            if room != self._rooms.get(person.number):
                self._rooms[person.number] = room
                self.tell(person, room)

    def show_all(self, dealer: Dealer, person: Person) -> None:
        self.tell(person, dealer.snapshot(*self._reader(dealer, person)))
        self._lay_open(dealer, person)

    def show_latest(self, dealer: Dealer) -> None:
        for person in self.present:
            self.tell(person, dealer.latest(*self._reader(dealer, person)))
            self._lay_open(dealer, person)

    def _reader(self, dealer: Dealer, person: Person) -> tuple[int, int, bool]:
        seat = dealer.seat(person.dealt)
        return self._ledger.state, seat, not self._ledger.lan and dealer.can_take_back(seat)

    def _lay_open(self, dealer: Dealer, person: Person) -> None:
        played = self._ledger.options.open_review and person.dealt is not None
        allowed = played or (person.host and not person.automatic)
        if (
            allowed
            and not (person.first_release and dealer.has_newer_calls)
            and dealer.stage in ("between", "over")
        ):
            self.tell(person, LaidOpen(dealer.logs[-1]))

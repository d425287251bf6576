"""The people at a table and the places that they have."""

import hashlib
from collections.abc import Sequence

from msgspec import Struct

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.table.names import COMPUTERS, computer_name, distinct, person_name
from game.table.room import Player, Presence, Watcher

WATCHERS = 16
BARRED_KEPT = 64


def seal(token: str) -> str:
    """What the table keeps of a token, so that a saved game gives nobody's away."""
    return hashlib.sha256(token.encode()).hexdigest()


class Person(Struct, eq=False):
    number: int
    name: str
    seal: str = ""
    host: bool = False
    place: int | None = None
    dealt: int | None = None
    """The place whose cards this person was dealt. Only those may ever be shown to them."""
    claim: int | None = None
    ready: bool = False
    away: bool = False
    linked: bool = True
    missed: float = 0.0
    """When the link went down."""

    @property
    def presence(self) -> Presence:
        return "away" if self.away else "here" if self.linked else "missing"


class Seating(Struct):
    levels: list[str]
    """By place."""
    computers: list[str] = []
    """By place, the name of the computer that has it or would take it over."""
    people: list[Person] = []
    barred: list[str] = []
    """The seals of those whom the host has removed."""
    arrivals: int = 0

    @property
    def host(self) -> Person:
        return next(person for person in self.people if person.host)

    @property
    def seated(self) -> list[Person]:
        return [person for person in self.people if person.place is not None]

    @property
    def free(self) -> list[int]:
        """The places that no person has or waits for."""
        taken = {place for person in self.people for place in (person.place, person.claim)}
        return [place for place in range(len(self.levels)) if place not in taken]

    @property
    def has_room_to_watch(self) -> bool:
        return len(self.people) - len(self.seated) < WATCHERS

    def numbered(self, number: int) -> Person | None:
        return next((person for person in self.people if person.number == number), None)

    def at(self, place: int) -> Person | None:
        return next((person for person in self.people if person.place == place), None)

    def sealed(self, seal: str) -> Person | None:
        return next((person for person in self.people if person.seal == seal), None)

    def add(
        self, name: str, seal: str = "", *, host: bool = False, started: bool = False
    ) -> Person:
        """Once play has `started` the computers keep their names, and the newcomer gives way."""
        taken = [person.name for person in self.people] + (self.computers if started else [])
        person = Person(self.arrivals, distinct(person_name(name), taken), seal, host)
        self.arrivals += 1
        self.people.append(person)
        return person

    def bar(self, person: Person) -> None:
        self.barred = [*self.barred, person.seal][-BARRED_KEPT:]

    def name_computers(self) -> None:
        names = [person.name for person in self.people]
        places, first = len(self.levels), self.host.place or 0
        self.computers = [
            computer_name((place - first) % places % len(COMPUTERS), names)
            for place in range(places)
        ]

    def grant_claims(self) -> None:
        for person in self.people:
            if person.claim is not None:
                person.place, person.claim = person.claim, None

    def player(self, place: int) -> Player:
        person, level = self.at(place), self.levels[place]
        if person is None:
            return Player(self.computers[place], level, "computer")
        return Player(person.name, level, person.presence, person.number, person.host, person.ready)

    def players(self) -> tuple[Player, ...]:
        return tuple(map(self.player, range(len(self.levels))))

    def watchers(self) -> tuple[Watcher, ...]:
        standing = [person for person in self.people if person.place is None and person.linked]
        return tuple(Watcher(person.name, person.number, person.claim) for person in standing)


def new_seating(
    terms: Terms, host: str, levels: str | Sequence[str], place: int | None = 0
) -> Seating:
    """The host among computers. `levels` is one for all, or one for each place but the host's."""
    places = GAMES[terms.game].seats(terms.rules)
    by_place = [levels] * places if isinstance(levels, str) else list(levels)
    if place is not None and len(by_place) == places - 1:
        by_place.insert(place, "medium")
    if len(by_place) != places:
        raise ValueError(f"{len(by_place)} levels do not fit {places} places")
    seating = Seating(by_place)
    seating.add(host, host=True).place = place
    seating.name_computers()
    return seating

"""The people at a table and the places that they have."""

import hashlib
from collections.abc import Mapping, Sequence

from msgspec import Struct

from game.ai.player import characters_of
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.table.names import COMPUTERS, computer_name, distinct, person_name, usual_name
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
    phone: bool = False
    first_release: bool = False
    """A guest of release 0.1.0."""
    automatic: bool = False
    """A host that is no person, such as a shared screen. Nobody waits for it or sees it."""
    namesake: int | None = None
    """The absent person whose name this one gave on arrival."""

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
    lots: int = 0
    characters: dict[str, str] = {}
    """By the computer's usual name."""

    @property
    def host(self) -> Person:
        return next(person for person in self.people if person.host)

    @property
    def leader(self) -> Person:
        """The host, or for an automatic one the first to have come of the seated who are here."""
        here = (person for person in self.seated if person.presence == "here")
        return next(here, self.host) if self.host.automatic else self.host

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
        standing = [p for p in self.people if p.place is None and p.claim is None]
        return sum(not person.automatic for person in standing) < WATCHERS

    def absent_named(self, name: str) -> Person | None:
        name = person_name(name).casefold()
        return next((p for p in self.seated if not p.linked and p.name.casefold() == name), None)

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
        taken = [p.name for p in self.people if not p.automatic]
        taken += self.computers if started else []
        person = Person(self.arrivals, distinct(person_name(name), taken), seal, host)
        self.arrivals += 1
        self.people.append(person)
        return person

    def rename(self, person: Person, name: str) -> None:
        taken = [other.name for other in self.people if other is not person]
        person.name = distinct(person_name(name), taken)

    def bar(self, person: Person) -> None:
        self.barred = [*self.barred, person.seal][-BARRED_KEPT:]

    def name_computers(self) -> None:
        names = [person.name for person in self.people]
        places, first = len(self.levels), self.host.place or 0
        self.computers = [
            computer_name((place - first) % places % len(COMPUTERS), names)
            for place in range(places)
        ]

    def character(self, place: int) -> str:
        """A computer that only stands in for a person has none."""
        return "" if self.at(place) else self.characters.get(usual_name(self.computers[place]), "")

    def grant_claims(self) -> None:
        for person in self.people:
            if person.claim is not None:
                person.place, person.claim = person.claim, None

    def rearrange(self, order: Sequence[int]) -> None:
        """Each place goes to whoever has had the one that `order` gives for it."""
        self.levels = [self.levels[before] for before in order]
        for person in self.people:
            if person.place is not None:
                person.place = order.index(person.place)

    def players(self, seconds_left: Mapping[int, int] | None = None) -> tuple[Player, ...]:
        left = seconds_left or {}
        return tuple(self._player(place, left.get(place)) for place in range(len(self.levels)))

    def watchers(self) -> tuple[Watcher, ...]:
        standing = [p for p in self.people if p.place is None and not p.automatic]
        shown = [p for p in standing if p.linked or p.claim is not None]
        return tuple(Watcher(person.name, person.number, person.claim) for person in shown)

    def _player(self, place: int, seconds_left: int | None) -> Player:
        person, level = self.at(place), self.levels[place]
        if person is None:
            return Player(self.computers[place], level, "computer", character=self.character(place))
        claimants = (p.number for p in self.people if p.linked and p.namesake == person.number)
        return Player(
            name=person.name,
            level=level,
            presence=person.presence,
            person=person.number,
            host=person.host,
            ready=person.ready,
            phone=person.phone,
            seconds_left=seconds_left,
            claimant=None if person.linked else next(claimants, None),
        )


def new_seating(
    terms: Terms,
    host: str,
    levels: str | Sequence[str],
    place: int | None = 0,
    characters: Mapping[str, str] | None = None,
) -> Seating:
    """The host among computers. `levels` is one for all, or one for each place but the host's."""
    places = GAMES[terms.game].seats(terms.rules)
    by_place = [levels] * places if isinstance(levels, str) else list(levels)
    if place is not None and len(by_place) == places - 1:
        by_place.insert(place, "medium")
    if len(by_place) != places:
        raise ValueError(f"{len(by_place)} levels do not fit {places} places")
    offered = characters_of(terms.game)[1:]
    chosen = {name: each for name, each in (characters or {}).items() if each in offered}
    seating = Seating(by_place, characters=chosen)
    seating.add(host, host=True).place = place
    seating.name_computers()
    return seating


def automatic_seating(terms: Terms, name: str, levels: str | Sequence[str]) -> Seating:
    """For a host that is no person. Its `name` is the table's, and every place is free."""
    seating = new_seating(terms, name, levels, place=None)
    seating.host.automatic = True
    return seating

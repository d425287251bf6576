"""A club's table on screens: an ordinary `Table`, whose people the club puts in and takes out."""

import logging
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.ai.worker import Thinker
from game.logic.club.evening import Evening, TableList
from game.logic.club.plans import FIVE, SET_OF_FIVE, plan_of_five, seated_of_five
from game.logic.log import DealLog
from game.logic.result import Outcome
from game.logic.shuffle import derive
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.store.saves import Saves
from game.table.dealer import Dealer
from game.table.ledger import Ledger
from game.table.messages import Message, Notice
from game.table.names import computer_name
from game.table.requests import Leave, Start
from game.table.room import ClubNote, Options, Room
from game.table.saving import Saver, load
from game.table.seating import Person, automatic_seating
from game.table.table import Table

_log = logging.getLogger(__name__)

LOOK_AT_RESULT = 12.0
"""Seconds for which a last result stays on show before those who have not tapped are moved on."""
STATES_A_SET = 100_000
"""State numbers differ from table to table, so a late request cannot land at the next one."""


class Means(NamedTuple):
    """What all of a club's tables share."""

    saves: Saves
    thinker: Thinker
    clock: Callable[[], float]
    options: Options


class Sitting(NamedTuple):
    """One saved session. A list has one, or for five players one for each set."""

    id: str
    terms: Terms
    places: tuple[int, ...]
    """The place on the list of each place at the table."""
    deals_before: int


def sittings(evening: Evening, series: int, index: int) -> list[Sitting]:
    size = len(evening.series[series].tables[index].seats)
    key, terms = f"{evening.id}-{series}-{index}", evening.programme.terms(size)
    if size != FIVE:
        return [Sitting(key, terms, tuple(range(size)), 0)]
    one_set = replace(terms, deals=SET_OF_FIVE)
    return [Sitting(f"{key}-{k}", one_set, seated_of_five(k), k * SET_OF_FIVE) for k in range(FIVE)]


def saved_outcomes(saves: Saves, evening: Evening, series: int, index: int) -> list[Outcome]:
    parts = sittings(evening, series, index)
    return _numbered(evening, len(parts), [o for part in parts for o in saves.outcomes(part.id)])


class FinishedDeal(NamedTuple):
    series: int
    table: int
    number: int
    log: DealLog
    names: tuple[str, ...]
    """By place at the table."""


def finished_deal(
    evening: Evening,
    series: int,
    index: int,
    sitting: Sitting,
    log: DealLog,
    names: Mapping[int, str],
) -> FinishedDeal:
    number = sitting.deals_before + log.plan.number
    sitters = evening.series[series].tables[index].sitters(number - 1)
    members = [sitters[place] for place in sitting.places]
    people = {at: names.get(member, "") for at, member in enumerate(members) if member is not None}
    shown = (people.get(at) or computer_name(at, people.values()) for at in range(len(members)))
    return FinishedDeal(series, index, number, log, tuple(shown))


def saved_deals(
    saves: Saves, evening: Evening, series: int, index: int, names: Mapping[int, str]
) -> Iterator[FinishedDeal]:
    """Void ones are left out."""
    for sitting in sittings(evening, series, index):
        save = saves.read(sitting.id)
        for deal in save.deals if save else ():
            if deal.log and deal.outcome and not deal.outcome.result.void:
                yield finished_deal(evening, series, index, sitting, deal.log, names)


def _numbered(evening: Evening, parts: int, outcomes: list[Outcome]) -> list[Outcome]:
    """The five sets of a table of five, as one list."""
    if parts == 1:
        return outcomes
    terms = evening.programme.terms(FIVE)
    return [Outcome(plan_of_five(terms, n), o.result) for n, o in enumerate(outcomes, 1)]


class _ClubSaver(Saver):
    """The warnings stay in the database, from which the organiser is told."""

    def __init__(self, saves: Saves) -> None:
        super().__init__(saves)
        self._database = saves.database

    def save(self, ledger: Ledger, dealer: Dealer) -> list[Text]:
        for warning in super().save(ledger, dealer):
            self._database.warn(warning)
        return []


class ClubTable(Table):
    """Its rooms say which of the club's tables it is."""

    note = ClubNote()

    @property
    def gathering(self) -> bool:
        return self._gathering

    def take(self) -> list[tuple[int, Message]]:
        return [
            (number, replace(message, club=self.note) if isinstance(message, Room) else message)
            for number, message in super().take()
            # That everybody is brought to the table, and later moved away, is no news.
            if not (isinstance(message, Notice) and self.stage in ("lobby", "over"))
        ]


class ScreenTable:
    def __init__(self, means: Means, evening: Evening, series: int, index: int) -> None:
        self.size = len(evening.series[series].tables[index].seats)
        self.fault: Text | None = None
        """Why the saved table cannot go on."""
        self.table: ClubTable | None = None
        self.moved_on: set[int] = set()
        """The members who are done with the last result."""
        self._means, self._evening, self._series, self._index = means, evening, series, index
        self._sittings = sittings(evening, series, index)
        self._earlier: list[Outcome] = []
        self._set = 0
        self._saver = _ClubSaver(means.saves)
        self._idle_since: tuple[str, float] | None = None
        while (
            not self._is_last_set
            and len(done := means.saves.outcomes(self.sitting.id)) == SET_OF_FIVE
        ):
            self._earlier += done
            self._set += 1
        self._open()

    @property
    def sitting(self) -> Sitting:
        return self._sittings[self._set]

    @property
    def outcomes(self) -> list[Outcome]:
        now = self.table.dealer.session.outcomes if self.table else ()
        return _numbered(self._evening, len(self._sittings), [*self._earlier, *now])

    @property
    def progress(self) -> tuple[int, int]:
        """How many deals have been finished, void ones too, and how many that count were dealt."""
        dealer = self.table.dealer if self.table else None
        if dealer is None or not dealer.logs:
            return len(self._earlier), len(self._earlier)
        dealt = dealer.logs[-1].plan.number
        return len(self._earlier) + len(dealer.session.outcomes), len(self._earlier) + dealt

    @property
    def missing(self) -> tuple[int, ...]:
        """The members whose phone or desktop is not connected."""
        if self.table is None or self.table.stage == "over":
            return ()
        return tuple(int(person.seal) for person in self._people if not person.linked)

    @property
    def seen_by_all(self) -> bool:
        """Whether the last result has been on show long enough."""
        if self.table is None or self.table.stage != "over":
            return self.table is None
        looking = [p for p in self._people if not p.away and int(p.seal) not in self.moved_on]
        return not looking or self._idle_for("over") >= LOOK_AT_RESULT

    def attending(self, next_drawn: bool) -> dict[int, Person]:
        """By member, those whose screens should show this table."""
        people = {int(person.seal): person for person in self._people}
        if self.table and self.table.stage == "over":
            staying = not (next_drawn or self.seen_by_all)
            return {m: person for m, person in people.items() if staying and m not in self.moved_on}
        return people

    def person(self, member: int) -> Person | None:
        return self.table.seating.sealed(str(member)) if self.table else None

    def seat(self, listed: TableList, names: Mapping[int, str]) -> None:
        """Bring the people in line with the list. A newcomer plays from the next deal."""
        if (table := self.table) is None or table.stage == "over":
            return
        sitters = [listed.sitters()[place] for place in self.sitting.places]
        for person in self._people:
            place = person.claim if person.place is None else person.place
            if place is None or str(sitters[place]) != person.seal:
                table.disconnect(person)
                table.receive(person, Leave())
        for place, member in enumerate(sitters):
            if member is not None and self.person(member) is None:
                newcomer = table.admit(names.get(member, ""), str(member), watch=False, place=place)
                if isinstance(newcomer, Person):
                    newcomer.linked = False

    def tick(self, unattended: bool) -> None:
        """Do what a host would. With nobody to ask, it waits only the grace time for anybody."""
        if (table := self.table) is None:
            return
        if table.stage == "over":
            if not self._is_last_set and self.seen_by_all:
                self._next_set()
        elif table.stage == "lobby" or table.gathering:
            anybody = any(person.linked for person in self._people)
            timed = unattended or (table.gathering and anybody)
            if not self.missing or (timed and self._idle_for("start") >= self._means.options.grace):
                self.go_on()
        # If the Wi-Fi fails, the computers must not play out everybody's list.
        elif table.stage == "between" and all(p.away and unattended for p in self._people):
            self.go_on()

    def go_on(self) -> None:
        """Without those who are missing or not ready."""
        if self.table and self.table.stage != "over":
            self.table.receive(self.table.seating.host, Start())

    def give_up(self) -> None:
        """Stop after an exception, so as to hold up no other table."""
        _log.exception("table %d has failed", self._index + 1)
        self.close()
        self.fault = say("club.table.failed")

    def close(self) -> None:
        self.table = None
        self._saver.close()

    @property
    def _is_last_set(self) -> bool:
        return self._set == len(self._sittings) - 1

    @property
    def _people(self) -> list[Person]:
        return [p for p in self.table.seating.people if not p.host] if self.table else []

    def _idle_for(self, what: str) -> float:
        now = self._means.clock()
        if self._idle_since is None or self._idle_since[0] != what:
            self._idle_since = what, now
        return now - self._idle_since[1]

    def _next_set(self) -> None:
        assert self.table
        self._earlier += self.table.dealer.session.outcomes
        self._set += 1
        self.moved_on, self._idle_since = set(), None
        self._open()

    def _open(self) -> None:
        means, sitting = self._means, self.sitting
        ledger, logs = self._new_ledger(), list[DealLog]()
        if means.saves.database.read("SELECT 1 FROM sessions WHERE id = ?", (sitting.id,)):
            kept = load(means.saves, sitting.id)
            if isinstance(kept, Text):
                self.fault, self.table = kept, None
                return
            means.saves.release(sitting.id)  # the club's own lock keeps other programs out
            ledger, logs = kept
        ledger.options = means.options
        self.table = ClubTable(ledger, means.thinker, self._saver, means.clock, logs=logs)
        self.table.note = ClubNote(self._series + 1, self._index + 1, self._set + 1)

    def _new_ledger(self) -> Ledger:
        evening, sitting = self._evening, self.sitting
        cards_of = "all" if evening.programme.duplicate else self._index
        return Ledger(
            sitting.terms,
            automatic_seating(sitting.terms, "Club", evening.programme.level),
            lan=True,
            assigned=True,
            seed=derive("cards", evening.seed, self._series, self._set, cards_of) % 2**63,
            state=((self._series * 100 + self._index) * FIVE + self._set + 1) * STATES_A_SET,
            table=evening.id,
            session=sitting.id,
        )

"""The club: it saves what the organiser and the scorers ask for, and only then shows it.

Like a `Table` it never waits, and belongs to one thread. A method that may refuse returns why.
"""

import secrets
from collections.abc import Callable, Sequence
from datetime import date

from msgspec.structs import replace

from game.ai.worker import Thinker
from game.club.lists import Lists, stored_state
from game.club.overview import ListState, Overview
from game.club.roster import Roster
from game.club.screens import Means
from game.logic.club import chairs
from game.logic.club.draw import by_lot, drawn
from game.logic.club.entries import Writing, entries_of, misplaced, outcomes_of
from game.logic.club.evening import (
    MOST_PLAYERS,
    Charter,
    Evening,
    Programme,
    Series,
    SeriesScore,
    TableList,
    Way,
)
from game.logic.club.sheet import MOST_POINTS, Foot
from game.logic.club.standings import series_feet
from game.logic.text import Text, say
from game.store.club.store import ClubStore
from game.table.ledger import new_id
from game.table.room import Options

MOST_WRITINGS = 400
NOT_NOW = say("club.refused.not_now")


class Club:
    def __init__(
        self, store: ClubStore, thinker: Thinker, clock: Callable[[], float], grace: float = 30.0
    ) -> None:
        self.store = store
        self.roster = Roster(store)
        self.charter = store.charter()
        self.means = Means(store.saves, thinker, clock, Options(hints=False, grace=grace))
        self.lists = Lists(self.means, self.roster)
        self.connected: frozenset[int] = frozenset()
        """The members whose phone or desktop is connected. Its venue keeps this and `claims`."""
        self.claims: dict[str, int] = {}
        self._evening: Evening | None = None
        self._overview = Overview(self.charter, {}, {}, None)
        self._changed = True

    @property
    def evening(self) -> Evening:
        assert self._evening, "no evening is open"
        return self._evening

    def overview(self) -> Overview:
        """The same object for as long as nothing changes."""
        last, roster = self._overview, self.roster
        alike = (last.charter, last.connected, last.claims) == (
            self.charter,
            self.connected,
            self.claims,
        )
        if self._changed or not alike or last.members is not roster.members:
            self._changed = False
            self._overview = Overview(
                self.charter,
                roster.members,
                roster.names,
                self._evening,
                self.lists.public(),
                self.connected,
                dict(self.claims),
            )
        return self._overview

    def past(self, evening: Evening) -> Overview:
        """One of `store.evenings()` that is over. Raises `ClubStoreError`."""
        evening = self.store.with_lists(evening)
        lists = tuple(
            tuple(stored_state(self.store.saves, evening, s, t) for t in range(len(series.tables)))
            for s, series in enumerate(evening.series)
        )
        return Overview(self.charter, self.roster.members, self.roster.names, evening, lists)

    def tick(self) -> None:
        if self._evening:
            self._changed |= self.lists.tick(self._evening.headless)

    def close(self) -> None:
        self.lists.close()

    def set_charter(self, charter: Charter) -> Text | None:
        if refusal := self.store.write_charter(charter):
            return refusal
        self.charter = charter
        return None

    # The evening

    def begin(
        self, programme: Programme, seed: int | None = None, pin: str = "", headless: bool = False
    ) -> Text | None:
        seed = secrets.randbits(63) if seed is None else seed
        evening = Evening(
            new_id(), date.today().isoformat(), programme, seed, pin, headless=headless
        )
        if refusal := programme.objection or self.store.write_evening(evening):
            return refusal
        self.resume(evening)
        return None

    def resume(self, evening: Evening) -> None:
        """Go on with one of `store.evenings()`. Raises `ClubStoreError`."""
        evening = self.store.with_lists(evening)
        self.lists.close()
        self.lists, self.claims = Lists(self.means, self.roster), {}
        self._take(evening)

    def set_programme(self, programme: Programme) -> Text | None:
        """Once play has begun, what has been played must keep its meaning."""
        evening, now = self.evening, self.evening.programme
        if refusal := programme.objection:
            return refusal
        if not any(series.started for series in evening.series):
            kept = evening.series if programme.game == now.game else ()
            return self.change(programme=programme, series=kept)
        free = {name: getattr(now, name) for name in ("series", "way", "level", "stakes")}
        if replace(programme, **free) != now or programme.series < len(evening.series):
            return say("club.refused.programme_fixed")
        return self.change(programme=programme)

    def set_present(self, member: int, present: bool) -> Text | None:
        evening = self.evening
        if evening.over:
            return NOT_NOW
        if present == (member in evening.present):
            return None
        if present and len(evening.present) >= MOST_PLAYERS:
            return say("club.refused.full", most=MOST_PLAYERS)
        here = (
            (*evening.present, member)
            if present
            else tuple(m for m in evening.present if m != member)
        )
        series = list(evening.series)
        if series and present:
            series[-1] = chairs.arrived(evening.programme, series[-1], member)
        elif series and (chair := series[-1].chair_of(member)) and not self._state(chair[0]).done:
            begun = self._begun()
            # A list on paper has only its foot, which stays with the one who began it.
            if not (series[-1].started and series[-1].tables[chair[0]].way == "paper"):
                series[-1] = chairs.departed(evening.programme, series[-1], begun, member)
        return self.change(durable=False, present=here, series=tuple(series))

    def draw(self) -> Text | None:
        """The next series, or again one that has not started: by lot, and later by standings."""
        evening = self.evening
        played = tuple(series for series in evening.series if series.started)
        if evening.over or len(played) >= evening.programme.series:
            return NOT_NOW
        if refusal := self._unfinished():
            return refusal
        if not evening.present:
            return say("club.refused.nobody")
        by_name = sorted(evening.present, key=lambda m: (self.overview().name(m), m))
        again = len(played) < len(evening.series)
        order = by_lot(by_name, secrets.randbits(63) if again else evening.seed, len(played))
        places = {placing.member: placing.place for placing in self.overview().standings}
        order.sort(key=lambda member: places.get(member, len(places) + 1))
        return self.change(series=(*played, Series(drawn(evening.programme, order))))

    def start(self) -> Text | None:
        if not self.evening.series or (series := self.evening.series[-1]).started:
            return NOT_NOW
        for number, table in enumerate(series.tables, 1):
            if None in table.seats and table.way != "screens":
                return say("club.refused.computer_with_cards", table=number)
        tables = tuple(table for table in series.tables if table.members)
        return (
            self._change_series(Series(tables, started=True))
            if tables
            else say("club.refused.nobody")
        )

    def finish(self) -> Text | None:
        """End the evening, which puts it into the season's table."""
        if refusal := self._unfinished():
            return refusal
        played = tuple(series for series in self.evening.series if series.started)
        scores = []
        for series, lists in zip(played, self.lists.states, strict=False):
            # A list that was closed before its first deal is no series for the season's average.
            counted = {member for state in lists if state.rows for member in state.table.members}
            feet = series_feet(series, [state.sheet for state in lists])
            scores += [SeriesScore(member, feet[member]) for member in feet if member in counted]
        return self.change(over=True, series=played, scores=tuple(scores))

    def reopen(self) -> Text | None:
        """For a correction after the end."""
        return self.change(over=False, scores=())

    # Chairs and tables of the latest series

    def seat(self, index: int, place: int, member: int | None) -> Text | None:
        """At a place beyond the last, the table gets one more chair."""
        evening, begun = self.evening, self._begun()
        series, programme = evening.series[-1], evening.programme
        if place > len(series.tables[index].seats) - (member is None):
            return NOT_NOW  # a player has left meanwhile, and the chair with them
        if self._state(index).done or (member is not None and member not in evening.present):
            return NOT_NOW
        if member is not None and place == len(series.tables[index].seats):
            after = chairs.enlarged(programme, series, begun, index, member)
        else:
            after = chairs.seated(programme, series, begun, index, place, member)
        return after if isinstance(after, Text) else self._change_series(after)

    def set_way(self, index: int, way: Way) -> Text | None:
        """A list that has begun can still go on paper, and then its foot is typed in."""
        series = self.evening.series[-1]
        table, duplicate = series.tables[index], self.evening.programme.duplicate
        if way == table.way:
            return None
        if (self._begun()[index] and way != "paper") or (
            series.started and duplicate and way == "screens"
        ):
            return say("club.refused.way_fixed")
        return self._change_table(
            len(self.evening.series) - 1, index, replace(table, way=way, begun=self._begun()[index])
        )

    def set_scorer(self, index: int, member: int | None) -> Text | None:
        table = self.evening.series[-1].tables[index]
        if member is not None and member not in table.sitters():
            return NOT_NOW
        return self._change_table(
            len(self.evening.series) - 1, index, replace(table, scorer=member)
        )

    def set_closed(self, index: int, closed: bool) -> Text | None:
        """End a list where it stands, or go on with it."""
        series, table = len(self.evening.series) - 1, self.evening.series[-1].tables[index]
        if not self.evening.series[-1].started:
            return NOT_NOW
        if not closed and self.evening.programme.duplicate and table.way == "screens":
            return say("club.refused.cards_shown")
        return self._change_table(series, index, replace(table, closed=closed))

    def go_on(self, index: int) -> None:
        """Have a table on screens go on without those whom it waits for."""
        if screen := self.lists.screens.get(index):
            screen.go_on()

    # Lists

    def write(self, series: int, index: int, writing: Writing) -> Text | None:
        """Enter or correct a deal played with real cards. Names in a refusal are its seats."""
        state = self.lists.states[series][index]
        table, latest = state.table, series == len(self.evening.series) - 1
        if any(earlier.id == writing.id for earlier in table.writings):
            return None
        if writing.by is not None and not (latest and writing.by == table.scorer):
            return say("club.refused.not_scorer")
        if table.way != "cards" or not self.evening.series[series].started:
            return NOT_NOW
        if table.closed and not writing.correction:
            return say("club.entry.list_full")
        if writing.correction and len(table.writings) >= MOST_WRITINGS:
            return say("club.refused.corrections")
        if refusal := misplaced(writing, len(state.outcomes)):
            return refusal
        if writing.correction and writing.entry == entries_of(table.writings)[writing.row]:
            return None
        writings = (*table.writings, writing)
        known = state.outcomes[: writing.row]
        outcomes = outcomes_of(state.sheet.terms, len(table.seats), entries_of(writings), known)
        if isinstance(outcomes, Text):
            return outcomes
        return self._change_table(series, index, replace(table, writings=writings))

    def type_feet(self, series: int, index: int, feet: Sequence[Foot]) -> Text | None:
        """The foot of a list on paper, by place."""
        state = self.lists.states[series][index]
        table = state.table
        if (
            table.way != "paper"
            or not self.evening.series[series].started
            or len(feet) != len(table.seats)
        ):
            return NOT_NOW
        names = ["?" if member is None else self.overview().name(member) for member in table.seats]
        if any(abs(foot.points) > MOST_POINTS or min(foot.won, foot.lost) < 0 for foot in feet):
            return say("club.paper.out_of_range", most=MOST_POINTS)
        whole = self.evening.programme.tables.from_paper(state.sheet.terms, feet, names)
        return (
            whole
            if isinstance(whole, Text)
            else self._change_table(series, index, replace(table, feet=whole))
        )

    def change(self, durable: bool = True, **changes: object) -> Text | None:
        """Save these fields of the evening, and only if that works take them on."""
        evening = replace(self.evening, **changes)
        if refusal := self.store.write_evening(evening, self.evening, durable):
            return refusal
        self._take(evening)
        return None

    def _take(self, evening: Evening) -> None:
        self.lists.collect()
        self._evening, self._changed = evening, True
        self.lists.follow(evening)

    def _state(self, index: int) -> ListState:
        return self.lists.states[-1][index]

    def _begun(self) -> list[int]:
        self._changed |= self.lists.collect()
        return [state.begun for state in self.lists.states[-1]]

    def _unfinished(self) -> Text | None:
        self._changed |= self.lists.collect()
        for series, states in zip(self.evening.series, self.lists.states, strict=True):
            if series.started and (open := [n for n, s in enumerate(states, 1) if not s.done]):
                return say(
                    "club.refused.unfinished", count=len(open), tables=", ".join(map(str, open))
                )
        return None

    def _change_series(self, series: Series) -> Text | None:
        return (
            NOT_NOW
            if self.evening.over
            else self.change(series=(*self.evening.series[:-1], series))
        )

    def _change_table(self, series: int, index: int, table: TableList) -> Text | None:
        every = list(self.evening.series)
        every[series] = chairs.with_table(every[series], index, table)
        return NOT_NOW if self.evening.over else self.change(series=tuple(every))

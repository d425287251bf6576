"""An evening's lists as they stand, and the tables on screens that fill some of them."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from game.club.overview import ListState, held_back, worked_out
from game.club.roster import Roster
from game.club.screens import FinishedDeal, Means, ScreenTable, finished_deal, saved_outcomes
from game.logic.club.entries import entries_of, outcomes_of
from game.logic.club.evening import Evening, TableList
from game.logic.result import Outcome
from game.logic.text import Text
from game.store.saves import Saves


def stored_state(saves: Saves, evening: Evening, series: int, index: int) -> ListState:
    table, programme = evening.series[series].tables[index], evening.programme
    outcomes: Sequence[Outcome] | Text = ()
    if table.way == "screens" and evening.series[series].started:
        outcomes = saved_outcomes(saves, evening, series, index)
    elif table.way == "cards":
        size = len(table.seats)
        outcomes = outcomes_of(programme.terms(size), size, entries_of(table.writings))
    if isinstance(outcomes, Text):
        return replace(worked_out(programme, table, ()), fault=outcomes)
    return worked_out(programme, table, outcomes)


class Lists:
    def __init__(self, means: Means, roster: Roster) -> None:
        self.states: list[list[ListState]] = []
        """By series and by table."""
        self.screens: dict[int, ScreenTable] = {}
        """By table, in the series that started last."""
        self.on_deal: Callable[[FinishedDeal], None] = lambda deal: None
        self._means = means
        self._roster = roster
        self._evening: Evening | None = None
        self._screens_series = -1

    def public(self) -> tuple[tuple[ListState, ...], ...]:
        duplicate = self._evening and self._evening.programme.duplicate
        return tuple(map(held_back if duplicate else tuple, self.states))

    def follow(self, evening: Evening) -> None:
        """Work out again each list that has changed, and open or close its table."""
        before, self._evening = self._evening, evening
        same = before and before.programme == evening.programme
        old = {
            (s, t): state
            for s, one in enumerate(self.states if same else ())
            for t, state in enumerate(one)
        }
        self.states = [
            [self._state(evening, s, t, old.get((s, t))) for t in range(len(series.tables))]
            for s, series in enumerate(evening.series)
        ]
        series = sum(one.started for one in evening.series) - 1
        tables = evening.series[series].tables if series >= 0 and not evening.over else ()
        wanted = {
            t: table
            for t, table in enumerate(tables)
            if table.way == "screens" and not table.closed
        }
        for index, screen in list(self.screens.items()):
            kept = wanted.get(index) if series == self._screens_series else None
            if kept is None or len(kept.seats) != screen.size:
                self.screens.pop(index).close()
        self._screens_series = series
        for index, table in wanted.items():
            if index not in self.screens:
                self.screens[index] = ScreenTable(self._means, evening, series, index)
            self.screens[index].seat(table, self._roster.short)
        self.collect()

    def tick(self, unattended: bool) -> bool:
        """Say whether any list has changed."""
        changed = self.collect()
        for index, screen in self.screens.items():
            try:
                table = screen.table
                screen.tick(unattended)
                if screen.table is not table:
                    screen.seat(self.states[self._screens_series][index].table, self._roster.short)
            except Exception:
                screen.give_up()
        return changed

    def collect(self) -> bool:
        """Take in what has been played on screens, and say whether there was anything."""
        changed = False
        for index, screen in self.screens.items():
            assert self._evening
            before = state = self.states[self._screens_series][index]
            finished, begun = screen.progress
            if screen.table and finished > len(state.outcomes):
                dealer = screen.table.dealer
                fresh = list(zip(dealer.logs, dealer.session.outcomes, strict=False))
                for log, outcome in fresh[len(state.outcomes) - finished :]:
                    if not outcome.result.void:
                        where = self._evening, self._screens_series, index, screen.sitting
                        self.on_deal(finished_deal(*where, log, self._roster.names))
                state = worked_out(self._evening.programme, state.table, screen.outcomes)
            live = max(begun, state.rows), screen.missing, screen.fault
            if live != (state.begun, state.missing, state.fault):
                state = replace(state, begun=live[0], missing=live[1], fault=live[2])
            self.states[self._screens_series][index] = state
            changed |= state is not before
        return changed

    def close(self) -> None:
        while self.screens:
            self.screens.popitem()[1].close()

    def _state(self, evening: Evening, series: int, index: int, old: ListState | None) -> ListState:
        table = evening.series[series].tables[index]
        if old and old.table is table:
            return old
        if old and _only_adds_a_row(old.table, table):
            terms, entries = old.sheet.terms, entries_of(table.writings)
            outcomes = outcomes_of(terms, len(table.seats), entries, old.outcomes)
            if not isinstance(outcomes, Text):
                return worked_out(evening.programme, table, outcomes)
        return stored_state(self._means.saves, evening, series, index)


def _only_adds_a_row(before: TableList, after: TableList) -> bool:
    added = after.writings[len(before.writings) :]
    return before.way == after.way == "cards" and len(added) == 1 and not added[0].correction

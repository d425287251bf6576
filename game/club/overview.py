"""A club at one moment, as anybody may see it. Nothing in it changes, so any thread may read it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.logic.club.evening import Charter, Evening, Member, Programme, TableList
from game.logic.club.plans import next_plan
from game.logic.club.sheet import Sheet, sheet_of
from game.logic.club.standings import Placing, standings
from game.logic.result import Outcome
from game.logic.terms import Plan
from game.logic.text import Text


class ListState(Struct, frozen=True):
    """One table's list, worked out."""

    table: TableList
    outcomes: tuple[Outcome, ...]
    sheet: Sheet
    plan: Plan | None
    """The deal to come, or None when the list is done."""
    rows: int
    """How many deals are finished, whether or not they may be shown yet."""
    begun: int
    """How many have been dealt or entered."""
    missing: tuple[int, ...] = ()
    """The members at a table on screens who are not connected."""
    fault: Text | None = None

    @property
    def done(self) -> bool:
        return self.plan is None


def worked_out(programme: Programme, table: TableList, outcomes: Sequence[Outcome]) -> ListState:
    size = len(table.seats)
    terms = programme.terms(size)
    if table.way == "paper" and table.feet:
        sheet = replace(sheet_of(terms, (), size, tournament=True), feet=table.feet)
        return ListState(table, (), sheet, None, terms.deals, terms.deals)
    sheet = sheet_of(terms, outcomes, size, tournament=True)
    plan = None if table.closed else next_plan(terms, size, outcomes)
    return ListState(
        table, tuple(outcomes), sheet, plan, len(sheet.rows), len(sheet.rows) or table.begun
    )


def held_back(lists: Sequence[ListState]) -> tuple[ListState, ...]:
    """For duplicate: the lists on screens, cut off at the first deal that any has yet to play."""
    playing = [state.rows for state in lists if state.table.way == "screens" and not state.done]
    if not playing:
        return tuple(lists)
    shown = min(playing)
    return tuple(
        replace(
            state,
            sheet=state.sheet.up_to(shown),
            outcomes=tuple(o for o in state.outcomes if o.plan.number <= shown),
        )
        if state.table.way == "screens"
        else state
        for state in lists
    )


@dataclass(frozen=True, eq=False)
class Overview:
    charter: Charter
    members: Mapping[int, Member]
    names: Mapping[int, str]
    evening: Evening | None
    lists: tuple[tuple[ListState, ...], ...] = ()
    """By series and by table."""
    connected: frozenset[int] = frozenset()
    claims: Mapping[str, int] = field(default_factory=dict)
    """By seal, the member whose place a new phone asks for."""

    @property
    def sheets(self) -> list[list[Sheet]]:
        """Of the series that have started."""
        series = zip(self.evening.series if self.evening else (), self.lists, strict=True)
        return [[state.sheet for state in lists] for one, lists in series if one.started]

    @cached_property
    def standings(self) -> list[Placing]:
        return standings(self.evening, self.sheets) if self.evening else []

    @property
    def series_done(self) -> bool:
        """Whether no series is drawn or under way."""
        return all(state.done for lists in self.lists[-1:] for state in lists)

    @property
    def unseated(self) -> list[int]:
        """Those who are here and have no chair in the latest draw."""
        if not self.evening or not self.evening.series:
            return []
        seated = {m for table in self.evening.series[-1].tables for m in table.sitters()}
        return [member for member in self.evening.present if member not in seated]

    def name(self, member: int) -> str:
        return self.names.get(member, f"#{member}")

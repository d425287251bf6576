"""A list kept for real cards: everything that was ever written in it, and what that adds up to."""

from collections.abc import Sequence
from typing import Protocol, cast

from msgspec import Struct

from game.logic.club.form import Entry, Form, objection
from game.logic.club.plans import next_plan
from game.logic.games import part
from game.logic.result import Outcome, Result
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say


class Writing(Struct, frozen=True, omit_defaults=True):
    """A new row, or the correction of one."""

    id: str
    """Made up by the writer, so that what is sent twice counts once."""
    row: int
    """From 0."""
    entry: Entry | None
    """None strikes out the last row."""
    correction: bool = False
    by: int | None = None
    """A member, or None for the organiser."""


class _Entries(Protocol):
    """A family's `entry` module."""

    def form(self, terms: Terms, plan: Plan) -> Form: ...

    def score(self, terms: Terms, plan: Plan, entry: Entry) -> Result | Text: ...


def _family(terms: Terms) -> _Entries:
    return cast(_Entries, part("game.logic.club.{family}.entry", terms.game))


def form_for(terms: Terms, plan: Plan) -> Form:
    return _family(terms).form(terms, plan)


def scored(terms: Terms, plan: Plan, entry: Entry) -> Result | Text:
    """An entry's result, or why it is impossible. Names in that reason are seats."""
    return objection(form_for(terms, plan), entry) or _family(terms).score(terms, plan, entry)


def entries_of(writings: Sequence[Writing]) -> list[Entry]:
    """The rows as they now stand."""
    entries: list[Entry] = []
    for writing in writings:
        entries[writing.row : writing.row + 1] = [] if writing.entry is None else [writing.entry]
    return entries


def misplaced(writing: Writing, rows: int) -> Text | None:
    """Why this cannot be written into a list of so many rows."""
    if not writing.correction:
        if writing.entry is None or not 0 <= writing.row <= rows:
            return say("club.entry.no_such_row")
        return say("club.entry.entered_already") if writing.row < rows else None
    if not 0 <= writing.row < rows:
        return say("club.entry.no_such_row")
    return say("club.entry.only_last") if writing.entry is None and writing.row < rows - 1 else None


def outcomes_of(
    terms: Terms, players: int, entries: Sequence[Entry], known: Sequence[Outcome] = ()
) -> list[Outcome] | Text:
    """The rows' outcomes, or why one is impossible. The first rows' may be `known` already."""
    outcomes = list(known)
    for entry in entries[len(known) :]:
        plan = next_plan(terms, players, outcomes)
        if plan is None:
            return say("club.entry.list_full")
        result = scored(terms, plan, entry)
        if isinstance(result, Text):
            first = len(outcomes) == len(known)
            return (
                result if first else say("club.entry.later_row", number=plan.number, reason=result)
            )
        outcomes.append(Outcome(plan, result))
    return outcomes

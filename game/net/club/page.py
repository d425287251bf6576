"""What a phone is shown while it is not playing: check-in, its table's list, and the standings."""

from functools import lru_cache
from typing import Literal, TypeAlias

from msgspec import Struct

from game.club import check_in, reports
from game.club.club import Club
from game.club.overview import ListState, Overview
from game.club.whereabouts import whereabouts
from game.logic.club.entries import entries_of, form_for
from game.logic.club.form import Entry, Form
from game.logic.text import Text, say
from game.present.wording import worded
from game.printing.cells import heading, shown
from game.words import Words, numeral, signed

MODULE = "club/club.js"
Tab: TypeAlias = Literal["table", "standings", "draw", "compare"]


class Answer(Struct, frozen=True):
    """To the phone's last request."""

    id: str
    refusal: str = ""


class Reading(Struct):
    """What a phone has asked to see."""

    typed: str
    tab: Tab = "table"
    row: int | None = None
    """The row to correct, or the deal to compare."""
    answer: Answer | None = None


class Named(Struct, frozen=True):
    id: int
    name: str


class CheckIn(Struct, frozen=True):
    typed: str
    candidates: tuple[Named, ...]


class Line(Struct, frozen=True):
    number: int
    text: Text
    detail: str
    corrected: bool


class Chair(Struct, frozen=True):
    name: str
    total: str
    games: str


class Pad(Struct, frozen=True):
    """Where the scorer enters a deal."""

    row: int
    correction: bool
    heading: Text
    sides: str
    questions: Form
    """In words already, since the names in them are this deal's seats."""
    entry: Entry
    may_strike: bool


class Listing(Struct, frozen=True):
    series: int
    table: int
    chairs: tuple[Chair, ...]
    lines: tuple[Line, ...]
    corrections: tuple[Text, ...]
    keeper: Text | None
    may_keep: bool
    writes: bool
    others: tuple[Named, ...]
    """To whom the scorer may pass the list."""
    pad: Pad | None


class Figures(Struct, frozen=True):
    headings: tuple[str, ...]
    aligns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    notes: tuple[str, ...]


class Page(Struct, frozen=True):
    evening: str
    club: str
    name: str
    line: Text
    answer: Answer | None
    check_in: CheckIn | None = None
    present: bool | None = None
    """None when it cannot be changed."""
    tabs: tuple[Tab, ...] = ()
    tab: Tab = "table"
    listing: Listing | None = None
    figures: Figures | None = None
    deal: int = 0
    deals: int = 0
    """With `deal`, from 1: which of how many is being compared."""


def page(club: Club, seal: str, reading: Reading, words: Words) -> Page:
    overview, evening = club.overview(), club.evening
    member, title = evening.seals.get(seal), overview.charter.name
    if member is None and seal not in overview.claims:
        found = tuple(
            Named(m.id, overview.name(m.id)) for m in check_in.candidates(club, reading.typed)
        )
        return Page(
            evening.id,
            title,
            "",
            say("club.where.who"),
            reading.answer,
            CheckIn(reading.typed, found),
        )
    line = whereabouts(overview, member)
    if member is None:
        return Page(evening.id, title, reading.typed, line, reading.answer)
    compared = reports.compared(overview)
    offered: dict[Tab, object] = {
        "table": not (evening.over and overview.sheets),
        "standings": overview.sheets,
        "draw": evening.series,
        "compare": compared,
    }
    tabs = tuple(tab for tab, there in offered.items() if there)
    tab = reading.tab if reading.tab in tabs else tabs[0]
    deal = len(compared) - 1 if reading.row is None else min(reading.row, len(compared) - 1)
    which = compared[deal] if tab == "compare" else (len(evening.series) - 1, 0)
    return Page(
        evening.id,
        title,
        overview.name(member),
        line,
        reading.answer,
        present=None if evening.over else member in evening.present,
        tabs=tabs,
        tab=tab,
        listing=_listing(overview, member, reading.row, words) if tab == "table" else None,
        figures=None if tab == "table" else _figures(overview, tab, *which, words.language),
        deal=deal + 1 if tab == "compare" else 0,
        deals=len(compared) if tab == "compare" else 0,
    )


def may_keep(overview: Overview, state: ListState) -> bool:
    """A list that no phone keeps may be taken by anybody at its table."""
    assert overview.evening
    return state.table.way == "cards" and state.table.scorer not in overview.evening.seals.values()


def _listing(overview: Overview, member: int, row: int | None, words: Words) -> Listing | None:
    assert overview.evening
    evening = overview.evening
    if not evening.series or (chair := evening.series[-1].chair_of(member)) is None:
        return None
    state = overview.lists[-1][chair[0]]
    table, sheet = state.table, state.sheet
    kept = table.way == "cards" and not evening.over
    writes = kept and table.scorer == member and evening.series[-1].started
    names = reports.sitter_names(overview, table, words)
    keeper = None if table.scorer is None else overview.name(table.scorer)
    corrected = {writing.row for writing in table.writings if writing.correction and writing.entry}
    return Listing(
        len(evening.series) - 1,
        chair[0],
        tuple(
            Chair(name, numeral(foot.total), f"{foot.won} : {foot.lost}")
            for name, foot in zip(names, sheet.feet, strict=True)
        ),
        tuple(
            Line(
                one.number,
                reports.row_line(overview, table, one, at),
                _detail(state, at, words),
                at in corrected,
            )
            for at, one in enumerate(sheet.rows)
        ),
        tuple(reports.corrections(overview, state)),
        say("club.page.keeper", name=keeper) if kept and keeper else None,
        kept and may_keep(overview, state),
        writes,
        tuple(
            Named(other, overview.name(other))
            for other in table.sitters()
            if writes and other is not None and other != member and other in evening.seals.values()
        ),
        _pad(overview, state, row, words) if writes else None,
    )


def _detail(state: ListState, at: int, words: Words) -> str:
    row = state.sheet.rows[at]
    parts = (
        [words("skat.with" if row.matadors > 0 else "skat.without", count=abs(row.matadors))]
        if row.matadors
        else []
    )
    parts += [words(f"skat.level.{mark}") for mark in row.marks if mark in ("schneider", "schwarz")]
    parts += [] if row.tricks is None else [f"{words('club.list.tricks')} {row.tricks}"]
    parts += [f"{words('club.list.aces')} {signed(row.aces)}"] if row.aces else []
    parts += [f"×{row.multiplier}"] if row.multiplier > 1 else []
    return ", ".join(parts)


def _pad(overview: Overview, state: ListState, row: int | None, words: Words) -> Pad | None:
    entries = entries_of(state.table.writings)
    correction = row is not None and row < len(state.outcomes)
    row = row if row is not None and correction else len(entries)
    if (plan := state.outcomes[row].plan if correction else state.plan) is None:
        return None
    words = reports.at_seats(overview, state, row, words)
    assert overview.evening
    sides = overview.evening.programme.tables.sides(plan)
    dealer = words.names[plan.dealer]
    key = "club.page.correcting" if correction else "club.page.deal"
    notes = "".join(f" · {words(note)}" for note in plan.notes if plan.kind)
    return Pad(
        row,
        correction,
        say(key, number=plan.number, of=plan.of, dealer=dealer, notes=notes),
        words(sides) if sides else "",
        worded(form_for(state.sheet.terms, plan), words),
        entries[row] if correction else {},
        correction and row == len(entries) - 1,
    )


@lru_cache(maxsize=12)
def _figures(overview: Overview, tab: Tab, series: int, deal: int, language: str) -> Figures:
    """A phone is narrow, so some columns are joined."""
    words = Words(language)
    if tab == "compare":
        grid = reports.comparison_grid(overview, series, deal)
        joined, title, between = slice(2, 4), words("club.entry.game"), ": "
    elif tab == "draw":
        grid = reports.draw_grid(overview, series)
        joined, title, between = slice(1, -1), words("club.report.name"), ", "
    else:
        grid = reports.standings_grid(overview, brief=True)
        joined, title, between = slice(3, 5), words("club.page.games"), "\u00a0:\u00a0"
    headings = [heading(column, words) for column in grid.columns]
    aligns: list[str] = [column.align for column in grid.columns]
    headings[joined], aligns[joined] = [title], aligns[joined][:1]
    rows = [[shown(cell, words) for cell in row.cells] for row in grid.rows]
    for row in rows:
        row[joined] = [between.join(filter(None, row[joined]))]
    about = " · ".join(shown(part, words) for part in grid.subtitle)
    notes = about, *(shown(note, words) for note in grid.notes)
    return Figures(tuple(headings), tuple(aligns), tuple(map(tuple, rows)), notes)

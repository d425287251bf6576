"""An evening's draw, lists and standings as grids, for the screens and for printing."""

from collections.abc import Iterator, Sequence
from datetime import date

from msgspec.structs import astuple, replace

from game.club.overview import ListState, Overview
from game.logic.club.entries import Writing, entries_of, outcomes_of
from game.logic.club.evening import Evening, Programme, TableList
from game.logic.club.grid import RANK_COLUMNS, Amount, Cell, Column, Grid, GridRow, rounded
from game.logic.club.plans import plans_to_come
from game.logic.club.sheet import Row, sheet_of
from game.logic.club.sheet_grid import sheet_grid
from game.logic.club.standings import season
from game.logic.games import GAMES
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.table.room import ClubPlay
from game.words import Words


def day(iso: str) -> Text:
    when = date.fromisoformat(iso)
    return say("club.report.date", day=when.day, month=when.month, year=when.year)


def chair_name(overview: Overview, table: TableList, member: int | None) -> Text | str:
    if member is not None:
        return overview.name(member)
    return say("club.computer" if table.way == "screens" else "club.stand_in")


def sitter_names(
    overview: Overview, table: TableList, words: Words, row: int | None = None
) -> list[str]:
    """By place, who has the chair in a row, or now."""
    names = [chair_name(overview, table, member) for member in table.sitters(row)]
    return [name if isinstance(name, str) else words(name) for name in names]


def at_seats(overview: Overview, state: ListState, row: int, words: Words) -> Words:
    """Words that know who had each seat in a row, or has it in the deal to come."""
    plan = state.outcomes[row].plan if row < len(state.outcomes) else state.plan
    names = sitter_names(overview, state.table, words, row)
    return words.at_table([names[player] for player in plan.players] if plan else names, None)


def list_grid(overview: Overview, series: int, index: int, words: Words) -> Grid:
    """Filled in as far as it goes, and blank from there."""
    assert overview.evening
    state = overview.lists[series][index]
    table, sheet = state.table, state.sheet
    stages = [
        sitter_names(overview, table, words, row) for row in (0, *(h.row for h in table.handovers))
    ]
    names = [" / ".join(dict.fromkeys(column)) for column in zip(*stages, strict=True)]
    # The money of a chair that is nobody's, or two people's, is in the standings instead.
    whole = None not in table.seats and not table.handovers
    stakes = overview.evening.programme.stakes if whole else None
    to_come = [] if state.done else plans_to_come(sheet.terms, len(names), state.outcomes)
    subtitle = (*_subtitle(overview, series), say("club.table.number", number=index + 1))
    grid = sheet_grid(sheet, names, stakes, subtitle, to_come)
    sets = _sets(overview.evening.programme, to_come, names, words)
    return replace(grid, notes=(*sets, *_handovers(overview, table), *corrections(overview, state)))


def blank_grid(programme: Programme, players: int, words: Words) -> Grid:
    terms = programme.terms(players)
    sheet, plans = sheet_of(terms, (), players, tournament=True), plans_to_come(terms, players, ())
    grid = sheet_grid(sheet, [""] * players, programme.stakes, [say("club.report.blank")], plans)
    return replace(grid, notes=_sets(programme, plans, words.named([""] * players), words))


def _sets(
    programme: Programme, plans: Sequence[Plan], names: Sequence[str], words: Words
) -> tuple[Text, ...]:
    """The partnerships of each set that is still to be played."""
    return tuple(
        say(
            "club.report.set",
            number=number,
            sides=words.at_table([names[p] for p in plan.players], None)(sides),
        )
        for number, plan in {plan.section: plan for plan in plans}.items()
        if (sides := programme.tables.sides(plan))
    )


def corrections(overview: Overview, state: ListState) -> list[Text]:
    """A sentence for each, the oldest first."""
    table, lines = state.table, []
    for at, writing in enumerate(table.writings if table.way == "cards" else ()):
        if writing.correction:
            before, after = (
                _row_then(overview, state, table.writings[:n], writing.row) for n in (at, at + 1)
            )
            by = say("club.organiser") if writing.by is None else overview.name(writing.by)
            key = "club.report.struck" if writing.entry is None else "club.report.corrected"
            lines.append(say(key, row=writing.row + 1, by=by, before=before, after=after))
    return lines


def row_line(overview: Overview, table: TableList, row: Row, at: int) -> Text:
    """Who played what, and for how much."""
    value = f"{row.value:+}".replace("-", "−")
    if row.declarer is None:
        return (
            row.label if row.passed else say("club.report.no_declarer", game=row.label, value=value)
        )
    name = chair_name(overview, table, table.sitters(at)[row.declarer])
    return say("club.report.row", name=name, game=row.label, value=value)


def draw_grid(overview: Overview, series: int) -> Grid:
    tables = [state.table for state in overview.lists[series]]
    widest = max((len(table.seats) for table in tables), default=0)
    columns = (
        Column(say("club.report.table"), 0.9, "centre"),
        *(Column(say("club.report.seat", number=n + 1), 3, "left") for n in range(widest)),
        Column(say("club.report.way"), 2, "left"),
    )
    rows = []
    for number, table in enumerate(tables, 1):
        names = [chair_name(overview, table, member) for member in table.sitters()]
        gap = [None] * (widest - len(names))
        rows.append(GridRow((number, *names, *gap, say(f"club.way.{table.way}"))))
    return Grid(say("club.report.draw"), _subtitle(overview, series), columns, tuple(rows))


def standings_grid(overview: Overview, brief: bool = False) -> Grid:
    """`brief` leaves out the single series and the money."""
    assert overview.evening
    programme, started = overview.evening.programme, len(overview.sheets)
    stakes = programme.stakes
    by_series = range(started if started > 1 and not brief else 0)
    money = [
        (name, field)
        for name, field, used in (
            ("settlement", "settlement", stakes.per_point),
            ("fee", "fees", stakes.fee or stakes.later_fee),
        )
        if used and not brief
    ]
    columns = (
        *RANK_COLUMNS,
        *(Column(say("club.series", number=n + 1), 1.5) for n in by_series),
        Column(say("club.list.total"), 1.6),
        *(Column(say(f"club.list.{name}"), 1.6) for name in ("won", "lost")),
        *(Column(say(f"club.list.{name}"), 2.2) for name, _ in money),
    )
    rows = []
    for placing in overview.standings:
        cells: list[Cell] = [placing.place, overview.name(placing.member)]
        cells += [
            None if (own := placing.by_series[n]) is None else rounded(own) for n in by_series
        ]
        cells += [rounded(placing.total), placing.foot.won, placing.foot.lost]
        cells += [Amount(getattr(placing, field), name == "settlement") for name, field in money]
        rows.append(GridRow(tuple(cells)))
    notes = [say("club.report.by_comparison")] if programme.duplicate else []
    if any(name == "fee" for name, _ in money):
        rest = [None] * (len(columns) - 2)
        box = Amount(sum(placing.fees for placing in overview.standings))
        rows.append(
            GridRow((say("club.report.cash_box"), *rest, box), True, True, span=len(columns) - 1)
        )
    return Grid(
        say("club.report.standings"), _subtitle(overview), columns, tuple(rows), tuple(notes)
    )


def season_grid(overview: Overview, evenings: Sequence[Evening], family: str) -> Grid:
    charter = overview.charter
    counted = [
        evening
        for evening in evenings
        if evening.date >= charter.season_start and GAMES[evening.programme.game].family == family
    ]
    headings = ("report.average", "report.series_played", "list.total", "list.won", "list.lost")
    columns = (*RANK_COLUMNS, *(Column(say(f"club.{key}"), 1.7) for key in headings))
    rows = tuple(
        GridRow(
            (
                *(p.place, overview.name(p.member), Amount(round(p.average * 100)), p.series),
                *(p.foot.total, p.foot.won, p.foot.lost),
            )
        )
        for p in season(counted, charter.least_series)
    )
    since = (
        [say("club.report.since", date=day(charter.season_start))] if charter.season_start else []
    )
    subtitle: tuple[Text | str, ...] = (
        *filter(None, [charter.name]),
        say(f"club.family.{family}"),
        *since,
    )
    notes = (say("club.report.least_series", count=charter.least_series),)
    return Grid(say("club.report.season"), subtitle, columns, rows, notes)


def comparison_grid(overview: Overview, series: int, deal: int | None = None) -> Grid:
    """Duplicate: how each table played the deals that all have played, or one of them (from 0)."""
    assert overview.evening
    heading = overview.evening.programme.tables.TAKEN[1]
    columns = (
        Column(say("club.list.number"), 0.8, "centre"),
        Column(say("club.report.table"), 0.9, "centre"),
        Column(say("club.entry.declarer"), 3, "left"),
        Column(say("club.entry.game"), 3, "left"),
        Column(heading, 1.5),
        Column(say("club.list.result"), 1.4),
    )
    rows = [
        GridRow((at + 1, *astuple(play)), ruled=not index)
        for at in (range(deals_compared(overview, series)) if deal is None else [deal])
        for index, play in enumerate(plays(overview, series, at))
    ]
    return Grid(say("club.report.comparison"), _subtitle(overview, series), columns, tuple(rows))


def plays(overview: Overview, series: int, deal: int) -> Iterator[ClubPlay]:
    """Of one deal, from 0, at each table on screens."""
    assert overview.evening
    fact = overview.evening.programme.tables.TAKEN[0]
    for number, state in enumerate(overview.lists[series], 1):
        if state.table.way == "screens" and deal < len(state.sheet.rows):
            row, table = state.sheet.rows[deal], state.table
            facts = [o.result.facts for o in state.outcomes if not o.result.void][deal]
            name = (
                None
                if row.declarer is None
                else chair_name(overview, table, table.sitters(deal)[row.declarer])
            )
            yield ClubPlay(number, name, row.label, facts.get(fact), row.value)


def compared(overview: Overview) -> list[tuple[int, int]]:
    """The series and deal, both from 0, of all that a duplicate evening can show so far."""
    if not (overview.evening and overview.evening.programme.duplicate):
        return []
    started = range(len(overview.sheets))
    return [(series, at) for series in started for at in range(deals_compared(overview, series))]


def deals_compared(overview: Overview, series: int) -> int:
    return max(
        (len(s.sheet.rows) for s in overview.lists[series] if s.table.way == "screens"), default=0
    )


def _subtitle(overview: Overview, series: int | None = None) -> tuple[Text | str, ...]:
    assert overview.evening
    number = [] if series is None else [say("club.series", number=series + 1)]
    return (*filter(None, [overview.charter.name]), day(overview.evening.date), *number)


def _handovers(overview: Overview, table: TableList) -> Iterator[Text]:
    for handover in table.handovers:
        name = chair_name(overview, table, handover.member)
        yield say(
            "club.report.handover", deal=handover.row + 1, name=name, number=handover.place + 1
        )


def _row_then(
    overview: Overview, state: ListState, writings: Sequence[Writing], at: int
) -> Text | str:
    terms, size = state.sheet.terms, len(state.table.seats)
    entries, now = entries_of(writings)[: at + 1], entries_of(state.table.writings)
    alike = [a == b for a, b in zip(entries, now, strict=False)]
    known = state.outcomes[: [*alike, False].index(False)]
    outcomes = outcomes_of(terms, size, entries, known)
    if isinstance(outcomes, Text) or len(outcomes) <= at:
        return ""
    rows = sheet_of(terms, outcomes[at:], size).rows
    return row_line(overview, state.table, rows[0], at) if rows else outcomes[at].result.label

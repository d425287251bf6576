"""The Skruuvi sheet: a row for each deal, and the totals after each set."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec.structs import replace

from game.logic.club.grid import Cell, Column, GridRow
from game.logic.club.money import Stakes
from game.logic.club.sheet import Foot, Row, Sheet, plain_row
from game.logic.club.sheet_grid import CROSS, money_lines
from game.logic.result import Outcome
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.skruuvi.seats import partner
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

TITLE = say("club.list.title_skruuvi")
TOURNAMENT_SCORING = None
_DEAL_COLUMNS = 7


def row(
    terms: Terms, outcomes: Sequence[Outcome], before: tuple[Foot, ...], tournament: bool
) -> Row:
    """Of the last of the outcomes."""
    plan, result = outcomes[-1].plan, outcomes[-1].result
    seats = [result.subject] + [partner(result.subject)] * (plan.kind != BOLSHEVIK_GAME)
    return replace(
        plain_row(terms, outcomes, before, made=result.facts.get("margin", 0) >= 0),
        side=tuple(plan.players[seat] for seat in seats) if "tricks" in result.facts else (),
        tricks=result.facts.get("tricks"),
        aces=sum(line.number for line in result.lines if line.reason.key == "skruuvi.result.aces"),
    )


def columns(names: Sequence[str]) -> Iterator[Column]:
    yield Column(say("club.list.number"), 0.6, "centre", upright=True)
    yield Column(say("club.list.contract"), 2.2, "left")
    yield Column(say("club.list.side"), 3.6, "left")
    for name in ("doubling", "tricks", "aces"):
        yield Column(say(f"club.list.{name}"), 0.75, "centre", upright=True)
    yield Column(say("club.list.result"), 1.2)
    yield from (Column(name, 1.5) for name in names)


def rows(
    sheet: Sheet, names: Sequence[str], stakes: Stakes, to_come: Sequence[Plan]
) -> list[GridRow]:
    return [*_rows(sheet, names, to_come), *(() if to_come else _foot(sheet, stakes))]


def _rows(sheet: Sheet, names: Sequence[str], to_come: Sequence[Plan]) -> Iterator[GridRow]:
    players = range(len(names))
    both: list[Row | Plan] = [*sheet.rows, *to_come]

    for section, deals in groupby(both, lambda deal: deal.section):
        totals: Sequence[Cell] = ()
        for deal in deals:
            if isinstance(deal, Row):
                cells, out = _cells(deal, names), deal.sitting_out
                totals = [foot.points for foot in deal.running]
            else:
                cells = (deal.number, *(None,) * (_DEAL_COLUMNS - 1 + len(names)))
                out, totals = (
                    tuple(p for p in players if p not in deal.players),
                    [None] * len(names),
                )
            yield GridRow(cells, shaded=tuple(_DEAL_COLUMNS + player for player in out))
        yield _line(say("club.list.after_set", number=section), totals, strong=True)


def _cells(row: Row, names: Sequence[str]) -> tuple[Cell, ...]:
    return (
        row.number,
        row.label,
        " + ".join(names[player] for player in row.side),
        f"{CROSS}{row.multiplier}" if row.multiplier > 1 else None,
        row.tricks,
        row.aces or None,
        row.value,
        *(None if p in row.sitting_out else score.points for p, score in enumerate(row.scores)),
    )


def _line(label: Text, cells: Sequence[Cell], strong: bool = False) -> GridRow:
    gap = (None,) * (_DEAL_COLUMNS - 1)
    return GridRow((label, *gap, *cells), strong, strong, span=_DEAL_COLUMNS)


def _foot(sheet: Sheet, stakes: Stakes) -> Iterator[GridRow]:
    if sheet.blank:
        return
    if not sheet.rows:
        yield _line(say("club.list.total"), [foot.total for foot in sheet.feet], True)
    yield from (_line(label, amounts) for label, amounts in money_lines(sheet.feet, stakes))

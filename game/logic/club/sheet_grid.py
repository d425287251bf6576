"""A sheet laid out as clubs know it, filled in or blank."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from game.logic.club.grid import Amount, Cell, Column, Grid, GridRow
from game.logic.club.money import Stakes, fee, settlement
from game.logic.club.sheet import MARKS, Foot, Row, Sheet
from game.logic.terms import Plan
from game.logic.text import Text, say

_CROSS = "×"
_GAME_COLUMNS = 6 + len(MARKS)
_DEAL_COLUMNS = 7


def sheet_grid(
    sheet: Sheet,
    names: Sequence[str],
    stakes: Stakes | None = None,
    subtitle: Sequence[Text | str] = (),
    to_come: Sequence[Plan] = (),
) -> Grid:
    """`names` are by player. Each plan `to_come` gets an empty row to write in."""
    stakes = stakes or Stakes()
    title = say("club.list.title_skat" if sheet.is_skat else "club.list.title_skruuvi")
    if sheet.is_skat:
        columns = _skat_columns(names)
        rows = [*_skat_rows(sheet, to_come), *_skat_foot(sheet, stakes)]
    else:
        columns = _skruuvi_columns(names)
        rows = [*_skruuvi_rows(sheet, names, to_come), *_skruuvi_foot(sheet, stakes)]
    return Grid(title, tuple(subtitle), tuple(columns), tuple(rows))


def _is_blank(sheet: Sheet) -> bool:
    return not sheet.rows and not any(foot != Foot() for foot in sheet.feet)


def _skat_columns(names: Sequence[str]) -> Iterator[Column]:
    def narrow(heading: Text, width: float = 0.62) -> Column:
        return Column(heading, width, "centre", upright=True)

    yield narrow(say("club.list.number"), 0.8)
    yield narrow(say("club.list.base"), 0.8)
    yield from (narrow(say(f"club.list.{name}")) for name in ("with", "without"))
    yield from (narrow(say(f"club.list.mark.{mark}")) for mark in MARKS)
    yield from (Column(sign, 1.25, group=say("club.list.value")) for sign in "+−")
    for number, name in enumerate(names, 1):
        yield Column(say("club.list.points"), 1.7, group=name, group_number=number)
        for count in ("won", "lost"):
            yield Column(say(f"club.list.{count}"), 0.72, "centre", name, number, upright=True)
    yield narrow(say("club.list.passed"))


def _skat_rows(sheet: Sheet, to_come: Sequence[Plan]) -> Iterator[GridRow]:
    def shaded(players: Sequence[int]) -> tuple[int, ...]:
        return tuple(_GAME_COLUMNS + 3 * player + step for player in players for step in range(3))

    section = 0
    for row in sheet.rows:
        cells: list[Cell] = [row.number, row.base or None]
        cells += [_positive(row.matadors), _positive(-row.matadors)]
        cells += [_CROSS if mark in row.marks else None for mark in MARKS]
        cells += [_positive(row.value), _positive(-row.value)]
        for score, running in zip(row.scores, row.running, strict=True):
            changed = score.points or score.won or score.lost
            cells.append(running.points if changed else None)
            cells += [running.won if score.won else None, running.lost if score.lost else None]
        cells.append(_CROSS if row.passed else None)
        yield GridRow(tuple(cells), ruled=row.section != section, shaded=shaded(row.sitting_out))
        section = row.section
    empty = (None,) * (_GAME_COLUMNS + 3 * len(sheet.feet))
    for plan in to_come:
        out = [player for seat, player in enumerate(plan.players) if seat not in plan.active]
        yield GridRow((plan.number, *empty), ruled=plan.section != section, shaded=shaded(out))
        section = plan.section


def _positive(number: int) -> int | None:
    return number if number > 0 else None


def _skat_foot(sheet: Sheet, stakes: Stakes) -> Iterator[GridRow]:
    def line(
        label: Text, own: Sequence[Sequence[Cell]], last: Cell = None, strong: bool = False
    ) -> GridRow:
        cells = [*(cell for three in own for cell in (*three, None, None)[:3]), last]
        shown = [None] * len(cells) if _is_blank(sheet) else cells
        gap = [None] * (_GAME_COLUMNS - 1)
        return GridRow((label, *gap, *shown), strong, strong, span=_GAME_COLUMNS)

    feet, passed = sheet.feet, sum(row.passed for row in sheet.rows)
    own = [(foot.points, foot.won, foot.lost) for foot in feet]
    yield line(say("club.list.sums"), own, passed or None, strong=True)
    if sheet.tournament:
        yield line(say("club.list.from_own"), [[foot.from_own] for foot in feet])
        share = say(f"club.list.from_others_{len(feet)}")
        yield line(share, [[foot.from_others] for foot in feet])
        yield line(say("club.list.total"), [[foot.total] for foot in feet], strong=True)
    for label, amounts in _money(feet, stakes):
        yield line(label, [[amount] for amount in amounts])


def _money(feet: Sequence[Foot], stakes: Stakes) -> Iterator[tuple[Text, list[Amount]]]:
    if stakes.per_point:
        yield say("club.list.settlement"), [Amount(c, True) for c in settlement(feet, stakes)]
    if stakes.fee or stakes.later_fee:
        yield say("club.list.fee"), [Amount(fee(foot.lost, stakes)) for foot in feet]


def _skruuvi_columns(names: Sequence[str]) -> Iterator[Column]:
    yield Column(say("club.list.number"), 0.6, "centre", upright=True)
    yield Column(say("club.list.contract"), 2.6, "left")
    yield Column(say("club.list.side"), 3.2, "left")
    for name in ("doubling", "tricks", "aces"):
        yield Column(say(f"club.list.{name}"), 0.75, "centre", upright=True)
    yield Column(say("club.list.result"), 1.2)
    yield from (Column(name, 1.5) for name in names)


def _skruuvi_rows(sheet: Sheet, names: Sequence[str], to_come: Sequence[Plan]) -> Iterator[GridRow]:
    players = range(len(names))
    both: list[Row | Plan] = [*sheet.rows, *to_come]

    for section, deals in groupby(both, lambda deal: deal.section):
        totals: Sequence[Cell] = ()
        for deal in deals:
            if isinstance(deal, Row):
                cells, out = _skruuvi_cells(deal, names), deal.sitting_out
                totals = [foot.points for foot in deal.running]
            else:
                cells = (deal.number, *(None,) * (_DEAL_COLUMNS - 1 + len(names)))
                out, totals = (
                    tuple(p for p in players if p not in deal.players),
                    [None] * len(names),
                )
            yield GridRow(cells, shaded=tuple(_DEAL_COLUMNS + player for player in out))
        yield _skruuvi_line(say("club.list.after_set", number=section), totals, strong=True)


def _skruuvi_cells(row: Row, names: Sequence[str]) -> tuple[Cell, ...]:
    return (
        row.number,
        row.label,
        " + ".join(names[player] for player in row.side),
        f"{_CROSS}{row.multiplier}" if row.multiplier > 1 else None,
        row.tricks,
        row.aces or None,
        row.value,
        *(None if p in row.sitting_out else score.points for p, score in enumerate(row.scores)),
    )


def _skruuvi_line(label: Text, cells: Sequence[Cell], strong: bool = False) -> GridRow:
    gap = (None,) * (_DEAL_COLUMNS - 1)
    return GridRow((label, *gap, *cells), strong, strong, span=_DEAL_COLUMNS)


def _skruuvi_foot(sheet: Sheet, stakes: Stakes) -> Iterator[GridRow]:
    if _is_blank(sheet):
        return
    if not sheet.rows:
        yield _skruuvi_line(say("club.list.total"), [foot.total for foot in sheet.feet], True)
    yield from (_skruuvi_line(label, amounts) for label, amounts in _money(sheet.feet, stakes))

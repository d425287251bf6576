"""The ranking of an evening and of a season."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from game.logic.club.evening import Evening, Series, TableList
from game.logic.club.money import fee, settlement
from game.logic.club.sheet import Foot, Sheet, summed
from game.logic.shuffle import derive

Sheets = Sequence[Sequence[Sheet]]
"""By series and by table, for the series that have started."""


class Placing(NamedTuple):
    place: int
    member: int
    total: Fraction
    foot: Foot
    by_series: tuple[Fraction | None, ...]
    settlement: int
    fees: int


class SeasonPlacing(NamedTuple):
    place: int | None
    """None with too few series."""
    member: int
    average: Fraction
    series: int
    foot: Foot


def merit(total: Fraction | int, foot: Foot, lot: int) -> tuple[Fraction | int, int, int, int]:
    """The best sorts first: by total, then more games won, then fewer lost, then by lot."""
    return -total, -foot.won, foot.lost, lot


def compared(totals: Sequence[Sequence[int]]) -> list[list[Fraction]]:
    """Duplicate: each total less its table's mean, and then less the mean for its seat.

    A table that no other can be compared with is measured against its own mean alone.
    """
    own = [[total - Fraction(sum(table), len(table)) for total in table] for table in totals]
    if len(own) == 1:
        return own
    means = [sum(seat, Fraction()) / len(own) for seat in zip(*own, strict=True)]
    return [[score - mean for score, mean in zip(table, means, strict=True)] for table in own]


def standings(evening: Evening, sheets: Sheets) -> list[Placing]:
    """Of the members who have had a chair. Computers are left out of the ranking and the money."""
    stakes, series = evening.programme.stakes, evening.series[: len(sheets)]
    feet = [series_feet(one, own) for one, own in zip(series, sheets, strict=True)]
    if evening.programme.duplicate:
        totals = [_compared_totals(one, own) for one, own in zip(series, sheets, strict=True)]
    else:
        totals = [{member: Fraction(f.total) for member, f in own.items()} for own in feet]
    paid: dict[int, int] = defaultdict(int)
    for one, own in zip(series, sheets, strict=True):
        for table, sheet in zip(one.tables, own, strict=True):
            for stretch in _stretches(table, sheet):
                for member, cents in zip(
                    stretch, settlement([*stretch.values()], stakes), strict=True
                ):
                    paid[member] += cents
    placings = []
    for member in {member for own in feet for member in own}:
        played = [own[member] for own in feet if member in own]
        by_series = tuple(
            total.get(member, Fraction()) if member in own else None
            for total, own in zip(totals, feet, strict=True)
        )
        total = sum((score for score in by_series if score), Fraction())
        fees = sum(fee(foot.lost, stakes) for foot in played)
        placings.append(Placing(0, member, total, summed(played), by_series, paid[member], fees))
    placings.sort(key=lambda p: merit(p.total, p.foot, derive("lot", evening.seed, p.member)))
    return [placing._replace(place=place) for place, placing in enumerate(placings, 1)]


def series_feet(series: Series, sheets: Sequence[Sheet]) -> dict[int, Foot]:
    """By member."""
    feet: dict[int, Foot] = {}
    for table, sheet in zip(series.tables, sheets, strict=True):
        feet |= {m: Foot() for m in table.sitters() if m is not None and m not in feet}
        for stretch in _stretches(table, sheet):
            feet |= {member: feet.get(member, Foot()) + foot for member, foot in stretch.items()}
    return feet


def _stretches(table: TableList, sheet: Sheet) -> Iterator[dict[int, Foot]]:
    """The members' sums, for each run of rows in which no chair changed hands."""
    for start, end in _runs([(table, sheet)]):
        sums = zip(table.sitters(start), _sums(sheet, start, end), strict=True)
        yield {member: foot for member, foot in sums if member is not None}


def _runs(lists: Sequence[tuple[TableList, Sheet]]) -> list[tuple[int, int]]:
    """From row to row, cut wherever a chair changes hands or one of the lists ends."""
    cuts = {0, *(len(sheet.rows) for _, sheet in lists)}
    cuts |= {min(h.row, len(sheet.rows)) for table, sheet in lists for h in table.handovers}
    return list(pairwise(sorted(cuts))) or [(0, 0)]


def _sums(sheet: Sheet, start: int, end: int) -> Sequence[Foot]:
    """A list from paper has no rows, only its feet."""
    last = sheet.rows[end - 1].running if end else sheet.feet
    if not start:
        return last
    return [b - a for a, b in zip(sheet.rows[start - 1].running, last, strict=True)]


def _compared_totals(series: Series, sheets: Sequence[Sheet]) -> dict[int, Fraction]:
    groups: dict[tuple[str, int], list[tuple[TableList, Sheet]]] = defaultdict(list)
    for index, (table, sheet) in enumerate(zip(series.tables, sheets, strict=True)):
        key = table.way, len(table.seats) if table.way == "screens" else index
        groups[key].append((table, sheet))
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for group in groups.values():
        for start, end in _runs(group):
            played = [(table, sheet) for table, sheet in group if len(sheet.rows) >= end]
            sums = [[foot.total for foot in _sums(sheet, start, end)] for _, sheet in played]
            for (table, _), scores in zip(played, compared(sums), strict=True):
                for member, score in zip(table.sitters(start), scores, strict=True):
                    if member is not None:
                        totals[member] += score
    return totals


def season(evenings: Iterable[Evening], least_series: int) -> list[SeasonPlacing]:
    """By average total per series. Those with too few series follow, unranked."""
    played: Mapping[int, list[Foot]] = defaultdict(list)
    for evening in evenings:
        for score in evening.scores:
            played[score.member].append(score.foot)
    placings = [
        SeasonPlacing(
            None, member, Fraction(summed(feet).total, len(feet)), len(feet), summed(feet)
        )
        for member, feet in played.items()
    ]
    placings.sort(
        key=lambda p: (p.series < least_series, merit(p.average, p.foot, derive("lot", p.member)))
    )
    return [
        placing._replace(place=place) if placing.series >= least_series else placing
        for place, placing in enumerate(placings, 1)
    ]

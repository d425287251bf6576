"""Changes to a draw by hand, and for those who come late or leave early."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.club.evening import Handover, Programme, Series, TableList
from game.logic.text import Text, say

Begun = Sequence[int]
"""By table, how many deals have been dealt or entered. A chair changes hands after those."""


def with_table(series: Series, index: int, table: TableList) -> Series:
    return replace(series, tables=(*series.tables[:index], table, *series.tables[index + 1 :]))


def seated(
    programme: Programme, series: Series, begun: Begun, index: int, place: int, member: int | None
) -> Series | Text:
    """Give a chair to a member or a computer. A member who has one changes with its holder."""
    holder = series.tables[index].sitters()[place]
    if holder == member:
        return series
    moves = [(index, place, member)]
    if member is not None and (chair := series.chair_of(member)):
        moves.append((*chair, holder))
    for index, _, mover in moves:
        if (
            programme.duplicate
            and mover is not None
            and _has_seen_cards(series, begun, index, mover)
        ):
            return say("club.refused.seen_cards")
    for index, place, mover in moves:
        series = with_table(
            series, index, _handed(series.tables[index], place, mover, begun[index])
        )
    return series


def enlarged(
    programme: Programme, series: Series, begun: Begun, index: int, member: int
) -> Series | Text:
    """With one more chair at a table that has not begun."""
    table = series.tables[index]
    if begun[index] or len(table.seats) == programme.tables.SIZES[1] or series.chair_of(member):
        return say("club.refused.no_chair")
    if programme.duplicate and _has_seen_cards(series, begun, index, member):
        return say("club.refused.seen_cards")
    return with_table(series, index, replace(table, seats=(*table.seats, member)))


def arrived(programme: Programme, series: Series, member: int) -> Series:
    """Before the start a latecomer gets a computer's chair, or else one at a small table."""
    if series.started or series.chair_of(member):
        return series
    for index, table in enumerate(series.tables):
        if None in table.seats:
            return with_table(series, index, _handed(table, table.seats.index(None), member, 0))
    for index, table in enumerate(series.tables):
        if len(table.seats) == programme.tables.SIZES[0]:
            return with_table(series, index, replace(table, seats=(*table.seats, member)))
    return series


def departed(programme: Programme, series: Series, begun: Begun, member: int) -> Series:
    """A larger table that has not begun goes on without the chair. Any other needs a stand-in."""
    if (chair := series.chair_of(member)) is None:
        return series
    index, place = chair
    table = _handed(series.tables[index], place, None, begun[index])
    if not begun[index] and len(table.seats) == programme.tables.SIZES[1]:
        table = replace(table, seats=table.seats[:place] + table.seats[place + 1 :])
    return with_table(series, index, table)


def _handed(table: TableList, place: int, member: int | None, row: int) -> TableList:
    if row:
        table = replace(table, handovers=(*table.handovers, Handover(place, row, member)))
    else:
        seats = table.sitters()
        table = replace(table, seats=(*seats[:place], member, *seats[place + 1 :]), handovers=())
    return table if table.scorer in table.sitters() else replace(table, scorer=None)


def _has_seen_cards(series: Series, begun: Begun, index: int, member: int) -> bool:
    """Whether the member has been at a table that is ahead of this one."""
    return series.tables[index].way == "screens" and any(
        table.way == "screens" and member in table.members and dealt > begun[index]
        for table, dealt in zip(series.tables, begun, strict=True)
    )

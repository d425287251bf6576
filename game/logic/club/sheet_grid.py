"""A sheet laid out as clubs know it, filled in or blank."""

from collections.abc import Iterator, Sequence

from game.logic.club.grid import Amount, Column, Grid, GridRow
from game.logic.club.money import Stakes, fee, settlement
from game.logic.club.sheet import Foot, Sheet, layout_of
from game.logic.terms import Plan
from game.logic.text import Text, say

CROSS = "×"


def sheet_grid(
    sheet: Sheet,
    names: Sequence[str],
    stakes: Stakes | None = None,
    subtitle: Sequence[Text | str] = (),
    to_come: Sequence[Plan] = (),
) -> Grid:
    """`names` are by player. Each plan `to_come` gets an empty row to write in."""
    stakes = stakes or Stakes()
    if own := layout_of(sheet.terms.game):
        rows = own.rows(sheet, names, stakes, to_come)
        return Grid(own.TITLE, tuple(subtitle), tuple(own.columns(names)), tuple(rows))
    columns = (
        Column(say("club.list.contract"), 3, "left"),
        *(Column(name, 1.5) for name in names),
    )
    rows = [GridRow((row.label, *(score.points for score in row.scores))) for row in sheet.rows]
    rows.append(GridRow((say("club.list.total"), *(foot.total for foot in sheet.feet)), True, True))
    rows += [GridRow((label, *amounts)) for label, amounts in money_lines(sheet.feet, stakes)]
    return Grid(say(f"game.{sheet.terms.game}.label"), tuple(subtitle), columns, tuple(rows))


def money_lines(feet: Sequence[Foot], stakes: Stakes) -> Iterator[tuple[Text, list[Amount]]]:
    if stakes.per_point:
        yield say("club.list.settlement"), [Amount(c, True) for c in settlement(feet, stakes)]
    if stakes.fee or stakes.later_fee:
        yield say("club.list.fee"), [Amount(fee(foot.lost, stakes)) for foot in feet]

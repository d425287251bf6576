"""A table of figures with its headings, as a screen, a PDF or a CSV file shows it."""

from fractions import Fraction
from typing import Literal, TypeAlias

from msgspec import Struct

from game.logic.text import Text, say


class Amount(Struct, frozen=True):
    """A number with two decimals, such as money."""

    hundredths: int
    signed: bool = False


Cell: TypeAlias = Text | str | int | Amount | None
"""A `str` is shown as it is, whatever it looks like."""


class Column(Struct, frozen=True):
    heading: Text | str
    width: float = 1
    """Relative to the other columns."""
    align: Literal["left", "centre", "right"] = "right"
    group: Text | str = ""
    """A heading above this column and its neighbours that have the same."""
    group_number: int = 0
    """Keeps apart neighbouring groups whose headings are alike."""
    upright: bool = False
    """The heading of a narrow column, which is printed turned."""


class GridRow(Struct, frozen=True):
    cells: tuple[Cell, ...]
    strong: bool = False
    """A row of sums."""
    ruled: bool = False
    """It starts a round, a set or a table."""
    shaded: tuple[int, ...] = ()
    """The columns of a player who sits out."""
    span: int = 1
    """How many columns the first cell covers. The cells that it covers are None."""


class Grid(Struct, frozen=True):
    title: Text | str
    subtitle: tuple[Text | str, ...]
    columns: tuple[Column, ...]
    rows: tuple[GridRow, ...]
    notes: tuple[Text | str, ...] = ()


RANK_COLUMNS = (
    Column(say("club.report.place"), 1, "centre"),
    Column(say("club.report.name"), 4.5, "left"),
)


def rounded(number: Fraction | int) -> int | Amount:
    """A whole number as it is, and any other to two decimals."""
    return int(number) if number.denominator == 1 else Amount(round(number * 100))

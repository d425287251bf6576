"""Grids for a spreadsheet."""

import csv
import io
import re
from collections.abc import Sequence

from game.logic.club.grid import Amount, Cell, Column, Grid
from game.printing.cells import heading, shown
from game.region import spreadsheet_marks
from game.words import Words

_TRUTH_VALUES = {"true", "false", "wahr", "falsch", "tosi", "epätosi"}


def as_csv(grids: Sequence[Grid], words: Words) -> bytes:
    """With the separator and decimal mark that spreadsheets expect on this computer.

    One grid starts with its header. Several each have their title above it.
    """
    out = io.StringIO()
    writer = csv.writer(out, delimiter=spreadsheet_marks(words.language).separator)
    for grid in grids:
        if len(grids) > 1:
            writer.writerow(_field(part, words) for part in (grid.title, *grid.subtitle))
        writer.writerow(_heading(column, words) for column in grid.columns)
        writer.writerows([_field(cell, words) for cell in row.cells] for row in grid.rows)
        if len(grids) > 1:
            writer.writerow(())
    # A spreadsheet takes a file for UTF-8 only if it starts with a byte order mark.
    return out.getvalue().encode("utf-8-sig")


def as_text(text: str) -> str:
    """After an apostrophe if it could pass for a formula, a number, a date or a truth value."""
    safe = text[:1].isalpha() and (text.endswith(")") or not any(map(str.isdigit, text)))
    return (
        text if text in ("", "×") or (safe and text.casefold() not in _TRUTH_VALUES) else f"'{text}"
    )


def _heading(column: Column, words: Words) -> str:
    named = isinstance(column.group or column.heading, str)
    return as_text(heading(column, words)) if named else heading(column, words)


def _field(cell: Cell, words: Words) -> str:
    text = shown(cell, words)
    if isinstance(cell, int | Amount):
        text = re.sub("[.,]", spreadsheet_marks(words.language).decimal, text)
        return text.replace("−", "-").removeprefix("+")
    # Our own words, such as "Table 3", need the apostrophe only where they start like a formula.
    return text if not isinstance(cell, str) and text[:1].isalpha() else as_text(text)

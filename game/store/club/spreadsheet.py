"""CSV files as spreadsheets save them: any separator, with titles and empty rows about."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from game.logic.text import Text, say
from game.store.decoding import decode

MOST_BYTES = 1_000_000
SUMS = {"total", "totals", "sum", "summe", "gesamt", "gesamtergebnis", "yhteensä", "summa"}
"""What marks a row of sums, as `folded` gives it."""
_SEPARATORS = ";,\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NUMBER = re.compile(
    r"(?P<sign>[-+]?) ?"
    r"(?P<digits>[1-9][0-9]{0,2}(?P<mark>[., '’])[0-9]{3}|[0-9]{1,9})"
    r"(?:(?!(?P=mark))[.,]0*)?"
)
_DASHES = str.maketrans(dict.fromkeys("−–—‐‑", "-"))

Headings = Mapping[str, Collection[str]]
"""For each column, what its heading may be, as `folded` gives it."""


class SpreadsheetError(Exception):
    def __init__(self, path: Path, reason: Text, line: int | None = None) -> None:
        where = "club.file.in_line" if line else "club.file.in_file"
        self.reason = say(where, file=str(path), line=line or 0, reason=reason)
        super().__init__(reason.key)


class Record(NamedTuple):
    """A row under the header."""

    path: Path
    line: int
    cells: dict[str, str]

    def error(self, reason: Text) -> SpreadsheetError:
        return SpreadsheetError(self.path, reason, self.line)

    def whole_number(self, column: str, least: int, most: int) -> int:
        """`1.402`, `1 402`, `−96`, `(96)` and `612,00` are whole numbers. `61.2` is not."""
        cell, label = self.cells[column], say(f"club.file.column.{column}")
        if not cell:
            raise self.error(say("club.file.empty", column=label))
        text = re.sub(r"^\((.*)\)$|^(.*[0-9])-$", r"-\1\2", cell.translate(_DASHES))
        if not (match := _NUMBER.fullmatch(text)):
            raise self.error(say("club.file.not_whole", column=label, value=cell[:40]))
        number = int(match["sign"] + re.sub(r"\D", "", match["digits"]))
        if not least <= number <= most:
            raise self.error(
                say("club.file.out_of_range", column=label, value=cell, least=least, most=most)
            )
        return number


def folded(heading: str) -> str:
    """Its letters and digits in small type, less any remark in brackets."""
    return "".join(filter(str.isalnum, re.sub(r"\(.*\)", "", heading).casefold()))


def records(
    path: Path, headings: Headings, missing: Callable[[Collection[str]], list[str]]
) -> list[Record]:
    """The rows under the first one that has the headings needed. Raises `SpreadsheetError`.

    `missing` says which columns are still needed, given those that a row names.
    """
    text, nearest = text_of(path), missing(())
    for separator in _SEPARATORS:
        rows = rows_of(path, text, separator)
        for line, cells in rows:
            named = _named(cells, headings)
            if not (lacking := missing([name for name in named if name])):
                if twice := next((n for n in named if n and named.count(n) > 1), None):
                    column = say(f"club.file.column.{twice}")
                    raise SpreadsheetError(path, say("club.file.column_twice", column=column), line)
                return list(_under(path, named, rows, headings))
            nearest = min(nearest, lacking, key=len)
    column = say(f"club.file.column.{nearest[0]}")
    raise SpreadsheetError(path, say("club.file.no_header", column=column))


def text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise SpreadsheetError(
            path, say("club.file.unreadable", cause=error.strerror or "")
        ) from None
    if data.startswith(_WORKBOOKS):
        raise SpreadsheetError(path, say("club.file.workbook"))
    if len(data) > MOST_BYTES:
        raise SpreadsheetError(path, say("club.file.too_large"))
    return unicodedata.normalize("NFC", decode(data))


def rows_of(path: Path, text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """The rows that are not empty, each with its line's number."""
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for row in reader:
            # An apostrophe in front is how a spreadsheet, and our own export, mark a cell as text.
            cells = [" ".join(cell.split()).removeprefix("'") for cell in row]
            if any(cells):
                yield reader.line_num, cells
    except csv.Error as error:
        reason = say("club.file.unreadable", cause=str(error))
        raise SpreadsheetError(path, reason, reader.line_num) from None


def _named(cells: list[str], headings: Headings) -> list[str]:
    return [
        next((name for name, spellings in headings.items() if heading in spellings), "")
        for heading in map(folded, cells)
    ]


def _under(
    path: Path, named: list[str], rows: Iterator[tuple[int, list[str]]], headings: Headings
) -> Iterator[Record]:
    for line, cells in rows:
        if [*filter(None, _named(cells, headings))] == [*filter(None, named)]:
            continue  # the header again, above the next table
        if any(cells[len(named) :]):
            raise SpreadsheetError(path, say("club.file.too_many_cells"), line)
        padded = zip(named, cells + [""] * len(named), strict=False)
        yield Record(path, line, {name: cell for name, cell in padded if name})

"""A club's list of members from a spreadsheet."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from game.logic.club.evening import MOST_MEMBERS, NAME_LENGTH
from game.logic.text import say
from game.store.club.spreadsheet import (
    SUMS,
    Record,
    SpreadsheetError,
    folded,
    records,
    rows_of,
    text_of,
)

_HEADINGS = {
    "name": (
        *("name", "names", "namen", "fullname", "member", "members", "player", "players"),
        *("mitglied", "spieler", "spielerin", "nimi", "nimet", "kokonimi", "jäsen", "pelaaja"),
    ),
    "first": ("firstname", "givenname", "forename", "vorname", "etunimi"),
    "last": ("lastname", "surname", "familyname", "nachname", "familienname", "sukunimi"),
    "number": (
        *("number", "no", "id", "memberno", "membernumber", "membershipnumber", "memberid"),
        *("nr", "nummer", "mitgliedsnummer", "mitgliedsnr", "mitglnr"),
        *("nro", "numero", "jäsennumero", "jäsennro"),
    ),
}
NUMBER_LENGTH = 12
_FORMATTED = re.compile(r"([0-9]+|[1-9][0-9]{0,2}(?:[., '’][0-9]{3})+)(?:[.,]00?)?")
_FAILED_FORMULA = re.compile(r"#\S+[!?]|#(N/A|NV|#+)|Err:[0-9]+")


class Listed(NamedTuple):
    name: str
    number: str


def read_members(path: Path) -> list[Listed]:
    """Raises `SpreadsheetError`. A single column of names needs no header."""
    found = [r for r in _records(path) if SUMS.isdisjoint(map(folded, r.cells.values()))]
    if not found:
        raise SpreadsheetError(path, say("club.file.no_rows"))
    if len(found) > MOST_MEMBERS:
        raise SpreadsheetError(path, say("club.refused.members", most=MOST_MEMBERS))
    listed, lines = [], dict[str, int]()
    for record in found:
        cells = record.cells
        if failed := next(filter(_FAILED_FORMULA.fullmatch, cells.values()), None):
            raise record.error(say("club.file.failed_formula", value=failed[:NAME_LENGTH]))
        # Beside "Vorname", a German list's "Name" is the surname.
        last = cells.get("last", cells.get("name", ""))
        name = (
            f"{cells.get('first', '')} {last}".strip()
            if "first" in cells
            else cells.get("name", last)
        )
        number = _number(cells.get("number", ""))
        if not name:
            raise record.error(say("club.file.empty", column=say("club.file.column.name")))
        if not any(map(str.isalpha, name)):
            raise record.error(say("club.file.no_name", value=name[:NAME_LENGTH]))
        if len(name) > NAME_LENGTH or len(number) > NUMBER_LENGTH:
            raise record.error(
                say("club.refused.long_name", name=NAME_LENGTH, number=NUMBER_LENGTH)
            )
        if number and lines.setdefault(number, record.line) != record.line:
            raise record.error(say("club.file.number_twice", number=number, line=lines[number]))
        listed.append(Listed(name, number))
    return listed


def _number(cell: str) -> str:
    """Without the cell's number format, so that a second import knows the member again."""
    match = _FORMATTED.fullmatch(cell)
    return re.sub(r"\D", "", match[1]) if match else cell


def _missing(named: Collection[str]) -> list[str]:
    return [] if {"name", "first", "last"} & set(named) else ["name"]


def _records(path: Path) -> list[Record]:
    try:
        return [r for r in records(path, _HEADINGS, _missing) if any(r.cells.values())]
    except SpreadsheetError as error:
        text = text_of(path)
        if error.args != ("club.file.no_header",) or any(mark in text for mark in ";,\t"):
            raise
        return [Record(path, line, {"name": cells[0]}) for line, cells in rows_of(path, text, ";")]

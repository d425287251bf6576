"""The feet of an evening's Skat lists, typed into a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.logic.club.sheet import MOST_POINTS, Foot
from game.logic.club.skat.sheet import tournament_feet
from game.logic.text import say
from game.store.club.spreadsheet import SUMS, Record, SpreadsheetError, folded, records

_HEADINGS = {
    "series": ("series", "serie", "seriennr", "serienr", "seriesno", "sarja"),
    "table": ("table", "tableno", "tisch", "tischnr", "tischnummer", "pöytä", "poyta"),
    "player": ("player", "name", "spieler", "spielerin", "spielername", "pelaaja", "nimi"),
    "points": ("points", "punkte", "spielpunkte", "pisteet", "pelipisteet"),
    "won": (
        *("won", "wins", "gameswon", "gewonnen", "gew", "gewonnene", "gewonnenespiele", "siege"),
        *("voitot", "voitettu", "voitetut", "voittoja", "voitetutpelit"),
    ),
    "lost": (
        *("lost", "losses", "gameslost", "verloren", "verl", "verlorene", "verlorenespiele"),
        *("niederlagen", "tappiot", "tappioita", "hävitty", "hävityt", "häviöt", "hävitytpelit"),
    ),
}
_MOST_GAMES = _MOST_TABLES = 999
_NUMBERED = re.compile(r"(?:[^\W\d]+\.? ?)?([0-9]+)\.?")


class TypedFoot(NamedTuple):
    name: str
    foot: Foot
    """With the tournament points of its table."""
    record: Record


def read_feet(paths: Sequence[Path]) -> list[TypedFoot]:
    """Every player's foot in every series. Raises `SpreadsheetError`."""
    tables: dict[tuple[int, int], list[TypedFoot]] = {}
    seen: dict[tuple[int, str], Record] = {}
    for path in paths:
        for series, table, typed in _rows(path):
            if earlier := seen.get((series, typed.name.casefold())):
                raise typed.record.error(
                    say(
                        "club.file.twice",
                        name=typed.name,
                        series=series,
                        file=str(earlier.path),
                        line=earlier.line,
                    )
                )
            seen[series, typed.name.casefold()] = typed.record
            tables.setdefault((series, table), []).append(typed)
    feet = []
    for (series, table), rows in tables.items():
        if len(rows) not in (3, 4):
            size = say("club.file.table_size", series=series, table=table, rows=len(rows))
            raise rows[0].record.error(size)
        with_bonus = tournament_feet([row.foot for row in rows])
        feet += [row._replace(foot=foot) for row, foot in zip(rows, with_bonus, strict=True)]
    return feet


def _rows(path: Path) -> Iterator[tuple[int, int, TypedFoot]]:
    found = records(path, _HEADINGS, lambda named: [c for c in _HEADINGS if c not in named])
    found = [record for record in found if not _is_remark(record)]
    if not found:
        raise SpreadsheetError(path, say("club.file.no_rows"))
    above = {"series": "", "table": ""}
    for record in found:
        # Merged cells are saved as a value and then empty cells. "Tisch 2" and "2." are 2.
        for column in above:
            cell = record.cells[column] or above[column]
            match = _NUMBERED.fullmatch(cell)
            record.cells[column] = above[column] = match[1] if match else cell
        series, table = (record.whole_number(column, 0, _MOST_TABLES) for column in above)
        if not record.cells["player"]:
            raise record.error(say("club.file.empty", column=say("club.file.column.player")))
        points = record.whole_number("points", -MOST_POINTS, MOST_POINTS)
        won, lost = (record.whole_number(column, 0, _MOST_GAMES) for column in ("won", "lost"))
        yield series, table, TypedFoot(record.cells["player"], Foot(points, won, lost), record)


def _is_remark(record: Record) -> bool:
    """A row of sums, or a line of text between or under the tables."""
    cells = record.cells
    filled = [column for column, cell in cells.items() if cell]
    if any(folded(cell) in SUMS for cell in cells.values()):
        return not (cells["series"].isdigit() and cells["table"].isdigit() and cells["player"])
    if len(filled) == 1 and filled[0] == next(iter(cells)):
        text = cells[filled[0]]
        return " " in text and not _NUMBERED.fullmatch(text)
    return not filled

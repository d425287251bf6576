"""Refills a new database from a damaged one, and from the backup where that cannot be read."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from game.store.pages import Pages, Row, Tree

Key: TypeAlias = tuple[Any, ...]

_NOTHING = Tree([], whole=False)
_STORED_AS = {"TEXT": (str,), "INTEGER": (int,), "REAL": (int, float), "BLOB": (bytes,)}


class Losses(NamedTuple):
    """A table's rows that could not be read, by their primary keys."""

    from_backup: set[Key]
    gone: set[Key]
    counted: bool
    """False if the table's index is damaged as well, so that more may be gone."""


class _Column(NamedTuple):
    name: str
    type: str
    required: bool
    place_in_key: int


class _Remains:
    """A file's tables and indexes, as far as they can be read."""

    def __init__(self, path: Path, like: "_Remains | None" = None) -> None:
        pages = Pages(path)
        schema = pages.tree(1)
        self.schema: dict[str, Key] = dict(like.schema) if like and not schema.whole else {}
        """By name. A backup has the same pages as the file, so its list can stand in."""
        self.schema |= {row.values[1]: row.values for row in schema.rows if len(row.values) == 5}
        self.listed: bool = schema.whole or bool(like and like.listed)
        self.trees = {name: pages.tree(root) for _, name, _, root, _ in self.schema.values()}
        self.strays = pages.strays()


class Rescue:
    def __init__(self, damaged: Path, backup: Path) -> None:
        self._backup = _Remains(backup)
        self._file = _Remains(damaged, like=self._backup)
        self.losses: dict[str, Losses] = {}
        """For each table that has been filled."""

    def make_tables(self, target: sqlite3.Connection) -> bool:
        """Make all the file's tables, or none if one's definition is lost. Says which."""
        target.execute("BEGIN")
        for kind, *_, definition in (*self._file.schema.values(), *self._backup.schema.values()):
            if kind in ("table", "index") and isinstance(definition, str):
                with suppress(sqlite3.Error, ValueError):  # it is there already, or damaged
                    target.execute(definition)
        made = {name for (name,) in target.execute("SELECT name FROM sqlite_master")}
        wanted = {name for kind, name, *_ in self._file.schema.values() if kind == "table"}
        complete = self._file.listed and wanted <= made
        target.execute("COMMIT" if complete else "ROLLBACK")
        return complete

    def fill(self, target: sqlite3.Connection, tables: Iterable[str]) -> None:
        """Copy in the rows of those tables that have not been filled yet."""
        with target:
            target.execute("BEGIN")
            for table in sorted(set(tables) - self.losses.keys()):
                self.losses[table] = self._fill(_Table(target, table))

    def _fill(self, table: "_Table") -> Losses:
        tree = self._file.trees.get(table.name, _NOTHING)
        read = table.insert(tree.rows)
        if tree.whole:
            return Losses(set(), set(), counted=True)
        index = self._file.trees.get(f"sqlite_autoindex_{table.name}_1", _NOTHING)
        listed = {row.values[:-1] for row in index.rows}

        def wanted(rows: Iterable[Row]) -> list[Row]:
            """What a whole index does not list was deleted, and must not come back."""
            fitting = filter(table.fits, rows)
            return [row for row in fitting if not index.whole or table.key(row) in listed]

        read |= table.insert(wanted(self._file.strays))
        restored = table.insert(wanted(self._backup.trees.get(table.name, _NOTHING).rows)) - read
        return Losses(restored, listed - read - restored, index.whole)


class _Table:
    def __init__(self, target: sqlite3.Connection, name: str) -> None:
        self.name = name
        self._target = target
        query = 'SELECT name, type, "notnull", pk FROM pragma_table_info(?)'
        self._columns = [_Column(*column) for column in target.execute(query, (name,))]
        places = sorted((c.place_in_key, at) for at, c in enumerate(self._columns))
        self._key = [at for place, at in places if place]
        self._numbered = [self._columns[at].type for at in self._key] == ["INTEGER"]
        """Such a key is the rowid, and is not stored among the values."""

    def fits(self, row: Row) -> bool:
        return len(row.values) == len(self._columns) and all(
            not column.required
            if value is None
            else isinstance(value, _STORED_AS.get(column.type, object))
            for column, value in zip(self._columns, row.values, strict=True)
        )

    def key(self, row: Row) -> Key:
        if self._numbered or not self._key:
            return (row.rowid,)
        return tuple(row.values[at] for at in self._key if at < len(row.values))

    def insert(self, rows: Iterable[Row]) -> set[Key]:
        """Add the rows whose keys are new, and return the keys of all that could be used."""
        keys = set()
        latest = {self.key(row): row for row in sorted(rows, key=_age)}
        for row in sorted(latest.values(), key=_age):
            values = {_quoted(c.name): v for c, v in zip(self._columns, row.values, strict=False)}
            if self._numbered or not self._key:
                name = _quoted(self._columns[self._key[0]].name) if self._key else "rowid"
                values[name] = row.rowid
            with suppress(sqlite3.IntegrityError, sqlite3.OperationalError):
                self._target.execute(
                    f"INSERT INTO {_quoted(self.name)} ({','.join(values)})"
                    f" VALUES ({','.join('?' * len(values))}) ON CONFLICT DO NOTHING",
                    list(values.values()),
                )
                keys.add(self.key(row))
        return keys


def _age(row: Row) -> int:
    return row.rowid


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'

"""A club's members and evenings, in a database of their own that is backed up as one file."""

import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TypeVar

from filelock import FileLock, Timeout
from msgspec import DecodeError, json
from msgspec.structs import replace

from game.logic.club.evening import Charter, Evening, Member, Series, TableList
from game.logic.club.tables import club_games
from game.logic.text import Text, say
from game.store.database import FILE, Database, Statement
from game.store.home import home
from game.store.saves import Saves

BACKUP_SUFFIX = ".matador-club"

_MIGRATIONS = [
    [
        "CREATE TABLE club_charter (id INTEGER PRIMARY KEY, body BLOB NOT NULL)",
        "CREATE TABLE club_members (id INTEGER PRIMARY KEY, body BLOB NOT NULL)",
        "CREATE TABLE club_evenings (id TEXT PRIMARY KEY, body BLOB NOT NULL)",
        """CREATE TABLE club_lists (
            evening TEXT NOT NULL, series INTEGER NOT NULL, number INTEGER NOT NULL,
            body BLOB NOT NULL, PRIMARY KEY (evening, series, number))""",
    ],
]
Stored = TypeVar("Stored")


class ClubStoreError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.key)
        self.reason = reason


class ClubStore:
    """One program at a time may have it open. Raises `ClubStoreError`.

    Unlike a game, a club does not go on from memory when its file cannot be written.
    """

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or home() / "club"
        self._lock = FileLock(self.folder / "open.lock", thread_local=False)
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
        except Timeout:
            raise ClubStoreError(say("club.store.in_use")) from None
        except OSError as error:
            raise _failed(self.folder, error) from None
        self.database = Database(self.folder)
        self.saves = Saves(self.database)
        """Of the tables on screens."""
        self.database.define("club", _MIGRATIONS)
        if not self._on_disk:
            reason = self.database.take_warnings()[-1]
            self.close()
            newer = reason.key == "store.newer"
            raise ClubStoreError(say("club.store.newer") if newer else self._unsaved)

    def close(self) -> None:
        self.database.close()
        self._lock.release()

    def charter(self) -> Charter:
        return next(self._read(Charter, "SELECT body FROM club_charter"), Charter())

    def members(self) -> list[Member]:
        return list(self._read(Member, "SELECT body FROM club_members ORDER BY id"))

    def next_member_id(self) -> int:
        return int(self.database.read("SELECT IFNULL(MAX(id), 0) + 1 FROM club_members")[0][0])

    def evenings(self) -> list[Evening]:
        """The oldest first, and without their lists. Those of an unknown game are left out."""
        stored = self._read(Evening, "SELECT body FROM club_evenings ORDER BY rowid")
        return [evening for evening in stored if evening.programme.game in club_games()]

    def with_lists(self, evening: Evening) -> Evening:
        query = "SELECT body FROM club_lists WHERE evening = ? AND series = ? ORDER BY number"
        whole = []
        for index, series in enumerate(evening.series):
            rows = self.database.read(query, (evening.id, index))
            try:
                tables = tuple(json.decode(body, type=TableList) for (body,) in rows)
            except (DecodeError, TypeError):
                raise ClubStoreError(say("club.store.damaged_evening", date=evening.date)) from None
            whole.append(replace(series, tables=tables))
        return replace(evening, series=tuple(whole))

    def write_charter(self, charter: Charter) -> Text | None:
        return self._write([("REPLACE INTO club_charter VALUES (1, ?)", (json.encode(charter),))])

    def write_members(self, members: Iterable[Member], durable: bool = True) -> Text | None:
        change = "REPLACE INTO club_members VALUES (?, ?)"
        return self._write([(change, (m.id, json.encode(m))) for m in members], durable)

    def write_evening(
        self, evening: Evening, before: Evening | None = None, durable: bool = True
    ) -> Text | None:
        """Only the lists that differ from `before` are written."""
        generation = self.database.generation
        refusal = self._write(_changes(evening, before), durable)
        if generation != self.database.generation:
            return self._write(_changes(evening, None))
        return refusal

    def back_up(self, target: Path) -> None:
        partial = target.with_name(f"{target.name}.part")
        try:
            partial.unlink(missing_ok=True)
            _copy(self.database.path, partial)
            with closing(sqlite3.connect(partial)) as copy:
                copy.execute("PRAGMA journal_mode = DELETE")  # so that it stays one file
            partial.replace(target)
        except (OSError, sqlite3.Error) as error:
            raise _failed(target, error) from None

    def restore(self, source: Path) -> Path:
        """Put a backup in the place of everything, and return where what was there is kept."""
        kept = self.folder / f"before-restore-{datetime.now():%Y%m%d-%H%M%S-%f}{BACKUP_SUFFIX}"
        try:
            with TemporaryDirectory() as scratch:
                copy = Path(shutil.copyfile(source, Path(scratch) / FILE))
                _check_backup(copy, source)
                self.back_up(kept)
                _copy(copy, self.database.path)
        except (OSError, sqlite3.Error) as error:
            raise _failed(source, error) from None
        self.database.generation += 1
        return kept

    @property
    def _on_disk(self) -> bool:
        return any(file for *_, file in self.database.read("PRAGMA database_list"))

    @property
    def _unsaved(self) -> Text:
        return say("club.store.unsaved", file=str(self.database.path))

    def _write(self, statements: Iterable[Statement], durable: bool = True) -> Text | None:
        written = self.database.write(*statements, durable=durable)
        return None if written and self._on_disk else self._unsaved

    def _read(self, shape: type[Stored], query: str) -> Iterator[Stored]:
        for (body,) in self.database.read(query):
            try:
                yield json.decode(body, type=shape)
            except (DecodeError, TypeError):
                self.database.warn(say("club.store.damaged"))


def _changes(evening: Evening, before: Evening | None) -> Iterator[Statement]:
    head = replace(evening, series=tuple(Series((), one.started) for one in evening.series))
    yield (
        "INSERT INTO club_evenings VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET body = ?2",
        (evening.id, json.encode(head)),
    )
    earlier = dict(enumerate(before.series if before else ()))
    drop = "DELETE FROM club_lists WHERE evening = ? AND series"
    yield f"{drop} >= ?", (evening.id, len(evening.series))
    for index, series in enumerate(evening.series):
        stored = dict(enumerate(earlier[index].tables if index in earlier else ()))
        yield f"{drop} = ? AND number >= ?", (evening.id, index, len(series.tables))
        for number, table in enumerate(series.tables):
            if table is not stored.get(number):
                values = (evening.id, index, number, json.encode(table))
                yield "REPLACE INTO club_lists VALUES (?, ?, ?, ?)", values


def _copy(source: Path, target: Path) -> None:
    with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(target)) as new:
        old.backup(new)


def _check_backup(copy: Path, source: Path) -> None:
    """Open it as a club, which also brings an older one up to date."""
    refusal = ClubStoreError(say("club.store.no_backup", file=str(source)))
    try:
        with closing(sqlite3.connect(copy)) as backup:
            whole = backup.execute("PRAGMA integrity_check").fetchone() == ("ok",)
            if not (
                whole and backup.execute("SELECT 1 FROM formats WHERE name = 'club'").fetchone()
            ):
                raise refusal
    except (sqlite3.Error, UnicodeDecodeError):
        raise refusal from None
    with closing(ClubStore(copy.parent)) as store:
        store.charter(), store.members(), [*map(store.with_lists, store.evenings())]
        if store.database.take_warnings():
            raise refusal


def _failed(path: Path, error: Exception) -> ClubStoreError:
    cause = getattr(error, "strerror", None) or str(error)
    return ClubStoreError(say("club.store.failed", file=str(path), cause=cause))

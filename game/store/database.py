"""The SQLite file that holds saved games, history and high scores.

Trouble with the disk never reaches a caller as an exception. It becomes a warning for the
player, and the game goes on: from memory, if the file cannot be written at all.
"""

import logging
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from game.logic.text import Text, say
from game.store.backup import Backup
from game.store.home import aside, home
from game.store.rescue import Losses, Rescue

FILE = "matador.db"

Statement: TypeAlias = tuple[str, Sequence[object]]
Migrations: TypeAlias = Sequence[Sequence[str]]
"""Entry n holds the statements that take a format from version n to n + 1."""
Answer = TypeVar("Answer")

_SMALLEST_PAGE = 512
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_VERSIONS = "CREATE TABLE IF NOT EXISTS formats (name TEXT PRIMARY KEY, version INTEGER NOT NULL)"
_TABLES = (
    "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'"
)
_FAULTS = (sqlite3.Error, UnicodeDecodeError)
"""The second is what Python makes of a complaint that quotes damaged text."""
_log = logging.getLogger(__name__)


class _NewerFormatError(Exception):
    """A later release wrote the file, so this one must leave it alone."""


class _WrongTablesError(sqlite3.DatabaseError):
    """SQLite sees nothing wrong with the file, but its tables are not those that were made."""

    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


class Database:
    """One connection, which any thread may use."""

    def __init__(self, folder: Path | None = None) -> None:
        self.path = (folder or home()) / FILE
        self.generation = 0
        """Goes up whenever the file is replaced, after which writers must write all again."""
        self._formats: dict[str, Migrations] = {}
        self._warnings: list[Text] = []
        self._failing = False
        self._lock = threading.RLock()
        self._backup = Backup(self.path)
        self._rescue: Rescue | None = None
        self._after_rescue: list[Callable[[dict[str, Losses]], None]] = []
        self._inode: int | None = None
        """Of the file that is open. None in memory."""
        size = _stat(self.path, "st_size")
        # SQLite takes a file that is cut to nothing for a new one, and pads a partial page.
        cut = size % _SMALLEST_PAGE > 0 if size else size == 0 and self._backup.path.exists()
        self._connection = self._open(damaged=cut)
        if size and self._inode is not None:
            self._backup.make_if_stale()

    def define(self, name: str, migrations: Migrations) -> None:
        """Create one format's tables, or bring them up to date."""
        with self._lock:
            self._formats[name] = migrations
            try:
                self._migrate(self._connection)
                self._refill(self._connection)
            except (*_FAULTS, _NewerFormatError):
                self._reopen()

    def after_rescue(self, report: Callable[[dict[str, Losses]], None]) -> None:
        """Have the losses reported, by table: of a damaged file to come, or one already met."""
        with self._lock:
            self._after_rescue.append(report)
            if self._rescue:
                report(self._rescue.losses)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        return self._attempt(lambda: self._connection.execute(query, values).fetchall()) or []

    def write(self, *statements: Statement, durable: bool = False) -> bool:
        """Carry out all the statements or none, and say which.

        What is written survives a kill. With `durable` it also survives a power cut, at the
        price of waiting for the disk.
        """

        def commit() -> bool:
            self._connection.execute(f"PRAGMA synchronous = {'FULL' if durable else 'NORMAL'}")
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                for statement in statements:
                    self._connection.execute(*statement)
            self._failing = False
            if self._inode is not None:
                self._backup.note_write()
            return True

        return bool(self._attempt(commit))

    def warn(self, warning: Text) -> None:
        with self._lock:
            self._warnings.append(warning)

    def take_warnings(self) -> list[Text]:
        """What the player has not been told yet."""
        with self._lock:
            warnings, self._warnings = self._warnings, []
        return warnings

    def close(self) -> None:
        with self._lock, suppress(sqlite3.Error):
            self._backup.catch_up()
            self._connection.close()

    def _attempt(self, work: Callable[[], Answer]) -> Answer | None:
        with self._lock:
            if self._inode not in (None, _stat(self.path, "st_ino")):
                self._reopen()  # another program has found the file damaged and replaced it
            elif self._backup.take_damage():
                self._reopen(damaged=True)
            try:
                return work()
            except _FAULTS as error:
                if not _is_damage(error):
                    self._report(error)
                    return None
            self._reopen(damaged=True)
            try:
                return work()
            except _FAULTS as error:
                self._report(error)
                return None

    def _report(self, error: Exception) -> None:
        if not self._failing:
            _log.warning("cannot use %s: %s", self.path, error)
            full = _code(error) == sqlite3.SQLITE_FULL
            self.warn(say("store.full" if full else "store.unwritable", file=str(self.path)))
        self._failing = True

    def _reopen(self, damaged: bool = False) -> None:
        with suppress(sqlite3.Error):
            self._connection.close()
        self.generation += 1
        self._backup.take_damage()
        earlier = self._rescue
        self._connection = self._open(damaged)
        if self._rescue and self._rescue is not earlier:
            for report in self._after_rescue:
                report(self._rescue.losses)

    def _open(self, damaged: bool = False) -> sqlite3.Connection:
        try:
            if not damaged:
                try:
                    return self._open_file()
                except _FAULTS as error:
                    if not _is_damage(error):
                        raise
            return self._replace_file()
        except _NewerFormatError:
            self.warn(say("store.newer", file=str(self.path)))
            return self._open_memory(copy=False)
        except (*_FAULTS, OSError) as error:
            self._report(error)
            return self._open_memory(copy=True)

    def _open_file(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        connection = _connect(self.path)
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA fullfsync = ON")  # or macOS stops at the drive's cache
            self._migrate(connection)
        except (*_FAULTS, _NewerFormatError):
            connection.close()
            raise
        self._inode = _stat(self.path, "st_ino")
        return connection

    def _replace_file(self) -> sqlite3.Connection:
        kept = aside(self.path)
        for ending in ("", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").rename(f"{kept}{ending}")
        self.warn(say("store.damaged_file", file=str(kept)))
        connection = self._open_file()
        self._rescue = Rescue(kept, self._backup.path)
        if not self._rescue.make_tables(connection):
            # The old versions would vouch for tables that are not there yet.
            self._rescue.losses["formats"] = Losses(set(), set(), counted=False)
        self._refill(connection)
        return connection

    def _refill(self, connection: sqlite3.Connection) -> None:
        """A file that has lost its list of tables gives up its rows as formats are defined."""
        if self._rescue:
            self._rescue.fill(connection, (table for table, _ in connection.execute(_TABLES)))

    def _open_memory(self, copy: bool) -> sqlite3.Connection:
        connection, self._inode = _connect(":memory:"), None
        if copy:
            _copy_rows(self.path, connection)
        try:
            self._migrate(connection)
        except (*_FAULTS, _NewerFormatError):
            if not copy:
                raise
            return self._open_memory(copy=False)
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            connection.execute(_VERSIONS)
            columns = set(connection.execute(_TABLES))
            if not _columns([[_VERSIONS]]) <= columns:
                raise _WrongTablesError("formats")
            versions = dict(connection.execute("SELECT name, version FROM formats"))
            for name, migrations in self._formats.items():
                version = versions.get(name, 0)
                if not isinstance(version, int):
                    raise _WrongTablesError(name)
                if version > len(migrations):
                    raise _NewerFormatError(name)
                missing = _columns(migrations[:version]) - columns
                if missing or (not version and columns & _columns(migrations)):
                    raise _WrongTablesError(name)
                for reached, step in enumerate(migrations[version:], version + 1):
                    for statement in step:
                        connection.execute(statement)
                    connection.execute("REPLACE INTO formats VALUES (?, ?)", (name, reached))


def _connect(target: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=2, isolation_level=None, check_same_thread=False)
    connection.text_factory = _text
    return connection


def _stat(path: Path, fact: str) -> int | None:
    with suppress(OSError):
        return int(getattr(path.stat(), fact))
    return None


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _columns(migrations: Migrations) -> set[tuple[str, str]]:
    """Each column that these steps make, with its table."""
    with closing(_connect(":memory:")) as scratch:
        for step in migrations:
            for statement in step:
                scratch.execute(statement)
        return set(scratch.execute(_TABLES))


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    return isinstance(error, UnicodeDecodeError) or _code(error) in _DAMAGE


def _copy_rows(source: Path, target: sqlite3.Connection) -> None:
    """Copy all that can still be read, without changing the source."""
    # Reading a log of recent writes needs a file beside it, which a read-only disk may not allow.
    for mode in ("mode=ro", "immutable=1"):
        address = f"{source.absolute().as_uri()}?{mode}"
        with suppress(*_FAULTS), closing(sqlite3.connect(address, uri=True)) as old:
            old.text_factory = _text
            parts = old.execute("SELECT type, name, sql FROM sqlite_master WHERE sql IS NOT NULL")
            for kind, name, definition in parts.fetchall():
                with suppress(sqlite3.OperationalError):  # it is there already
                    target.execute(definition)
                if kind == "table":
                    _copy_table(old, target, name)
            return


def _copy_table(source: sqlite3.Connection, target: sqlite3.Connection, table: str) -> None:
    name = '"' + table.replace('"', '""') + '"'
    with target, suppress(*_FAULTS):
        target.execute("BEGIN")
        for row in source.execute(f"SELECT * FROM {name}"):
            target.execute(f"INSERT OR IGNORE INTO {name} VALUES ({','.join('?' * len(row))})", row)

"""A recent, checked copy of the database, beside it."""

import logging
import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

INTERVAL = 600.0
"""Seconds between copies, while the database is being written."""
_STALE = 24 * 3600.0
_log = logging.getLogger(__name__)


class Backup:
    def __init__(self, database: Path) -> None:
        self.path = database.with_stem(f"{database.stem}-backup")
        self._database = database
        self._behind = self._damage = False
        self._made = time.monotonic()
        self._making = threading.Lock()

    def make_if_stale(self) -> None:
        """For a program that is always killed, and for the first start of this release."""
        with suppress(OSError):
            if abs(self._database.stat().st_mtime - self.path.stat().st_mtime) < _STALE:
                return
        self.make()

    def note_write(self) -> None:
        self._behind = True
        if time.monotonic() - self._made >= INTERVAL:
            self._made = time.monotonic()
            threading.Thread(target=self.make, name="backup").start()

    def catch_up(self) -> None:
        if self._behind:
            self.make()

    def take_damage(self) -> bool:
        """Whether a copy has shown the database to be damaged, since this was last asked."""
        damage, self._damage = self._damage, False
        return damage

    def make(self) -> None:
        """The last copy stays unless the new one is sound."""
        draft = self.path.with_suffix(f".{os.getpid()}.new")
        address = f"{self._database.absolute().as_uri()}?mode=rw"
        with self._making:
            self._behind = False
            try:
                with (
                    closing(sqlite3.connect(address, uri=True)) as source,
                    closing(sqlite3.connect(draft)) as copy,
                ):
                    source.backup(copy)
                    (verdict,) = copy.execute("PRAGMA quick_check(1)").fetchone()
                if verdict != "ok":
                    self._damage = True
                    raise sqlite3.DatabaseError(verdict)
                draft.replace(self.path)
            except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                _log.info("no backup of %s: %s", self._database, error)
                with suppress(OSError):
                    draft.unlink()

"""A guest's claims to seats at other people's tables, kept so that they outlive the program.

Each ticket is a small file, locked by the program that uses it. Two guests on one machine
therefore never take each other's seat, and a kill frees the ticket at once.
"""

import logging
import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, Literal

from msgspec import DecodeError, Struct, json

from game.store.home import home

KEPT = 50

_log = logging.getLogger(__name__)


class _Stored(Struct):
    version: Literal[1]
    name: str
    token: str


class Ticket:
    """Without a file, because the disk would not take it, it lasts as long as the program."""

    def __init__(
        self, table: str, name: str, token: str, file: tuple[Path, BinaryIO] | None = None
    ) -> None:
        self.table = table
        self.name = name
        self.token = token
        self._file = file

    def release(self) -> None:
        """Keep it for another time."""
        if self._file:
            with suppress(OSError):
                self._file[1].close()

    def destroy(self) -> None:
        self.release()
        if self._file:
            with suppress(OSError):
                self._file[0].unlink()


class Tickets:
    """A table is named by its id, which must be fit for a file's name."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = (folder or home()) / "tickets"

    def find(self, table: str, name: str | None = None) -> Ticket | None:
        """Take up a ticket that no running program holds: for this name, or with None for any."""
        for ticket in self._free(table):
            if name in (None, ticket.name):
                return ticket
            ticket.release()
        return None

    def holder(self, table: str) -> str | None:
        """The name under which a seat at this table may be waiting."""
        ticket = self.find(table)
        if ticket:
            ticket.release()
        return ticket.name if ticket else None

    def issue(self, table: str, name: str) -> Ticket:
        token = secrets.token_hex(16)
        path = self._folder / f"{table}-{secrets.token_hex(4)}.json"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            for old in self._paths("*")[KEPT - 1 :]:
                old.unlink(missing_ok=True)
            file = _locked(path, os.O_CREAT | os.O_EXCL)
            file.write(json.encode(_Stored(1, name, token)))
        except OSError as error:
            _log.warning("cannot keep a ticket in %s: %s", self._folder, error)
            return Ticket(table, name, token)
        return Ticket(table, name, token, (path, file))

    def _paths(self, table: str) -> list[Path]:
        """The newest first."""
        dated = []
        with suppress(OSError):
            for path in self._folder.glob(f"{table}-*.json"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime, path))
        return [path for _, path in sorted(dated, reverse=True)]

    def _free(self, table: str) -> Iterator[Ticket]:
        for path in self._paths(table):
            try:
                file = _locked(path)
            except OSError:
                continue
            try:
                stored = json.decode(file.read(4096), type=_Stored)
            except (OSError, DecodeError, ValueError):
                file.close()
            else:
                yield Ticket(table, stored.name, stored.token, (path, file))


def _locked(path: Path, flags: int = 0) -> BinaryIO:
    """Raises `OSError` if somebody else has the file."""
    flags |= os.O_RDWR | getattr(os, "O_BINARY", 0)
    file = os.fdopen(os.open(path, flags, 0o600), "r+b", buffering=0)
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        file.close()
        raise
    return file

"""A guest's claims to seats at other people's tables, kept so that they outlive the program.

Each ticket is a small file, locked by the program that uses it. Two guests on one machine
therefore never take each other's seat, and a kill frees the ticket at once.
"""

import logging
import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, BinaryIO, Literal

from msgspec import DecodeError, Meta, Struct, json

from game.store.home import home

KEPT = 50
OFFERED_SECONDS = 2 * 24 * 3600
"""How long after its last use a ticket is offered on the title."""

_log = logging.getLogger(__name__)


class Whereabouts(Struct, frozen=True):
    """What the title needs to offer a table again."""

    host: str
    """The name of the table's host."""
    address: tuple[str, Annotated[int, Meta(ge=1, le=65535)]]
    watching: bool = False


class _Stored(Struct, omit_defaults=True):
    version: Literal[1]
    name: str
    token: str
    whereabouts: Whereabouts | None = None


class Ticket:
    """Without a file, because the disk would not take it, it lasts as long as the program."""

    def __init__(
        self, table: str, name: str, token: str, file: tuple[Path, BinaryIO] | None = None
    ) -> None:
        self.table = table
        self.name = name
        self.token = token
        self.whereabouts: Whereabouts | None = None
        self._file = file

    def note(self, whereabouts: Whereabouts | None) -> None:
        """Say where the table is, or with None that it is not to be offered."""
        self.whereabouts = whereabouts
        if self._file and not self._file[1].closed:
            file, data = self._file[1], json.encode(_Stored(1, self.name, self.token, whereabouts))
            with suppress(OSError):
                # One write that covers all of the old text, so that a kill cannot lose the token.
                size = file.seek(0, os.SEEK_END)
                file.seek(0)
                file.write(data.ljust(size))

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

    def latest(self) -> Ticket | None:
        """The ticket of the table that was left last, if that was recently. It is not taken up."""
        for ticket in self._free("*", since=time.time() - OFFERED_SECONDS):
            ticket.release()
            if ticket.whereabouts:
                return ticket
        return None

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

    def _paths(self, table: str, since: float = 0) -> list[Path]:
        """The newest first."""
        dated = []
        with suppress(OSError):
            for path in self._folder.glob(f"{table}-*.json"):
                with suppress(OSError):
                    dated.append((path.stat().st_mtime, path))
        return [path for when, path in sorted(dated, reverse=True) if when >= since]

    def _free(self, table: str, since: float = 0) -> Iterator[Ticket]:
        for path in self._paths(table, since):
            try:
                file = _locked(path)
            except OSError:
                continue
            try:
                stored = json.decode(file.read(4096), type=_Stored)
            except (OSError, DecodeError, ValueError):
                file.close()
            else:
                ticket = Ticket(
                    path.name.partition("-")[0], stored.name, stored.token, (path, file)
                )
                ticket.whereabouts = stored.whereabouts
                yield ticket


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

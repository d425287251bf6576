"""Saved sessions. One that is under way can be continued; the finished ones are the history."""

import hashlib
import logging
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from msgspec import DecodeError, Struct, ValidationError, field, json

from game.logic.games import GAMES
from game.logic.log import DealLog
from game.logic.result import Outcome
from game.logic.session import Session, resume
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say
from game.store import locks
from game.store.database import Database, Statement
from game.store.rescue import Losses

_MIGRATIONS = [
    [
        """CREATE TABLE sessions (
            id TEXT PRIMARY KEY, header BLOB NOT NULL, seating BLOB NOT NULL,
            updated REAL NOT NULL, finished INTEGER NOT NULL, damaged INTEGER NOT NULL)""",
        "CREATE INDEX sessions_by_time ON sessions (updated)",
        """CREATE TABLE deals (
            session TEXT NOT NULL, number INTEGER NOT NULL, log BLOB, outcome BLOB,
            PRIMARY KEY (session, number))""",
    ],
]
_log = logging.getLogger(__name__)


class Header(Struct, frozen=True):
    """Who played what. Lists by player follow the lobby's order."""

    terms: Terms
    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    """By player: a computer's level, or None for a person."""
    place: int | None = 0
    """The player who sat at this machine."""
    lan: bool = False
    guest: bool = False
    """Played at someone else's table, so it is history only."""
    seed: int | None = None
    assisted: bool = False
    finished: bool = False
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    started: float = field(default_factory=time.time)


class SavedDeal(Struct, frozen=True):
    log: DealLog | None
    """None where a guest was not shown all the cards."""
    outcome: Outcome | None = None
    """None while the deal is being played."""


class Save(Struct, frozen=True):
    header: Header
    deals: tuple[SavedDeal, ...] = ()
    """Void ones included."""
    seating: bytes = b""
    """The table's own state, in its own versioned format."""

    @property
    def logs(self) -> list[DealLog]:
        return [deal.log for deal in self.deals if deal.log]

    @property
    def outcomes(self) -> list[Outcome]:
        return [deal.outcome for deal in self.deals if deal.outcome]


class _UnknownTermsError(Exception):
    """The game or a rule is of a later release."""

    def __init__(self, reason: Text) -> None:
        super().__init__(reason)
        self.reason = reason


class Saves:
    """One serves any number of tables, as long as each session is written by one thread."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._written: dict[str, tuple[int, tuple[SavedDeal, ...]]] = {}
        """By session under way: the database's generation, and the deals that it holds."""
        self._aside: set[str] = set()
        database.define("saves", _MIGRATIONS)
        database.after_rescue(self._count_losses)
        self._offer_again()

    def claim(self, id: str) -> bool:
        """Become the one program that writes this session. False if another one is."""
        return locks.claim(self._lock_file(id))

    def release(self, id: str) -> None:
        self._written.pop(id, None)
        locks.release(self._lock_file(id))

    def write(self, save: Save) -> bool:
        """Store the session as it stands, and say whether that worked.

        Only the deals that changed are written, along with any that an earlier call missed.
        """
        generation = self.database.generation
        written = self.database.write(*self._changes(save))
        if generation != self.database.generation:
            written = self.database.write(*self._changes(save))
        if written and save.header.finished:
            self._written.pop(save.header.id, None)
        elif written:
            self._written[save.header.id] = self.database.generation, save.deals
        return written

    def headers(self, finished: bool | None = None, limit: int = -1) -> list[Header]:
        """The sessions, last played first: all, or only the finished or unfinished ones."""
        rows = self.database.read(
            "SELECT id, header FROM sessions WHERE NOT damaged AND finished = IFNULL(?, finished)"
            " ORDER BY updated DESC, rowid DESC",
            (finished,),
        )
        usable = filter(None, (self._header(id, data) for id, data in rows))
        return list(islice(usable, None if limit < 0 else limit))

    def read(self, id: str) -> Save | None:
        """None if there is no such session, or if it cannot be used and has been set aside."""
        try:
            return None if id in self._aside else self._read(id)
        except Exception as error:
            self.set_aside(id, error)
            return None

    def resume(self, id: str) -> tuple[Save, Session] | None:
        """A save and the session that it replays to, or None as for `read`."""
        save = self.read(id)
        try:
            return None if save is None else (save, _replayed(save))
        except Exception as error:  # even a fault of ours must not cost the save
            self.set_aside(id, error)
            return None

    def outcomes(self, id: str) -> list[Outcome]:
        """The finished deals' results alone, which is quicker than `read`."""
        rows = self.database.read(
            "SELECT outcome FROM deals WHERE session = ? AND outcome IS NOT NULL ORDER BY number",
            (id,),
        )
        try:
            return [_outcome(data) for (data,) in rows]
        except (DecodeError, TypeError, ValueError) as error:
            self.set_aside(id, error)
            return []

    def set_aside(self, id: str, cause: Exception) -> None:
        """Stop offering a session until the next start, and say why. Its rows stay as they are."""
        expected = isinstance(cause, DecodeError | ValueError | _UnknownTermsError)
        _log.warning("saved session %s: %r", id, cause, exc_info=None if expected else cause)
        self._aside.add(id)
        if isinstance(cause, _UnknownTermsError):
            self.database.warn(say("store.unknown_terms", reason=cause.reason))
            return
        self.database.warn(say("store.damaged_save", cause=str(cause)[:80] or repr(cause)))
        if isinstance(cause, DecodeError) and not isinstance(cause, ValidationError):
            # No release can read broken JSON, so this one need not be reported at every start.
            self.database.write(("UPDATE sessions SET damaged = 1 WHERE id = ?", (id,)))

    def delete(self, id: str) -> None:
        if not self._delete(id):
            self.database.warn(say("store.in_use"))

    def prune(self, keep: int) -> None:
        """Forget all but the sessions that were played last."""
        old = "SELECT id FROM sessions WHERE NOT damaged ORDER BY updated DESC LIMIT -1 OFFSET ?"
        for (id,) in self.database.read(old, (keep,)):
            if id not in self._aside:
                self._delete(id)

    def _delete(self, id: str) -> bool:
        if not self.claim(id):
            return False
        self.database.write(
            ("DELETE FROM deals WHERE session = ?", (id,)),
            ("DELETE FROM sessions WHERE id = ?", (id,)),
        )
        self.release(id)
        return True

    def _lock_file(self, id: str) -> Path:
        # An id may come from a file or from a host, so it is not fit to be a file's name.
        name = hashlib.sha256(str(id).encode(errors="replace")).hexdigest()[:16]
        return self.database.path.parent / "locks" / name

    def _read(self, id: str) -> Save | None:
        rows = self.database.read("SELECT header, seating FROM sessions WHERE id = ?", (id,))
        if not rows:
            return None
        deals = self.database.read(
            "SELECT number, log, outcome FROM deals WHERE session = ? ORDER BY number", (id,)
        )
        header, seating = _header(rows[0][0]), rows[0][1]
        return Save(header, tuple(_deal(at, *row) for at, row in enumerate(deals)), seating)

    def _header(self, id: str, data: bytes) -> Header | None:
        try:
            return None if id in self._aside else _header(data)
        except Exception as error:
            self.set_aside(id, error)
            return None

    def _is_sound(self, id: str) -> bool:
        with suppress(Exception):
            if save := self._read(id):
                header = save.header
                return header.guest or _replayed(save).over or not header.finished
        return False

    def _offer_again(self) -> None:
        """Release 0.1.0 marked as damaged whatever it could not open, sound or not."""
        for (id,) in self.database.read("SELECT id FROM sessions WHERE damaged"):
            if self._is_sound(id):
                self.database.write(("UPDATE sessions SET damaged = 0 WHERE id = ?", (id,)))

    def _count_losses(self, losses: dict[str, Losses]) -> None:
        tables = [losses[table] for table in ("sessions", "deals") if table in losses]
        unowned = "SELECT session FROM deals EXCEPT SELECT id FROM sessions"
        lost = {key[0] for table in tables for key in table.gone if key}
        lost |= {id for (id,) in self.database.read(unowned)}
        restored = {key[0] for table in tables for key in table.from_backup} - lost
        lost |= {id for id in restored if not self._is_sound(id)}
        counted = all(table.counted for table in tables)
        key = "store.losses" if counted else "store.losses_at_least"
        self.database.warn(say(key, lost=len(lost), restored=len(restored - lost)))

    def _changes(self, save: Save) -> Iterator[Statement]:
        header, stored = save.header, self._stored_deals(save.header.id)
        yield (
            # Later than every other, even if the clock has been set back.
            "REPLACE INTO sessions VALUES (?, ?, ?,"
            " MAX(?, IFNULL((SELECT MAX(updated) FROM sessions), 0) + 1e-6), ?, 0)",
            (header.id, json.encode(header), save.seating, time.time(), header.finished),
        )
        yield "DELETE FROM deals WHERE session = ? AND number >= ?", (header.id, len(save.deals))
        for number, deal in enumerate(save.deals):
            if number >= len(stored) or (deal is not stored[number] and deal != stored[number]):
                log, outcome = (part and json.encode(part) for part in (deal.log, deal.outcome))
                yield "REPLACE INTO deals VALUES (?, ?, ?, ?)", (header.id, number, log, outcome)

    def _stored_deals(self, id: str) -> tuple[SavedDeal, ...]:
        generation, deals = self._written.get(id, (None, ()))
        return deals if generation == self.database.generation else ()


def _header(data: bytes) -> Header:
    header = json.decode(data, type=Header)
    terms = header.terms
    if terms.game not in GAMES:
        raise _UnknownTermsError(say("records.unknown_game", game=terms.game[:40]))
    if reason := GAMES[terms.game].rules_objection(terms):
        raise _UnknownTermsError(reason)
    if not len(header.names) == len(header.levels) == GAMES[terms.game].seats(terms.rules):
        raise ValueError("the players do not fill the table")
    return header


def _replayed(save: Save) -> Session:
    if any(sorted(log.cards) != sorted(GAMES[log.terms.game].pack) for log in save.logs):
        raise ValueError("a deal's cards are not the pack")
    return resume(save.header.terms, save.logs)


def _deal(expected: int, number: int, log: bytes | None, outcome: bytes | None) -> SavedDeal:
    if number != expected:
        raise ValueError(f"deal {expected + 1} is missing")
    return SavedDeal(
        None if log is None else _deal_log(log), None if outcome is None else _outcome(outcome)
    )


def _deal_log(data: bytes) -> DealLog:
    log = json.decode(data, type=DealLog)
    _check_seats(log.plan, *(move.seat for move in log.moves))
    return log


def _outcome(data: bytes) -> Outcome:
    outcome = json.decode(data, type=Outcome)
    result = outcome.result
    _check_seats(outcome.plan, result.declarer or 0, result.subject, *result.winners)
    if len(result.scores) != len(outcome.plan.players):
        raise ValueError("the scores do not fit the table")
    return outcome


def _check_seats(plan: Plan, *named: int) -> None:
    """One wrong digit leaves a save readable, but it must not get as far as a table or a chart."""
    seats = set(range(len(plan.players)))
    if set(plan.players) != seats or not {plan.dealer, *plan.active, *named} <= seats:
        raise ValueError("the seats do not fit the table")

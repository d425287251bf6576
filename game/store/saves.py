"""Saved sessions. One that is under way can be continued; the finished ones are the history."""

import logging
import secrets
import time
from collections.abc import Iterator

from msgspec import DecodeError, Struct, field, json

from game.logic.games import GAMES
from game.logic.log import DealLog
from game.logic.result import Outcome
from game.logic.session import Session, resume
from game.logic.terms import Plan, Terms
from game.logic.text import say
from game.store.database import Database, Statement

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


class Saves:
    """One serves any number of tables, as long as each session is written by one thread."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._written: dict[str, tuple[int, tuple[SavedDeal, ...]]] = {}
        """By session under way: the database's generation, and the deals that it holds."""
        database.define("saves", _MIGRATIONS)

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
            " ORDER BY updated DESC, rowid DESC LIMIT ?",
            (finished, limit),
        )
        return [header for id, data in rows if (header := self._header(id, data))]

    def read(self, id: str) -> Save | None:
        """None if there is no such session, or if it is damaged and has been set aside."""
        rows = self.database.read(
            "SELECT header, seating FROM sessions WHERE id = ? AND NOT damaged", (id,)
        )
        header = self._header(id, rows[0][0]) if rows else None
        if header is None:
            return None
        deals = self.database.read(
            "SELECT number, log, outcome FROM deals WHERE session = ? ORDER BY number", (id,)
        )
        try:
            return Save(header, tuple(_deal(at, *row) for at, row in enumerate(deals)), rows[0][1])
        except (DecodeError, TypeError, ValueError) as error:
            self.set_aside(id, error)
            return None

    def resume(self, id: str) -> tuple[Save, Session] | None:
        """A save and the session that it replays to, or None as for `read`."""
        save = self.read(id)
        if save is None:
            return None
        try:
            if any(sorted(log.cards) != sorted(GAMES[log.terms.game].pack) for log in save.logs):
                raise ValueError("a deal's cards are not the pack")
            return save, resume(save.header.terms, save.logs)
        except (ValueError, LookupError) as error:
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

    def set_aside(self, id: str, cause: object) -> None:
        """Stop offering a damaged session, and tell the player. Its rows stay as they are."""
        _log.warning("saved session %s is damaged: %s", id, cause)
        self.database.write(("UPDATE sessions SET damaged = 1 WHERE id = ?", (id,)))
        self.database.warn(say("store.damaged_save"))

    def delete(self, id: str) -> None:
        self._written.pop(id, None)
        self.database.write(
            ("DELETE FROM deals WHERE session = ?", (id,)),
            ("DELETE FROM sessions WHERE id = ?", (id,)),
        )

    def prune(self, keep: int) -> None:
        """Forget all but the sessions that were played last."""
        old = "SELECT id FROM sessions WHERE NOT damaged ORDER BY updated DESC LIMIT -1 OFFSET ?"
        self._written.clear()
        self.database.write(
            (f"DELETE FROM deals WHERE session IN ({old})", (keep,)),
            (f"DELETE FROM sessions WHERE id IN ({old})", (keep,)),
        )

    def _header(self, id: str, data: bytes) -> Header | None:
        try:
            header = json.decode(data, type=Header)
            players = GAMES[header.terms.game].seats(header.terms.rules)
            if not len(header.names) == len(header.levels) == players:
                raise ValueError("the players do not fill the table")
        except (DecodeError, TypeError, ValueError, KeyError) as error:
            self.set_aside(id, error)
            return None
        return header

    def _changes(self, save: Save) -> Iterator[Statement]:
        header, stored = save.header, self._stored_deals(save.header.id)
        yield (
            "REPLACE INTO sessions VALUES (?, ?, ?, ?, ?, 0)",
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

"""The player's progress: studied deals, the drills that are to come back, and daily puzzles."""

import hashlib
from collections.abc import Iterable
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from msgspec import DecodeError, json

from game.logic.drill import Drill, Study
from game.store.database import Database, Statement

Stored = TypeVar("Stored")

_MIGRATIONS = [
    [
        "CREATE TABLE studies (session TEXT NOT NULL, number INTEGER NOT NULL, study BLOB,"
        " PRIMARY KEY (session, number))",
        "CREATE TABLE drills (id TEXT PRIMARY KEY, drill BLOB NOT NULL, turn INTEGER NOT NULL,"
        " solved INTEGER NOT NULL)",
        "CREATE TABLE daily_puzzles (day TEXT PRIMARY KEY, solved INTEGER NOT NULL)",
    ]
]
_NEXT_TURN = "(SELECT IFNULL(MAX(turn), 0) + 1 FROM drills)"


class Streak(NamedTuple):
    current: int
    """Days in a row on which the puzzle was solved. Today does not break it until it is missed."""
    best: int


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.define("progress", _MIGRATIONS)

    def studies(self, session: str) -> dict[int, Study | None]:
        """By index into the session's deals. None marks a deal that cannot be studied."""
        query = "SELECT number, study FROM studies WHERE session = ? ORDER BY number"
        rows = self._database.read(query, (session,))
        found = {number: _decoded(data, Study) for number, data in rows}
        # A damaged study is left out, so that it is worked out again.
        return {number: found[number] for number, data in rows if found[number] or data is None}

    def keep_study(
        self, session: str, number: int, study: Study | None, drills: Iterable[Drill] = ()
    ) -> None:
        row = (session, number, study and json.encode(study))
        self._database.write(("REPLACE INTO studies VALUES (?, ?, ?)", row), *map(_added, drills))

    def forget_all_but(self, sessions: set[str]) -> None:
        """Drop the studies of sessions that have left the history."""
        studied = {id for (id,) in self._database.read("SELECT DISTINCT session FROM studies")}
        gone = [("DELETE FROM studies WHERE session = ?", (id,)) for id in studied - sessions]
        if gone:
            self._database.write(*gone)

    @property
    def unsolved(self) -> int:
        rows = self._database.read("SELECT COUNT(*) FROM drills WHERE NOT solved")
        return int(rows[0][0]) if rows else 0

    def next_unsolved(self) -> Drill | None:
        """The one that has waited longest."""
        query = "SELECT id, drill FROM drills WHERE NOT solved ORDER BY turn LIMIT 1"
        while rows := self._database.read(query):
            if drill := _playable(rows[0][1]):
                return drill
            if not self._database.write(("DELETE FROM drills WHERE id = ?", (rows[0][0],))):
                break
        return None

    def answered(self, drill: Drill, right: bool) -> None:
        """A drill that is missed goes to the end of the queue."""
        change = f"UPDATE drills SET solved = ?, turn = {_NEXT_TURN} WHERE id = ?"
        self._database.write(*([] if right else [_added(drill)]), (change, (right, _id(drill))))

    def daily_result(self, day: date) -> bool | None:
        """None until the day's puzzle has been tried."""
        return self._days().get(day.isoformat())

    def answered_daily(self, day: date, right: bool) -> None:
        """Only the first try counts."""
        entry = "INSERT OR IGNORE INTO daily_puzzles VALUES (?, ?)"
        self._database.write((entry, (day.isoformat(), right)), durable=True)

    def streak(self, today: date) -> Streak:
        days, runs = self._days(), dict[date, int]()
        for day in sorted(filter(None, (_date(day) for day, solved in days.items() if solved))):
            runs[day] = runs.get(day - timedelta(1), 0) + 1
        latest = today if today.isoformat() in days else today - timedelta(1)
        return Streak(runs.get(latest, 0), max(runs.values(), default=0))

    def _days(self) -> dict[str, bool]:
        rows = self._database.read("SELECT day, solved FROM daily_puzzles")
        return {day: bool(solved) for day, solved in rows}


def _id(drill: Drill) -> str:
    return hashlib.sha256(json.encode((drill.kind, drill.log, drill.question))).hexdigest()[:24]


def _added(drill: Drill) -> Statement:
    entry = f"INSERT OR IGNORE INTO drills VALUES (?, ?, {_NEXT_TURN}, 0)"
    return entry, (_id(drill), json.encode(drill))


def _decoded(data: bytes | None, kind: type[Stored]) -> Stored | None:
    try:
        return json.decode(data or b"", type=kind)
    except (DecodeError, TypeError, ValueError):
        return None


def _playable(data: bytes) -> Drill | None:
    drill = _decoded(data, Drill)
    try:
        return drill if drill and drill.view.hand else None
    except (ValueError, LookupError):
        return None


def _date(text: str) -> date | None:
    try:
        return date.fromisoformat(text)
    except (TypeError, ValueError):
        return None

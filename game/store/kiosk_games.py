"""The games played at a kiosk: how many there were each day, and the day's best totals."""

import secrets
import time
from datetime import date, timedelta
from typing import Literal, NamedTuple, TypeAlias

from game.logic.terms import Terms
from game.store.database import Database
from game.store.high_scores import INITIALS, Score

Kind: TypeAlias = Literal["first", "real", "friends"]

KEPT_DAYS = 400

_MIGRATIONS = [
    [
        "CREATE TABLE kiosk_games (id TEXT PRIMARY KEY, day TEXT NOT NULL, kind TEXT NOT NULL,"
        " game TEXT NOT NULL, deals INTEGER NOT NULL, finished REAL, total INTEGER, initials TEXT)",
        "CREATE INDEX kiosk_games_by_day ON kiosk_games (day)",
    ]
]


class Day(NamedTuple):
    day: date
    started: int
    finished: int


class KioskGames:
    """Totals compare within one day, kind, game and length."""

    def __init__(self, database: Database) -> None:
        self._database = database
        database.define("kiosk_games", _MIGRATIONS)

    def start(self, kind: Kind, terms: Terms) -> str:
        key, today = secrets.token_hex(8), date.today()
        row = (key, today.isoformat(), kind, terms.game, terms.deals)
        self._database.write(
            ("INSERT INTO kiosk_games (id, day, kind, game, deals) VALUES (?, ?, ?, ?, ?)", row),
            ("DELETE FROM kiosk_games WHERE day < ?", (str(today - timedelta(KEPT_DAYS)),)),
        )
        return key

    def finish(self, key: str, total: int | None, initials: str) -> None:
        """A game without a total is counted, but not ranked. It belongs to the day it ends on."""
        change = (
            "UPDATE kiosk_games SET day = ?, finished = ?, total = ?, initials = ? WHERE id = ?"
        )
        values = (date.today().isoformat(), time.time(), total, initials[:INITIALS], key)
        self._database.write((change, values), durable=True)

    def sign(self, key: str, initials: str) -> None:
        change = "UPDATE kiosk_games SET initials = ? WHERE id = ?"
        self._database.write((change, (initials[:INITIALS], key)), durable=True)

    def clear(self, key: str) -> None:
        """Take a total off the day's list. The game stays counted."""
        change = "UPDATE kiosk_games SET total = NULL, initials = NULL WHERE id = ?"
        self._database.write((change, (key,)), durable=True)

    def today(self, kind: Kind, terms: Terms) -> list[Score]:
        """The best first. Of equal totals the earlier stays ahead."""
        query = (
            "SELECT id, initials, total, finished FROM kiosk_games WHERE day = ? AND kind = ?"
            " AND game = ? AND deals = ? AND total IS NOT NULL ORDER BY total DESC, rowid"
        )
        values = (date.today().isoformat(), kind, terms.game, terms.deals)
        return [Score(*row) for row in self._database.read(query, values)]

    def ranked_today(self) -> list[Terms]:
        """The games and lengths that have a total from a real game, the most played first."""
        query = (
            "SELECT game, deals FROM kiosk_games WHERE day = ? AND kind = 'real'"
            " AND total IS NOT NULL GROUP BY game, deals ORDER BY COUNT(*) DESC"
        )
        return [Terms(*row) for row in self._database.read(query, (date.today().isoformat(),))]

    def days(self, count: int) -> list[Day]:
        """Up to today, with the days on which nobody played."""
        days = [date.today() - timedelta(ago) for ago in reversed(range(count))]
        query = "SELECT day, COUNT(*), COUNT(finished) FROM kiosk_games WHERE day >= ? GROUP BY day"
        counts = {day: rest for day, *rest in self._database.read(query, (days[0].isoformat(),))}
        return [Day(day, *counts.get(day.isoformat(), (0, 0))) for day in days]

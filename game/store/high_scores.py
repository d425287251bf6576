"""The best totals, in a table for each game, length and level."""

import secrets
import time
from typing import NamedTuple

from msgspec import DecodeError, Struct, json
from msgspec.structs import replace

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.store.database import Database

PLACES = 10
INITIALS = 3

_MIGRATIONS = [
    [
        "CREATE TABLE high_scores (id TEXT PRIMARY KEY, contest TEXT NOT NULL,"
        " initials TEXT NOT NULL, total INTEGER NOT NULL, scored REAL NOT NULL)",
        "CREATE INDEX high_scores_by_contest ON high_scores (contest, total)",
    ]
]
# Of equal totals the earlier stays ahead, even if the machine's clock has been set back.
_BEST = "FROM high_scores WHERE contest = ? ORDER BY total DESC, rowid LIMIT ?"


class Contest(Struct, frozen=True):
    """What a table is for. Totals compare only under the same scoring and house rules."""

    terms: Terms
    level: str

    @property
    def key(self) -> str:
        terms = replace(self.terms, rules=tuple(sorted(self.terms.rules)))
        return json.encode(
            (terms.game, terms.deals, self.level, terms.scoring, terms.rules)
        ).decode()


class Score(NamedTuple):
    id: str
    initials: str
    total: int
    scored: float


class HighScores:
    """Every change waits for the disk, so that it survives a power cut."""

    def __init__(self, database: Database) -> None:
        self._database = database
        database.define("high_scores", _MIGRATIONS)

    def table(self, contest: Contest) -> list[Score]:
        query = f"SELECT id, initials, total, scored {_BEST}"
        return [Score(*row) for row in self._database.read(query, (contest.key, PLACES))]

    def contests(self) -> list[Contest]:
        """Those with an entry, the last played first."""
        query = "SELECT contest FROM high_scores GROUP BY contest ORDER BY MAX(rowid) DESC"
        return [contest for (key,) in self._database.read(query) if (contest := _contest(key))]

    def enter(self, contest: Contest, initials: str, total: int) -> Score | None:
        """Record a total, if it is above zero and earns a place."""
        if total <= 0 or sum(score.total >= total for score in self.table(contest)) >= PLACES:
            return None
        score, key = (
            Score(secrets.token_hex(8), initials[:INITIALS], total, time.time()),
            contest.key,
        )
        written = self._database.write(
            ("INSERT INTO high_scores VALUES (?, ?, ?, ?, ?)", (score.id, key, *score[1:])),
            (
                f"DELETE FROM high_scores WHERE contest = ? AND id NOT IN (SELECT id {_BEST})",
                (key, key, PLACES),
            ),
            durable=True,
        )
        return score if written else None

    def sign(self, score: Score, initials: str) -> None:
        change = "UPDATE high_scores SET initials = ? WHERE id = ?"
        self._database.write((change, (initials[:INITIALS], score.id)), durable=True)

    def clear(self, score: Score) -> None:
        self._database.write(("DELETE FROM high_scores WHERE id = ?", (score.id,)), durable=True)


def _contest(key: str) -> Contest | None:
    """None for one of a game that this release does not have."""
    try:
        game, deals, level, scoring, rules = json.decode(
            key, type=tuple[str, int, str, str, tuple[str, ...]]
        )
    except (DecodeError, TypeError):
        return None
    return Contest(Terms(game, deals, scoring, rules), level) if game in GAMES else None

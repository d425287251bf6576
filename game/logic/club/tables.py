"""What a club must know of a game's tables. Each family has its own `tables` module."""

from collections.abc import Sequence
from typing import Protocol, cast

from game.logic.club.sheet import Foot
from game.logic.games import GAMES, part
from game.logic.terms import Plan, Terms
from game.logic.text import Text

_MODULE = "game.logic.club.{family}.tables"


class Tables(Protocol):
    SIZES: tuple[int, int]
    """The smaller and the larger table."""
    LENGTHS: tuple[tuple[int, int], ...]
    """The lists that a club is offered, the usual one first: deals at four, and at three."""
    UNFIT_RULES: frozenset[str]
    """The draw gives a table its size, and the programme its length."""
    CARRIED_RULES: frozenset[str]
    """They make a deal depend on the ones before it, which duplicate cannot have."""
    FOOT: tuple[str, ...]
    """The fields of `Foot` that are typed in from paper."""
    TAKEN: tuple[str, Text]
    """The fact of a result that says how the play went, and its heading."""

    def sizes(self, players: int) -> list[int]:
        """Of the tables that seat so many, with chairs to spare only where it must be."""

    def terms(self, game: str, rules: tuple[str, ...], deals: int, players: int) -> Terms: ...

    def sides(self, plan: Plan) -> Text | None:
        """Who plays with whom, if that is known before the deal. Names in it are seats."""

    def from_paper(
        self, terms: Terms, feet: Sequence[Foot], names: Sequence[str]
    ) -> tuple[Foot, ...] | Text:
        """The feet with what follows from them, or why no list can end so."""


def club_games() -> list[str]:
    return [game for game in GAMES if part(_MODULE, game)]


def tables_of(game: str) -> Tables:
    """For one of `club_games`."""
    return cast(Tables, part(_MODULE, game))

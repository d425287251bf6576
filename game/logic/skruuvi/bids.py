"""Bids: what they promise and how they rank."""

from functools import cache
from typing import NamedTuple

from game.logic.cards import RANKS, SUITS, Cards
from game.logic.skruuvi.options import KOTKA_GAME, KOTKA_RANKING
from game.logic.text import Text, say

PASS = "pass"
DOUBLE = "double"
REDOUBLE = "redouble"
BOLSHEVIK = "bolshevik"
CLAIM, CONCEDE, ACCEPT, PLAY_ON = "claim", "concede", "accept", "play_on"
EARLY_END = frozenset((CLAIM, CONCEDE, ACCEPT, PLAY_ON))

ALL_PASS = "all-pass"
THROWN_IN = "thrown-in"

MISERE = "M"
GRAND = "G"
DENOMINATIONS = "MSCDHG"
LEVELS = range(1, 8)
LOWEST_CONTRACT = 5
KOTKA_LEVEL = 6
TRICKS = 13


class Bid(NamedTuple):
    level: int
    denomination: str

    @property
    def code(self) -> str:
        return f"{self.level}{self.denomination}"

    @property
    def label(self) -> Text:
        return say(f"skruuvi.bid.{self.denomination}", count=self.level)

    @property
    def is_misere(self) -> bool:
        return self.denomination == MISERE

    @property
    def trumps(self) -> Cards:
        suit = self.denomination
        return tuple(suit + rank for rank in RANKS) if suit in SUITS else ()

    @property
    def target(self) -> int:
        """The fewest tricks that make it, or in misère the most."""
        return 7 - self.level if self.is_misere else 6 + self.level

    def margin(self, tricks: int) -> int:
        """Overtricks, or undertricks as a negative number."""
        return self.target - tricks if self.is_misere else tricks - self.target


BIDS = {f"{level}{name}": Bid(level, name) for level in LEVELS for name in DENOMINATIONS}


def denomination_name(denomination: str) -> Text:
    return say(f"skruuvi.denomination.{denomination}")


def denominations(kind: str, rules: tuple[str, ...]) -> str:
    """From low to high, in this kind of deal."""
    return "SCDHMG" if kind == KOTKA_GAME and KOTKA_RANKING in rules else DENOMINATIONS


@cache
def ladder(kind: str, rules: tuple[str, ...]) -> tuple[Bid, ...]:
    """Every bid of this kind of deal, from low to high."""
    levels = range(KOTKA_LEVEL, 8) if kind == KOTKA_GAME else LEVELS
    return tuple(Bid(level, name) for level in levels for name in denominations(kind, rules))


def bids_above(standing: Bid | None, kind: str, rules: tuple[str, ...]) -> tuple[Bid, ...]:
    bids = ladder(kind, rules)
    return bids[bids.index(standing) + 1 :] if standing else bids

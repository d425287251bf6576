"""How a deal ended, and the working that explains its score."""

from typing import Literal

from msgspec import Struct

from game.logic.cards import Cards
from game.logic.terms import Plan
from game.logic.text import Text


class Line(Struct, frozen=True):
    """One step of the working: add `number`, multiply by it, or put it in the total's place."""

    reason: Text
    operation: Literal["add", "times", "becomes"]
    number: int


class Exhibit(Struct, frozen=True):
    """Cards worth seeing afterwards, such as the skat."""

    label: Text
    cards: Cards


class Result(Struct, frozen=True, omit_defaults=True):
    scores: tuple[int, ...]
    """By seat, under the scoring in force."""
    headline: Text
    contract: str
    label: Text
    """The contract in a word or two, for a score list."""
    declarer: int | None = None
    winners: tuple[int, ...] = ()
    multiplier: int = 1
    lines: tuple[Line, ...] = ()
    """They work out to the score of the seat `subject`."""
    subject: int = 0
    notes: tuple[Text, ...] = ()
    exhibits: tuple[Exhibit, ...] = ()
    feats: tuple[str, ...] = ()
    """Big moments, such as `schneider` or `slam`. Their words are `feat.<name>`."""
    facts: dict[str, int] = {}
    """The game's own figures, such as card points."""
    void: bool = False
    """The deal does not count and is dealt again."""


class Outcome(Struct, frozen=True):
    plan: Plan
    result: Result


class Standing(Struct, frozen=True):
    player: int
    total: int
    place: int


def running_totals(lines: tuple[Line, ...]) -> list[int]:
    """The total after each line."""
    total, totals = 0, []
    for line in lines:
        if line.operation == "add":
            total += line.number
        elif line.operation == "times":
            total *= line.number
        else:
            total = line.number
        totals.append(total)
    return totals

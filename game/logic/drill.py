"""A drill, and what the coach has made of a player's deal. Both are stored as they stand here."""

from typing import Literal, TypeAlias

from msgspec import Struct

from game.logic.actions import Action
from game.logic.log import DealLog, replay
from game.logic.text import Text
from game.logic.view import View

Kind: TypeAlias = Literal["worth", "discard", "card", "points", "call"]
Area: TypeAlias = Literal["bidding", "declaring", "defending"]
AREAS: tuple[Area, ...] = ("bidding", "declaring", "defending")
RECENT = 100
"""The studies that a rating rests on."""


class Drill(Struct, frozen=True):
    """A question about the position where `log` ends, to be answered from the seat's view."""

    kind: Kind
    log: DealLog
    seat: int
    question: Text
    answers: tuple[Action, ...]
    """All that are right, the best first. A number is a `Call` with that code."""
    explanation: Text
    options: tuple[tuple[Action, Text], ...] = ()
    """What to choose from, with its label, unless the answer is among the seat's cards."""

    @property
    def view(self) -> View:
        return replay(self.log).view(self.seat)


class Mistake(Struct, frozen=True):
    move: int
    """An index into the deal's moves."""
    cost: float
    made: Text
    reason: Text


class Study(Struct, frozen=True):
    """One seat's deal, beside what `strong` makes of the same cards in the same seat."""

    losses: dict[Area, float]
    """The expected points given away, for each area in which the seat had a part."""
    mistakes: tuple[Mistake, ...] = ()
    lead: float = 0.0
    """The seat's score less the mean of the others'."""
    strongs_lead: float | None = None
    """The same when `strong` plays the deal in that seat. None until it has."""

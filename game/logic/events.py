"""What happens at a table, in terms that fit every game, and who is told of it."""

from typing import TypeAlias

from msgspec import Struct

from game.logic.cards import Card, Cards, face_down
from game.logic.result import Result
from game.logic.terms import Plan, Terms
from game.logic.text import Text

STOCK = -1
"""The place of the cards that nobody holds: the skat or the kitty."""
DECK = -2
"""The place that cards are dealt from."""

WATCHER = -3
"""A viewer who is told only what is public."""
ALL_SEEING = -4
"""A viewer who is told everything, for the review of a finished deal."""


class Begun(Struct, frozen=True, tag="begun"):
    """The first event of every deal."""

    terms: Terms
    plan: Plan
    trumps: Cards
    ranks: str
    """With `trumps`, how to sort a hand until there is a contract."""


class Moved(Struct, frozen=True, tag="moved"):
    """Cards went from one place to another. A place is a seat, `STOCK` or `DECK`."""

    source: int
    target: int
    cards: Cards
    phase: str


class Shown(Struct, frozen=True, tag="shown"):
    """Cards of the stock were turned up, or a seat laid its hand open for the rest of the deal."""

    place: int
    cards: Cards


class Called(Struct, frozen=True, tag="called"):
    seat: int
    code: str
    phase: str
    label: Text
    """What the speech bubble says."""


class Contract(Struct, frozen=True, tag="contract"):
    """What is played. It is announced again whenever it changes, as by a double."""

    code: str
    label: Text
    declarer: int | None
    sides: tuple[tuple[int, ...], ...]
    """The seats that play together, the declaring side first."""
    trumps: Cards
    ranks: str
    multiplier: int = 1


class Played(Struct, frozen=True, tag="played"):
    seat: int
    card: Card


class TrickWon(Struct, frozen=True, tag="trick"):
    seat: int


class Scored(Struct, frozen=True, tag="scored"):
    """The last event of every deal."""

    result: Result


Event: TypeAlias = Begun | Moved | Shown | Called | Contract | Played | TrickWon | Scored


class Secret(Struct, frozen=True):
    """An event for some seats only. The others are told `cover`, if there is one."""

    event: Event
    seats: tuple[int, ...]
    cover: Event | None = None


News: TypeAlias = tuple[Event | Secret, ...]


def passed_face_down(source: int, target: int, cards: Cards, phase: str) -> Secret:
    """A move whose cards only the seats at its two ends see."""
    seats = tuple(place for place in (source, target) if place >= 0)
    cover = Moved(source, target, face_down(cards), phase)
    return Secret(Moved(source, target, cards, phase), seats, cover)


def told(news: News, viewer: int) -> list[Event]:
    """What one viewer learns. This is the only way from the rules to a seat."""
    events: list[Event] = []
    for item in news:
        if not isinstance(item, Secret):
            events.append(item)
        elif viewer in item.seats or viewer == ALL_SEEING:
            events.append(item.event)
        elif item.cover:
            events.append(item.cover)
    return events

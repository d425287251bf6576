"""What a table agrees on before it starts, and what that means for each deal."""

from msgspec import Struct

from game.logic.text import Text


class Terms(Struct, frozen=True):
    game: str
    deals: int
    scoring: str = "plain"
    rules: tuple[str, ...] = ()
    """The names of the switches that are on."""


class Switch(Struct, frozen=True):
    """A house rule or option. Its words are `switch.<name>.label` and `switch.<name>.help`."""

    name: str
    needs: tuple[str, ...] = ()
    """It applies only while one of these is on."""


class Partnerships(Struct, frozen=True):
    """The players who are partners from deal `first` to deal `last`."""

    first: int
    last: int
    pairs: tuple[tuple[int, int], ...]


class Plan(Struct, frozen=True):
    """One deal's place in the session."""

    number: int
    """From 1. A deal that is dealt again keeps its number."""
    of: int
    dealer: int
    players: tuple[int, ...]
    """For each seat, the player who sits there. Totals belong to players."""
    active: tuple[int, ...]
    """The seats that take cards, clockwise from the dealer's left."""
    kind: str = ""
    """The game's own word for a special deal, such as `kotka` or `bock`."""
    section: int = 1
    """The set or round that the score list groups it under."""
    notes: tuple[Text, ...] = ()
    """What is in force for this deal, and what is queued."""
    facts: dict[str, int] = {}
    """Whatever else of the session the deal depends on, such as who has been soloist."""

"""The games that a declarer can name. Rule sets differ mostly in their list of these."""

from collections.abc import Iterable

from msgspec import Struct

from game.logic.cards import Card, Ranking
from game.logic.skat.cards import ALL_POINTS, GRAND, NULL, order_of
from game.logic.text import Text, say

BASES = {"D": 9, "H": 10, "S": 11, "C": 12, GRAND: 24}
TO_WIN = 61

SCHNEIDER = 1
SCHWARZ = 2
ANNOUNCED = {
    SCHNEIDER: ("schneider", "schneider_announced"),
    SCHWARZ: ("schneider", "schneider_announced", "schwarz", "schwarz_announced"),
}
"""The levels that each promise brings."""


class Declaration(Struct, frozen=True):
    code: str
    """Its first letter is the trump suit, `GRAND` or `NULL`."""
    name: str
    """Its words are `skat.contract.<name>`."""
    base: int
    """The base value or unit; in null, the whole value."""
    levels: tuple[str, ...] = ("game",)
    """What it counts whatever the play brings, one each on top of the matadors."""
    hand: bool = False
    open: bool = False
    promise: int = 0
    """`SCHNEIDER` or `SCHWARZ`, if announced."""
    loss: int = 2
    """How many times the value a loss costs."""
    schneider_at: int = 90
    """The points with which the declarer makes the defenders schneider."""
    turned: int = 0
    """In a tournee, whether the first or the second card of the skat counted."""
    spitze: bool = False
    """Whether the declarer must also win the last trick with the lowest trump."""
    revolution: bool = False
    """Whether the defenders may exchange cards before the first lead."""

    @property
    def trump(self) -> str:
        return self.code[0]

    @property
    def is_null(self) -> bool:
        return self.code[0] == NULL

    @property
    def order(self) -> Ranking:
        return order_of(self.code[0])

    @property
    def label(self) -> Text:
        label = say(f"skat.contract.{self.name}", trump=say(f"skat.trump.{self.trump}"))
        return say("skat.contract.spitze", game=label) if self.spitze else label

    @property
    def lowest_trump(self) -> Card:
        return self.order.trumps[-1]

    @property
    def target(self) -> int:
        """The card points that a trump game needs. Schwarz needs every trick as well."""
        return (TO_WIN, self.schneider_at, ALL_POINTS)[self.promise]

    def worth(self, matadors: int, more_levels: int = 0) -> int:
        if self.is_null:
            return self.base
        return self.base * (abs(matadors) + len(self.levels) + more_levels)

    @property
    def open_levels(self) -> int:
        """How many levels the play can still add."""
        return 0 if self.is_null else SCHWARZ - self.promise


def ladder_of(declarations: Iterable[Declaration]) -> tuple[int, ...]:
    """Every value that one of these games can have."""
    values = {
        game.worth(matadors, more)
        for game in declarations
        for matadors in range(1, max(1, len(game.order.trumps)) + 1)
        for more in range(game.open_levels + 1)
    }
    return tuple(sorted(values))

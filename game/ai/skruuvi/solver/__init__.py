"""Best play with all cards open: tricks in trumps and grand, the score with its aces in misère."""

from typing import NamedTuple

import numpy as np

from game.ai.search.bits import count
from game.ai.skruuvi.solver.bitboards import ACES, PACK
from game.ai.skruuvi.solver.frames import FRAME, STAKES
from game.ai.skruuvi.solver.search import Numbers, value_cards
from game.ai.skruuvi.solver.transpositions import ENTRY

__all__ = ["Position", "Solver", "Stakes"]

_MOST_ENTRIES = 1 << 19


class Stakes(NamedTuple):
    """What is played for. Without `misere` the figure is the side's tricks."""

    side: int
    """A bit for each seat that wants a high figure."""
    trumps: int = 0
    misere: tuple[int, ...] = ()
    """The score before aces for 0 to 13 tricks. It falls, and evenly once past `allowed`."""
    allowed: int = -1
    waived: bool = False
    """Whether aces stop counting when the side has more tricks than `allowed`."""


class Position(NamedTuple):
    hands: tuple[int, ...]
    turn: int
    trick: tuple[int, ...] = ()
    """The indices of the cards on the table, in the order played."""
    taken: int = 0
    aces: int = 0
    """What the aces have gained the side so far."""


class Solver:
    """Working space for positions of up to so many tricks. Each thread needs its own."""

    def __init__(self, stakes: Stakes, tricks: int = 13) -> None:
        worth = stakes.misere or range(14)
        costly = ACES if stakes.misere else 0
        fields = (stakes.trumps, stakes.side, costly, worth, stakes.allowed, stakes.waived)
        self._stakes = np.array([(*fields, 0, 0, 0)], STAKES)
        self._frames = np.zeros(54, FRAME)
        size = min(_MOST_ENTRIES, 1 << tricks + 8)
        self._index = np.zeros(size // 4, np.int32)
        self._entries = np.empty(size, ENTRY)

    @property
    def nodes(self) -> int:
        """The cards tried so far, in all positions."""
        return int(self._stakes["nodes"][0])

    def values(
        self, position: Position, budget: int = 1 << 62, wanted: int = PACK
    ) -> Numbers | None:
        """The final figure of each wanted card that is playable, at the card's index.

        None once `nodes` passes the budget.
        """
        leader = (position.turn - len(position.trick)) % 4
        hands = list(position.hands)
        for step, card in enumerate(position.trick):
            hands[(leader + step) % 4] |= 1 << card
        if len(set(map(count, hands))) > 1:
            raise ValueError("the hands must be of one length at the start of the trick")
        root = self._frames[0]
        root["hands"], root["live"], root["seat"] = hands, sum(hands), leader
        root["taken"], root["aces"], root["trick"], root["led"] = (
            position.taken,
            position.aces,
            0,
            0,
        )
        trick, values = np.array(position.trick, np.int64), np.zeros(64, np.int64)
        space = self._stakes, self._frames, self._index, self._entries
        return values if value_cards(*space, trick, wanted, budget, values) else None

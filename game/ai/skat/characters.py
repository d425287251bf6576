"""Characters: small shifts in what a computer thinks declaring is worth. Card play is the same."""

from typing import NamedTuple

from game.logic.skat.scoring import TOURNAMENT
from game.logic.terms import Terms


class Character(NamedTuple):
    """Both are in points of a tournament score, where a won game brings about 80."""

    daring: float = 0.0
    """Added to what any game of its own is worth, when it bids and doubles."""
    from_hand: float = 0.0
    """Added to what a hand game is worth."""


STEADY = Character()
CHARACTERS = {
    "steady": STEADY,
    "careful": Character(daring=-25),
    "bold": Character(daring=25),
    "hand": Character(from_hand=22),
}
"""Their words are `character.<name>`."""


def scale_of(terms: Terms) -> float:
    """What a point of a tournament score comes to under these terms."""
    return 1.0 if terms.scoring == TOURNAMENT else 0.45

"""What a screen knows of its reader that the table does not."""

from msgspec import Struct

from game.present.model import NO_ORDER, StandingOrder


class Preferences(Struct, frozen=True):
    """The names and meanings are those of `Settings`."""

    sort_order: str = "trumps_left"
    speed: float = 1.0
    trick_pause: float = 1.0


class Reader(Struct, frozen=True):
    preferences: Preferences = Preferences()
    order: StandingOrder = NO_ORDER
    answered: bool = False
    """Something has been sent in answer to the present state."""
    for_show: bool = False
    """Nobody sits at this screen, so nothing is said about the reader."""

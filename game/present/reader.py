"""What a screen knows of its reader that the table does not."""

from msgspec import Struct
from msgspec.structs import replace

from game.logic.cards import Cards
from game.present.model import NO_ORDER, StandingOrder
from game.table.room import Room


class Preferences(Struct, frozen=True):
    """The names and meanings are those of `Settings`."""

    sort_order: str = "trumps_left"
    speed: float = 1.0
    trick_pause: float = 1.0
    confirm_card: bool = False
    play_forced: bool = False
    count_points: bool = True


class Reader(Struct, frozen=True):
    preferences: Preferences = Preferences()
    order: StandingOrder = NO_ORDER
    answered: bool = False
    """Something has been sent in answer to the present state."""
    for_show: bool = False
    """Nobody sits at this screen, so nothing is said about the reader."""
    picked: Cards = ()
    """The cards chosen so far for a packet."""
    guided: bool = False
    """A lesson is speaking, so every step is taken by hand, one at a time."""


def in_force(preferences: Preferences, room: Room | None) -> Preferences:
    """At a LAN table, the host's switch decides for all whether points are counted."""
    if room is None or not room.lan:
        return preferences
    return replace(preferences, count_points=room.options.count_points)

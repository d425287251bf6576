"""The settlement and the lost-game fees, in whole cents."""

from collections.abc import Sequence
from fractions import Fraction
from math import floor

from msgspec import Struct

from game.logic.club.sheet import Foot


class Stakes(Struct, frozen=True):
    per_point: int = 0
    """In hundredths of a cent, so that a quarter of a cent is 25."""
    on_totals: bool = False
    """Settle on the totals with their tournament points, and not on plain points."""
    fee: int = 0
    """Cents for each of a player's first lost games of a series."""
    later_fee: int = 0
    cheap_losses: int = 3
    """How many lost games cost `fee` before `later_fee` applies."""


CENT = 100
"""One cent a point, as `Stakes.per_point`."""


def settlement(feet: Sequence[Foot], stakes: Stakes) -> tuple[int, ...]:
    """What each player of a table receives or pays. The amounts sum to zero.

    Where the stake leaves parts of a cent, the largest remainders are rounded up.
    """
    scores = [foot.total if stakes.on_totals else foot.points for foot in feet]
    exact = [Fraction((len(scores) * s - sum(scores)) * stakes.per_point, CENT) for s in scores]
    cents = [floor(amount) for amount in exact]
    by_remainder = sorted(range(len(cents)), key=lambda player: cents[player] - exact[player])
    for player in by_remainder[: -sum(cents)]:
        cents[player] += 1
    return tuple(cents)


def fee(lost: int, stakes: Stakes) -> int:
    """What this many lost games in one series cost."""
    cheap = min(lost, stakes.cheap_losses)
    return cheap * stakes.fee + (lost - cheap) * stakes.later_fee

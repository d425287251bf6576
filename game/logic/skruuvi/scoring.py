"""The modern scoring. Every figure is for the declaring side; the defenders get its negative."""

from collections.abc import Sequence
from typing import NamedTuple

from game.logic.cards import Card
from game.logic.skruuvi.bids import TRICKS, Bid
from game.logic.skruuvi.options import NO_ACES_IF_FAILED, REDOUBLE_X4
from game.logic.tricks import Trick


class Stakes(NamedTuple):
    made: int
    first_undertrick: int
    overtrick: int = 2
    further_undertrick: int = 5


GRID = {
    (5, False): Stakes(25, 5),
    (6, False): Stakes(35, 10),
    (7, False): Stakes(50, 15),
    (5, True): Stakes(10, 10),
    (6, True): Stakes(20, 15),
    (7, True): Stakes(35, 20),
}
"""By level, and by whether it is a misère."""

DOUBLED = 2


class AceCost(NamedTuple):
    card: Card
    seat: int
    """Who won the trick that it fell in."""
    cost: int
    """The number of that trick."""


def stakes(bid: Bid) -> Stakes:
    return GRID[bid.level, bid.is_misere]


def redoubled(rules: tuple[str, ...]) -> int:
    return 4 if REDOUBLE_X4 in rules else 3


def contract_score(bid: Bid, tricks: int) -> int:
    """Before doubles and aces."""
    value, margin = stakes(bid), bid.margin(tricks)
    if margin >= 0:
        return value.made + value.overtrick * margin
    return -value.first_undertrick + value.further_undertrick * (margin + 1)


def aces_count(bid: Bid | None, tricks: int, rules: tuple[str, ...]) -> bool:
    if bid is None:
        return True
    return bid.is_misere and (bid.margin(tricks) >= 0 or NO_ACES_IF_FAILED not in rules)


def score(
    bid: Bid | None,
    tricks: int,
    multiplier: int = 1,
    own_aces: int = 0,
    their_aces: int = 0,
    rules: tuple[str, ...] = (),
) -> int:
    """The result for the side that took `tricks`. No bid means the all-pass misère.

    A side's aces are given as the sum of their costs.
    """
    base = contract_score(bid, tricks) if bid else TRICKS - 2 * tricks
    return multiplier * base + (their_aces - own_aces) * aces_count(bid, tricks, rules)


def fallen_aces(tricks: Sequence[Trick], winners: Sequence[int]) -> tuple[AceCost, ...]:
    return tuple(
        AceCost(card, winner, number)
        for number, (trick, winner) in enumerate(zip(tricks, winners, strict=True), 1)
        for _, card in trick
        if card[1] == "A"
    )

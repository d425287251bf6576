"""The Bolshevik round: at most eight deals, in which everyone plays alone once."""

from collections.abc import Sequence

from game.logic.result import Outcome
from game.logic.skruuvi.seats import clockwise_from
from game.logic.terms import Plan

DEALS = 8
OPPONENTS = 3
LETTER_ORDER = (0, 2, 1, 3)
"""The players A, B, C and D: the first set is A and B against C and D."""


def facts(outcomes: Sequence[Outcome]) -> dict[str, int]:
    """What the next deal must know of the round so far. `soloists` has a bit for each seat."""
    soloists = (outcome.result.declarer for outcome in outcomes)
    return {
        "soloists": sum(1 << seat for seat in soloists if seat is not None),
        "deals_left": DEALS - len(outcomes),
    }


def candidates(plan: Plan) -> tuple[int, ...]:
    """The seats that have still to play alone, in the order that they call."""
    done = plan.facts.get("soloists", 0)
    return tuple(seat for seat in clockwise_from(plan.dealer) if not done >> seat & 1)


def is_forced(plan: Plan) -> bool:
    return plan.facts.get("deals_left", DEALS) <= len(candidates(plan))


def settle(tallies: Sequence[int]) -> list[int]:
    """Each player's third of their tally, rounded so that the four still sum to zero."""
    shares = [round(tally / OPPONENTS) for tally in tallies]
    if excess := sum(shares):
        shares[next(p for p in LETTER_ORDER if tallies[p] % OPPONENTS)] -= excess
    return shares

"""The order of a list's deals, which for five Skruuvi players is five sets."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.games import GAMES
from game.logic.result import Outcome, Result
from game.logic.skat.calls import RAMSCH
from game.logic.terms import Plan, Terms
from game.logic.text import say

FIVE = 5
SET_OF_FIVE = 4
"""The deals in each set of a table of five: two Kitty games and two of Kotka."""


def seated_of_five(sitting_out: int) -> tuple[int, ...]:
    """By seat. Over the five sets everyone partners everyone once, and opposes them twice."""
    return tuple((sitting_out + step) % FIVE for step in (1, 2, 4, 3))


def plan_of_five(terms: Terms, number: int) -> Plan:
    index = (number - 1) // SET_OF_FIVE
    plan = GAMES[terms.game].fresh_plan(terms, number)
    return replace(plan, players=seated_of_five(index), section=index + 1)


def next_plan(terms: Terms, players: int, outcomes: Sequence[Outcome]) -> Plan | None:
    if players != FIVE:
        return GAMES[terms.game].plan(terms, outcomes)
    return plan_of_five(terms, len(outcomes) + 1) if len(outcomes) < terms.deals else None


def plans_to_come(terms: Terms, players: int, outcomes: Sequence[Outcome]) -> list[Plan]:
    """The rest of the list, if nothing happens that changes it."""
    played = list(outcomes)
    # Only a Ramsch uses up a deal of a Ramsch round, and any other deal takes no notice.
    nothing = Result(
        (0,) * players, say("skat.contract.passed"), RAMSCH, say("skat.contract.passed")
    )
    while (plan := next_plan(terms, players, played)) and plan.number <= plan.of:
        played.append(Outcome(plan, nothing))
    return [outcome.plan for outcome in played[len(outcomes) :]]

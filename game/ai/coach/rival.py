"""How a computer would have done with the player's cards."""

from game.ai.matches import play_out
from game.logic.result import Outcome
from game.logic.session import Session
from game.logic.terms import Terms


def play_in_your_seat(
    terms: Terms, outcomes: tuple[Outcome, ...], seed: int, levels: tuple[str, ...]
) -> Outcome:
    """The next deal of a seeded session, with computers of these levels as its players."""
    position = Session(terms, outcomes).deal(seed).position
    assert position
    plan = position.log.plan
    result = play_out(position, [levels[player] for player in plan.players], seed).deal.result
    assert result
    return Outcome(plan, result)

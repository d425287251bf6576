"""A player's deal beside `strong`'s play of the same cards in the same seat."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from game.ai.coach.decisions import assess, needs_no_turn
from game.ai.coach.hints import describe
from game.ai.coach.search import Search
from game.ai.coach.skat.drills import from_mistake
from game.ai.matches import play_out
from game.logic.drill import Area, Drill, Mistake, Study
from game.logic.log import DealLog, Position, deal_out, positions
from game.logic.result import Result
from game.logic.skat.knowledge import know

_AUCTION = ("bid", "hold")
_PLAY = ("play", "re", "answer", "exchange", "swap")


def study(log: DealLog, seat: int, search: Search | None = None) -> tuple[Study, list[Drill]]:
    """For a finished deal in which the seat held cards.

    Each decision is set against `strong`'s over all the deals that fit the seat's view, so neither
    the hand nor the lie of the cards counts. Doublings are taken out of the losses.
    """
    steps = list(positions(log))
    result = steps[-1].deal.result
    assert result
    role: Area = "declaring" if result.declarer == seat else "defending"
    losses: dict[Area, float] = {"bidding": 0.0}
    if result.declarer is not None:
        losses[role] = 0.0
    mistakes, drills = [], []
    for number in _decisions(log, steps, seat):
        view, action = steps[number].view(seat), log.moves[number].action
        found, known = assess(view, action, search), know(view)
        if not known.ramsch:
            area: Area = role if view.question.phase in _PLAY else "bidding"
            losses[area] += (found.cost or 0) / known.multiplier
        if found.cost and found.reason:
            made = describe(action, view.question)
            mistakes.append(Mistake(number, found.cost, made, found.reason))
        if drill := from_mistake(steps[number], seat, found):
            drills.append(drill)
    return Study(losses, tuple(mistakes), lead(result, seat)), drills


def strongs_lead(
    log: DealLog, seat: int, levels: Sequence[str | None], best: str = "strong"
) -> float:
    """The deal played again by `strong` in the seat. `levels` are by seat, None for a person."""
    seated = [best if at == seat else level or best for at, level in enumerate(levels)]
    result = play_out(deal_out(log.terms, log.plan, log.cards), seated, 0).deal.result
    assert result
    return lead(result, seat)


def lead(result: Result, seat: int) -> float:
    return result.scores[seat] - fmean(result.scores[:seat] + result.scores[seat + 1 :])


def _decisions(log: DealLog, steps: list[Position], seat: int) -> Iterator[int]:
    """The seat's choices. Of its calls in the auction only the last has any consequence."""
    prompts = {
        number: steps[number].deal.prompt(seat)
        for number, move in enumerate(log.moves)
        if move.seat == seat == steps[number].deal.turn
    }
    asked = {
        number: prompt
        for number, prompt in prompts.items()
        if not prompt.forced and not needs_no_turn(log.moves[number].action, prompt)
    }
    auction = [number for number, prompt in asked.items() if prompt.phase in _AUCTION]
    return (number for number in asked if number not in auction[:-1])

"""What the review says about the move on screen."""

from collections import Counter
from typing import Literal, NamedTuple

from game.ai.coach.hints import describe
from game.logic.actions import Play, Prompt
from game.logic.log import DealLog, Move
from game.logic.text import Text, say
from game.scenes.review.analysis import Analysis
from game.scenes.review.graph import figure


class Comment(NamedTuple):
    title: Text
    sentences: tuple[Text, ...] = ()
    verdict: Literal["mistake", "bad_luck"] | None = None


def comment_on(move: Move, number: int, prompt: Prompt, analysis: Analysis) -> Comment:
    """`prompt` is the one that the move answered."""
    title = say("review.move", seat=move.seat, choice=describe(move.action, prompt))
    if isinstance(move.action, Play):
        return _on_card(title, number, analysis)
    if number not in analysis.choices:
        return Comment(title)
    found = analysis.assessments.get(number)
    if found is None:
        return Comment(title, (_not_yet(analysis),))
    if found.better is None:
        return Comment(title, (say("review.agrees"),))
    if found.reason is None:
        return Comment(title, (say("review.close", choice=describe(found.better, prompt)),))
    advice = say("review.would", reason=found.reason)
    if found.cost is None:
        return Comment(title, (advice,))
    return Comment(title, (say("review.cost", count=round(found.cost)), advice), "mistake")


def summing_up(title: Text, log: DealLog, analysis: Analysis) -> Comment:
    if not (analysis.cards or analysis.choices):
        return Comment(title)
    if analysis.failed or not analysis.done:
        return Comment(title, (_not_yet(analysis),))
    bad_cards = [number for number, judged in analysis.judgements.items() if judged.better]
    mistakes = Counter(log.moves[number].seat for number in (*analysis.bad_choices, *bad_cards))
    counts = [say("review.mistakes", seat=seat, count=n) for seat, n in sorted(mistakes.items())]
    return Comment(title, tuple(counts) or (say("review.no_mistakes"),))


def _on_card(title: Text, number: int, analysis: Analysis) -> Comment:
    value = analysis.values.get(number)
    if value is None:
        return Comment(title, (_not_yet(analysis),))
    exact = value.open.exact
    figures = {"before": figure(value.before, exact), "after": figure(value.after, exact)}
    caveat = () if exact else (say("review.estimate"),)
    if not value.cost:
        key = "review.forced" if len(value.open.values) == 1 else "review.holds"
        return Comment(title, (say(key, unit=value.open.unit, after=figures["after"]), *caveat))
    change = say(
        "review.turns" if value.turned else "review.costs", best_card=value.best, **figures
    )
    judgement = analysis.judgements.get(number)
    if judgement is None:
        return Comment(title, (change, *caveat, _not_yet(analysis)))
    if judgement.reason is None:
        return Comment(title, (change, *caveat, say("review.unknowable")), "bad_luck")
    return Comment(
        title, (change, *caveat, say("review.would", reason=judgement.reason)), "mistake"
    )


def _not_yet(analysis: Analysis) -> Text:
    return say("review.failed" if analysis.failed else "review.thinking")

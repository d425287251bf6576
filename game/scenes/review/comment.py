"""What the review says about the move on screen."""

from collections import Counter
from typing import Literal, NamedTuple

from game.ai.coach.hints import describe
from game.logic.actions import Action, Call, Give, Play, Prompt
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
    opinion = analysis.opinions.get(number)
    if opinion is None:
        return Comment(title, (_not_yet(analysis),))
    if _alike(opinion.action, move.action, prompt):
        return Comment(title, (say("review.agrees"),))
    return Comment(title, (say("review.would", reason=opinion.reason),))


def summing_up(title: Text, log: DealLog, analysis: Analysis) -> Comment:
    if not analysis.cards:
        return Comment(title)
    if analysis.failed or not analysis.done:
        return Comment(title, (_not_yet(analysis),))
    mistakes = Counter(
        log.moves[n].seat for n, judged in analysis.judgements.items() if judged.better
    )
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


def _alike(one: Action, other: Action, prompt: Prompt) -> bool:
    if isinstance(one, Give) and isinstance(other, Give) and prompt.packet:
        to = prompt.packet.to
        return set(zip(to, one.cards, strict=True)) == set(zip(to, other.cards, strict=True))
    return isinstance(one, Call) and one == other

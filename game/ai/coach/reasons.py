"""Choosing among the reasons that are true of a move.

A family of games may have `game.ai.<family>.reasons`, whose `reasons(view, action)` gives all that
are true, the most telling first. Two reasons are the same idea if they have the same key.
"""

from collections.abc import Sequence
from statistics import fmean

from game.ai.player import Verdict
from game.logic.actions import Action, Play
from game.logic.games import part
from game.logic.text import Text
from game.logic.view import View

LEVEL = 0.5
"""Expected scores closer than this are about the same."""


def true_reasons(view: View, action: Action) -> list[Text]:
    module = part("game.ai.{family}.reasons", view.terms.game)
    return list(module.reasons(view, action)) if module else []


def conventional_reason(view: View, action: Action) -> Text | None:
    """In the phases that the family lists as `BY_CONVENTION`, a reason needs no figures."""
    module = part("game.ai.{family}.reasons", view.terms.game)
    if view.question.phase not in getattr(module, "BY_CONVENTION", ()):
        return None
    return next(iter(true_reasons(view, action)), None)


def agreed_reason(view: View, verdicts: Sequence[Verdict]) -> Text | None:
    """A reason for the first verdict's action that the search bears out.

    The actions that it fits must score better on average than the others. One that fits them all
    will do only where they all score about the same.
    """
    keys = [{reason.key for reason in true_reasons(view, v.action)} for v in verdicts]
    for reason in true_reasons(view, verdicts[0].action):
        fitting = [v.score for v, own in zip(verdicts, keys, strict=True) if reason.key in own]
        others = [v.score for v, own in zip(verdicts, keys, strict=True) if reason.key not in own]
        if fmean(fitting) > fmean(others) if others else max(fitting) - min(fitting) < LEVEL:
            return reason
    return None


def explain(view: View, action: Action) -> Text | None:
    """A reason without any search: one that is true of the action, and not of every other card."""
    others = [Play(card) for card in view.question.playable if Play(card) != action]
    keys = [{reason.key for reason in true_reasons(view, other)} for other in others]
    reasons = true_reasons(view, action)
    telling = (reason for reason in reasons if any(reason.key not in own for own in keys))
    return next(telling, reasons[0] if reasons and not view.question.forced else None)

"""A hint, with a player's reason and the search's figures. It sees only the player's own view."""

from msgspec import Struct

from game.ai.coach.reasons import agreed_reason, conventional_reason
from game.ai.coach.search import Search, strong
from game.ai.player import Verdict
from game.logic.actions import Action, Call, Play, Prompt
from game.logic.cards import Cards
from game.logic.text import Text, say
from game.logic.view import View


class Hint(Struct, frozen=True):
    action: Action
    reason: Text
    """All that there is to say: the action, why, and the search's figures."""
    why: Text | None = None
    """The player's reason alone, if one is true and agrees with the search."""


def hint(view: View, seed: int, search: Search | None = None) -> Hint:
    prompt = view.question
    if forced := prompt.forced:
        return Hint(forced, say("coach.only_choice", choice=describe(forced, prompt)))
    search = search or strong(view.terms.game)
    verdicts = search.weigh(view, seed)
    if len(verdicts) < 2:
        action = verdicts[0].action if verdicts else search.choose(view, seed)
        return Hint(action, say("coach.rule_of_thumb", choice=describe(action, prompt)))
    return _advice(view, verdicts)


def describe(action: Action, prompt: Prompt) -> Text:
    """An action in a few words."""
    if isinstance(action, Call):
        return next(o.label for o in prompt.calls + prompt.anytime if o.code == action.code)
    if isinstance(action, Play):
        return say("coach.card", card=action.card)
    return listed(action.cards)


def listed(cards: Cards) -> Text:
    *others, text = (say("coach.card", card=card) for card in cards)
    for card in reversed(others):
        text = say("coach.list", first=card, rest=text)
    return text


def compare(view: View, choice: Verdict, other: Verdict) -> Text:
    """Why the one is better than the other, and by how much."""
    return _worded(choice, agreed_reason(view, [choice, other]), other, view.question)


def _advice(view: View, verdicts: list[Verdict]) -> Hint:
    choice, others = verdicts[0], sorted(verdicts[1:], key=lambda verdict: -verdict.score)
    if why := conventional_reason(view, choice.action):
        name = describe(choice.action, view.question)
        return Hint(choice.action, say("coach.by_convention", choice=name, why=why), why)
    if round(choice.score - others[0].score) < 0:
        name = describe(choice.action, view.question)
        return Hint(choice.action, say("coach.rule_of_thumb", choice=name))
    why = agreed_reason(view, verdicts)
    worse = [other for other in others if round(choice.score - other.score) > 0]
    # The nearest rival that wins less often teaches most; a far worse one teaches nothing.
    rivals = [other for other in worse[:2] if _wins_more(choice, other)] or worse
    rival = rivals[0] if rivals else None
    return Hint(choice.action, _worded(choice, why, rival, view.question), why)


def _worded(choice: Verdict, why: Text | None, rival: Verdict | None, prompt: Prompt) -> Text:
    """The figures are winning chances where those tell the two apart, and otherwise scores."""
    key, name = "all_alike", describe(choice.action, prompt)
    values: dict[str, int | Text] = {}
    if rival:
        values["other"] = describe(rival.action, prompt)
        if _wins_more(choice, rival):
            key = "wins_more"
            values |= {"wins": _wins(choice), "other_wins": _wins(rival)}
        else:
            key, values["count"] = "scores_more", round(choice.score - rival.score)
    if why is None:
        return say(f"coach.{key}", choice=name, **values)
    return say("coach.because", choice=name, why=why, figures=say(f"coach.figures.{key}", **values))


def _wins(verdict: Verdict) -> int:
    return round(10 * (verdict.chance or 0))


def _wins_more(choice: Verdict, other: Verdict) -> bool:
    return other.chance is not None and _wins(choice) > _wins(other)

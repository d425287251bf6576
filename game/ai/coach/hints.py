"""A hint, with a reason that is read off the search. It sees only the player's own view."""

from msgspec import Struct

from game.ai.coach.search import Search, strong
from game.ai.player import Verdict
from game.logic.actions import Action, Call, Play, Prompt
from game.logic.cards import Cards
from game.logic.text import Text, say
from game.logic.view import View


class Hint(Struct, frozen=True):
    action: Action
    reason: Text


def hint(view: View, seed: int, search: Search | None = None) -> Hint:
    prompt = view.question
    if forced := prompt.forced:
        return Hint(forced, say("coach.only_choice", choice=describe(forced, prompt)))
    search = search or strong(view.terms.game)
    verdicts = search.weigh(view, seed)
    if len(verdicts) < 2:
        action = verdicts[0].action if verdicts else search.choose(view, seed)
        return Hint(action, say("coach.rule_of_thumb", choice=describe(action, prompt)))
    return Hint(verdicts[0].action, _reason(verdicts[0], verdicts[1:], prompt))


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


def compare(choice: Verdict, other: Verdict, prompt: Prompt) -> Text:
    """The two side by side: by winning chances where those tell them apart, else by score."""
    names = {"choice": describe(choice.action, prompt), "other": describe(other.action, prompt)}
    if _wins_more(choice, other):
        return say("coach.wins_more", **names, wins=_wins(choice), other_wins=_wins(other))
    return say("coach.scores_more", **names, count=round(choice.score - other.score))


def _reason(choice: Verdict, others: list[Verdict], prompt: Prompt) -> Text:
    others = sorted(others, key=lambda verdict: -verdict.score)
    worse = [other for other in others if round(choice.score - other.score) > 0]
    name = describe(choice.action, prompt)
    if not worse:
        level = all(round(choice.score - other.score) == 0 for other in others)
        return say("coach.all_alike" if level else "coach.rule_of_thumb", choice=name)
    # The nearest rival that wins less often teaches most; a far worse one teaches nothing.
    rival = next((other for other in worse[:2] if _wins_more(choice, other)), worse[0])
    return compare(choice, rival, prompt)


def _wins(verdict: Verdict) -> int:
    return round(10 * (verdict.chance or 0))


def _wins_more(choice: Verdict, other: Verdict) -> bool:
    return other.chance is not None and _wins(choice) > _wins(other)

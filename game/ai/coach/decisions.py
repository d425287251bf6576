"""What a decision cost, judged from its player's own view, in expected points of score."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from game.ai.coach.hints import compare, describe
from game.ai.coach.search import Search, strong
from game.ai.player import Verdict
from game.logic.actions import Action, Call, Give, Prompt
from game.logic.text import Text, say
from game.logic.view import View

CLEARLY_BETTER = 2.0
"""Expected points by which the coach must prefer its choice. Less is the noise of sampling."""


class Assessment(Struct, frozen=True):
    better: Action | None = None
    """The coach's choice, unless the player made it."""
    cost: float | None = 0.0
    """None if the search has no figure for the player's choice. It is negative now and then."""
    reason: Text | None = None
    """Why the coach chooses otherwise, unless the two are too close to call."""
    verdicts: tuple[Verdict, ...] = ()
    """The mean of both searches, the best first."""

    @property
    def is_mistake(self) -> bool:
        return self.cost is not None and self.reason is not None


def assess(view: View, action: Action, search: Search | None = None) -> Assessment:
    """One search chooses, and a second with other sampled deals gives the cost.

    A search overrates its own favourite, so with one alone even `strong` would seem to err.
    """
    prompt, search = view.question, search or strong(view.terms.game)
    first = search.weigh(view, 0)
    better = first[0].action if first else search.choose(view, 0)
    action = _as_weighed(action, first, prompt)
    if is_same(better, action, prompt):
        return Assessment()
    searches = (first, search.weigh(view, 1))
    pairs = [(_find(found, better, prompt), _find(found, action, prompt)) for found in searches]
    costs = [choice.score - made.score for choice, made in pairs if choice and made]
    if len(costs) < len(searches):
        return Assessment(better, None, say("coach.rule_of_thumb", choice=describe(better, prompt)))
    choice, made = pairs[-1]
    clear = min(costs) >= CLEARLY_BETTER
    reason = compare(view, choice, made) if clear and choice and made else None
    return Assessment(better, costs[-1], reason, averaged(*searches))


def averaged(first: Sequence[Verdict], second: Sequence[Verdict]) -> tuple[Verdict, ...]:
    """The actions that both searches weighed, the best first."""
    scores = {verdict.action: verdict.score for verdict in second}
    means = [
        replace(v, score=(v.score + scores[v.action]) / 2) for v in first if v.action in scores
    ]
    return tuple(sorted(means, key=lambda verdict: -verdict.score))


def is_same(one: Action, other: Action, prompt: Prompt) -> bool:
    """Cards that go to one place may be listed in any order."""
    if isinstance(one, Give) and isinstance(other, Give) and prompt.packet:
        to = prompt.packet.to
        return set(zip(to, one.cards, strict=False)) == set(zip(to, other.cards, strict=False))
    return one == other


def needs_no_turn(action: Action, prompt: Prompt) -> bool:
    """A claim or a concession, which the search does not weigh."""
    return any(action == Call(offer.code) for offer in prompt.anytime)


def _find(verdicts: Sequence[Verdict], action: Action, prompt: Prompt) -> Verdict | None:
    return next((v for v in verdicts if is_same(v.action, action, prompt)), None)


def _as_weighed(action: Action, verdicts: Sequence[Verdict], prompt: Prompt) -> Action:
    """A jump to a higher number is judged as the decision to bid on."""
    jump = (
        isinstance(action, Call) and action.code.isdigit() and not _find(verdicts, action, prompt)
    )
    return Call(prompt.codes[0]) if jump else action

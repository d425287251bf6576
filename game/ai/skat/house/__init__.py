"""What every level knows of the house games.

A level thinks about the ordinary game. The two decorators here keep the house games' calls from
it, and amend its answer where Spitze, Revolution or Bierlachs asks for something else.
"""

from functools import wraps
from typing import Protocol, TypeVar

from msgspec.structs import replace

from game.ai.player import Verdict
from game.ai.skat.characters import STEADY, Character
from game.ai.skat.house import bierlachs, revolution, spitze
from game.logic.actions import Action, Call, Play
from game.logic.skat import calls
from game.logic.skat.bierlachs import BIERLACHS
from game.logic.skat.house_games import REVOLUTION, SPITZE
from game.logic.skat.knowledge import Knowledge, know
from game.logic.view import View

Answer = TypeVar("Answer", covariant=True)

_RULES = frozenset((BIERLACHS, REVOLUTION, SPITZE))


class Level(Protocol[Answer]):
    def __call__(self, view: View, seed: int, character: Character = STEADY) -> Answer: ...


def choosing(choose: Level[Action]) -> Level[Action]:
    @wraps(choose)
    def with_house_games(view: View, seed: int, character: Character = STEADY) -> Action:
        if _RULES.isdisjoint(view.terms.rules):
            return choose(view, seed, character)
        known = know(view)
        if action := view.question.forced or _settled(view, known):
            return action
        view = view.prompted(replace(view.question, playable=spitze.worth_playing(view, known)))
        return _amended(view, known, choose(_ordinary(view, known), seed, character))

    return with_house_games


def weighing(weigh: Level[list[Verdict]]) -> Level[list[Verdict]]:
    """A choice that the search's figures do not cover is returned alone, as a rule of thumb."""

    @wraps(weigh)
    def with_house_games(view: View, seed: int, character: Character = STEADY) -> list[Verdict]:
        if _RULES.isdisjoint(view.terms.rules):
            return weigh(view, seed, character)
        known = know(view)
        if action := _settled(view, known):
            return [Verdict(action, 0.0)]
        cards = spitze.worth_playing(view, known)
        verdicts = [
            verdict
            for verdict in weigh(_ordinary(view, known), seed, character)
            if not isinstance(verdict.action, Play) or verdict.action.card in cards
        ]
        action = _amended(view, known, verdicts[0].action)
        return verdicts if action == verdicts[0].action else [replace(verdicts[0], action=action)]

    return with_house_games


def _settled(view: View, known: Knowledge) -> Action | None:
    """The action, where the level is not asked at all."""
    if known.declaration and known.declaration.revolution:
        return revolution.act(view, known)
    if known.declaration and known.declaration.spitze and view.question.phase == "answer":
        return None if spitze.is_unstoppable(view, known) else Call(calls.PLAY_ON)
    if REVOLUTION in view.terms.rules and known.declaration is None and not known.ramsch:
        return revolution.go_for_it(view, known)
    return None


def _ordinary(view: View, known: Knowledge) -> View:
    prompt = view.question
    if prompt.phase != "declare":
        return view
    offers = tuple(offer for offer in prompt.calls if offer.code in known.rules.declarations)
    return view.prompted(replace(prompt, calls=offers))


def _amended(view: View, known: Knowledge, action: Action) -> Action:
    phase = view.question.phase
    if isinstance(action, Call) and phase == "declare":
        return Call(spitze.announced(view, known, action.code))
    if isinstance(action, Call) and phase in ("bid", "hold") and BIERLACHS in view.terms.rules:
        return Call(bierlachs.near_the_limit(view, known, action.code))
    return action

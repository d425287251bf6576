"""The rules of Skat. `rules.py` has what the rule sets share, and each has a module of its own."""

from game.logic.skat import bock
from game.logic.skat.historic import Historic
from game.logic.skat.house import KONTRA, SCHIEBERAMSCH, WithHouseRules
from game.logic.skat.rules import RuleSet
from game.logic.skat.scoring import TOURNAMENT
from game.logic.skat.simple import Simple
from game.logic.terms import Terms

__all__ = ["CHALLENGES", "GAMES", "PRESETS", "rule_set"]

GAMES: tuple[RuleSet, ...] = (Simple(), WithHouseRules(), Historic())

_PUB_RULES = (
    KONTRA,
    SCHIEBERAMSCH,
    bock.SIXTY,
    bock.GRAND_HAND,
    bock.KONTRA_AND_RE,
    bock.RAMSCH_ROUNDS,
)

PRESETS = {
    "simple": Terms("skat-simple", 9),
    "tournament": Terms("skat", 36, TOURNAMENT),
    "pub": Terms("skat", 18, rules=_PUB_RULES),
    "historic": Terms("skat-historic", 9),
}
"""Their words are `preset.<name>.label` and `preset.<name>.help`."""

CHALLENGES = {
    0: Terms("skat-simple", 3),
    1: Terms("skat-simple", 9),
    2: Terms("skat", 3, TOURNAMENT),
    3: Terms("skat", 9, TOURNAMENT),
    4: Terms("skat-historic", 3),
    5: Terms("skat-historic", 9),
}

_BY_NAME = {game.name: game for game in GAMES}


def rule_set(name: str) -> RuleSet:
    return _BY_NAME[name]

"""Checks on the foot of a Skat list that was kept on paper."""

from collections.abc import Sequence
from functools import cache

from game.logic.club.sheet import Foot
from game.logic.skat import rule_set
from game.logic.skat.rules import FOUR_PLAYERS
from game.logic.terms import Terms
from game.logic.text import Text, say

_EXACT_UP_TO = 3
"""With more games than this, nearly every sum between the bounds can be made."""


def objection(terms: Terms, feet: Sequence[Foot], names: Sequence[str]) -> Text | None:
    """Why no list on these terms can end so."""
    games = sum(foot.won + foot.lost for foot in feet)
    if games > terms.deals:
        return say("club.paper.too_many_games", games=games, deals=terms.deals)
    most = terms.deals - (terms.deals // 4 if len(feet) == 4 else 0)
    for name, foot in zip(names, feet, strict=True):
        if foot.won + foot.lost > most:
            return say("club.paper.too_many_own", name=name, most=most)
        # House rules double values and add Ramsch, which leaves no sum impossible.
        plain = terms.game != "skat-historic" and set(terms.rules) <= {FOUR_PLAYERS}
        if plain and not can_be_made(terms.game, foot):
            return say(
                "club.paper.no_such_sum",
                name=name,
                points=foot.points,
                won=foot.won,
                lost=foot.lost,
            )
    return None


def can_be_made(game: str, foot: Foot) -> bool:
    """Whether so many won and lost games can add up to these points."""
    wins, losses = _values(game)
    if foot.won + foot.lost > _EXACT_UP_TO:
        least = foot.won * min(wins) + foot.lost * min(losses)
        most = foot.won * max(wins) + foot.lost * max(losses)
        return least <= foot.points <= most and (foot.won > 0 or foot.points % 2 == 0)
    sums = {0}
    for values in [wins] * foot.won + [losses] * foot.lost:
        sums = {before + value for before in sums for value in values}
    return foot.points in sums


@cache
def _values(game: str) -> tuple[frozenset[int], frozenset[int]]:
    """What a won and a lost game can score. An overbid game is raised to cover the bid."""
    rules = rule_set(game)
    bases = {declared.base for declared in rules.declarations.values()}
    raised = {-(-bid // base) * base for bid in rules.ladder for base in bases}
    return frozenset(rules.ladder), frozenset(-2 * value for value in raised)

"""Skruuvi at tables of four and five, as `tables.Tables` describes them."""

from collections.abc import Sequence

from game.logic.club.plans import FIVE, SET_OF_FIVE
from game.logic.club.sheet import Foot
from game.logic.skruuvi.options import BOLSHEVIK_GAME, BOLSHEVIK_ROUND
from game.logic.skruuvi.results import side_name
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

SIZES = 4, FIVE
LENGTHS = (12, 12), (24, 24), (4, 4)
UNFIT_RULES = frozenset[str]()
CARRIED_RULES = frozenset({BOLSHEVIK_ROUND})
FOOT = ("points",)
TAKEN = "tricks", say("club.list.tricks")


def sizes(players: int) -> list[int]:
    """Those of five last. Where fours and fives cannot seat everybody, chairs are left to fill."""
    fives = players % 4
    if 5 * fives > players:
        return [4] * -(-players // 4)
    return [4] * ((players - 5 * fives) // 4) + [5] * fives


def terms(game: str, rules: tuple[str, ...], deals: int, players: int) -> Terms:
    if players != FIVE:
        return Terms(game, deals, rules=rules)
    return Terms(game, FIVE * SET_OF_FIVE, rules=tuple(r for r in rules if r != BOLSHEVIK_ROUND))


def sides(plan: Plan) -> Text | None:
    if plan.kind == BOLSHEVIK_GAME:
        return None
    return say("club.list.sides", first=side_name((0, 2)), second=side_name((1, 3)))


def from_paper(terms: Terms, feet: Sequence[Foot], names: Sequence[str]) -> tuple[Foot, ...] | Text:
    excess = sum(foot.points for foot in feet)
    return say("club.paper.not_zero", excess=excess) if excess else tuple(feet)

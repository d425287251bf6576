"""Skat at tables of four and three, as `tables.Tables` describes them."""

from collections.abc import Sequence

from game.logic.club.sheet import Foot
from game.logic.club.skat import paper, sheet
from game.logic.games import GAMES
from game.logic.skat import bierlachs, bock
from game.logic.skat.rules import FOUR_PLAYERS, OPEN_END
from game.logic.skat.scoring import TOURNAMENT
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

SIZES = 3, 4
LENGTHS = tuple((4 * rounds, 3 * rounds) for rounds in (12, 9, 6, 4, 3, 2, 1))
UNFIT_RULES = frozenset({FOUR_PLAYERS, OPEN_END, bierlachs.BIERLACHS, *bierlachs.LOWER_LIMITS})
CARRIED_RULES = frozenset(bock.TRIGGERS)
FOOT = "points", "won", "lost"
TAKEN = "points", say("club.report.card_points")


def sizes(players: int) -> list[int]:
    """The tables' sizes, those of three last. One, two or five players leave chairs to fill."""
    threes = -players % 4
    if 3 * threes > players:
        return [3] * -(-players // 3)
    return [4] * ((players - 3 * threes) // 4) + [3] * threes


def terms(game: str, rules: tuple[str, ...], deals: int, players: int) -> Terms:
    scoring = TOURNAMENT if TOURNAMENT in GAMES[game].scorings else "plain"
    return Terms(game, deals, scoring, rules if players == 3 else (FOUR_PLAYERS, *rules))


def sides(plan: Plan) -> Text | None:
    return None


def from_paper(terms: Terms, feet: Sequence[Foot], names: Sequence[str]) -> tuple[Foot, ...] | Text:
    return paper.objection(terms, feet, names) or sheet.tournament_feet(feet)

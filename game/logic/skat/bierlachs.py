"""Bierlachs: only minus points are written, and whoever reaches the limit pays the round."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.logic.result import Line, Result
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

BIERLACHS = "bierlachs"
LOWER_LIMITS = {"bierlachs-301": 301, "bierlachs-401": 401}
USUAL_LIMIT = 501
FACTS = tuple(f"minus{seat}" for seat in range(4))
"""In `Plan.facts`, each seat's minus points before the deal."""


def limit(terms: Terms) -> int:
    return min((LOWER_LIMITS[r] for r in terms.rules if r in LOWER_LIMITS), default=USUAL_LIMIT)


def minus_facts(totals: Sequence[int]) -> dict[str, int]:
    return {fact: -total for fact, total in zip(FACTS, totals, strict=False) if total}


def room(terms: Terms, facts: Mapping[str, int], seat: int) -> int:
    """The minus points that would make a seat reach the limit."""
    return limit(terms) - facts.get(FACTS[seat], 0)


def rescored(terms: Terms, plan: Plan, result: Result) -> Result:
    """What one player would have won, each of the others loses, a dealer who sits out too."""
    gain = max(result.scores)
    if gain > 0:
        winner = result.scores.index(gain)
        result = replace(
            result,
            scores=tuple(0 if seat == winner else -gain for seat in range(len(result.scores))),
            lines=(*result.lines, Line(say("skat.line.bierlachs"), "times", -1)),
            subject=next(seat for seat in plan.active if seat != winner),
        )
    left = [room(terms, plan.facts, seat) + score for seat, score in enumerate(result.scores)]
    payers: list[Text] = [
        say("skat.note.pays", seat=seat, limit=limit(terms))
        for seat, points in enumerate(left)
        if points == min(left) <= 0
    ]
    return replace(result, notes=(*result.notes, *payers))

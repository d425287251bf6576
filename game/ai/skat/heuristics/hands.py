"""Judging a hand by its jacks, its trumps and the shape of each suit."""

import math
from collections.abc import Iterable
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from game.ai.skat.heuristics.weights import Reasons, weigh
from game.logic.cards import SUITS, Card, Cards
from game.logic.skat.calls import RAMSCH
from game.logic.skat.cards import GRAND, NULL, NULL_RANKS, PLAIN_RANKS, points

Stage: TypeAlias = Literal["before skat", "one card turned", "kept", "defending"]


class Setting(NamedTuple):
    """What counts besides the cards."""

    place: int
    """Forehand is 0."""
    rivals: float = 0.0
    """How many of the others have bid, or are likely to."""
    laid_away: Cards | None = None
    open: bool = False


def chance(stage: Stage, trump: str, cards: Cards, setting: Setting) -> float:
    """The chance of winning with these cards; with `RAMSCH` for trump, of not losing."""
    merit = weigh(decision(stage, trump), reasons(trump, cards, setting))
    return 1 / (1 + math.exp(-merit))


def decision(stage: Stage, trump: str) -> str:
    kind = {GRAND: "grand", NULL: "null", RAMSCH: "ramsch"}.get(trump, "suit")
    return f"{kind} hand {stage}"


def reasons(trump: str, cards: Cards, setting: Setting) -> Reasons:
    found: Reasons = [(f"place {setting.place}", 1), ("rivals", setting.rivals)]
    if setting.laid_away is None:
        found.append(("skat unseen", 1))
    elif trump != NULL:
        found.append(("points laid away", points(setting.laid_away) / 10))
    if trump == NULL:
        shapes = [_low_shape(_ranks(cards, suit, NULL_RANKS), NULL_RANKS) for suit in SUITS]
        gaps = sum(shape.startswith("gap") for shape in shapes)
        found += [(f"{gaps} gaps", 1), ("open with gaps", setting.open * min(gaps, 2))]
        return found + [(shape, 1) for shape in shapes]
    jacks = "".join(suit for suit in SUITS if suit + "J" in cards)
    sides = [_ranks(cards, suit, PLAIN_RANKS) for suit in SUITS if suit != trump]
    found += [(f"{len(jacks)} jacks", 1), *((f"jack {suit}", 1) for suit in jacks)]
    found += [(shape, 1) for ranks in sides for shape in _high_shape(ranks)]
    if trump == RAMSCH:
        return found + [(_low_shape(ranks, PLAIN_RANKS), 1) for ranks in sides]
    return found + (_grand(jacks, sides, setting) if trump == GRAND else _suit(jacks, cards, trump))


def _suit(jacks: str, cards: Cards, trump: str) -> Reasons:
    ranks = _ranks(cards, trump, PLAIN_RANKS)
    length = len(jacks) + len(ranks)
    honours = [(f"trump {rank}", 1.0) for rank in ranks if rank in "ATK"]
    return [("trumps", length - 5), (f"{min(length, 7)} trumps", 1), *honours]


def _grand(jacks: str, sides: list[str], setting: Setting) -> Reasons:
    unstopped = sum(not ranks.startswith(("A", "TK")) for ranks in sides)
    running = sum(max(0, len(ranks) - 2) for ranks in sides if ranks.startswith("A"))
    controls = len(jacks) + ("C" in jacks) / 2 + (setting.place == 0)
    return [
        (f"forehand with {len(jacks)} jacks", setting.place == 0),
        ("suits that the jacks cannot cover", max(0, unstopped + 1 - controls)),
        ("long suit behind jacks", running * (controls >= 3)),
    ]


def _ranks(cards: Iterable[Card], suit: str, ranks: str) -> str:
    return "".join([rank for rank in ranks if suit + rank in cards])


@cache
def _high_shape(ranks: str) -> tuple[str, ...]:
    """A plain suit by its top cards and its length."""
    top = next(top for top in ("AT", "A", "TK", "T", "K", "") if ranks.startswith(top))
    courts = ("court card",) * sum(rank in "KQ" for rank in ranks)
    return (
        (f"top {top or 'low'}", f"top {top or 'low'} of {min(len(ranks), 4)}", *courts)
        if ranks
        else ("void",)
    )


@cache
def _low_shape(ranks: str, order: str) -> str:
    """A suit by how easily it can be made to take a trick."""
    gaps = [order[::-1].index(rank) - 2 * guards for guards, rank in enumerate(reversed(ranks))]
    if max(gaps, default=0) <= 0:
        return "safe suit" if ranks else "no cards"
    seven = "with" if ranks.endswith("7") else "without"
    return f"gap {min(max(gaps), 3)} in {min(len(ranks), 3)} {seven} the seven"

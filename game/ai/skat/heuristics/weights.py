"""How much each rule of thumb counts. `tools/train/skat_medium` fits the weights on self-play."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from typing import TypeAlias

from game.resources import ASSETS

PATH = ASSETS / "weights" / "medium-skat.json"

Reasons: TypeAlias = list[tuple[str, float]]
"""The rules of thumb that bear on a choice, each with how strongly it applies."""
Maxims: TypeAlias = Iterator[tuple[str, float]]


@cache
def tables() -> dict[str, dict[str, float]]:
    """For each kind of decision, the weights by the rules' names."""
    weights: dict[str, dict[str, float]] = json.loads(PATH.read_text("utf-8"))
    return weights


def weigh(decision: str, reasons: Iterable[tuple[str, float]]) -> float:
    weights = tables()[decision]
    return sum([weights.get(name, 0.0) * strength for name, strength in reasons])

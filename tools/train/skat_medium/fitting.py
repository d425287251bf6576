"""Logistic regression, from examples to tables of weights."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from tools.train.skat_medium.samples import Example

CAUTION = 2.0
"""How firmly a weight is held near zero."""
OWN_CAUTION = 12.0
"""How firmly a decision's weight is held near that of its relatives."""
_STEPS = 6


def fit(examples: Sequence[Example]) -> dict[str, dict[str, float]]:
    families: dict[str, list[Example]] = defaultdict(list)
    for example in examples:
        families[_family(example.decision)].append(example)
    return {name: table for family in families.values() for name, table in _fit(family).items()}


def _family(decision: str) -> str:
    """Decisions that learn from each other, such as all of a defender's leads."""
    game, side, *rest = decision.split()
    if side not in ("declarer", "defender"):
        return decision
    return f"{game if game == 'null' else 'trump'} {side} {rest[0]}"


def _fit(examples: list[Example]) -> dict[str, dict[str, float]]:
    decisions = sorted({example.decision for example in examples})
    names = sorted({name for example in examples for name, _ in example.reasons})
    column, size = {name: place for place, name in enumerate(names)}, len(names)
    blocks = []
    for decision in decisions:
        own = [example for example in examples if example.decision == decision]
        rows = np.zeros((len(own), size))
        for row, example in zip(rows, own, strict=True):
            for name, strength in example.reasons:
                row[column[name]] += strength
        blocks.append((rows, np.array([(e.good, e.weight) for e in own], dtype=float).T))
    # The first row of weights is shared, and each decision adds a row of its own.
    weights = np.zeros((len(decisions) + 1, size))
    caution = np.repeat([CAUTION] + [OWN_CAUTION] * len(decisions), size)
    for _ in range(_STEPS):
        slope, curve = caution * weights.ravel(), np.diag(caution)
        for block, (rows, (good, weight)) in enumerate(blocks, 1):
            odds = _logistic(rows @ (weights[0] + weights[block]))
            at = np.r_[:size, block * size : (block + 1) * size]
            slope[at] += np.tile(rows.T @ (weight * (odds - good)), 2)
            curve[np.ix_(at, at)] += np.tile((rows.T * (weight * odds * (1 - odds))) @ rows, (2, 2))
        weights -= np.linalg.solve(curve, slope).reshape(weights.shape)
    return {
        decision: {n: round(float(w), 2) for n, w in zip(names, weights[0] + own, strict=True)}
        for decision, own in zip(decisions, weights[1:], strict=True)
    }


def _logistic(merit: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray((1 + np.tanh(merit / 2)) / 2)

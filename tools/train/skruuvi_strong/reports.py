"""What the models do at the table without any search, which takes seconds to find out."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from game.ai.matches import estimate
from game.ai.search.simd import Bytes
from game.ai.search.splitmix import new_dice
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong import deal as fast
from game.ai.skruuvi.strong.models import MODELS
from game.ai.skruuvi.strong.reading import KINDS, NAMES, blank
from tools.train.skruuvi_strong.learning import Learner
from tools.train.skruuvi_strong.selfplay import SETTINGS, play_deals, working_space


def trial(learner: Learner, kind: str, deals: int, sparring: int = 0, loose: int = 0) -> Records:
    """Finished deals. The sparring models play those seats, the `loose` ones by no convention."""
    settings, ends, space = np.zeros(1, SETTINGS), np.zeros(deals, fast.DEAL), working_space()
    settings["loose"], space[-1]["sparring"] = loose, sparring
    tally = np.zeros((MODELS, 2))
    play_deals(learner, settings, blank(kind, 0, ()), new_dice(0), space, tally, ends)
    return ends


def _contract_scores(ends: Records) -> NDArray[np.int64]:
    misere = (ends["denomination"] == fast.MISERE).astype(int)
    bid = ends["worth"][np.arange(len(ends)), misere, ends["level"].clip(5) - 5, ends["taken"]]
    scores: NDArray[np.int64] = np.where(ends["level"] > 0, bid, 13 - 2 * ends["taken"])
    return scores


def _scores(ends: Records) -> NDArray[np.int64]:
    """The declaring side's, or in the all-pass misère those of seat 0."""
    aces = ends["aces"] * (ends["denomination"] == fast.MISERE)
    scores: NDArray[np.int64] = ends["multiplier"] * _contract_scores(ends) + aces
    return scores


def describe(ends: Records) -> str:
    bid, doubled = ends["level"] > 0, ends["multiplier"] > 1
    made, names = _contract_scores(ends) > 0, Counter(ends["denomination"][bid].tolist())
    shares = " ".join(f"{NAMES[name]} {names[name] / len(ends):.0%}" for name in range(6))
    levels = ", ".join(
        f"{level}: {at.mean():.0%} made {made[at].mean():.0%}"
        for level in (5, 6, 7)
        if (at := ends["level"] == level).any()
    )
    return (
        f"{bid.mean():.0%} bid, {made[bid].mean():.0%} made, {doubled[bid].mean():.0%} doubled,"
        f" declarers {_scores(ends)[bid].mean():+.1f}; {shares}; {levels};"
        f" {doubled[~bid].mean():.0%} of all-pass doubled"
    )


def _match(learner: Learner, kind: str, deals: int, role: str) -> str:
    """What the models score against the sparring ones, in so many deals from each side."""
    there, back = (trial(learner, kind, deals, **{role: seats}) for seats in (0b1010, 0b0101))
    score, margin = estimate(((_first_pairs(there) - _first_pairs(back)) / 2).tolist())
    return f"{score:+.2f} ± {margin:.2f}"


def _first_pairs(ends: Records) -> NDArray[np.int64]:
    return _scores(ends) * np.where(ends["side"] & 1, 1, -1)


def report(learner: Learner, start: Bytes, deals: int) -> str:
    lines, rematch = [], learner._replace(sparring=start)
    for kind in KINDS[:2]:
        lines += [
            f"  {kind}: {describe(trial(learner, kind, deals))}",
            f"    against the sparring models {_match(learner, kind, deals, 'loose')},"
            f" against those at the start {_match(rematch, kind, deals, 'sparring')}",
        ]
    return "\n".join(lines)

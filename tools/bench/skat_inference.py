"""How much likelier than blind chance `strong` finds the true deal, in the plays of a duel's log.

For each card choice, deals that fit the rules are drawn blindly. The true deal's weight over their
mean weight is the factor by which inference has raised its chance.
"""

import argparse
import json
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.ai.matches import estimate
from game.ai.search.compiler import compiled
from game.ai.search.simd import Floats, Ints
from game.ai.skat.strong import inference
from game.ai.skat.strong.models import models
from game.ai.skat.strong.worlds import Scene, sample, scene_of
from game.logic.actions import Play
from game.logic.events import ALL_SEEING
from game.logic.skat.knowledge import know
from tools.bench.skat_forecasts import choices_in

STAGES = {"tricks 1 to 3": range(3), "tricks 4 to 6": range(3, 6), "tricks 7 to 9": range(6, 9)}


def samples(moves: str, blind: int) -> Iterator[tuple[int, Scene, Ints]]:
    """For every other card choice: the trick, and the true world followed by blind ones."""
    for position, view, action in choices_in(moves):
        if isinstance(action, Play) and len(view.events) % 2:
            scene = scene_of(view, know(view))
            truth = scene_of(replace(position.view(ALL_SEEING), seat=view.seat), know(view)).known
            drawn = sample(scene._replace(told=0 * scene.told), 1, blind)
            yield len(view.tricks), scene, np.concatenate([[truth], drawn])


@compiled
def weigh_calls(
    bidder: Floats, declarer: Floats, setup: Ints, told: Floats, worlds: Ints, weights: Floats
) -> None:
    """Write the weight by which `inference.wander` favours each world, but for any tilt."""
    for index, world in enumerate(worlds):
        fit = 0.0
        for seat in range(3):
            fit += inference.calls_fit(bidder, declarer, setup, told, world, seat)
        weights[index] = math.exp(fit)


def by_calls(scene: Scene, worlds: Ints) -> Floats:
    nets, weights = models(), np.empty(len(worlds), np.float32)
    weigh_calls(nets.appetite, nets.plausibility, scene.setup, scene.told, worlds, weights)
    return weights


def by_plays(scene: Scene, worlds: Ints) -> Floats:
    weights = np.empty(len(worlds), np.float32)
    arrays = (inference.HABITS, scene.setup, scene.history, worlds, weights)
    inference.weigh_plays(models().policy, *arrays)
    return weights


def bits(weights: Floats) -> float:
    """Counting the true deal into the mean makes this a lower bound."""
    return math.log2(weights[0] / weights.mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "log", type=Path, help="of tools.bench.duel; each deal's first play is used"
    )
    parser.add_argument("--blind", type=int, default=1000, help="the deals drawn for a choice")
    args = parser.parse_args()
    found: dict[tuple[str, str], list[float]] = {}
    for line in args.log.read_text().splitlines():
        gains: dict[tuple[str, str], list[float]] = {}
        for trick, scene, worlds in samples(json.loads(line)["plays"][0]["moves"], args.blind):
            stage = next(name for name, tricks in STAGES.items() if trick in tricks)
            calls = by_calls(scene, worlds)
            gains.setdefault((stage, "calls"), []).append(bits(calls))
            both = calls * by_plays(scene, worlds)
            gains.setdefault((stage, "calls and cards"), []).append(bits(both))
        for key, figures in gains.items():
            found.setdefault(key, []).append(float(np.mean(figures)))
    for (stage, evidence), figures in sorted(found.items()):
        mean, margin = estimate(figures)
        print(f"{stage}, by the {evidence}: {mean:.2f} ± {margin:.2f} bits ({len(figures)} deals)")


if __name__ == "__main__":
    main()

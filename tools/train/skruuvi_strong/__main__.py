"""Train the models from nothing, or go on from a checkpoint, and write the weights."""

import argparse
import sys
import time
from collections import Counter
from pathlib import Path

import numpy as np

from game.ai.search.splitmix import new_dice
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong import deal as fast
from game.ai.skruuvi.strong.inputs import INPUTS
from game.ai.skruuvi.strong.knowledge import KNOWLEDGE
from game.ai.skruuvi.strong.layer import SCALE
from game.ai.skruuvi.strong.models import GUESSING, MODELS, PATH
from game.ai.skruuvi.strong.reading import KINDS, NAMES, blank
from game.logic.skruuvi.options import KOTKA_RANKING
from tools.train.skruuvi_strong.habits import HABITS
from tools.train.skruuvi_strong.learning import Learner, descend, resumed, untrained
from tools.train.skruuvi_strong.selfplay import SETTINGS, play_deals

ROUND = 100
"""Deals between looks at which models have had enough lessons for a step."""
BATCH = 192
GUESSING_BATCH = 24
"""A lesson in guessing is a whole deal's unseen cards."""


def settings_at(progress: float, seasoned: bool) -> Records:
    """Drills come first: an auction cannot be learnt before its contracts can be played."""
    settings = np.zeros(1, SETTINGS)
    settings["temperature"] = 0.15 - 0.1 * progress if seasoned else 0.25 - 0.17 * progress
    settings["drills"] = 0.15 if seasoned else max(0.1, min(0.85, 1.2 - 5 * progress))
    settings["guesses"] = 0.1 if seasoned or progress >= 0.5 else 0.03
    lessons = settings["lessons"][0]
    lessons[:] = 0.4
    lessons[fast.AUCTION] = 0.15
    lessons[fast.DOUBLING : fast.PLAY] = 0.3
    lessons[fast.PLAY] = 0.4
    return settings


def describe(ends: Records) -> str:
    lines = []
    for number, kind in enumerate(KINDS):
        deals = ends[ends["kind"] == number]
        names = [NAMES[d["denomination"]] if d["level"] else "-" for d in deals]
        shares = (f"{name} {n / len(deals):.0%}" for name, n in sorted(Counter(names).items()))
        levels = []
        for level in np.unique(deals["level"][deals["level"] > 0]):
            at = deals[deals["level"] == level]
            misere = at["denomination"] == fast.MISERE
            made = np.where(misere, at["taken"] <= 7 - level, at["taken"] >= 6 + level)
            levels.append(f"{level}: {len(at) / len(deals):.0%} made {made.mean():.0%}")
        bids, doubled = deals["named"].sum() / len(deals), (deals["multiplier"] > 1).mean()
        lines.append(
            f"  {kind}: {' '.join(shares)} | {', '.join(levels)} | {bids:.1f} bids,"
            f" {doubled:.0%} doubled"
        )
    return "\n".join(lines)


def save(path: Path, learner: Learner) -> None:
    used = np.where(learner.squares.any(axis=2, keepdims=True), learner.models, 0)
    np.savez_compressed(path, models=used.astype(np.int8))


def train(args: argparse.Namespace) -> None:
    learner, start = untrained(args.seed), 0
    if args.start:
        with np.load(args.start) as file:
            weights = (file["models"] / SCALE).astype(np.float32)
        learner = resumed(
            np.where(weights.any(axis=2, keepdims=True), weights, learner.exact), learner.squares
        )
    if args.checkpoint and args.checkpoint.exists():
        with np.load(args.checkpoint) as file:
            learner, start = resumed(file["exact"], file["squares"]), int(file["done"])
    kinds = [(KINDS[0], ())] * 9 + [(KINDS[1], ())] * 7 + [(KINDS[1], (KOTKA_RANKING,))]
    blanks = np.concatenate([blank(kind, 0, rules) for kind, rules in [*kinds, (KINDS[2], ())]])
    space = np.zeros(2, fast.DEAL), np.zeros(2, INPUTS), np.zeros(1, KNOWLEDGE), np.zeros(1, HABITS)
    tally, stepped = np.zeros((MODELS, 2)), np.zeros(MODELS)
    batches = np.where(np.arange(MODELS) < GUESSING, BATCH, GUESSING_BATCH)
    ends, dice = np.zeros(40 * ROUND, fast.DEAL), new_dice(args.seed, start)
    for done in range(start + ROUND, (args.stop or args.deals) + 1, ROUND):
        progress, at = done / args.deals, done % len(ends)
        settings = settings_at(progress, args.start is not None)
        play_deals(learner, settings, blanks, dice, space, tally, ends[at : at + ROUND])
        for model in np.flatnonzero(tally[:, 0] - stepped >= batches):
            rate = args.rate * min(1.0, 1.53 - 1.5 * progress)
            descend(learner, int(model), rate, 0.02)
            stepped[model] = tally[model, 0]
        if done % args.report == 0 or done == (args.stop or args.deals):
            print(f"{done} deals, {time.process_time():.0f} s\n{describe(ends)}", file=sys.stderr)
            save(args.out, learner)
            if args.checkpoint:
                np.savez(args.checkpoint, exact=learner.exact, squares=learner.squares, done=done)
    print("lessons:", *tally[:, 0].astype(int), file=sys.stderr)
    print("means:", *(tally[:, 1] / np.maximum(1, tally[:, 0])).round(2), file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m tools.train.skruuvi_strong", description=__doc__
    )
    parser.add_argument("--deals", type=int, default=1_000_000)
    parser.add_argument("--stop", type=int, help="pause after this many of them")
    parser.add_argument("--report", type=int, default=50_000, help="deals between reports")
    parser.add_argument("--rate", type=float, default=0.004)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to improve on")
    parser.add_argument("--checkpoint", type=Path, help="an .npz file to keep and go on from")
    parser.add_argument("--out", type=Path, default=PATH)
    train(parser.parse_args())


if __name__ == "__main__":
    main()

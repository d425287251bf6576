"""Train the models that call, give and guess, beside the policy that `cards` has trained."""

import argparse
import sys
import time
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.ai.search.network import aligned
from game.ai.search.splitmix import new_dice
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong import deal as fast
from game.ai.skruuvi.strong.bid_margins import FAILURE_COST
from game.ai.skruuvi.strong.layer import SCALE
from game.ai.skruuvi.strong.models import GUESSING, MODELS, PATH, read_single
from game.ai.skruuvi.strong.reading import KINDS, blank
from game.logic.skruuvi.options import KOTKA_RANKING
from tools.train.skruuvi_strong.learning import Learner, averaged, descend, resumed, untrained
from tools.train.skruuvi_strong.reports import report
from tools.train.skruuvi_strong.selfplay import SETTINGS, play_deals, working_space

ROUND = 100
"""Deals between looks at which models have had enough lessons for a step."""
BLEND = 1000
"""Deals between additions to the running mean of the weights, which is what is saved."""
BATCH = 192
GUESSING_BATCH = 24
"""A lesson in guessing is a whole deal's unseen cards."""


def settings_at(progress: float, args: argparse.Namespace) -> Records:
    """Drills come first: an auction cannot be learnt before the exchange that follows it."""
    settings, seasoned = np.zeros(1, SETTINGS), args.start is not None
    settings["failure_cost"], settings["loose"] = args.failure_cost, -1
    settings["temperature"] = 0.15 - 0.1 * progress if seasoned else 0.25 - 0.17 * progress
    settings["drills"] = 0.1 if seasoned else max(0.1, min(0.85, 1.2 - 5 * progress))
    settings["guesses"] = args.guesses
    lessons = settings["lessons"][0]
    lessons[:] = 0.4
    lessons[fast.AUCTION] = 0.5
    lessons[fast.DOUBLING : fast.PLAY] = 0.3
    lessons[fast.PLAY] = 0
    lessons *= args.lessons
    return settings


def save(path: Path, learner: Learner, inherited: NDArray[np.bool_]) -> None:
    """Rows that never took part still hold their random start, and are saved as zeros."""
    used = np.where(learner.squares.any(axis=2, keepdims=True) | inherited, learner.models, 0)
    np.savez_compressed(path, models=used.astype(np.int8))


def train(args: argparse.Namespace) -> None:
    learner, start = untrained(args.seed), 0
    inherited: NDArray[np.bool_] = np.zeros((MODELS, 1, 1), np.bool_)
    if args.start:
        weights = (read_single(args.start) / SCALE).astype(np.float32)
        inherited = np.any(weights, axis=2, keepdims=True)
        # New facts start small, so that they hardly disturb what is known.
        learner = resumed(np.where(inherited, weights, learner.exact / 10), learner.squares)
    if args.checkpoint and args.checkpoint.exists():
        with np.load(args.checkpoint) as file:
            learner, start = resumed(file["exact"], file["squares"]), int(file["done"])
    kinds = [(KINDS[0], ())] * 9 + [(KINDS[1], ())] * 7 + [(KINDS[1], (KOTKA_RANKING,))]
    blanks = np.concatenate([blank(kind, 0, rules) for kind, rules in [*kinds, (KINDS[2], ())]])
    if args.sparring:
        learner = learner._replace(sparring=read_single(args.sparring))
    space, first = working_space(), aligned(learner.models)
    steady, average = learner, learner.exact.copy()
    tally, stepped = np.zeros((MODELS, 2)), np.zeros(MODELS)
    batches = np.where(np.arange(MODELS) < GUESSING, BATCH, GUESSING_BATCH)
    ends, dice = np.zeros(ROUND, fast.DEAL), new_dice(args.seed, start)
    for done in range(start + ROUND, (args.stop or args.deals) + 1, ROUND):
        progress = done / args.deals
        settings = settings_at(progress, args)
        play_deals(learner, settings, blanks, dice, space, tally, ends)
        for model in np.flatnonzero(tally[:, 0] - stepped >= batches):
            rate = args.rate * min(1.0, 1.53 - 1.5 * progress)
            descend(learner, int(model), rate, 0.02)
            stepped[model] = tally[model, 0]
        last = done == (args.stop or args.deals)
        if done % BLEND == 0 or last:
            steady = averaged(learner, average, min(1.0, 5 * BLEND / (done - start)))
        if done % args.report == 0 or last:
            print(f"{done} deals, {time.process_time():.0f} s", file=sys.stderr)
            print(report(steady, first, args.trial), file=sys.stderr, flush=True)
            save(args.out, steady, inherited)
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
    parser.add_argument("--sparring", type=Path, help="weights for seats outside the convention")
    parser.add_argument("--failure-cost", type=float, default=FAILURE_COST)
    parser.add_argument(
        "--lessons", type=float, default=1, help="in choosing; 0 trains only guessing"
    )
    parser.add_argument("--guesses", type=float, default=0.1, help="lessons in guessing, a turn")
    parser.add_argument("--trial", type=int, default=10_000, help="deals for a line of a report")
    parser.add_argument("--checkpoint", type=Path, help="an .npz file to keep and go on from")
    parser.add_argument("--out", type=Path, default=PATH)
    train(parser.parse_args())


if __name__ == "__main__":
    main()

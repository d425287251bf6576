"""Train only the card play of misères, where the solver helps least and the models count most.

Whole deals of self-play spend most of their time on other lessons.
"""

import argparse
import math
import time
from pathlib import Path

import numpy as np

from game.ai.matches import estimate
from game.ai.search.bits import count
from game.ai.search.compiler import compiled, helper
from game.ai.search.simd import Bytes, Ints, scratch_floats
from game.ai.search.splitmix import Dice, below, new_dice, uniform
from game.ai.skruuvi.solver.frames import Record, Records
from game.ai.skruuvi.strong.deal import DEAL, MISERE, OVER, PLAY, act, score
from game.ai.skruuvi.strong.inputs import INPUTS
from game.ai.skruuvi.strong.layer import SCALE
from game.ai.skruuvi.strong.models import MODELS, PATH
from game.ai.skruuvi.strong.playouts import pick
from game.ai.skruuvi.strong.reading import KINDS, blank
from tools.train.skruuvi_strong.learning import Learner, averaged, descend, resumed, teach_order
from tools.train.skruuvi_strong.selfplay import deal_cards

ROUND, BLEND, BATCH = 50, 5000, 512


@compiled
def find_miseres(
    models: Bytes, blanks: Records, dice: Dice, all_inputs: Records, deals: Records
) -> None:
    """Fill `deals` with misères at the first lead, bid ones and all-pass ones in turn."""
    filled = 0
    while filled < len(deals):
        bid = filled % 2 == 0
        deals[filled] = blanks[0 if bid and below(dice, 8) else below(dice, len(blanks))]
        deal = deals[filled]
        deal_cards(deal, dice)
        while deal.phase != PLAY:
            act(deal, pick(models, deal, all_inputs[0], 0.15, dice))
        filled += deal.denomination == MISERE and (deal.level > 0) == bid


@helper
def _worth_trying(inputs: Record, dice: Dice) -> int:
    """The favourite, and other cards the less often the further behind they are."""
    top, tried = -math.inf, 0
    for index in range(inputs.candidates):
        top = max(top, inputs.ratings[index])
    for index in range(inputs.candidates):
        tried |= (uniform(dice) < math.exp((inputs.ratings[index] - top) / 0.4) + 0.06) << index
    return tried


@compiled
def study(
    learner: Learner, steady: Bytes, deals: Records, dice: Dice, all_inputs: Records, lessons: Ints
) -> None:
    """Play all but the first of `deals`, which is room for trials, with a lesson at each choice."""
    scores, inputs, trial = scratch_floats(), all_inputs[0], deals[0]
    for number in range(1, len(deals)):
        deal = deals[number]
        while deal.phase != OVER:
            action = pick(learner.models, deal, inputs, 0.04, dice)
            tried = _worth_trying(inputs, dice) if inputs.candidates > 1 else 0
            if count(tried) > 1:
                for index in range(inputs.candidates):
                    if tried >> index & 1:
                        deals[0] = deals[number]
                        act(trial, inputs.actions[index])
                        while trial.phase != OVER:
                            act(trial, pick(steady, trial, all_inputs[1], 0.0, dice))
                        # Choices of many cards, and doubled deals, would drown the others.
                        weight = 3 / count(tried) / math.sqrt(deal.multiplier)
                        scores[0, index] = weight * score(trial, deal.turn)
                teach_order(learner, inputs, tried, scores)
                lessons[inputs.model] += 1
            act(deal, action)


@compiled
def duplicate(
    ours: Bytes, theirs: Bytes, deals: Records, dice: Dice, all_inputs: Records, scores: Ints
) -> None:
    """Add to `scores` what our models make of each deal but the first, from both sides."""
    trial = deals[0]
    for number in range(1, len(deals)):
        for side in range(2):
            deals[0] = deals[number]
            while trial.phase != OVER:
                models = ours if trial.turn & 1 == side else theirs
                act(trial, pick(models, trial, all_inputs[0], 0.0, dice))
            scores[number] += score(trial, side)


def train(args: argparse.Namespace) -> None:
    with np.load(args.start) as file:
        average = (file["models"] / SCALE).astype(np.float32)
    learner, first, steady = (resumed(average, 0 * average) for _ in range(3))
    blanks = np.concatenate([blank(kind, 0, ()) for kind in KINDS[:2]])
    dice, all_inputs = new_dice("misère", args.seed), np.zeros(2, INPUTS)
    deals, lessons = np.zeros(1 + ROUND, DEAL), np.zeros(MODELS, np.int64)
    trial = np.zeros(1 + args.trial, DEAL)
    find_miseres(first.models, blanks, dice, all_inputs, trial[1:])
    for done in range(ROUND, args.deals + 1, ROUND):
        find_miseres(first.models, blanks, dice, all_inputs, deals[1:])
        study(learner, steady.models, deals, dice, all_inputs, lessons)
        for model in np.flatnonzero(lessons >= BATCH):
            descend(learner, int(model), args.rate * (1 - 0.8 * done / args.deals), 0.02)
            lessons[model] = 0
        if done % BLEND == 0:
            steady = averaged(learner, average, min(1.0, 4 * BLEND / done))
        if done % args.report == 0 or done == args.deals:
            np.savez_compressed(args.out, models=steady.models)
            scores = np.zeros(len(trial), np.int64)
            duplicate(steady.models, first.models, trial, dice, all_inputs, scores)
            print(f"{done} deals, {time.process_time():.0f} s, against the models at the start:")
            for name, gains in (("bid", scores[1::2] / 2), ("all-pass", scores[2::2] / 2)):
                gain, margin = estimate(gains.tolist())
                print(f"  {name} {gain:+.2f} ± {margin:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--start", type=Path, default=PATH, help="weights to improve on")
    parser.add_argument("--deals", type=int, default=500_000)
    parser.add_argument("--report", type=int, default=100_000, help="deals between reports")
    parser.add_argument("--trial", type=int, default=30_000, help="deals for a report")
    parser.add_argument("--rate", type=float, default=0.0015)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=PATH)
    train(parser.parse_args())


if __name__ == "__main__":
    main()

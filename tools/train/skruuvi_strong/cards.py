"""Train the policy that plays the cards, on contracts that the other models bid.

At a choice the likely cards are each played out on the same deal, and the differences between
their ratings are pushed towards those between the scores.
"""

import argparse
import time
from pathlib import Path

import numpy as np

from game.ai.matches import estimate
from game.ai.search.network import load_weights
from game.ai.search.policy import Policy
from game.ai.search.splitmix import new_dice
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong.deal import DEAL
from game.ai.skruuvi.strong.inputs import INPUTS
from game.ai.skruuvi.strong.models import PATH, POLICY_PATH, Models, read_single
from game.ai.skruuvi.strong.policy import ALL_PASS, DUCKING, PARTS, PLACES, TAKING, lay_out_play
from game.ai.skruuvi.strong.reading import KINDS, blank
from tools.train.policies import PolicyLearner, copied, untrained_policy
from tools.train.skruuvi_strong.contracts import find_contracts
from tools.train.skruuvi_strong.tricks import duplicate, study

STYLES = {"trumps": (TAKING, DUCKING), "misere": (DUCKING, ALL_PASS), "all-pass": (ALL_PASS, PARTS)}
"""The parts that each trains, from and to."""
BATCH, ROUND = 128, 25
"""Deals to a step, and steps between additions to the running mean of the weights."""


def fact_rows() -> int:
    deal = blank(KINDS[0], 0, ()).view(np.recarray)[0]
    inputs = np.zeros(1, INPUTS).view(np.recarray)[0]
    deal.hands[0] = 1
    lay_out_play(deal, inputs, 1)
    return int(inputs.row)


def read(path: Path, seed: int) -> Policy:
    if path.exists():
        return Policy(**load_weights(path))
    return untrained_policy(PARTS, PLACES, fact_rows(), seed)


def save(path: Path, policy: Policy) -> None:
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, facts=policy.facts, layers=policy.layers.astype(np.float16))
    partial.replace(path)


def train(args: argparse.Namespace) -> None:
    first, last = STYLES[args.style]
    nets, resumed = slice(2 * first, 2 * last), args.policy.exists()
    start, single = read(args.policy, args.seed), read_single(PATH)
    if first == DUCKING and not start.facts[nets].any():
        # Most of what wins a misère is the same in the all-pass, which has a head start.
        for weights in start:
            weights[nets] = np.concatenate([weights[2 * ALL_PASS :]] * 2)
    learner, kept = PolicyLearner(start), copied(start)
    models, dice = Models(single, learner.average), new_dice(args.style, args.seed)
    blanks, inputs = np.concatenate([blank(kind, 0, ()) for kind in KINDS]), np.zeros(2, INPUTS)

    def contracts(number: int) -> Records:
        deals = np.zeros(number, DEAL)
        find_contracts(models, blanks, first, dice, inputs, deals)
        return deals

    room = np.zeros(1, DEAL)
    for number in range(1, args.rounds + 1):
        for _ in range(ROUND):
            study(models, learner.latest, *learner.slopes, contracts(BATCH), room, dice, inputs)
            learner.step(args.rate * (1 - 0.9 * number / args.rounds))
        learner.blend(min(1.0, 6 / (number + 30 * resumed)))
        if number % args.generation and number < args.rounds:
            continue
        gains = np.zeros(args.trial)
        duplicate(models, Models(single, kept), contracts(args.trial), room, dice, inputs, gains)
        gain, margin = estimate(gains.tolist())
        if gain > 0:
            # Read afresh, since another run may be training another style into the same file.
            kept, stored = copied(learner.average), read(args.policy, args.seed)
            stored.facts[nets], stored.layers[nets] = kept.facts[nets], kept.layers[nets]
            save(args.policy, stored)
        verdict = f"{gain:+.2f} ± {margin:.2f}, {'kept' if gain > 0 else 'not kept'}"
        print(f"round {number}, {time.process_time():.0f} s: {verdict}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style", choices=STYLES, help="trumps includes grand")
    parser.add_argument("--rounds", type=int, default=1000, help=f"of {BATCH * ROUND} deals")
    parser.add_argument("--generation", type=int, default=100, help="in rounds")
    parser.add_argument("--trial", type=int, default=40_000, help="deals in a generation's match")
    parser.add_argument("--rate", type=float, default=1e-3, help="at the start; it falls to 10%%")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--policy", type=Path, default=POLICY_PATH, help="improved, or made anew")
    train(parser.parse_args())


if __name__ == "__main__":
    main()

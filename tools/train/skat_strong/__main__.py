"""Train the networks on one core, from nothing but the rules.

A round plays new deals and studies them. After each generation of rounds the new policy meets
the one that was last kept, and takes its place only if it wins more games.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.search.simd import scratch_ints
from game.ai.search.splitmix import new_dice
from game.ai.skat.solver.layout import GRAND
from game.ai.skat.solver.search import new_stack
from game.ai.skat.solver.transpositions import new_table
from game.ai.skat.strong import models, playout, value
from game.ai.skat.strong.models import Models
from game.ai.skat.strong.policy import PARTS, PLACES
from tools.train.learning import Learner, untrained
from tools.train.policies import PolicyLearner, copied, untrained_policy
from tools.train.skat_strong import cards, hands, play
from tools.train.skat_strong.match import Match

CHOICES, GAMES, HANDS = 65_536, 65_536, 8192
"""The examples of a round. Each is studied once: they are so noisy that a second look misleads."""
BATCH = 1024


def untrained_models(seed: int) -> Models:
    game_rows = value.describe_game(GRAND, 0, 0, 0, scratch_ints())
    hand_rows = value.describe_hand(0, 0, scratch_ints())
    shapes = (4, game_rows), (3, game_rows), (1, hand_rows)
    policy = untrained_policy(PARTS, PLACES, cards.fact_rows(), seed)
    return Models(policy, *(untrained(*shape, seed) for shape in shapes))


class Training:
    def __init__(self, start: Models, seed: int) -> None:
        self.dice, self._random = new_dice("training", seed), np.random.default_rng(seed)
        self._policy = PolicyLearner(start.policy)
        self._chances, self._plausibility, self._appetite = map(Learner, start[1:])
        judges = self._chances, self._plausibility, self._appetite
        self.models = Models(self._policy.average, *(each.average for each in judges))
        self._players = self.models.policy, self.models.chances, self.models.appetite

    def learn_cards(self, rate: float, share: float) -> None:
        deals = np.zeros((CHOICES, playout.SIZE), np.int64)
        tried, rewards = np.zeros(CHOICES, np.int64), np.zeros((CHOICES, 10), np.float32)
        play.gather_choices(self.dice, *self._players, deals, tried, rewards)
        order = self._random.permutation(CHOICES)
        cards.study(self._policy, deals[order], tried[order], rewards[order], rate)
        self._policy.blend(share)

    def learn_hands(self, rate: float, share: float) -> dict[str, float]:
        games = np.zeros((GAMES, hands.COLUMNS), np.int64)
        hands.gather_games(self.dice, *self._players, new_stack(), new_table(16), games)
        dealt, gains = np.zeros((HANDS, 2), np.int64), np.zeros((HANDS, 16), np.float32)
        hands.gather_hands(self.dice, self.models.chances, dealt, gains)
        declared = np.tile(games[games[:, hands.LEVEL] >= 0], (3, 1))

        def study_declarations(*arrays: Any) -> float:
            return hands.study_declarations(self.dice, *arrays)

        def study(learner: Learner, how: Callable[..., float], *columns: NDArray[Any]) -> float:
            losses, number = [], len(columns[0])
            for batch in np.array_split(self._random.permutation(number), number // BATCH):
                losses.append(how(learner.weights, learner.slopes, *(c[batch] for c in columns)))
                learner.step(rate)
            learner.blend(share)
            return float(np.mean(losses))

        return {
            "chances": study(self._chances, hands.study_endings, games),
            "plausibility": study(self._plausibility, study_declarations, declared),
            "appetite": study(self._appetite, hands.study_hands, dealt, gains),
        }


def save(path: Path, nets: Models) -> None:
    floats = {**nets._asdict(), **nets.policy._asdict()}
    del floats["policy"], floats["facts"]
    halves: dict[str, Any] = {name: net.astype(np.float16) for name, net in floats.items()}
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, facts=nets.policy.facts, **halves)
    partial.replace(path)


def train(args: argparse.Namespace) -> None:
    start = models.read(args.resume) if args.resume else untrained_models(args.seed)
    training, kept, losses = Training(start, args.seed), copied(start.policy), {}
    for number in range(1, args.rounds + 1):
        rate = args.rate * (1 - 0.9 * number / args.rounds)
        share = min(6 / (number + 30 * bool(args.resume)), 1.0)
        if not args.hands_only:
            training.learn_cards(rate, share)
        if args.hands_only or number % args.hands_every == 0:
            losses = training.learn_hands(rate, min(share * args.hands_every, 1.0))
        if number % args.generation and number < args.rounds:
            continue
        nets, report = training.models, [f"{name} {loss:.4f}" for name, loss in losses.items()]
        if not args.hands_only:
            match = Match(training.dice, nets.chances, nets.appetite, args.games)
            gain, margin = match.gain(nets.policy, kept)
            kept = copied(nets.policy) if gain > 0 else kept
            report.append(
                f"policy {gain:+.2f} ± {margin:.2f}, {'kept' if gain > 0 else 'not kept'}"
            )
        save(args.out, nets._replace(policy=kept))
        print(f"round {number}, {time.process_time():.0f} s: {', '.join(report)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--generation", type=int, default=100, help="in rounds")
    parser.add_argument("--games", type=int, default=100_000, help="in a generation's match")
    parser.add_argument("--rate", type=float, default=1e-3, help="at the start; it falls to 10%%")
    parser.add_argument("--hands-every", type=int, default=1, metavar="ROUNDS")
    parser.add_argument("--hands-only", action="store_true", help="leave the card play as it is")
    parser.add_argument("--resume", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=models.PATH)
    train(parser.parse_args())


if __name__ == "__main__":
    main()

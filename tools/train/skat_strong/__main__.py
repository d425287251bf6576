"""Train all four networks together, on one core, from nothing but the rules.

Each round plays new deals with the networks as they are, then studies them and some of the
earlier rounds' again. The weights are saved as it goes, and `--resume` starts from a saved file.
"""

import argparse
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.ai.search.network import load_weights
from game.ai.search.simd import Floats, scratch_ints
from game.ai.search.splitmix import new_dice
from game.ai.skat.solver.layout import GRAND, SUIT
from game.ai.skat.solver.search import new_stack
from game.ai.skat.solver.transpositions import new_table
from game.ai.skat.strong import playout, policy, value
from game.resources import ASSETS
from tools.train.skat_strong import hands, play
from tools.train.skat_strong.learning import Learner

BATCH = 1024


class Memory:
    """The latest examples, as columns of equal length."""

    def __init__(self, rounds: int) -> None:
        self._rounds = rounds
        self._added = 0
        self.columns: list[NDArray[Any]] = []

    def add(self, *new: NDArray[Any]) -> None:
        size = len(new[0])
        if not self.columns:
            self._all = [np.zeros((self._rounds * size, *c.shape[1:]), c.dtype) for c in new]
        start = self._added % self._rounds * size
        for column, examples in zip(self._all, new, strict=True):
            column[start : start + size] = examples
        self._added += 1
        self.columns = [column[: self._added * size] for column in self._all]


class Training:
    def __init__(self, seed: int) -> None:
        self.dice, self.random = new_dice("training", seed), np.random.default_rng(seed)
        game_rows = value.describe_game(GRAND, 0, 0, 0, scratch_ints())
        self.learners = {
            "policy": Learner(policy.SITUATIONS, _policy_rows(), seed),
            "chances": Learner(4, game_rows, seed),
            "plausibility": Learner(3, game_rows, seed),
            "appetite": Learner(1, value.describe_hand(0, 0, scratch_ints()), seed),
        }
        self.nets = {name: learner.weights for name, learner in self.learners.items()}
        self._players = (self.nets["policy"], self.nets["chances"], self.nets["appetite"])
        self._checkpoints: deque[dict[str, Floats]] = deque(maxlen=5)
        self.choices, self.games, self.hands = Memory(24), Memory(48), Memory(96)

    def learn_play(self, rate: float) -> dict[str, float]:
        deals = np.zeros((32 * BATCH, playout.SIZE), np.int64)
        rewards = np.zeros((len(deals), 10), np.float32)
        play.gather_choices(self.dice, *self._players, deals, rewards)
        self.choices.add(deals, rewards)
        return self._study("policy", play.study_choices, self.choices.columns, 96, rate)

    def learn_hands(self, rate: float) -> dict[str, float]:
        games = np.zeros((8 * BATCH, hands.COLUMNS), np.int64)
        hands.gather_games(self.dice, *self._players, new_stack(), new_table(16), games)
        self.games.add(games)
        dealt, gains = np.zeros((BATCH, 2), np.int64), np.zeros((BATCH, 16), np.float32)
        hands.gather_hands(self.dice, self.nets["chances"], dealt, gains)
        self.hands.add(dealt, gains)
        (games,) = self.games.columns
        declared = games[games[:, hands.LEVEL] >= 0]

        def study_declarations(*arrays: Any) -> float:
            return hands.study_declarations(self.dice, *arrays)

        return {
            **self._study("chances", hands.study_endings, [games], 24, rate),
            **self._study("plausibility", study_declarations, [declared], 12, 2 * rate),
            **self._study("appetite", hands.study_hands, self.hands.columns, 6, rate),
        }

    def _study(
        self, name: str, study: Callable[..., float], columns: list[Any], steps: int, rate: float
    ) -> dict[str, float]:
        learner, figures = self.learners[name], []
        for _ in range(steps):
            picked = self.random.integers(len(columns[0]), size=BATCH)
            batch = [column.take(picked, axis=0) for column in columns]
            figures.append(study(learner.weights, learner.slopes, *batch))
            learner.step(rate)
        return {name: float(np.mean(figures))}

    def save(self, path: Path) -> None:
        """Save the mean of the last few checkpoints, which is less noisy than any one of them."""
        self._checkpoints.append({name: net.copy() for name, net in self.nets.items()})
        halves: dict[str, Any] = {
            name: np.mean([nets[name] for nets in self._checkpoints], axis=0).astype(np.float16)
            for name in self.nets
        }
        partial = path.with_suffix(".partial.npz")
        np.savez_compressed(partial, **halves)
        partial.replace(path)


def _policy_rows() -> int:
    deal, rows = scratch_ints(), scratch_ints()
    deal[playout.KIND], deal[playout.HAND], deal[playout.LAID] = SUIT, 1, 1
    return policy.describe_card(deal, 0, rows, policy.describe_table(deal, rows))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400)
    parser.add_argument("--rate", type=float, default=2e-3, help="at the start; it falls to 2%%")
    parser.add_argument("--hands-only", action="store_true", help="leave the card play as it is")
    parser.add_argument("--resume", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--out", type=Path, default=ASSETS / "weights" / "skat.npz")
    args = parser.parse_args()
    training = Training(args.seed)
    for name, weights in (load_weights(args.resume) if args.resume else {}).items():
        training.nets[name][...] = weights
    for number in range(1, args.rounds + 1):
        rate = args.rate * (1 - 0.98 * number / args.rounds)
        figures = training.learn_hands(rate) | (
            {} if args.hands_only else training.learn_play(rate)
        )
        if number % 10 == 0 or number == args.rounds:
            training.save(args.out)
            report = ", ".join(f"{name} {figure:.4f}" for name, figure in figures.items())
            print(f"round {number}, {time.process_time():.0f} s: {report}", flush=True)


if __name__ == "__main__":
    main()

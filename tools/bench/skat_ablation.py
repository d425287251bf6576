"""A `bot` that is the strong Skat player with parts left out, to measure what they contribute.

python -m tools.bench.skat_ablation inference solver
"""

import argparse
import sys
from collections.abc import Callable

import numpy as np

from game.ai.search.simd import Ints
from game.ai.skat import medium, strong
from game.ai.skat.strong import cardplay, worlds
from game.ai.skat.strong.stakes import Figures
from game.cli import main as matador
from game.logic.actions import Action
from game.logic.view import View


def without_bidding() -> None:
    """`medium` bids, lays away and names the game."""
    searched = strong.choose

    def choose(view: View, seed: int) -> Action:
        return (searched if view.prompt and view.prompt.playable else medium.choose)(view, seed)

    strong.choose = choose


def without_inference() -> None:
    """In the card play, every deal that the rules allow is as likely as another."""

    def any_worlds(scene: worlds.Scene, seed: int, drawn: int, kept: int) -> worlds.Worlds:
        rows = worlds.sample(scene._replace(told=scene.told * 0), seed, kept)
        return worlds.Worlds(rows, np.full(len(rows), 1 / len(rows)))

    vars(cardplay)["likely_worlds"] = any_worlds


def without_solver() -> None:
    """Cards are tried only by playing the deals out."""
    vars(cardplay)["SOLVED_FROM"] = 0


def without_search() -> None:
    """The policy plays every card."""

    def by_hunch(outlook: cardplay.Outlook, cards: Ints, hunch: Figures) -> cardplay.Estimate:
        return cardplay.Estimate(hunch, np.zeros(len(cards)))

    vars(cardplay).update(_estimate=by_hunch, DRAWN=1, KEPT=worlds.JOBS)


PARTS: dict[str, Callable[[], None]] = {
    "bidding": without_bidding,
    "inference": without_inference,
    "solver": without_solver,
    "search": without_search,
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="+", choices=list(PARTS))
    for part in parser.parse_args().parts:
        PARTS[part]()
    return matador(["bot", "--level", "strong"])


if __name__ == "__main__":
    sys.exit(main())

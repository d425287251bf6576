"""Refit the medium Skat player: `python -m tools.train.skat_medium STEP…`.

The steps are cards, hands, null-cards and null-hands. Each plays with the present weights, fits
new ones and writes them, so steps can be repeated.
"""

import argparse
import json
import time
from collections.abc import Iterator
from random import Random

from game.ai.skat.heuristics.weights import PATH, tables
from game.logic.skat.cards import NULL
from tools.train.skat_medium import samples
from tools.train.skat_medium.fitting import fit
from tools.train.skat_medium.samples import Example

TRUMPS = "CSHDGGG"
"""The games of one round of hands."""


def cards(dice: Random) -> Iterator[Example]:
    for _ in range(6):
        yield from samples.card_examples(samples.bid_game(dice))
    yield from samples.card_examples(samples.pushed_ramsch(dice)[0])


def hands(dice: Random) -> Iterator[Example]:
    for _ in range(4):
        for trump in TRUMPS:
            yield from samples.declarer_examples(dice, trump)
        for _ in range(2):
            yield from samples.defender_examples(dice)
            yield from samples.ramsch_examples(dice)


def null_cards(dice: Random) -> Iterator[Example]:
    for _ in range(5):
        yield from samples.card_examples(samples.null_game(dice))


def null_hands(dice: Random) -> Iterator[Example]:
    for _ in range(20):
        yield from samples.declarer_examples(dice, NULL)


def main() -> None:
    steps = {"cards": cards, "hands": hands, "null-cards": null_cards, "null-hands": null_hands}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="+", choices=list(steps))
    parser.add_argument("--rounds", type=int, default=300, help="of self-play in each step")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    dice = Random(args.seed)
    gathered: dict[str, list[Example]] = {name: [] for name in steps}
    for name in args.steps:
        # The last steps' examples are kept, since the play has changed little since then.
        gathered[name] += [example for _ in range(args.rounds) for example in steps[name](dice)]
        tables().update(fit(gathered[name]))
        PATH.write_text(json.dumps(tables(), indent=1, sort_keys=True) + "\n", "utf-8")
        print(f"{name}: {len(gathered[name])} examples, {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()

"""What keeping the customs costs `strong`, in the plays of a duel's log that it defends.

Each choice is made with the customs and without. Where the cards differ, both are valued on new
samples. That is far less noisy than a duel, but it is the player's own estimate.
"""

import argparse
import json
import statistics
from collections.abc import Iterator
from pathlib import Path
from unittest.mock import patch

from game.ai.matches import estimate
from game.ai.skat import strong
from game.ai.skat.strong import customs
from game.logic.actions import Play
from tools.bench.skat_forecasts import choices_in


def costs(moves: str, seat: int) -> Iterator[float | None]:
    """For each choice of a card, the points given up, or None if the customs changed nothing."""
    for _, view, action in choices_in(moves):
        if view.seat == seat and isinstance(action, Play):
            customary = strong.weigh(view, 1)[0].action
            with patch.object(customs, "WORTH", 0.0):
                free = strong.weigh(view, 1)[0].action
                seeds = () if free == customary else (2, 3)
                values = [{v.action: v.score for v in strong.weigh(view, seed)} for seed in seeds]
            yield statistics.fmean(v[free] - v[customary] for v in values) if values else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("log", type=Path, help="of tools.bench.duel")
    lines = parser.parse_args().log.read_text().splitlines()
    plays = [play for line in lines for play in json.loads(line)["plays"]]
    defended = [play for play in plays if play["declarer"] not in (None, play["position"])]
    found = [list(costs(play["moves"], play["position"])) for play in defended]
    changed = [cost is not None for play in found for cost in play]
    mean, margin = estimate([sum(cost or 0 for cost in play) for play in found])
    print(f"The customs change {sum(changed)} of {len(changed)} choices in {len(found)} defences,")
    print(f"at a cost of {mean:.2f} ± {margin:.2f} points a defence")


if __name__ == "__main__":
    main()

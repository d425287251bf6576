"""The strong Skat player against itself: time and memory, and whether its chances come true."""

import argparse
import statistics
import sys
import time
from collections import defaultdict

from game.ai.skat import strong
from game.logic.actions import Refusal
from game.logic.log import Position, deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import PRESETS, rule_set

NAMING = ("declare", "lay-away")
"""The last of these phases in a deal holds the declarer's forecast."""


def play(position: Position, seconds: dict[str, list[float]]) -> tuple[float, bool] | None:
    """Play a deal out. The declarer's forecast and whether the game was won, if there was one."""
    forecast = None
    while (seat := position.deal.turn) is not None:
        view, prompt = position.view(seat), position.deal.prompt(seat)
        action = prompt.forced
        if action is None:
            start = time.process_time()
            best = strong.weigh(view, len(position.log.moves))[0]
            seconds[prompt.phase].append(time.process_time() - start)
            action, forecast = best.action, best.chance if prompt.phase in NAMING else forecast
        after = position.after(seat, action)
        if isinstance(after, Refusal):
            raise SystemExit(f"{action} was refused: {after.reason.key}")
        position = after
    result = position.deal.result
    return (forecast, bool(result.facts["won"])) if result and forecast is not None else None


def report(name: str, seconds: list[float]) -> None:
    mean, p95 = statistics.fmean(seconds), sorted(seconds)[len(seconds) * 95 // 100]
    print(
        f"{name:10}{len(seconds):6}  mean {mean:.3f} s, p95 {p95:.3f} s, max {max(seconds):.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10, help="for each preset")
    parser.add_argument("--preset", action="append", choices=list(PRESETS))
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    strong.warm_up()
    print(f"ready after {time.process_time():.1f} s of processor time")
    seconds: dict[str, list[float]] = defaultdict(list)
    games: list[tuple[float, bool] | None] = []
    for preset in args.preset or PRESETS:
        terms = PRESETS[preset]
        rules = rule_set(terms.game)
        for number in range(1, args.deals + 1):
            cards = shuffled(rules.pack, args.seed + len(games), number)
            games.append(play(deal_out(terms, rules.fresh_plan(terms, number), cards), seconds))
    for phase, times in seconds.items():
        report(phase, times)
    report("all", [each for times in seconds.values() for each in times])
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        print(f"peak memory {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")
    forecasts, wins = zip(*filter(None, games), strict=True)
    forecast, won = statistics.fmean(forecasts), statistics.fmean(wins)
    print(f"{len(wins)} games: {forecast:.1%} forecast, {won:.1%} won")


if __name__ == "__main__":
    main()

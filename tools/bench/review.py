"""How long the whole analysis of a deal takes through the worker, once `strong` is compiled."""

import argparse
import statistics
import time

from game.ai import matches
from game.ai.worker import Worker
from game.logic.games import GAMES
from game.logic.log import DealLog
from game.logic.terms import Terms
from game.scenes.review.analysis import Analysis

TICK = 1 / 30
"""The window looks for answers at least this often."""


def analyse(log: DealLog, worker: Worker) -> float:
    started, analysis = time.perf_counter(), Analysis(log, worker)
    while not analysis.done:
        analysis.update(-1)
        time.sleep(TICK)
    if analysis.failed:
        raise SystemExit("the analysis failed")
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=12)
    deals, worker = parser.parse_args().deals, Worker()
    for game in ("skat", "skruuvi"):
        worker.warm_up(game).result()
        played = matches.duplicate(Terms(game, deals), ["medium"] * GAMES[game].seats(()), seed=1)
        times = [analyse(d.position.log, worker) for d in played if d.position.view(0).tricks]
        mean, most = statistics.fmean(times), max(times)
        print(f"{game}: {len(times)} deals, mean {mean:.1f} s, longest {most:.1f} s")
    worker.close()


if __name__ == "__main__":
    main()

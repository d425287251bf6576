"""The time to update and draw a frame at 1920×1080: `python -m tools.bench.frames`.

Each game runs in a fresh process, so the first deal meets empty picture caches. Times are the
main thread's CPU time, which other programs on the machine do not lengthen. The computers'
thinking is left out, since the real program does it in another process.
"""

import argparse
import multiprocessing
import os
import tempfile
import time
from collections import defaultdict
from concurrent.futures import Future
from typing import TYPE_CHECKING, cast

from game.ai.worker import Inline, quick_move
from game.logic.actions import Action
from game.logic.events import DECK, Begun, Moved
from game.logic.terms import Terms
from game.logic.view import View
from game.scenes import starting
from game.scenes.preloading import Preloader
from tools.drive.driver import Driver

if TYPE_CHECKING:  # loading the table is part of what is measured
    from game.scenes.table import TableScene

KINDS = ("title", "opening", "dealing", "play", "effects", "at rest")
"""Opening is the tap on Play and the fade that follows. At rest, the loop draws no frame."""
OPENING = 0.25
FRAME = 1 / 60


class TimedThinker(Inline):
    def __init__(self) -> None:
        super().__init__()
        self.spent = 0.0

    def ask(self, level: str, view: View, seed: int, character: str = "") -> "Future[Action]":
        start = time.thread_time()
        answer = super().ask(level, view, seed, character)
        self.spent += time.thread_time() - start
        return answer

    def warm_up(self, game: str) -> "Future[bool]":
        """The real program compiles in another process, and `medium` needs nothing compiled."""
        return self.run(bool)


def _kind(table: "TableScene", age: float) -> str:
    """Dealing lasts from the shuffle until the last card has come to rest."""
    if age < OPENING:
        return "opening"
    if table.animations.effects.active or table.sheet:
        return "effects"
    last = table.view.events[-1] if table.view else None
    dealing = isinstance(last, Begun) or (isinstance(last, Moved) and last.source == DECK)
    return "dealing" if dealing and table.board.moving else "play"


def _answer(table: "TableScene") -> None:
    if table.seat.turn:
        table.seat.act(quick_move(table.seat.turn.view, 0))
    elif table.sheet and table.sheet.age > 4 and not table.seat.answered:
        table.sheet.go_on()


def measure(game: str, deals: int, size: tuple[int, int]) -> dict[str, list[float]]:
    """Milliseconds for each turn of the loop, by what was going on."""
    frames: dict[str, list[float]] = defaultdict(list)
    thinker = TimedThinker()
    with tempfile.TemporaryDirectory() as home:
        os.environ["MATADOR_HOME"] = home
        with Driver(size, thinker) as d:
            d.app.painting = True
            d.step()
            preloader = Preloader(d.ctx)
            d.app.layers.append(preloader)
            while not preloader.done:
                start = time.thread_time()
                d.step(FRAME)
                frames["title"].append(1000 * (time.thread_time() - start))
            opened, start = d.app.motion.now, time.thread_time()
            starting.play(d.ctx, Terms(game, 12 if game == "skruuvi" else 9), "medium", seed=1)
            d.step(FRAME)
            frames["opening"].append(1000 * (time.thread_time() - start - thinker.spent))
            table = cast("TableScene", d.scene)
            while not (table.sheet and table.sheet.age > 4 and len(table.state.outcomes) >= deals):
                _answer(table)
                thinker.spent, start = 0.0, time.thread_time()
                drawn = d.step(FRAME)
                spent = time.thread_time() - start - thinker.spent
                kind = _kind(table, d.app.motion.now - opened) if drawn else "at rest"
                frames[kind].append(1000 * spent)
    return dict(frames)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("games", nargs="*", default=["skat", "skruuvi"])
    parser.add_argument("--deals", type=int, default=2)
    args = parser.parse_args()
    print("game     frames of   count  median     p99   worst (ms)")
    for game in args.games:
        with multiprocessing.get_context("spawn").Pool(1) as pool:
            frames = pool.apply(measure, (game, args.deals, (1920, 1080)))
            pool.close()
            pool.join()
        for kind in KINDS:
            times = sorted(frames[kind])
            median, p99 = times[len(times) // 2], times[int(len(times) * 0.99)]
            figures = f"{len(times):7} {median:7.1f} {p99:7.1f} {times[-1]:7.1f}"
            print(f"{game:8} {kind:9} {figures}")


if __name__ == "__main__":
    main()

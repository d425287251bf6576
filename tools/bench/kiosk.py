"""The attract mode's CPU and memory: `python -m tools.bench.kiosk [PART…]`.

`cpu` opens a window; without a display, set `SDL_VIDEODRIVER=dummy`. The full soak is
`python -m tools.bench.kiosk soak --deals 2000`.
"""

import argparse
import operator
import os
import tempfile
import time
from pathlib import Path

from game.ai.worker import Worker
from game.scenes import kiosk
from game.scenes.context import Context
from game.scenes.kiosk.attract import AttractScene
from game.scenes.launch import launch
from game.store.kiosk import Choices
from game.ui.scene import Scene
from tools.drive.driver import Driver

SIZE = (1280, 720)


def _attract(ctx: Context) -> AttractScene:
    kiosk.install(ctx, Choices(pin="0000")).attract(seed=1)
    assert isinstance(ctx.app.scene, AttractScene)
    return ctx.app.scene


class _Stopwatch(Scene):
    """Ends the program after two rounds of the attract mode's acts."""

    def __init__(self, ctx: Context, attract: AttractScene) -> None:
        self._ctx = ctx
        self._limit = 2 * sum(act.seconds for act in attract.acts)
        self._start = self._clocks()

    def _clocks(self) -> tuple[float, float, float]:
        worker = self._ctx.worker.run(time.process_time).result()
        return time.perf_counter(), time.process_time(), worker

    def update(self, dt: float) -> bool:
        app = self._ctx.app
        if time.perf_counter() - self._start[0] > self._limit and app.running:
            wall, window, worker = map(operator.sub, self._clocks(), self._start)
            print(
                f"attract mode: window {window / wall:.1%} of a core, worker {worker / wall:.1%},"
                f" {app.frames / wall:.0f} fps  target 50%"
            )
            app.quit()
        return False


def cpu(size: tuple[int, int]) -> None:
    def begin(ctx: Context) -> None:
        ctx.worker.warm_up(Choices().games[0]).result()  # It compiles at the first start only.
        ctx.app.layers.append(_Stopwatch(ctx, _attract(ctx)))

    launch(begin, size, fullscreen=False)


def _megabytes() -> float:
    """Resident memory, where Linux tells it."""
    pages = Path("/proc/self/statm")
    return int(pages.read_text().split()[1]) * 4096 / 1e6 if pages.exists() else float("nan")


def _hurry(d: Driver, show: AttractScene) -> None:
    """Paint one frame for several events, and cut the pauses between them."""
    for _ in range(4):
        table = show.deal.table
        if not (table.director.queue or table.sheet):
            time.sleep(0.002)  # The worker is thinking.
        table.skip()
        show.deal.update(2.0)
    show.deal.left = show.deal.seconds
    d.step(0.1)


def _show_other_acts(d: Driver, show: AttractScene) -> None:
    show.next_act()
    while show.act is not show.deal:
        d.wait(0.3)
        show.next_act()


def soak(deals: int, warm_up: int, quick: bool) -> None:
    """The real scenes on a fast clock."""
    with Driver(SIZE, None if quick else Worker()) as d:
        show, before = _attract(d.ctx), 0.0
        d.ctx.change(speed=4.0)
        for deal in range(1, warm_up + deals + 1):
            d.app.painting = not quick or deal <= warm_up or deal % 5 == 0
            while show.deal.deals < deal:
                _hurry(d, show)
            if deal % 10 == 0:
                _show_other_acts(d, show)
            if not d.app.running:  # SDL turns SIGTERM into an event.
                return
            if deal == warm_up:
                before = _megabytes()
            if deal % 100 == 0:
                print(f"  {deal} deals: {_megabytes():.1f} MB, {d.app.frames} frames", flush=True)
        growth = _megabytes() - before
    print(f"{deals} deals after {warm_up}   {growth:+6.1f} MB, from {before:.0f}  target 10")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("parts", nargs="*", metavar="cpu|soak")
    parser.add_argument("--size", type=int, nargs=2, default=SIZE, help="of the window for cpu")
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--warm-up", type=int, default=60)
    parser.add_argument(
        "--quick",
        action="store_true",
        help="soak with no worker process, painting every fifth deal",
    )
    args = parser.parse_args()
    parts = {
        "soak": lambda: soak(args.deals, args.warm_up, args.quick),
        "cpu": lambda: cpu(tuple(args.size)),
    }
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MATADOR_HOME=home, MATADOR_LAN="loopback")
        for name in args.parts or ("cpu", "soak"):
            parts[name]()


if __name__ == "__main__":
    main()

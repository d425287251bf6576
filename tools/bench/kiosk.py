"""The attract mode's CPU and memory: `python -m tools.bench.kiosk [PART…]`.

`cpu` opens a window; without a display, set `SDL_VIDEODRIVER=dummy`. The full soak is
`python -m tools.bench.kiosk soak --deals 2000`.
"""

import argparse
import os
import tempfile
import time
from pathlib import Path

from game.ai.worker import Worker
from game.scenes import kiosk
from game.scenes.context import Context
from game.scenes.kiosk.attract import ACTS, AttractScene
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
    """Ends the program after one round of the attract mode's acts."""

    def __init__(self, ctx: Context) -> None:
        self._app = ctx.app
        self._wall, self._cpu = time.perf_counter(), time.process_time()

    def update(self, dt: float) -> bool:
        seconds = time.perf_counter() - self._wall
        if seconds > sum(ACTS.values()):
            share, rate = (time.process_time() - self._cpu) / seconds, self._app.frames / seconds
            print(f"attract mode, 1280×720   {share:6.0%} of a core at {rate:.0f} fps  target 50%")
            self._app.quit()
        return False


def cpu() -> None:
    def begin(ctx: Context) -> None:
        _attract(ctx)
        ctx.app.layers.append(_Stopwatch(ctx))

    launch(begin, SIZE, fullscreen=False)


def _megabytes() -> float:
    """Resident memory, where Linux tells it."""
    pages = Path("/proc/self/statm")
    return int(pages.read_text().split()[1]) * 4096 / 1e6 if pages.exists() else float("nan")


def _hurry(d: Driver, show: AttractScene) -> None:
    """Paint one frame for several events, and cut the pauses between them."""
    for _ in range(4):
        table = show.table
        if show.act == "play" and not (table.director.queue or table.sheet):
            time.sleep(0.002)  # The worker is thinking.
        table.skip()
        show.update(0.6 if table.sheet or show.act != "play" else 0.05)
    if show.table.director.queue or show.table.sheet:
        d.step(0.1)


def soak(deals: int, warm_up: int, quick: bool) -> None:
    """The real scenes on a fast clock."""
    with Driver(SIZE, None if quick else Worker()) as d:
        show, before = _attract(d.ctx), 0.0
        d.ctx.change(speed=4.0)
        for deal in range(1, warm_up + deals + 1):
            d.app.painting = not quick or deal <= warm_up or deal % 5 == 0
            while show.deals < deal:
                _hurry(d, show)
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
        "cpu": cpu,
    }
    if unknown := set(args.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(MATADOR_HOME=home, MATADOR_LAN="loopback")
        for name in args.parts or ("cpu", "soak"):
            parts[name]()


if __name__ == "__main__":
    main()

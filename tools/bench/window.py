"""Start-up, idle CPU and memory of the real program: `python -m tools.bench.window`.

Each figure comes from a fresh process that runs `main.py` with a probe in its loop. Without a
display, set `SDL_VIDEODRIVER=dummy`.
"""

import argparse
import json
import os
import random
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Generator
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from tools.bench.footprint import peak_megabytes

if TYPE_CHECKING:
    from pygame import Event

    from game.ui.app import App
    from game.ui.controls import Control

Figures: TypeAlias = dict[str, float]
Probe: TypeAlias = Generator[None, None, Figures]
"""It is resumed once in each turn of the loop."""

ROOT = Path(__file__).resolve().parents[2]
_MOVES = ("card.", "call.", "game.", "declare", "send", "next")
_TURN = ("card.", "call.")


def _pause(seconds: float) -> Generator[None, None, None]:
    end = time.perf_counter() + seconds
    while time.perf_counter() < end:
        yield


def _load(seconds: float) -> Generator[None, None, float]:
    """The percentage of a core that the process uses, with all its threads."""
    wall, cpu = time.perf_counter(), time.process_time()
    yield from _pause(seconds)
    return 100 * (time.process_time() - cpu) / (time.perf_counter() - wall)


def _start_up(app: "App") -> Probe:
    while not app.frames:
        yield
    return {"seconds": time.time() - float(os.environ["BENCH_STARTED"]), "cpu": time.process_time()}


def _title(app: "App") -> Probe:
    from game.scenes.title import LIVELY_SECONDS

    yield from _pause(3)
    lively = yield from _load(6)
    app.idle = LIVELY_SECONDS
    yield from _pause(3)
    return {"lively": lively, "resting": (yield from _load(8))}


def _offered(app: "App", prefixes: tuple[str, ...]) -> "list[Control]":
    return [c for c in app.ui.controls if c.enabled and c.focusable and c.name.startswith(prefixes)]


def _table(app: "App") -> Probe:
    while not _offered(app, _TURN):
        yield
    yield from _pause(4)
    waiting = yield from _load(10)
    app.motion.speed, dice = 2.5, random.Random(1)
    for _ in range(160):
        if (moves := _offered(app, _MOVES)) and (tap := dice.choice(moves).on_tap):
            tap()
            app.redraw()
        yield from _pause(0.25)
    return {"waiting": waiting, "megabytes": peak_megabytes()}


PROBES: dict[str, Callable[["App"], Probe]] = {"start": _start_up, "title": _title, "table": _table}


def _run_probed(name: str, arguments: list[str]) -> None:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    from game.ui.app import App

    step, probes = App.step, list[Probe]()

    def probed(app: App, elapsed: float, events: "list[Event]") -> bool:
        probes[:] = probes or [PROBES[name](app)]
        try:
            next(probes[0])
        except StopIteration as end:
            print(json.dumps(end.value), flush=True)
            app.quit()
        return step(app, elapsed, events)

    App.step = probed  # type: ignore[method-assign, assignment]
    sys.argv = ["main.py", *arguments]
    runpy.run_path(str(ROOT / "main.py"), run_name="__main__")


def measure(probe: str, *arguments: str) -> Figures:
    with tempfile.TemporaryDirectory() as home:
        extra = {"MATADOR_HOME": home, "MATADOR_LAN": "loopback", "BENCH_STARTED": str(time.time())}
        command = [sys.executable, "-m", "tools.bench.window", "--probe", probe, *arguments]
        output = subprocess.check_output(command, cwd=ROOT, env=os.environ | extra, timeout=300)
    figures: Figures = json.loads(output)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0], allow_abbrev=False)
    parser.add_argument("--probe", choices=PROBES, help=argparse.SUPPRESS)
    parser.add_argument("--window", default="1920x1080", metavar="WxH")
    parser.add_argument("--table", default="skat", metavar="GAME")
    args, rest = parser.parse_known_args()
    if args.probe:
        _run_probed(args.probe, rest)
        return
    size = ("--size", args.window)
    starts = [measure("start", *size) for _ in range(6)][1:]
    seconds, cpu = (statistics.median(run[key] for run in starts) for key in ("seconds", "cpu"))
    print(f"title on screen       {seconds:6.2f} s ({cpu:.2f} s of CPU, median of 5)")
    title = measure("title", *size)
    print(f"title, cards moving   {title['lively']:6.1f} % of a core")
    print(f"title, at rest        {title['resting']:6.1f} %")
    table = measure("table", "play", "--game", args.table, "--seed", "1", *size)
    print(f"waiting for a player  {table['waiting']:6.1f} %")
    print(f"window process, peak  {table['megabytes']:6.0f} MB")


if __name__ == "__main__":
    main()

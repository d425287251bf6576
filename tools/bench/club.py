"""Measures a club whose tables all play on screens, over loopback, with every action saved.

    python -m tools.bench.club [--tables 3 25] [--guests phones] [--computers 5] [--level strong]

The guests are in a process of their own, on the same cores. Each size is measured in a fresh
process, so that its memory is its own.
"""

import argparse
import multiprocessing
import os
import statistics
import tempfile
import time
from contextlib import closing
from urllib.parse import urlsplit

from game.ai.player import LEVELS
from game.ai.worker import Worker
from game.club.club import Club
from game.logic.club.evening import Programme
from tools.bench.club_guests import Timings, attend
from tools.bench.footprint import peak_megabytes
from tools.drive.club_rig import done, hosted_club

_SETTLING = 3.0


def _start(club: Club, computers: int) -> None:
    """Two guests at each of the last tables give their chairs to computers, and look on."""
    done(club.draw())
    tables = len(club.evening.series[0].tables)
    for index in range(tables - computers, tables):
        for place in (1, 3):
            done(club.seat(index, place, None))
    done(club.start())


def _spread(times: list[float]) -> str:
    if len(times) < 2:
        return "none"
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    figures = (1000 * taken for taken in (cuts[49], cuts[98], max(times)))
    return "median {:.1f} ms, p99 {:.1f} ms, most {:.0f} ms".format(*figures) + f" of {len(times)}"


def measure(tables: int, args: argparse.Namespace) -> None:
    spawn, computers = multiprocessing.get_context("spawn"), min(args.computers, tables // 3)
    with tempfile.TemporaryDirectory() as home, closing(Worker(wait_for_strong=True)) as worker:
        if args.level == "strong":
            worker.warm_up("skat").result()
        os.environ["MATADOR_HOME"] = home
        worker.run(peak_megabytes).result()
        with closing(hosted_club(worker)) as hosted:
            done(
                hosted.do(
                    lambda club: club.begin(
                        Programme(level=args.level, duplicate=args.duplicate), 1
                    )
                )
            )
            hosted.listen(discovery_ports=[0])
            phones = args.guests == "phones"
            port = urlsplit(hosted.urls[0]).port if phones else hosted.addresses[0].port
            pipe, theirs = spawn.Pipe()
            guests = spawn.Process(
                target=attend, args=(port, phones, 4 * tables, args.seconds, theirs)
            )
            guests.start()
            theirs.close()
            while len(hosted.overview.connected) < 4 * tables and guests.is_alive():
                time.sleep(0.1)
            hosted.do(lambda club: _start(club, computers))
            time.sleep(_SETTLING)
            pipe.send("go")
            began = time.process_time()
            timings: Timings = pipe.recv()
            busy = (time.process_time() - began) / args.seconds
            guests.join()
            memory = peak_megabytes(), worker.run(peak_megabytes).result()
    order = sorted(timings.actions)
    people, mixed = order[: len(order) - computers], order[len(order) - computers :]
    print(f"{tables} tables, {4 * tables} {args.guests}, {args.seconds:.0f} s, {len(order)} moving")
    print("  action to table:", _spread([t for table in people for t in timings.actions[table]]))
    if mixed:
        print(
            "  … beside computers:", _spread([t for table in mixed for t in timings.actions[table]])
        )
        print(
            f"  a {args.level} computer's move:",
            _spread([t for table in mixed for t in timings.computers[table]]),
        )
    print(
        f"  host: {busy:.0%} of a core, {memory[0]:.0f} MB; worker: {memory[1]:.0f} MB", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tables", type=int, nargs="+", default=[3, 25])
    parser.add_argument("--guests", choices=("phones", "desktops"), default="phones")
    parser.add_argument("--computers", type=int, default=0, help="tables with two; a third at most")
    parser.add_argument("--level", choices=LEVELS, default="medium")
    parser.add_argument("--duplicate", action="store_true")
    parser.add_argument("--seconds", type=float, default=30)
    args = parser.parse_args()
    os.environ["MATADOR_LAN"] = "loopback"
    for tables in args.tables:
        process = multiprocessing.get_context("spawn").Process(target=measure, args=(tables, args))
        process.start()
        process.join()


if __name__ == "__main__":
    main()

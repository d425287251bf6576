"""The Skat solver's nodes and processor time on a file of declared games."""

import argparse
import os
import re
import statistics
import time
from pathlib import Path

from game.ai.skat.solver import Solver, warm_up
from game.cli.solve import first_lead
from game.logic import records

NODES, MILLISECONDS = 100_000, 6
"""The targets for "61 or not"."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    folder = Path(os.environ.get("MATADOR_RECORDS", "."))
    parser.add_argument("file", nargs="?", type=Path, default=folder / "solver-positions.sgf")
    path = parser.parse_args().file
    if not path.is_file():
        parser.error(f"no file {path}: name one, or its folder in MATADOR_RECORDS")
    lines = path.read_text(encoding="utf-8").splitlines()
    views = [first_lead(records.read(line).position.log) for line in lines]
    stated = [re.search(r"best play: (\d+)", line) for line in lines]
    warm_up()
    for question in ("61 or not", "full value"):
        nodes, seconds, right = [], [], 0
        for view, answer in zip(views, stated, strict=True):
            if view is None or answer is None:
                parser.error("every record needs a trump game and CO[best play: POINTS]")
            solver, start = Solver(view), time.process_time()
            if question == "full value":
                right += solver.points() == int(answer[1])
            else:
                right += solver.reaches(61) == (int(answer[1]) >= 61)
            seconds.append(time.process_time() - start)
            nodes.append(solver.nodes)
        print(
            f"{question}: {right} of {len(lines)} right; "
            f"nodes mean {statistics.fmean(nodes):,.0f}, median {statistics.median(nodes):,.0f}; "
            f"ms mean {1e3 * statistics.fmean(seconds):.1f}, "
            f"median {1e3 * statistics.median(seconds):.1f}"
        )
    print(f"targets for 61 or not: means of at most {NODES:,} nodes and {MILLISECONDS} ms")


if __name__ == "__main__":
    main()

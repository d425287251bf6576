"""`solve`: best play with open cards, from the first lead of each Skat record."""

import argparse
import time

from game.ai.skat.solver import Solver, warm_up
from game.cli.options import complain, print_json, whole_number
from game.cli.replay import add_files, for_each_record
from game.logic.events import ALL_SEEING
from game.logic.games import GAMES
from game.logic.log import DealLog, positions
from game.logic.records import Record
from game.logic.skat.cards import ALL_POINTS, NULL
from game.logic.view import View


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument(
        "--target",
        type=whole_number(0, ALL_POINTS),
        metavar="N",
        help="ask only whether the declarer reaches so many card points",
    )
    parser.add_argument("--json", action="store_true", help="print one object for each record")


def run(args: argparse.Namespace) -> int:
    others = []

    def show(record: Record) -> None:
        if GAMES[record.position.log.terms.game].family != "skat":
            others.append(record.id)
            complain(f"record {record.id} is not a Skat deal")
            return
        line = {"id": record.id, **solved(record.position.log, args.target)}
        if args.json:
            print_json(line)
        else:
            print(_in_words(line))

    return max(for_each_record(args.files, show), 1 if others else 0)


def solved(log: DealLog, target: int | None) -> dict[str, object]:
    """The keys of a `--json` line. The answer is None for a deal in which nobody declared."""
    view = first_lead(log)
    key = "points" if target is None else "reached"
    if view is None or view.contract is None or view.contract.declarer is None:
        return {key: None, "nodes": 0, "seconds": 0.0}
    null = view.contract.code[0] == NULL
    warm_up()
    solver, start = Solver(view), time.perf_counter()
    if null:
        answer: dict[str, object] = {"reached": solver.wins_null()}
    else:
        answer = {key: solver.points() if target is None else solver.reaches(target)}
    return {**answer, "nodes": solver.nodes, "seconds": round(time.perf_counter() - start, 6)}


def first_lead(log: DealLog) -> View | None:
    for position in positions(log):
        turn = position.deal.turn
        if turn is not None and position.deal.prompt(turn).playable:
            return position.view(ALL_SEEING)
    return None


def _in_words(line: dict[str, object]) -> str:
    answer = line.get("points", line.get("reached"))
    if answer is None:
        return f"{line['id']:>8}  no game to solve"
    said = f"{answer} points" if "points" in line else ("reached" if answer else "not reached")
    return f"{line['id']:>8}  {said:12}{line['nodes']:>12,} nodes{line['seconds']:9.3f} s"

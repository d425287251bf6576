"""`replay`: play records through the rules and work out each result from the moves alone."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from game.cli.options import complain, print_json
from game.logic.records import Record, format_of
from game.store.record_files import BadRecord, read_entries
from game.words import english


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="plain, .gz or .bz2")
    parser.add_argument("--json", action="store_true", help="print one object for each record")


def run(args: argparse.Namespace) -> int:
    return for_each_record(args.files, _print_json if args.json else _print_line)


def for_each_record(paths: Sequence[Path], show: Callable[[Record], None]) -> int:
    """Show the good records and report the bad ones. Returns the exit status."""
    status = 0
    total = sum(path.stat().st_size for path in paths if path.is_file())
    with tqdm(total=total or None, unit="B", unit_scale=True, disable=None, leave=False) as bar:
        shares_terminal = not bar.disable and sys.stdout.isatty()
        for path in paths:
            for item in read_entries(path, bar.update):
                if shares_terminal:
                    bar.clear()
                bad = item if isinstance(item, BadRecord) else None
                if not isinstance(item, BadRecord):
                    show(item.record)
                    if item.record.dispute:
                        bad = BadRecord(path, item.line, item.record.dispute)
                if bad:
                    bar.clear()
                    complain(str(bad))
                    status = 1
                if shares_terminal:
                    bar.refresh()
    return status


def _print_json(record: Record) -> None:
    print_json(format_of(record.position.log).report(record))


def _print_line(record: Record) -> None:
    line = f"{record.id:>8}  {record.end:10}"
    if result := record.position.deal.result:
        names = [name or f"seat {seat}" for seat, name in enumerate(record.names)]
        scores = "".join(f"{score:+6}" for score in result.scores)
        line += f"{scores}  {english.at_table(names, None)(result.headline)}"
    print(line.rstrip())

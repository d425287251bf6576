"""`replay`: play records through the rules and work out each result from the moves alone."""

import argparse
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from game.cli.options import complain, expanded, print_json
from game.logic.records import Record, format_of
from game.store.record_files import BadRecord, read_located
from game.store.unpacking import files
from game.words import english


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_files(parser)
    parser.add_argument("--json", action="store_true", help="print one object for each record")


def add_files(parser: argparse.ArgumentParser) -> None:
    kinds = "records: plain, .gz, .bz2, .xz, .zip or a folder"
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=kinds)


def run(args: argparse.Namespace) -> int:
    return for_each_record(args.files, _print_json if args.json else _print_line)


def for_each_record(paths: Sequence[Path], show: Callable[[Record], None]) -> int:
    """Show the good records and report the bad ones. Returns the exit status."""
    status, paths = 0, expanded(paths)
    total = sum(file.stat().st_size for path in paths for file in files(path) if file.is_file())
    with tqdm(total=total or None, unit="B", unit_scale=True, disable=None, leave=False) as bar:
        shares_terminal = not bar.disable and sys.stdout.isatty()
        for path in paths:
            for item in read_located(path, bar.update):
                if shares_terminal:
                    bar.clear()
                bad = item if isinstance(item, BadRecord) else None
                if not isinstance(item, BadRecord):
                    show(item.record)
                    if item.record.dispute:
                        bad = BadRecord(item.path, item.line, item.record.dispute)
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

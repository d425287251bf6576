"""`review`: open a file's records in the review screen."""

import argparse
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.options import add_window, complain
from game.cli.window import open_window
from game.store.record_files import BadRecord, read_records

if TYPE_CHECKING:
    from game.scenes.context import Context


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="Skat or Skruuvi records")
    add_window(parser)


def run(args: argparse.Namespace) -> int:
    records, bad = read_records(args.file), []
    for first in records:
        if not isinstance(first, BadRecord):
            break
        complain(str(first))
        bad.append(first)
    else:
        return 1

    def begin(ctx: "Context") -> None:
        from game.scenes.review import review_records

        review_records(ctx, args.file.name, chain(bad, [first], records))

    return open_window(args, begin)

"""`play`: straight to a table against computers."""

import argparse
from typing import TYPE_CHECKING

from game.cli.options import add_level, add_terms, add_window, terms_from
from game.cli.window import open_window

if TYPE_CHECKING:
    from game.scenes.context import Context


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_terms(parser)
    add_level(parser)
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed deals the same cards")
    add_window(parser)


def run(args: argparse.Namespace) -> int:
    terms = terms_from(args)

    def sit_down(ctx: "Context") -> None:
        from game.scenes.starting import play

        play(ctx, terms, args.level, args.seed)

    return open_window(args, sit_down)

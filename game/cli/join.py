"""`join`: sit down at a LAN table, in a window or as a computer player."""

import argparse
import secrets
from contextlib import closing
from typing import TYPE_CHECKING

from game.ai.player import LEVELS
from game.ai.worker import checked_move
from game.cli import lan_options, options
from game.cli.options import CommandError, UsageError
from game.cli.reporting import WAKE, Reporter
from game.cli.window import open_window
from game.net.addresses import Address, typed_address
from game.net.guest import Visit
from game.net.joining import Joined
from game.table.connection import TableState
from game.table.requests import Act, Back, Leave, Ready, Request
from game.words import english

if TYPE_CHECKING:
    from game.scenes.context import Context

_FIRST_PATIENCE = 3.0
"""So that a script can start a host and its guests together."""
_PATIENCE = 60.0


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("address", type=_address, metavar="ADDRESS[:PORT]")
    add("--name", type=lan_options.name)
    add("--pin", type=lan_options.pin, default="", help="if the table has one")
    add("--watch", action="store_true", help="take no seat")
    add("--bot", choices=LEVELS, help="no window: a computer of this level plays one session")
    add("--json", action="store_true", help="with --bot: one line for each finished deal")
    add(
        "--wait",
        type=lan_options.seconds,
        metavar="SECONDS",
        help=f"with --bot: how long to try a host that does not answer; default: "
        f"{_FIRST_PATIENCE:.0f} at first, {_PATIENCE:.0f} once seated",
    )
    options.add_window(parser)


def run(args: argparse.Namespace) -> int:
    if not args.bot:
        if args.json or args.wait is not None:
            raise UsageError("--json and --wait need --bot")
        return _run_window(args)
    visit = Visit(
        args.address,
        args.name or "Bot",
        args.pin,
        args.watch,
        recaps=True,
        first_patience=_FIRST_PATIENCE if args.wait is None else args.wait,
        patience=_PATIENCE if args.wait is None else args.wait,
    )
    with closing(Joined(visit)) as joined:
        _play(joined, args.bot, Reporter(args.json))
    return 0


def _run_window(args: argparse.Namespace) -> int:
    def first(ctx: "Context") -> None:
        from game.scenes.lan import join_table

        join_table(ctx, args.address, args.name, args.pin, args.watch)

    return open_window(args, first)


def _play(joined: Joined, level: str, reporter: Reporter) -> None:
    answered: TableState | None = None
    while True:
        for message in joined.wait(WAKE):
            reporter.take(message)
            if _is_over(reporter.state):
                joined.send(Leave())
                reporter.print_standings()
                return
        state = reporter.state
        if state.closed:
            raise CommandError(english(state.closed.reason))
        if _is_away(state):
            joined.send(Back())
        # A rejoin brings a new view, and so a new answer if the first one was lost.
        if (not answered or answered.view is not state.view) and (answer := _answer(state, level)):
            answered = state
            joined.send(answer)


def _is_over(state: TableState) -> bool:
    """At a club, the end of a session is followed by the next table."""
    club = state.room.club if state.room else None
    return club.over if club else state.finished


def _answer(state: TableState, level: str) -> Request | None:
    if state.view and state.view.result:
        return Ready(state.state)
    if state.view and state.prompt and state.prompt.to_act:
        return Act(state.state, checked_move(level, state.view, secrets.randbelow(2**31)))
    return None


def _is_away(state: TableState) -> bool:
    room = state.room
    if room is None or room.place is None or state.reconnecting:
        return False
    return room.players[room.place].presence == "away"


def _address(text: str) -> Address:
    if address := typed_address(text):
        return address
    raise argparse.ArgumentTypeError(f"{text!r} is not an address such as 192.168.1.20:47320")

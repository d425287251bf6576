"""`host`: open a LAN table, in a window or headless."""

import argparse
import time
from contextlib import closing
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.ai.worker import Thinker, Worker
from game.cli import lan_options, options
from game.cli.options import CommandError, UsageError, whole_number
from game.cli.reporting import WAKE, Reporter, progress
from game.cli.window import open_window
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.net.hosting import CannotHostError, Hosted
from game.net.limits import PORT, WEB_PORTS
from game.store.database import Database
from game.store.saves import Saves
from game.table.connection import TableState
from game.table.ledger import Ledger
from game.table.requests import Ready, Rename, Start
from game.table.saving import IN_USE, Kept, load, look_at
from game.table.seating import automatic_seating, new_seating
from game.words import english

if TYPE_CHECKING:
    from game.scenes.context import Context

_SAVES_SEARCHED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_terms(parser)
    options.add_level(parser)
    add = parser.add_argument
    add("--name", type=lan_options.name, help="the host's name at the table")
    add("--port", type=whole_number(0, 65535), metavar="P", help=f"default: {PORT}; 0 is any")
    add("--bind", type=lan_options.own_address, metavar="ADDRESS", help="default: every address")
    phones = parser.add_mutually_exclusive_group().add_argument
    phones(
        "--web-port",
        type=whole_number(0, 65535),
        metavar="P",
        help=f"for phones; default: the first free one from {WEB_PORTS[0]}; 0 is any",
    )
    phones("--no-phones", action="store_true", help="do not serve the table to browsers")
    add("--shared-screen", action="store_true", help="take no seat, and show only what is public")
    add("--voice", action="store_true", help="allow push-to-talk")
    add("--pin", type=lan_options.pin, help="newcomers must give it")
    add(
        "--grace",
        type=lan_options.seconds,
        metavar="SECONDS",
        help="until a computer plays for a guest who has dropped out; default: 30",
    )
    add(
        "--turn-clock",
        type=lan_options.seconds,
        metavar="SECONDS",
        help="until a computer plays for somebody who does not move; default: 0, never",
    )
    which = parser.add_mutually_exclusive_group().add_argument
    which(
        "--continue", action="store_true", dest="resume", help="the last saved table of this game"
    )
    which("--new", action="store_true", help="a new table, where --headless would continue one")
    add("--headless", action="store_true", help="no window and no seat; one session, then exit")
    add("--guests", type=whole_number(0), metavar="N", help="with --headless: start when N sit")
    add("--json", action="store_true", help="with --headless: one line for each finished deal")
    options.add_window(parser)


def run(args: argparse.Namespace) -> int:
    terms = options.terms_from(args)
    if not args.headless:
        if args.guests is not None or args.json:
            raise UsageError("--guests and --json need --headless")
        return _run_window(args, terms)
    if args.shared_screen:
        raise UsageError("--shared-screen needs a window, and --headless has none")
    seats = GAMES[terms.game].seats(terms.rules)
    if args.guests is None or args.guests > seats:
        raise UsageError(f"--headless needs --guests N, from 0 to {seats} for this game")
    if args.port is None:
        args.port = PORT
    with closing(Worker(wait_for_strong=True)) as worker, closing(Database()) as database:
        if args.level == "strong":
            worker.warm_up(terms.game)
        hosted = _open(args, terms, args.name or "Host", worker, Saves(database))
        with closing(hosted):
            listed = ", ".join(f"{host}:{port}" for host, port in hosted.addresses())
            progress(f"The table is open at {listed}.")
            _announce_page(hosted)
            _attend(hosted, args.guests, Reporter(args.json))
    return 0


def _run_window(args: argparse.Namespace, terms: Terms) -> int:
    def first(ctx: "Context") -> None:
        from game.scenes.lan import LobbyScene
        from game.scenes.naming import with_name

        ctx.worker.warm_up(terms.game)
        hosted = _open(args, terms, args.name or ctx.name, ctx.worker, ctx.saves)
        _announce_page(hosted)
        ctx.push(LobbyScene(ctx, hosted))
        if not (args.name or args.resume or ctx.settings.name):
            with_name(ctx, lambda: hosted.send(Rename(ctx.name)))

    return open_window(args, first)


def _announce_page(hosted: Hosted) -> None:
    for url in hosted.urls():
        progress(f"Phones open {url}")


def _open(
    args: argparse.Namespace, terms: Terms, name: str, thinker: Thinker, saves: Saves
) -> Hosted:
    if args.shared_screen:
        seating = automatic_seating(terms, name, args.level)
    else:
        seating = new_seating(terms, name, args.level, None if args.headless else 0)
    ledger, logs = _saved(args, terms, saves) or Kept(Ledger(terms, seating), [])
    given = {key: getattr(args, key) for key in ("grace", "turn_clock")}
    ledger.options = replace(ledger.options, **{k: v for k, v in given.items() if v is not None})
    ledger.options = replace(ledger.options, voice=args.voice or ledger.options.voice)
    ledger.pin = ledger.pin if args.pin is None else args.pin
    ledger.headless = args.headless
    ledger.seating.host.automatic |= args.shared_screen
    try:
        hosted = Hosted(
            ledger,
            thinker,
            saves,
            logs,
            port=args.port,
            bind=args.bind,
            web_port=args.web_port,
            phones=not args.no_phones,
        )
    except CannotHostError as error:
        raise CommandError(english(error.reason)) from None
    if logs:
        progress(f"Continuing the saved table at deal {logs[-1].plan.number}; --new starts afresh.")
    return hosted


def _saved(args: argparse.Namespace, terms: Terms, saves: Saves) -> Kept | None:
    """A headless host that is started again in the same way picks up where it was stopped."""
    if args.new or not (args.resume or args.headless):
        return None
    for header in saves.headers(finished=False, limit=_SAVES_SEARCHED):
        same = header.terms.game == terms.game if args.resume else header.terms == terms
        seatless = args.headless or args.shared_screen
        if header.lan and same and (header.place is None or not seatless):
            kept = look_at(saves, header.id)
            if isinstance(kept, Kept):
                if not (args.resume or (kept.ledger.headless and kept.ledger.port == args.port)):
                    continue
                kept = load(saves, header.id)
            if isinstance(kept, Kept):
                return kept
            if kept == IN_USE:
                raise CommandError(english(kept))
            progress(english(kept))
    if args.resume:
        raise CommandError(f"there is no saved LAN table of {terms.game} to continue")
    return None


def _attend(hosted: Hosted, guests: int, reporter: Reporter) -> None:
    """Do what a host at the window would: start, go on after each deal, and see everybody off."""
    first_back: float | None = None
    answered = None
    while not _all_done(reporter.state):
        for message in hosted.wait(WAKE):
            reporter.take(message)
        room, state = reporter.state.room, reporter.state.state
        if room is None:
            continue
        here = sum(player.presence == "here" for player in room.players)
        if room.gathering and here:
            first_back = first_back or time.monotonic()
            if time.monotonic() - first_back >= room.options.grace:
                hosted.send(Start())
        if room.stage == "lobby" and here >= guests and answered is None:
            answered = state
            hosted.send(Start())
        elif room.stage == "between" and answered != state:
            answered = state
            hosted.send(Ready(state))
    reporter.print_standings()


def _all_done(state: TableState) -> bool:
    """A guest who dropped out at the very end has the grace time to learn the result."""
    players = state.room.players if state.room else ()
    return state.finished and all(player.presence != "missing" for player in players)

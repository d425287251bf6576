"""`club`: the organiser's screen, or an evening that runs by itself."""

import argparse
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from msgspec.structs import replace

from game.ai.player import LEVELS
from game.ai.worker import Worker
from game.cli import lan_options, options
from game.cli.options import CommandError, UsageError, print_json, whole_number
from game.cli.reporting import WAKE, progress, show
from game.cli.standings import print_placing
from game.cli.window import open_window
from game.club import unattended
from game.club.club import Club
from game.club.screens import FinishedDeal, saved_deals
from game.logic.club.evening import MOST_PLAYERS, Programme
from game.logic.club.sheet import sheet_of
from game.logic.club.tables import club_games
from game.logic.events import WATCHER
from game.logic.log import replay
from game.logic.result import Outcome
from game.logic.summary import summary
from game.logic.text import Text
from game.net.club.hosting import HostedClub, Ports
from game.net.limits import PORT, WEB_PORTS
from game.net.serving import CannotHostError
from game.store.club.store import ClubStoreError
from game.words import english

if TYPE_CHECKING:
    from game.scenes.context import Context

if TYPE_CHECKING:
    pass

_HEADLESS_ONLY = (
    "game",
    "guests",
    "series",
    "deals",
    "duplicate",
    "seed",
    "level",
    "rule",
    "json",
    "new",
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add, port = parser.add_argument, whole_number(0, 65535)
    add("--port", type=port, metavar="P", help=f"default: {PORT}; 0 is any")
    add("--bind", type=lan_options.own_address, metavar="ADDRESS", help="default: every address")
    phones = parser.add_mutually_exclusive_group().add_argument
    phones(
        "--web-port",
        type=port,
        metavar="P",
        help=f"default: the first free one from {WEB_PORTS[0]}",
    )
    phones("--no-phones", action="store_true", help="do not serve the evening to browsers")
    add("--pin", type=lan_options.pin, help="newcomers must give it")
    add(
        "--grace",
        type=lan_options.seconds,
        default=30.0,
        metavar="SECONDS",
        help="until a computer plays for a guest who has dropped out; default: 30",
    )
    add = parser.add_argument_group("an evening with no window").add_argument
    add("--headless", action="store_true", help="play one evening on screens, then exit")
    add("--game", choices=club_games())
    add("--guests", type=whole_number(1, MOST_PLAYERS), metavar="N", help="start when N have come")
    add("--series", type=whole_number(1), metavar="S", help="default: 2")
    add(
        "--deals",
        type=whole_number(1),
        metavar="D",
        help="at each table; default: 48 of Skat at four, 36 at three, 12 of Skruuvi",
    )
    add("--rule", action="append", metavar="NAME", help="as for host; may be repeated")
    add(
        "--duplicate",
        action="store_true",
        help="the same cards at every table, ranked by comparison",
    )
    add("--seed", type=int, metavar="N", help="for the draw and the cards")
    add("--level", choices=LEVELS, help="of the computers; default: medium")
    add("--json", action="store_true", help="one line for each finished deal, then the standings")
    add("--new", action="store_true", help="a new evening, where one would be continued")
    options.add_window(parser)


def run(args: argparse.Namespace) -> int:
    try:
        return _run_headless(args) if args.headless else _run_window(args)
    except (ClubStoreError, CannotHostError) as error:
        raise CommandError(english(error.reason)) from None


def _ports(args: argparse.Namespace) -> Ports:
    return Ports(args.bind, args.port, args.web_port, not args.no_phones)


def _run_window(args: argparse.Namespace) -> int:
    for name in _HEADLESS_ONLY:
        if (given := getattr(args, name)) is not None and given is not False:
            raise UsageError(
                f"--{name} needs --headless; in the window, the evening is set up there"
            )

    def first(ctx: "Context") -> None:
        from game.scenes.club import ClubScene

        hosted = HostedClub(ctx.worker, _ports(args), args.grace)
        ctx.push(ClubScene(ctx, hosted, args.pin))

    return open_window(args, first)


def _programme(args: argparse.Namespace) -> Programme:
    if args.game is None or args.guests is None:
        raise UsageError("--headless needs --game G and --guests N")
    programme = replace(
        Programme.usual(args.game),
        rules=tuple(dict.fromkeys(args.rule or ())),
        series=args.series or 2,
        duplicate=args.duplicate,
        level=args.level or "medium",
    )
    if args.deals:
        programme = replace(programme, deals=args.deals, deals_at_three=args.deals)
    if reason := programme.objection:
        raise UsageError(english(reason))
    return programme


def _run_headless(args: argparse.Namespace) -> int:
    programme = _programme(args)
    args.port = PORT if args.port is None else args.port
    news: SimpleQueue[FinishedDeal | Text] = SimpleQueue()

    def each_tick(club: Club) -> None:
        if refusal := unattended.advance(club, args.guests):
            news.put(refusal)

    with closing(Worker(wait_for_strong=True)) as worker:
        if programme.level == "strong":
            worker.warm_up(programme.game)
        with closing(HostedClub(worker, _ports(args), args.grace)) as hosted:
            earlier = hosted.do(lambda club: _open(club, args, programme, news))
            hosted.listen(args.guests, each_tick)
            progress(f"The club is open at {', '.join(f'{h}:{p}' for h, p in hosted.addresses)}.")
            for url in hosted.urls:
                progress(f"Phones open {url}")
            for deal in earlier:
                _report(deal, args.json)
            _attend(hosted, news, args)
    return 0


def _open(
    club: Club,
    args: argparse.Namespace,
    programme: Programme,
    news: "SimpleQueue[FinishedDeal | Text]",
) -> list[FinishedDeal]:
    """An evening that is started again in the same way picks up. Returns its deals so far."""
    saved = [
        evening
        for evening in club.store.evenings()
        if evening.headless and evening.series and not evening.over and not args.new
        if (evening.programme, evening.port) == (programme, args.port)
        and args.seed in (None, evening.seed)
    ]
    if saved:
        club.resume(saved[-1])
        refusal = None if args.pin is None else club.change(pin=args.pin)
        progress(
            f"Continuing the saved evening in series {len(saved[-1].series)}; --new starts afresh."
        )
    else:
        refusal = club.begin(programme, args.seed, args.pin or "", headless=True)
    if refusal:
        raise CommandError(english(refusal))
    club.lists.on_deal = news.put
    return list(_deals_so_far(club))


def _deals_so_far(club: Club) -> Iterator[FinishedDeal]:
    for series, one in enumerate(club.evening.series):
        for index in range(len(one.tables)):
            yield from saved_deals(club.store.saves, club.evening, series, index, club.roster.names)


def _attend(
    hosted: HostedClub, news: "SimpleQueue[FinishedDeal | Text]", args: argparse.Namespace
) -> None:
    """Report to the end. A guest who dropped out just then has the grace time to learn it."""
    ended: float | None = None
    told: set[int] = set()
    while True:
        with suppress(Empty):
            while item := news.get(timeout=WAKE if ended is None else 0.05):
                if isinstance(item, Text):
                    raise CommandError(english(item))
                _report(item, args.json)
        overview, shown = hosted.do(
            lambda club: (club.overview(), hosted.venue and hosted.venue.all_shown)
        )
        assert overview.evening
        if overview.evening.over and news.empty():
            ended = ended or time.monotonic()
            told |= overview.connected
            awaited = set(overview.evening.present) & set(overview.evening.seals.values())
            if shown and (awaited <= told or time.monotonic() - ended >= args.grace):
                break
    for placing in overview.standings:
        total = (
            int(placing.total) if placing.total.denominator == 1 else round(float(placing.total), 2)
        )
        print_placing(placing.place, overview.name(placing.member), total, placing.foot, args.json)


def _report(deal: FinishedDeal, as_json: bool) -> None:
    view, log = replay(deal.log).view(WATCHER), deal.log
    assert view.result
    scores = list(view.result.scores)
    if (sheet := sheet_of(log.terms, [Outcome(log.plan, view.result)], tournament=True)).tournament:
        scores = [sheet.feet[player].total for player in log.plan.players]
    line = summary(view) | {"deal": deal.number, "scores": scores}
    names = [deal.names[player] for player in log.plan.players]
    if as_json:
        print_json(line | {"series": deal.series + 1, "table": deal.table + 1, "names": names})
    else:
        listed = ", ".join(f"{name} {score:+}" for name, score in zip(names, scores, strict=True))
        where = f"Series {deal.series + 1}, table {deal.table + 1}, deal {deal.number}"
        show(f"{where}, {view.result.contract}: {listed}")

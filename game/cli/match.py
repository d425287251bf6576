"""`match`: computers only, with no window."""

import argparse
import math
import secrets
import sys
from contextlib import nullcontext
from pathlib import Path

from msgspec.structs import replace
from tqdm import tqdm

from game.ai import matches
from game.ai.matches import Played, Tally
from game.ai.player import LEVELS
from game.cli.options import UsageError, add_terms, print_json, terms_from
from game.logic import records
from game.logic.events import WATCHER
from game.logic.games import GAMES
from game.logic.result import Outcome
from game.logic.summary import summary
from game.logic.terms import Terms
from game.words import english


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_terms(parser)
    parser.add_argument(
        "--seats",
        required=True,
        type=_levels,
        metavar="L,L,L[,L]",
        help=f"each seat's level, clockwise from seat 0: {', '.join(LEVELS)}",
    )
    parser.add_argument("--seed", type=int, metavar="N", help="repeat the same cards and moves")
    parser.add_argument(
        "--duplicate",
        action="store_true",
        help="play any number of deals, each once for every distinct seating",
    )
    parser.add_argument("--out", type=Path, metavar="FILE", help="write the records")
    parser.add_argument("--json", action="store_true", help="print one object for each deal")


def run(args: argparse.Namespace) -> int:
    terms, levels = terms_from(args, any_length=args.duplicate), args.seats
    seats = GAMES[terms.game].seats(terms.rules)
    if len(levels) != seats:
        raise UsageError(f"--seats names {len(levels)} levels, but this table has {seats} seats")
    if args.out and not records.format_for(terms.game):
        raise UsageError(english("records.no_format", game=terms.game))
    seed = secrets.randbits(128) if args.seed is None else args.seed
    deals = (matches.duplicate if args.duplicate else matches.session)(terms, levels, seed)
    total = terms.deals * (len(matches.seatings(terms, levels)) if args.duplicate else 1)
    if GAMES[terms.game].is_open_ended(terms) and not args.duplicate:
        total = 0
    tally, outcomes = Tally(levels), []
    with (
        args.out.open("w", encoding="utf-8", newline="\n") if args.out else nullcontext() as out,
        tqdm(total=total, unit="deal", disable=None, leave=False) as progress,
    ):
        for number, played in enumerate((deal for deal in deals if not deal.result.void), 1):
            if out:
                print(_record(played, levels, number), file=out, flush=True)
            with progress.external_write_mode(sys.stdout):
                _show(played, levels, args)
            tally.add(played)
            if not args.duplicate:
                outcomes.append(Outcome(played.position.log.plan, played.result))
            progress.update()
    if not args.json:
        print(_estimates(tally, terms) if args.duplicate else _standings(terms, outcomes, levels))
    return 0


def _levels(text: str) -> list[str]:
    levels = [level.strip() for level in text.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(f"no level {level!r}; choose from {', '.join(LEVELS)}")
    return levels


def _name(player: int, levels: list[str]) -> str:
    return f"{levels[player]}{player}"


def _record(played: Played, levels: list[str], number: int) -> str:
    names = [_name(player, levels) for player in played.players]
    log = played.position.log
    seated = replace(log, plan=replace(log.plan, players=played.players))
    return records.write(seated, names, str(number))


def _show(played: Played, levels: list[str], args: argparse.Namespace) -> None:
    if args.json:
        print_json(summary(played.position.view(WATCHER)) | {"players": list(played.players)})
    elif not args.duplicate:
        result = played.result
        declarer = "" if result.declarer is None else _name(played.players[result.declarer], levels)
        by_player = sorted(zip(played.players, result.scores, strict=True))
        scores = "".join(f"{score:+7}" for _, score in by_player)
        number = played.position.log.plan.number
        print(f"{number:3}{scores}  {declarer:8} {english(result.label)}", flush=True)


def _standings(terms: Terms, outcomes: list[Outcome], levels: list[str]) -> str:
    standings = GAMES[terms.game].standings(terms, outcomes)
    return "\n".join(f"{s.place}. {_name(s.player, levels):8}{s.total:+7}" for s in standings)


def _estimates(tally: Tally, terms: Terms) -> str:
    lines = [f"Mean score a deal over {terms.deals} deals, with its 95% interval:"]
    for level, (mean, margin) in tally.estimates().items():
        interval = f"{mean - margin:+.2f} to {mean + margin:+.2f}"
        lines.append(f"{level:7}{mean:+8.2f}  ({interval if margin < math.inf else 'unknown'})")
    return "\n".join(lines)

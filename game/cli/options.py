"""The options that several commands share."""

import argparse
import glob
import json
import re
import textwrap
from collections.abc import Callable, Iterable
from pathlib import Path

from game.ai.player import LEVELS
from game.cli.errors import CommandError, UsageError, complain
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.words import LANGUAGES, english

__all__ = [
    "CommandError",
    "UsageError",
    "add_level",
    "add_terms",
    "add_window",
    "complain",
    "expanded",
    "print_json",
    "terms_from",
    "whole_number",
]

_SIDES = range(320, 7681)


def whole_number(least: int, most: int | None = None) -> Callable[[str], int]:
    """An argument type for a number within limits."""
    limits = f"of at least {least}" if most is None else f"from {least} to {most}"

    def parse(text: str) -> int:
        number = int(text) if re.fullmatch(r"-?[0-9]{1,30}", text) else None
        if number is None or number < least or (most is not None and number > most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number {limits}")
        return number

    return parse


def add_terms(parser: argparse.ArgumentParser) -> None:
    """`--game`, `--deals`, `--scoring` and `--rule`."""
    scorings = dict.fromkeys(scoring for game in GAMES.values() for scoring in game.scorings)
    parser.add_argument("--game", required=True, choices=list(GAMES))
    parser.add_argument(
        "--deals", type=whole_number(1), metavar="N", help="default: 9 of Skat, 12 of Skruuvi"
    )
    parser.add_argument("--scoring", choices=list(scorings), default="plain", help="default: plain")
    parser.add_argument(
        "--rule", action="append", default=[], metavar="NAME", help="see below; may be repeated"
    )
    parser.epilog = _rule_list()


def terms_from(args: argparse.Namespace, any_length: bool = False) -> Terms:
    game = GAMES[args.game]
    rules = tuple(dict.fromkeys(args.rule))
    terms = Terms(game.name, args.deals or game.usual_length(rules), args.scoring, rules)
    if reason := game.rules_objection(terms) if any_length else game.objection(terms):
        raise UsageError(english(reason))
    return terms


def add_level(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--level", choices=LEVELS, default="medium", help="default: medium")


def add_window(parser: argparse.ArgumentParser) -> None:
    """`fullscreen`, `size` and `lang` are None unless given; `size` is (width, height)."""
    window = parser.add_argument_group("window")
    mode = window.add_mutually_exclusive_group()
    mode.add_argument("--fullscreen", action="store_true", default=None)
    mode.add_argument("--windowed", action="store_false", dest="fullscreen", default=None)
    window.add_argument("--size", type=_size, metavar="WxH", help="such as 1280x720")
    window.add_argument("--lang", choices=list(LANGUAGES))
    window.add_argument("--kiosk", action="store_true", help="run as an unattended machine")


def expanded(paths: Iterable[Path]) -> list[Path]:
    """With each pattern such as `*.sgf` replaced by its files, which no Windows shell does."""
    found: list[Path] = []
    for path in paths:
        matches = [] if path.exists() else glob.glob(str(path).replace("[", "[[]"))  # noqa: PTH207
        found += sorted(map(Path, matches)) or [path]
    return found


def print_json(line: object) -> None:
    print(json.dumps(line), flush=True)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"([0-9]{1,5})[x×]([0-9]{1,5})", text.lower())
    if not match or not all(int(side) in _SIDES for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not a size such as 1280x720, with sides from {_SIDES[0]} to {_SIDES[-1]}"
        )
    return int(match[1]), int(match[2])


def _rule_list() -> str:
    games: dict[str, list[str]] = {}
    for game in GAMES.values():
        for switch in game.switches:
            games.setdefault(switch.name, []).append(game.name)
    lines = [
        textwrap.fill(
            f"{english(f'switch.{name}.help')} ({', '.join(names)})",
            width=79,
            initial_indent=f"  {name:21} ",
            subsequent_indent=" " * 24,
        )
        for name, names in games.items()
    ]
    return "\n".join(["names for --rule:", *lines])

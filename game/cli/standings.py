"""`standings`: rank an evening from the feet of its Skat lists."""

import argparse
from pathlib import Path

from game.cli.errors import CommandError, complain
from game.cli.options import expanded, print_json
from game.logic.club.grid import RANK_COLUMNS, Column, Grid, GridRow
from game.logic.club.sheet import Foot
from game.logic.club.skat.paper import can_be_made
from game.logic.club.standings import merit
from game.logic.shuffle import derive
from game.logic.text import say
from game.printing.files import rendered
from game.store.club.feet_file import read_feet
from game.store.club.spreadsheet import SpreadsheetError
from game.words import english


def add_arguments(parser: argparse.ArgumentParser) -> None:
    columns = "series, table, player, points, won and lost"
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help=f"CSV with {columns}")
    parser.add_argument("--pdf", type=Path, metavar="FILE", help="also print the standings for A4")
    parser.add_argument("--json", action="store_true", help="one line a player, best first")


def run(args: argparse.Namespace) -> int:
    try:
        typed = read_feet(list(expanded(args.files)))
    except SpreadsheetError as error:
        raise CommandError(english(error.reason)) from None
    names: dict[str, str] = {}
    feet: dict[str, Foot] = {}
    for name, foot, record in typed:
        key = name.casefold()
        names.setdefault(key, name)
        feet[key] = feet.get(key, Foot()) + foot
        # The file does not say which house rules were played, so this cannot be an error.
        if not can_be_made("skat", foot):
            doubt = say(
                "club.file.doubtful", name=name, points=foot.points, won=foot.won, lost=foot.lost
            )
            complain(english(record.error(doubt).reason))
    ranked = sorted(feet, key=lambda key: merit(feet[key].total, feet[key], derive("lot", key)))
    if args.pdf:
        args.pdf.write_bytes(_pdf([(names[key], feet[key]) for key in ranked]))
    for place, key in enumerate(ranked, 1):
        print_placing(place, names[key], feet[key].total, feet[key], args.json)
    return 0


def _pdf(ranked: list[tuple[str, Foot]]) -> bytes:
    columns = (
        *RANK_COLUMNS,
        *(Column(say(f"club.list.{name}"), 1.6) for name in ("total", "won", "lost")),
    )
    rows = (GridRow((n, name, f.total, f.won, f.lost)) for n, (name, f) in enumerate(ranked, 1))
    grid = Grid(say("club.report.standings"), (), columns, tuple(rows))
    data, letters = rendered([grid], english, "pdf")
    if letters:
        complain(english(say("quick.unprintable", letters=letters)))
    return data


def print_placing(place: int, name: str, total: float, foot: Foot, as_json: bool) -> None:
    if as_json:
        print_json(
            {"place": place, "name": name, "total": total, "won": foot.won, "lost": foot.lost}
        )
    else:
        visible = "".join(letter if letter.isprintable() else " " for letter in name)
        print(f"{place:3}. {visible:24} {total:7}  {foot.won:3} won {foot.lost:3} lost", flush=True)

"""Runs with release 0.1.0 on its path, so every import here is of that release."""

import contextlib
import io
import os
import sys
import time

from msgspec import json

import game
from game.cli import main


def report(value):
    print(json.encode(value).decode(), flush=True)


def output_of(*arguments, given=""):
    sys.stdin = io.TextIOWrapper(io.BytesIO(given.encode()))
    with contextlib.redirect_stdout(io.StringIO()) as output:
        return main(arguments), output.getvalue()


def commands(listed):
    report([output_of(*arguments, given=given) for arguments, given in json.decode(listed)])


def is_mid_trick(seat):
    return seat.to_act and seat.state.prompt.playable and seat.state.view.trick


def killed_alone():
    """Leave a solo session of each game in the middle of a trick, with nothing closed."""
    from game.logic.games import GAMES
    from game.store.database import Database
    from game.store.saves import Saves
    from game.table import local
    from tests.table.people import Dice, Seat, short_terms

    saves, views = Saves(Database()), {}
    for name in GAMES:
        seat = Seat(local.solo(short_terms(name), "Väinö", "easy", Dice(), saves, 5))
        seat.play_until(lambda seat=seat: seat.state.outcomes and is_mid_trick(seat))
        views[saves.headers()[0].id] = seat.state.view
    report(views)
    os._exit(0)


def killed_guest(port):
    from game.net.addresses import Address
    from game.net.guest import Visit
    from game.net.joining import Joined
    from tests.table.people import Seat

    seat = Seat(Joined(Visit(Address("127.0.0.1", int(port)), "Jürgen"), discovery_ports=()))
    while not is_mid_trick(seat):
        if seat.poll() and not is_mid_trick(seat):
            seat.answer()
        time.sleep(0.001)
    report(seat.state.view)
    os._exit(0)


def stored():
    """Write the settings, read the kiosk's file, and deal from challenge codes."""
    from dataclasses import asdict

    from game.logic import challenge
    from game.logic.session import Session
    from game.logic.terms import Terms
    from game.store import kiosk
    from game.store.settings import SettingsFile, Setup

    setup = Setup("pub", "strong", {"pub": Terms("skat", 18, rules=("kontra",))})
    chosen = {"language": "fi", "name": "Väinö", "deck": "german", "four_colours": False}
    chosen |= {"speed": 2.0, "sort_order": "suits", "window": (900, 600), "setup": setup}
    SettingsFile().save(chosen)
    days = [challenge.daily(terms, 2026, 3, 1) for terms in challenge.TERMS]
    deals = {day.code: Session(day.terms).deal(day.seed).position.log for day in days}
    report({"settings": SettingsFile().load(), "kiosk": asdict(kiosk.load()), "deals": deals})


if __name__ == "__main__":
    assert game.__file__.startswith(os.environ["PYTHONPATH"])
    jobs = {job.__name__: job for job in (commands, killed_alone, killed_guest, stored)}
    sys.exit(jobs[sys.argv[1]](*sys.argv[2:]) if sys.argv[1] in jobs else main())

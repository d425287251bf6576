"""Measures LAN play over loopback TCP, with every action saved to disk.

    python -m tools.bench.lan [latency] [rejoin] [crowd] [soak] [--deals 1000]

Host and guests share one process and one reactor, so the times include the guests' work too.
"""

import argparse
import gc
import multiprocessing
import os
import random
import statistics
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

from game.ai.worker import Worker
from game.logic.terms import Terms
from game.net import reactor
from game.store.database import Database
from game.store.saves import Saves
from game.table.connection import TableState
from game.table.ledger import Ledger
from game.table.local import LocalConnection
from game.table.requests import Ready, Rematch, Start
from game.table.saving import Saver
from game.table.seating import new_seating
from game.table.table import Table
from tools.bench.footprint import peak_megabytes
from tools.bench.lan_crowd import crowd
from tools.drive.lan_rig import Figures, Player, hosted, joined

TERMS = Terms("skat", 36)
_PATIENCE = 30


class Evening:
    """A host without a seat, and guests. Computers have the other seats."""

    def __init__(self, guests: int) -> None:
        self.saves = Saves(Database())
        self.hosted = hosted(TERMS, saves=self.saves, place=None)
        self.host = Player(self.hosted)
        self.guests: list[Player] = []
        for number in range(guests):
            guest = Player(joined(self.hosted, f"Guest {number}"))
            read_until(guest, lambda state: state.standings)
            self.guests.append(guest)
        self.hosted.send(Start())
        self.reach(1)

    @property
    def everybody(self) -> list[Player]:
        return [self.host, *self.guests]

    def close(self) -> None:
        for player in self.everybody:
            player.connection.close()

    def reach(self, number: int) -> None:
        for player in self.everybody:
            read_until(player, lambda state: state.state >= number)

    def move(self, trouble: Callable[[Player], None] = lambda guest: None) -> float | None:
        """Go on by one state. After a guest's action, the seconds until all had its event."""
        number = max(player.state.state for player in self.everybody)
        self.reach(number)
        state = self.host.state
        if any(player.state.state != number for player in self.everybody):
            return None  # a computer has moved meanwhile
        if state.view and state.view.result:
            read_until(self.host, lambda state: state.room and state.room.stage != "playing")
            if self.host.state.finished:
                return None
            for player in self.everybody:
                player.connection.send(Ready(number))
        elif actor := next((guest for guest in self.guests if guest.to_act), None):
            act, began = actor.choose(), time.perf_counter()
            actor.connection.send(act)
            trouble(actor)
            self.reach(number + 1)
            return time.perf_counter() - began
        self.reach(number + 1)
        return None

    def rematch(self) -> None:
        number = self.host.state.state
        self.reach(number)
        for player in self.everybody:
            player.connection.send(Rematch(number))
        self.reach(number + 2)

    def timed_moves(self, seconds: float) -> list[float]:
        times, deadline = [], time.monotonic() + seconds
        while time.monotonic() < deadline:
            time.sleep(0.005)
            times.append(self.move())
            if self.host.state.finished:
                self.rematch()
        return [1000 * taken for taken in times if taken]

    def cut(self, guest: Player) -> None:
        """The host's end of the guest's connection is reset, with whatever is on its way."""
        room = guest.state.room
        for peer in reactor.wait_for(lambda: self.hosted.server.peers):
            if room and peer.person and peer.person.number == room.person:
                reactor.call(peer.abort)

    def restart(self, guest: Player) -> None:
        """The guest loses all but its ticket."""
        guest.connection.close()
        guest.connection = joined(self.hosted, f"Guest {self.guests.index(guest)}")
        guest.state = TableState()
        read_until(guest, lambda state: state.view)


def read_until(player: Player, done: Callable[[TableState], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not done(player.state):
        if time.monotonic() > deadline:
            raise TimeoutError("the table has stopped")
        player.read(1)


def p99(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[98]


@contextmanager
def thinking(level: str) -> Iterator[None]:
    """Keeps the host's worker searching without a break, which one seat at a table would not."""
    enough = threading.Event()

    def play(worker: Worker) -> None:
        ledger = Ledger(TERMS, new_seating(TERMS, "Host", level, None))
        connection = LocalConnection(Table(ledger, worker, Saver(None), time.monotonic))
        state = TableState()
        while not enough.wait(0.002):
            for message in connection.poll():
                state = state.after(message)
            connection.send((Rematch if state.finished else Ready)(state.state))

    with closing(Worker()) as worker:
        if level == "strong":
            worker.warm_up(TERMS.game).result()
        thread = threading.Thread(target=play, args=(worker,))
        thread.start()
        try:
            yield
        finally:
            enough.set()
            thread.join()


def latency(figures: Figures, args: argparse.Namespace) -> None:
    with thinking(args.level), closing(Evening(guests=3)) as evening:
        times = evening.timed_moves(12)
    figures.note(f"action to every guest, median of {len(times)}", statistics.median(times), "ms")
    figures.at_most(f"  p99, while {args.level} is thinking", p99(times), 20, "ms")


def rejoin(figures: Figures, args: argparse.Namespace) -> None:
    cuts, restarts = [], []
    with closing(Evening(guests=3)) as evening:
        guest = evening.guests[0]
        for _ in range(20):
            for _ in range(35):
                evening.move()
            began = time.perf_counter()
            evening.restart(guest)
            restarts.append(time.perf_counter() - began)
            cuts.append(time_cut(evening, guest))
    figures.at_most("rejoin after a reset, worst of 20", max(cuts), 1, "s")
    figures.at_most("rejoin by ticket alone, worst of 20", max(restarts), 1, "s")


def time_cut(evening: Evening, guest: Player) -> float:
    before, began = guest.state.view, time.perf_counter()
    evening.cut(guest)
    read_until(guest, lambda state: state.view is not before)
    return time.perf_counter() - began


def beside_a_crowd(figures: Figures, args: argparse.Namespace) -> None:
    spawn = multiprocessing.get_context("spawn")
    gathered, enough = spawn.Event(), spawn.Event()
    with closing(Evening(guests=3)) as evening:
        process = spawn.Process(target=crowd, args=(evening.hosted.port, 200, gathered, enough))
        process.start()
        try:
            gathered.wait(_PATIENCE)
            times = evening.timed_moves(10)
            back = time_cut(evening, evening.guests[0])
        finally:
            enough.set()
            process.join()
    figures.note("actions played in 10 s beside 200 connections", len(times))
    figures.note("  median to every guest", statistics.median(times), "ms")
    figures.note("  p99", p99(times), "ms")
    figures.at_most("  a rejoin among them", back, 1, "s")


def soak(figures: Figures, args: argparse.Namespace) -> None:
    dice, troubles, deals, actions, faulty = random.Random(1), 0, 0, 0, 0
    blocks: list[int] = []
    peaks: list[float] = []

    def trouble(actor: Player) -> None:
        nonlocal troubles
        if (luck := dice.random()) < 0.01:
            troubles += 1
            other = dice.choice([guest for guest in evening.guests if guest is not actor])
            evening.cut(actor) if luck < 0.004 else evening.restart(other)

    with closing(Evening(guests=2)) as evening:
        while deals < args.deals:
            while not evening.host.state.finished:
                evening.move(trouble)
            logs = evening.saves.resume(evening.saves.headers()[0].id)
            moves = [move for log in (logs[0].logs if logs else ()) for move in log.moves]
            for seat, guest in enumerate(evening.guests):
                actions += len(guest.sent)
                faulty += [m.action for m in moves if m.seat == seat] != list(guest.sent.values())
                guest.sent.clear()
            deals += len(evening.host.state.outcomes)
            evening.rematch()  # first, because finished sessions differ in size
            gc.collect()
            blocks.append(sys.getallocatedblocks())
            peaks.append(peak_megabytes())
    figures.note(f"soak of {deals} deals: guests' actions", actions)
    figures.note("  resets and restarts", troubles)
    figures.at_most("  sessions whose save differs from what was sent", faulty, 0)
    figures.note("  peak memory after the first quarter", peaks[len(peaks) // 4], "MB")
    figures.note("  peak memory at the end", peaks[-1], "MB")
    # Medians, because one count includes whatever messages happen to be on their way.
    quarter = max(1, len(blocks) // 4)
    early, late = statistics.median(blocks[:quarter]), statistics.median(blocks[-quarter:])
    figures.at_most("  live objects, last quarter against first", 100 * (late / early - 1), 2, "%")


PARTS = {"latency": latency, "rejoin": rejoin, "crowd": beside_a_crowd, "soak": soak}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--deals", type=int, default=1000, help="of the soak")
    parser.add_argument("--level", default="strong", help="of the computer that thinks meanwhile")
    args, figures = parser.parse_args(), Figures()
    if unknown := set(args.parts) - set(PARTS):
        parser.error(f"no part {unknown.pop()!r}")
    for part in args.parts or PARTS:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
            os.environ["MATADOR_HOME"] = home
            PARTS[part](figures, args)
    return figures.status


if __name__ == "__main__":
    sys.exit(main())

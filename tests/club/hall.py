"""A club on the in-memory LAN, whose host can be killed and started again."""

import json
import random
import secrets
import shutil

from game.club import unattended
from game.club.club import Club
from game.net.club import requests
from game.net.club.venue import ClubVenue
from game.net.server import Server
from game.store.club.store import ClubStore
from tests.net.world import HOME, World
from tests.table.people import Dice
from tools.drive.club_rig import done, enrol


class Nobody:
    def poll(self):
        pass


class Page:
    """A phone as its host sees it. It keeps its token, and the last club page that it was sent."""

    backlog = 0

    def __init__(self, hall, name):
        self.hall, self.name, self.token = hall, name, secrets.token_hex(16)
        self.heard, self.pings = [], []
        hall.pages.append(self)
        self.connect()

    def connect(self):
        self.peer = self.hall.server.accept_phone(self.token)
        self.peer.opened(self)
        self.send(type="hello", version=1, token=self.token, name=self.name)

    def write(self, data):
        message = json.loads(data)
        (self.pings if message["type"] == "ping" else self.heard).append(message)

    def close(self):
        pass

    abort = close

    def send(self, **message):
        self.peer.received(json.dumps(message).encode())

    def ask(self, do, id=None, **fields):
        """The reason why not, if any."""
        self.send(type="club", do=do, id=id or secrets.token_hex(4), **fields)
        return self.shown["answer"]["refusal"]

    def enter(self, entry, row=None, id=None, table=None):
        listing = self.shown["listing"]
        where = {"series": listing["series"], "table": listing["table"] if table is None else table}
        at = len(listing["lines"]) if row is None else row
        return self.ask("write", id, **where, row=at, entry=entry, correction=row is not None)

    @property
    def shown(self):
        return next(m["data"] for m in reversed(self.heard) if m["type"] == "custom")


class Hall(World):
    def __init__(self, folder, programme, names=(), guests=0, seed=1):
        self.folder, self.guests = folder, guests
        self.dice = random.Random(seed)
        self.now = self.delay = self.repeats = 0.0
        self.address, self.seat = HOME, Nobody()
        self.visitors, self.wires, self.unanswered, self.pages = [], [], [], []
        self._lives = 0
        self.club = Club(ClubStore(folder / "club0"), Dice(), self.clock)
        enrol(self.club, names)
        done(self.club.begin(programme, seed, headless=bool(guests)))
        self._serve()

    def _serve(self):
        self.host = ClubVenue(self.club, lambda job: None)
        if self.guests:
            self.host.before_routing = lambda: done(unattended.advance(self.club, self.guests))
        self.server = Server(self.host, self.clock)
        self.server.handlers[requests.TYPE] = self.host.heard

    def kill_and_continue(self):
        """The next host gets the files as they are at this moment, with nothing closed."""
        self._lives += 1
        folder = shutil.copytree(self.club.store.folder, self.folder / f"club{self._lives}")
        self.kill_host()
        self.club.store.close()
        self.club = Club(ClubStore(folder), Dice(), self.clock)
        self.club.resume(self.club.store.evenings()[-1])
        self._serve()
        for visitor in self.visitors:
            visitor.cut()
            if visitor.guest._attempt:
                visitor.guest._attempt.lost()
        for page in self.pages:
            page.connect()

    def step(self, players=(), seconds=0.1):
        for page in self.pages:
            while page.pings:
                page.send(type="pong", number=page.pings.pop()["number"])
        super().step(players, seconds)

    def play_until(self, done, players=None):
        super().play_until(done, self.visitors if players is None else players)

    def member(self, name):
        return next(id for id, shown in self.club.roster.short.items() if shown == name)

    def state(self, index, series=-1):
        return self.club.lists.states[series][index]

    def totals(self):
        return {placing.member: placing.total for placing in self.club.overview().standings}

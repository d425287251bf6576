"""A LAN in memory, with a clock of its own and as much bad luck as a test asks for."""

import random
from collections import deque

from game.logic.log import positions
from game.net.addresses import Address
from game.net.guest import Guest, Visit
from game.net.host import Host
from game.net.server import Server
from game.net.stream import Frames, Stream, encode
from game.net.wire import parse
from game.store.tickets import Tickets
from game.table.ledger import Ledger
from game.table.requests import Start
from game.table.room import Options
from game.table.saving import Saver, load
from game.table.seating import new_seating
from game.table.table import Table
from tests.table.people import Dice, Seat

HOME = Address("host.test")
HANG_UP = None
REPEATABLE = (b'"type":"act"', b'"type":"ready"', b'"type":"told"', b'"type":"pong"')


class Wire:
    """One direction of a connection, as a `Link`. Like TCP, it keeps the order."""

    backlog = 0

    def __init__(self, world, reader):
        self.world = world
        self.reader = reader
        self.carried = bytearray()
        self.dead = False
        self.closed = False
        self._queue = deque()

    def write(self, data):
        self.carried += data
        dice = self.world.dice
        repeat = dice.random() < self.world.repeats and data[5:].startswith(REPEATABLE)
        for _ in range(1 + repeat):
            cut = int(dice.random() * len(data))
            self._put(data[:cut])
            self._put(data[cut:])

    def close(self):
        self.closed = True
        self._put(HANG_UP)

    def abort(self):
        self._queue.clear()
        self.close()

    def _put(self, data):
        self._queue.append((self.world.now + self.world.dice.random() * self.world.delay, data))

    def deliver(self):
        moved = False
        while self._queue and self._queue[0][0] <= self.world.now and not self.dead:
            data, moved = self._queue.popleft()[1], True
            self.reader.lost() if data is HANG_UP else self.reader.received(data)
        return moved


class Mailbox:
    """A `Connection` to a host or a guest in the same thread."""

    def __init__(self):
        self.messages = []
        self.send = None

    def poll(self):
        messages, self.messages[:] = self.messages[:], []
        return messages


class Visitor(Seat):
    """A guest's machine. Its tickets and its record of bytes outlast its program."""

    def __init__(self, world, name, **visit):
        self.world = world
        self.visit = Visit(HOME, name, **visit)
        self.tickets = Tickets(world.folder / name)
        self.wires = []
        self.start()

    def start(self):
        super().__init__(Mailbox())
        deliver = self.connection.messages.append
        self.guest = Guest(self.visit, self.tickets, self._dial, deliver, self.world.clock)
        self.connection.send = self.guest.send

    def kill(self):
        self.cut(silently=True)
        self.guest.close()

    def cut(self, silently=False):
        for wire in self.wires[-2:]:
            if silently:
                wire.dead = True
            else:
                wire.abort()

    @property
    def frames(self):
        """All that the host ever wrote to this machine."""
        return [f for wire in self.wires[1::2] for f in Frames(2**24).feed(bytes(wire.carried))]

    @property
    def reason(self):
        return self.state.closed and self.state.closed.reason.key.removeprefix("net.closed.")

    def _dial(self, address, channel):
        if self.world.host and address == self.world.address:
            self.wires += self.world.connect(Stream(channel), self.visit.name)
        else:
            self.world.unanswered.append(channel)


class Raw:
    """A peer that sends whatever a test tells it to."""

    def __init__(self, world, address="raw"):
        self.world = world
        self.ended = False
        self.data = b""
        self.out, self.back = world.connect(self, address)

    def opened(self, link):
        pass

    def received(self, data):
        self.data += data

    def lost(self):
        self.ended = True

    def send(self, *items):
        for item in items:
            self.out.write(item if isinstance(item, bytes) else encode(item))
        self.world.settle()

    @property
    def messages(self):
        return [parse(frame) for frame in Frames(2**24).feed(self.data)]

    @property
    def reason(self):
        return self.ended and self.messages[-1]["reason"]["key"].removeprefix("net.closed.")


class World:
    def __init__(self, folder, terms, saves=None, seed=0, pin="", **options):
        self.folder = folder
        self.saves = saves
        self.dice = random.Random(seed)
        self.now = self.delay = self.repeats = 0.0
        self.address = HOME
        self.visitors, self.wires, self.unanswered = [], [], []
        seating = new_seating(terms, "Hanna", "easy")
        self.open(Ledger(terms, seating, Options(**options), lan=True, pin=pin, seed=seed))

    def clock(self):
        return self.now

    def open(self, ledger, logs=()):
        self.table = Table(ledger, Dice(), Saver(self.saves), self.clock, logs=logs)
        self.seat = Seat(Mailbox())
        self.host = Host(self.table, self.seat.connection.messages.append, self.clock)
        self.server = Server(self.host, self.clock)
        self.seat.connection.send = self.host.request
        self.host.open()

    def kill_host(self):
        self.host = None
        for wire in self.wires:
            wire.dead = True

    def continue_host(self):
        self.open(*load(self.saves, self.table.ledger.session))

    def connect(self, channel, address):
        peer = Stream(self.server.accept(address))
        out, back = Wire(self, peer), Wire(self, channel)
        self.wires += [out, back]
        channel.opened(out)
        peer.opened(back)
        return out, back

    def join(self, name, **visit):
        visitor = Visitor(self, name, **visit)
        self.visitors.append(visitor)
        self.run(0.1)
        return visitor

    def start(self):
        self.seat.send(Start())
        self.settle()

    def settle(self):
        while sum(wire.deliver() for wire in self.wires):
            pass
        self.wires = [wire for wire in self.wires if not (wire.dead or wire.reader.ended)]
        for seat in (self.seat, *self.visitors):
            seat.poll()

    def step(self, players=(), seconds=0.1):
        """The players answer first, so that a test sees every state that waits for them."""
        for seat in players:
            if self.host or seat is not self.seat:
                seat.answer()
        self.settle()
        self.now += seconds
        while self.unanswered:
            self.unanswered.pop().lost()
        if self.host:
            self.server.tick()
        for visitor in self.visitors:
            visitor.guest.tick()
        self.settle()

    def run(self, seconds, players=()):
        for _ in range(round(seconds * 10)):
            self.step(players)

    def play_until(self, done, players=None):
        for _ in range(20_000):
            if done():
                return
            self.step([self.seat, *self.visitors] if players is None else players)
        raise AssertionError("the table never got there")

    def history(self):
        """The session's positions by their state numbers."""
        every = [position for log in self.table.dealer.logs for position in positions(log)]
        return dict(enumerate(every, 1))

"""A table whose host is no person, with a clock of its own."""

from game.table import requests as ask
from game.table.ledger import Ledger
from game.table.room import Options
from game.table.saving import Saver
from game.table.seating import automatic_seating
from game.table.table import Table
from tests.net.world import Mailbox
from tests.table.people import Dice, Seat, short_terms


class Pub:
    """A table with no network, at which people are let in as the host's side would."""

    def __init__(self, game="skat", assigned=False, **options):
        self.now = 0.0
        terms = short_terms(game)
        seating = automatic_seating(terms, "Pub", "easy")
        ledger = Ledger(terms, seating, Options(**options), lan=True, seed=3, assigned=assigned)
        self.table = Table(ledger, Dice(), Saver(None), lambda: self.now)
        self.seats = {}
        self.screen = self._connect(seating.host)

    def join(self, name, phone=True, **where):
        person = self.table.admit(
            name, name + str(len(self.seats)), watch=False, phone=phone, **where
        )
        return self._connect(person)

    def _connect(self, person):
        seat = self.seats[person.number] = Seat(Mailbox())
        seat.person = person
        seat.connection.send = lambda request: (self.table.receive(person, request), self.run(0))
        self.table.connect(person)
        self.run(0)
        return seat

    def run(self, seconds, players=()):
        for _ in range(seconds):
            self.now += 1
            self.table.tick()
            for seat in players:
                seat.answer()
            self.run(0)
        for number, message in self.table.take():
            self.seats[number].connection.messages.append(message)
        for seat in self.seats.values():
            seat.poll()

    def play_until(self, done, players):
        for _ in range(500):
            if done():
                return
            self.run(1, players)
        raise AssertionError("the table never got there")

    def drop(self, seat):
        self.table.disconnect(seat.person)
        self.run(0)

    def shown(self, seat):
        return self.room.players[seat.person.place]

    @property
    def room(self):
        return self.screen.state.room

    @property
    def names(self):
        return [player.name for player in self.room.players]


def started(**options):
    """Anna and Ben in the first deal, which waits for Anna."""
    pub = Pub(**options)
    anna, ben = pub.join("Anna"), pub.join("Ben")
    anna.send(ask.Start())
    pub.play_until(lambda: anna.to_act, [ben])
    return pub, anna, ben

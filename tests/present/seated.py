"""A person at a real table, who is shown models and needs no window."""

from msgspec.structs import replace

from game.ai.worker import Inline, quick_move
from game.present.events import Moment, moments
from game.present.reader import Preferences, Reader
from game.present.table import may_act, table_model
from game.present.turn import automatic, standing
from game.table import local
from game.table.connection import TableState
from game.table.messages import Told
from game.table.requests import Act
from game.words import Words


class Seated:
    def __init__(self, connection, **preferences):
        self.connection = connection
        self.state = TableState()
        self.reader = Reader(Preferences(**preferences))
        self.events = []
        self.read()

    @classmethod
    def at(cls, position, seat=None, **preferences):
        seat = position.deal.turn or 0 if seat is None else seat
        return cls(local.practice(position.log, seat, "Pia", Inline()), **preferences)

    @classmethod
    def solo(cls, terms, seed, **preferences):
        return cls(local.solo(terms, "Pia", "medium", Inline(), None, seed), **preferences)

    @property
    def view(self):
        return self.state.view

    @property
    def model(self):
        return table_model(Moment(self.state), self.reader)

    def say(self, text):
        return Words().at_table(self.state.names, self.view.seat)(text)

    def read(self):
        while messages := self.connection.poll():
            for message in messages:
                if isinstance(message, Told):
                    steps = moments(self.state, message, self.reader.preferences)
                    self.events += [moment.event for moment in steps]
                self.state = self.state.after(message)
                self.keep(standing(self.view, self.reader.order))
            if may_act(self.state) and (action := automatic(self.view, self.reader)):
                self.connection.send(Act(self.state.state, action))

    def keep(self, order):
        self.reader = replace(self.reader, order=order or self.reader.order)

    def press(self, control):
        self.keep(control.order)
        self.send(control.request)

    def send(self, request):
        self.connection.send(request)
        self.read()

    def play_until(self, done):
        while not done():
            if result := self.model.result:
                self.press(result.onward)
            else:
                self.send(Act(self.state.state, quick_move(self.view, 0)))

    def change_room(self, **changes):
        self.state = replace(self.state, room=replace(self.state.room, **changes))

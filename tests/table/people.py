"""Stand-ins for the people and computers at a table."""

import random

from game.ai.worker import Inline
from game.logic.actions import Call, Give, Play
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.table.connection import TableState
from game.table.requests import Act, Ready


def short_terms(game, rules=()):
    return Terms(game, min(GAMES[game].lengths(rules)), rules=rules)


def any_action(prompt, seed):
    """A legal action at random, leaning to the first calls so that auctions stay short."""
    dice = random.Random(seed)
    if prompt.packet:
        return Give(tuple(dice.sample(prompt.packet.choices, len(prompt.packet.to))))
    if prompt.playable:
        return Play(dice.choice(prompt.playable))
    return Call(dice.choice(prompt.codes[:3] + prompt.codes[-1:]))


class Dice(Inline):
    def ask(self, level, view, seed, character=""):
        return self.run(any_action, view.prompt, seed)


class Seat:
    """Somebody on a connection, who keeps every message."""

    def __init__(self, connection):
        self.connection = connection
        self.state = TableState()
        self.messages = []

    @property
    def stage(self):
        return self.state.room and self.state.room.stage

    @property
    def to_act(self):
        return bool(self.state.prompt and self.state.prompt.to_act)

    def poll(self):
        messages = self.connection.poll()
        for message in messages:
            self.state = self.state.after(message)
        self.messages += messages
        return messages

    def got(self, kind):
        return [message for message in self.messages if isinstance(message, kind)]

    def send(self, *requests):
        for request in requests:
            self.connection.send(request)
        self.poll()

    def choice(self):
        return Act(self.state.state, any_action(self.state.prompt, self.state.state))

    def answer(self):
        if self.to_act:
            self.connection.send(self.choice())
        elif self.stage == "between":
            self.connection.send(Ready(self.state.state))

    def step(self):
        self.answer()
        self.poll()

    def play_until(self, done):
        for _ in range(5000):
            if done():
                return
            self.step()
        raise AssertionError("the table never got there")

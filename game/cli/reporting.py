"""What `host --headless` and `join --bot` print while a session goes on."""

import sys

from game.cli.options import print_json
from game.logic.events import WATCHER
from game.logic.summary import summary
from game.logic.view import View, view_of
from game.table.connection import TableState
from game.table.messages import Message, Notice, Recap, Reconnecting, Said, Told
from game.table.room import Room
from game.words import english

WAKE = 0.25
"""Seconds of waiting at a time, since a long wait holds up Ctrl-C on Windows."""


def show(line: str) -> None:
    print(line, flush=True)


def progress(line: str) -> None:
    print(line, file=sys.stderr, flush=True)


class Reporter:
    """Prints each finished deal once, whether it was seen being played or only in a recap."""

    def __init__(self, as_json: bool) -> None:
        self.state = TableState()
        self._as_json = as_json
        self._reported = 0

    def take(self, message: Message) -> None:
        if isinstance(message, Room) and message.is_elsewhere_than(self.state.room):
            self._reported = 0
        self.state = self.state.after(message)
        match message:
            case Recap(index, events):
                self._report(index, view_of(WATCHER, events))
            case Told() if self.state.view and self.state.view.result:
                self._report(len(self.state.outcomes) - 1, self.state.view)
            case Notice(text):
                progress(english(text))
            case Said(name, _, words, phrase):
                progress(f"{name}: {english(phrase) if phrase else words}")
            case Reconnecting():
                progress("The connection is lost. Trying again…")

    def print_standings(self) -> None:
        if self.state.room and not self._as_json:
            if club := self.state.room.club:
                for placing in club.standings:
                    show(f"{placing.place}. {placing.name}  {placing.total:g}")
                return
            for standing in self.state.standings:
                name = self.state.room.players[standing.player].name
                show(f"{standing.place}. {name}  {standing.total}")

    def _report(self, index: int, view: View) -> None:
        if index < self._reported or view.result is None or self.state.room is None:
            return
        self._reported = index + 1
        if view.result.void:
            return
        if self._as_json:
            print_json(summary(view))
        else:
            names = [self.state.room.players[place].name for place in view.plan.players]
            scores = ", ".join(f"{n} {s:+}" for n, s in zip(names, view.result.scores, strict=True))
            show(f"Deal {view.plan.number}, {view.result.contract}: {scores}")

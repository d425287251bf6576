"""A lesson: a primer, then a prepared deal with a script that is played through the real rules."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple, TypeAlias

from game.logic.actions import Action, Call, Give, Play, Refusal
from game.logic.cards import Cards
from game.logic.log import DealLog, Move, Position, replay
from game.logic.terms import Terms
from game.logic.text import Text, say
from game.present.rules import Block

LEARNER = 0
"""The learner's seat in every lesson."""


class Say(NamedTuple):
    """The table stands still until this has been read."""

    key: str


class Do(NamedTuple):
    """The learner's move, which glows."""

    move: str
    key: str


class Ask(NamedTuple):
    """A move for the learner to find. A wrong one is answered with the words `<key>_why`."""

    move: str
    key: str


Line: TypeAlias = str | Say | Do | Ask
"""A string holds moves of the computers, with spaces between them."""


@dataclass
class Stop:
    """What the guide has for one position of the deal."""

    remarks: list[Say] = field(default_factory=list)
    task: tuple[Do | Ask, Action] | None = None


class Route(NamedTuple):
    """A script, worked out."""

    start: DealLog
    moves: tuple[Move, ...]
    stops: dict[int, Stop]
    """By the number of events that the learner has been told."""


@dataclass(frozen=True)
class Lesson:
    """Its words are `learn.<name>.…`."""

    name: str
    emblem: Cards
    primer: tuple[Block, ...]
    dealt: DealLog
    before: str
    """The moves that have been made when the learner sits down."""
    script: tuple[Line, ...]
    plays_on: bool = False
    """After the script the learner plays the deal out. Otherwise the lesson ends there."""

    def text(self, key: str) -> Text:
        last = len(self.dealt.plan.players) - 1
        return say(f"learn.{self.name}.{key}", left_seat=1, partner_seat=2, right_seat=last)

    @cached_property
    def route(self) -> Route:
        position = _after(replay(self.dealt), self.before)
        start, stops = position.log, dict[int, Stop]()
        for line in self.script:
            if isinstance(line, str):
                position = _after(position, line)
                continue
            stop = stops.setdefault(len(position.view(LEARNER).events), Stop())
            if isinstance(line, Say):
                stop.remarks.append(line)
            else:
                position = _after(position, line.move)
                stop.task = line, position.log.moves[-1].action
        return Route(start, position.log.moves[len(start.moves) :], stops)


class Course(NamedTuple):
    """Its words are `learn.<name>.…`."""

    name: str
    lessons: tuple[Lesson, ...]
    first_game: Terms
    levels: tuple[str, ...]
    """Of the first game's computers, clockwise from the learner."""
    sequel: "Course | None" = None


def cards(text: str) -> Cards:
    """The cards of `S:AK2 H:T9`."""
    return tuple(holding[0] + rank for holding in text.split() for rank in holding[2:])


def _after(position: Position, moves: str) -> Position:
    """Each move is a call's code, a card, or a packet of cards with dots between them."""
    for word in moves.split():
        seat = position.deal.turn
        assert seat is not None, f"{word} comes after the end of the deal"
        prompt = position.deal.prompt(seat)
        packet = Give(tuple(word.split(".")))
        action = Call(word) if word in prompt.codes else packet if prompt.packet else Play(word)
        after = position.after(seat, action)
        assert not isinstance(after, Refusal), f"{word} is refused: {after}"
        position = after
    return position

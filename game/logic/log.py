"""The log of a deal: the shuffled pack and every action. It replays exactly, on any Python."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from game.logic.actions import Action, Refusal
from game.logic.cards import Cards
from game.logic.events import News, told
from game.logic.game import Deal, Step, apply
from game.logic.games import GAMES
from game.logic.terms import Plan, Terms
from game.logic.text import Text
from game.logic.view import View, view_of


class Move(Struct, frozen=True, array_like=True):
    seat: int
    action: Action


class DealLog(Struct, frozen=True):
    terms: Terms
    plan: Plan
    cards: Cards
    moves: tuple[Move, ...] = ()


class IllegalLogError(ValueError):
    """A log holds a move that the rules refuse."""

    def __init__(self, number: int, reason: Text) -> None:
        super().__init__(f"move {number} is refused ({reason.key})")
        self.number = number
        self.reason = reason


class Position(Struct, frozen=True):
    """A deal with its past, from which any seat's view can be built."""

    log: DealLog
    deal: Deal
    news: News
    latest: News
    """The end of `news` that the last move, or the dealing, added."""

    def after(self, seat: int, action: Action) -> "Position | Refusal":
        step = apply(self.deal, seat, action)
        if not isinstance(step, Step):
            return step
        log = replace(self.log, moves=(*self.log.moves, Move(seat, action)))
        return Position(log, step.deal, self.news + step.news, step.news)

    def view(self, seat: int) -> View:
        prompt = self.deal.prompt(seat) if seat >= 0 else None
        return view_of(seat, told(self.news, seat)).prompted(prompt)


def deal_out(terms: Terms, plan: Plan, cards: Cards) -> Position:
    deal, news = GAMES[terms.game].start(terms, plan, cards)
    return Position(DealLog(terms, plan, cards), deal, news, news)


def positions(log: DealLog) -> Iterator[Position]:
    """The position after dealing, and after each move."""
    position = deal_out(log.terms, log.plan, log.cards)
    yield position
    for number, move in enumerate(log.moves, 1):
        after = position.after(move.seat, move.action)
        if isinstance(after, Refusal):
            raise IllegalLogError(number, after.reason)
        position = after
        yield position


def replay(log: DealLog) -> Position:
    *_, last = positions(log)
    return last

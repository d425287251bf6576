"""A session: one deal after another, until the game's plan ends."""

from collections.abc import Iterable

from msgspec import Struct

from game.logic.actions import Action, Refusal
from game.logic.cards import Cards
from game.logic.game import Game
from game.logic.games import GAMES
from game.logic.log import DealLog, Position, deal_out, replay
from game.logic.result import Outcome, Standing
from game.logic.shuffle import shuffled
from game.logic.terms import Plan, Terms
from game.logic.text import say


class Session(Struct, frozen=True):
    terms: Terms
    outcomes: tuple[Outcome, ...] = ()
    """Every finished deal, void ones included."""
    position: Position | None = None
    """The deal being played, or the one that has just ended."""

    @property
    def game(self) -> Game:
        return GAMES[self.terms.game]

    @property
    def in_deal(self) -> bool:
        return self.position is not None and self.position.deal.result is None

    @property
    def next_plan(self) -> Plan | None:
        return self.game.plan(self.terms, self.outcomes)

    @property
    def over(self) -> bool:
        return not self.in_deal and self.next_plan is None

    @property
    def standings(self) -> tuple[Standing, ...]:
        return self.game.standings(self.terms, self.outcomes)

    def deal(self, seed: int | None = None, cards: Cards | None = None) -> "Session":
        """Deal the next deal, from a shuffled pack unless `cards` are given."""
        plan = self.next_plan
        if self.in_deal or plan is None:
            raise ValueError("there is no deal to start")
        attempt = sum(outcome.plan.number == plan.number for outcome in self.outcomes)
        cards = cards or shuffled(self.game.pack, seed, plan.number, attempt)
        return self._at(deal_out(self.terms, plan, cards))

    def after(self, seat: int, action: Action) -> "Session | Refusal":
        if self.position is None or not self.in_deal:
            return Refusal(say("rules.not_now"))
        position = self.position.after(seat, action)
        return position if isinstance(position, Refusal) else self._at(position)

    def _at(self, position: Position) -> "Session":
        result = position.deal.result
        finished = (Outcome(position.log.plan, result),) if result else ()
        return Session(self.terms, self.outcomes + finished, position)


def resume(terms: Terms, logs: Iterable[DealLog]) -> Session:
    """The session that these deals make up. Raises `IllegalLogError` for a refused move."""
    session = Session(terms)
    for log in logs:
        session = session._at(replay(log))
    return session

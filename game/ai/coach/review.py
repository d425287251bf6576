"""What each card of a finished deal was worth with open cards, and whether it was a mistake.

Each function takes one move, so that a screen can fill in as the answers come.
"""

from itertools import islice

from msgspec import Struct

from game.ai.coach.decisions import CLEARLY_BETTER
from game.ai.coach.hints import compare, listed
from game.ai.coach.search import Search, strong
from game.ai.player import OpenValue
from game.logic.actions import Play
from game.logic.cards import Card
from game.logic.events import ALL_SEEING
from game.logic.log import DealLog, Position, positions
from game.logic.text import Text, say

_SEED = 0


class Valuation(Struct, frozen=True):
    """One card, seen with all hands open."""

    played: Card
    best: Card
    open: OpenValue

    @property
    def before(self) -> float:
        return self.open.values[self.best]

    @property
    def after(self) -> float:
        return self.open.values[self.played]

    @property
    def cost(self) -> float:
        """What the card gave away. An estimate must differ by a whole unit to count."""
        cost = abs(self.before - self.after)
        return cost if self.open.exact or cost >= 1 else 0

    @property
    def turned(self) -> bool:
        """Whether the contract went from won to lost, or back."""
        return self.cost > 0 and self._makes(self.before) != self._makes(self.after)

    def _makes(self, value: float) -> bool:
        target = self.open.target
        return target is None or (value >= target if self.open.more_is_better else value <= target)


class Judgement(Struct, frozen=True):
    """A costly card, seen from its player's own view."""

    better: Card | None = None
    """The coach's card, if it would have done better. Otherwise the loss was bad luck."""
    reason: Text | None = None


def value_card(log: DealLog, number: int, search: Search | None = None) -> Valuation:
    """`number` is an index into the log's moves, and that move plays a card."""
    position, seat, card = _card_at(log, number)
    view = position.view(ALL_SEEING)
    value = (search or strong(log.terms.game)).open_value(view, seat)
    sign = _sign(position, seat, value)
    best = max(value.values, key=lambda other: (sign * value.values[other], other == card))
    return Valuation(card, best, value)


def judge(
    log: DealLog, number: int, valuation: Valuation, search: Search | None = None
) -> Judgement:
    position, seat, card = _card_at(log, number)
    verdicts = (search or strong(log.terms.game)).weigh(position.view(seat), _SEED)
    cards = [(v.action.card, v) for v in verdicts if isinstance(v.action, Play)]
    if not cards:
        return Judgement()
    (better, choice), values = cards[0], valuation.open.values
    if _sign(position, seat, valuation.open) * (values[better] - values[card]) <= 0:
        return Judgement()
    played = dict(cards).get(card)
    if played is None:
        return Judgement(better, say("coach.rule_of_thumb", choice=listed((better,))))
    if choice.score - played.score < CLEARLY_BETTER:
        return Judgement()
    return Judgement(better, compare(position.view(seat), choice, played))


def _card_at(log: DealLog, number: int) -> tuple[Position, int, Card]:
    move = log.moves[number]
    if not isinstance(move.action, Play):
        raise ValueError(f"move {number} plays no card")
    return next(islice(positions(log), number, None)), move.seat, move.action.card


def _sign(position: Position, seat: int, value: OpenValue) -> int:
    """1 if the seat wants the figure high, else −1."""
    contract = position.view(seat).contract
    on_first_side = contract is None or seat in contract.sides[0]
    return 1 if on_first_side == value.more_is_better else -1

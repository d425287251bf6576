"""What a careful player remembers: cards played, cards passed, and who has shown out."""

from math import prod

from game.ai.skruuvi.hands import height, of_suit
from game.logic.cards import HIDDEN, RANKS, SUITS, Card, Cards
from game.logic.events import STOCK
from game.logic.skruuvi import reading
from game.logic.skruuvi.moves import hand_size
from game.logic.skruuvi.seats import SEATS, others
from game.logic.view import View


def traces(view: View) -> dict[Card, dict[int, float]]:
    """Where the cards that the viewer saw go to another seat are likely to be now."""
    sizes = [hand_size(view.plan.kind)] * len(SEATS)
    found: dict[Card, dict[int, float]] = {}
    for move in view.passes:
        if HIDDEN not in move.cards:
            found |= {card: {move.target: 1.0} for card in move.cards}
        elif move.source != STOCK:
            moved = len(move.cards) / sizes[move.source]
            for chances in found.values():
                gone = chances.get(move.source, 0.0) * moved
                chances[move.source] = chances.get(move.source, 0.0) - gone
                chances[move.target] = chances.get(move.target, 0.0) + gone
        sizes[move.target] += len(move.cards)
        if move.source != STOCK:
            sizes[move.source] -= len(move.cards)
    return found


class Memory:
    """One seat's picture of the card play."""

    def __init__(self, view: View) -> None:
        assert view.contract is not None
        self.seat, self.hand, self.trick = view.seat, view.hand, view.trick
        self.order = view.order
        self.bid = reading.contract_bid(view)
        self.trumps = self.order.trumps[0][0] if self.order.trumps else None
        self.side = next(side for side in view.contract.sides if view.seat in side)
        self.declaring = view.contract.declarer in self.side
        self.allies = [seat for seat in self.side if seat != view.seat]
        self.opponents = [seat for seat in SEATS if seat not in self.side]
        self.after_me = others(view.seat)[: 3 - len(view.trick)]
        self.number = len(view.tricks) + 1

        plays = [(seat, c, t[0][1][0]) for t in (*view.tricks, view.trick) for seat, c in t]
        self.voids = {(seat, led) for seat, card, led in plays if card[0] != led}
        seen = {card for _, card, _ in plays}.union(view.hand)
        self.out = {s: tuple(s + r for r in RANKS if s + r not in seen) for s in SUITS}
        """By suit, the cards in the other hands, from high to low."""
        self._traces = traces(view)
        self._chances: dict[Card, dict[int, float]] = {}

    def mine(self, suit: str) -> Cards:
        return of_suit(self.hand, suit)

    def holds(self, seat: int, card: Card) -> float:
        """The chance that a seat holds a card that is still out."""
        if card not in self._chances:
            possible = [s for s in others(self.seat) if (s, card[0]) not in self.voids]
            trace = self._traces.get(card, {})
            weights = {s: trace[s] for s in possible if trace.get(s)} or dict.fromkeys(possible, 1)
            total = sum(weights.values())
            self._chances[card] = {s: weight / total for s, weight in weights.items()}
        return self._chances[card].get(seat, 0.0)

    def lacks(self, seat: int, cards: Cards) -> float:
        """The chance that a seat holds none of these."""
        return prod(1 - self.holds(seat, card) for card in cards)

    def above(self, card: Card) -> Cards:
        return tuple(other for other in self.out[card[0]] if height(other) > height(card))

    def expects(self, seats: list[int], cards: Cards) -> float:
        """How many of these cards the seats are expected to hold between them."""
        return sum(self.holds(seat, card) for seat in seats for card in cards)

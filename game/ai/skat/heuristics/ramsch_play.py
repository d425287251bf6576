"""Which card to play in a Ramsch: duck, shed what is dangerous, and stop a Durchmarsch."""

from game.ai.skat.heuristics.memory import Memory
from game.ai.skat.heuristics.weights import Maxims, Reasons
from game.logic.cards import TRUMP, Card, Cards
from game.logic.skat.cards import POINTS

MARCH_ALARM = 6
"""After this many tricks to one player, the Durchmarsch is all that matters."""


class RamschPlay:
    def __init__(self, memory: Memory) -> None:
        self._memory, self._seen = memory, memory.seen
        self.decision = "ramsch follows" if memory.seen.trick else "ramsch leads"

    def reasons(self, card: Card) -> Reasons:
        return [*self._for_the_trick(card), *self._for_the_card(card)]

    def march_card(self, cards: Cards) -> Card | None:
        """The card that goes on with our Durchmarsch or stops another's, if one is under way."""
        memory, winners = self._memory, self._seen.winners
        if len(winners) < MARCH_ALARM or len(set(winners)) > 1:
            return None
        if winners[0] == self._seen.seat:
            return min(cards, key=lambda card: (len(memory.above(card)), card[1] != "J"))
        stoppers = [card for card in cards if memory.holds_trick(card)]
        if stoppers:
            return min(stoppers, key=POINTS.__getitem__)
        return max(
            cards, key=lambda card: (memory.order.suit[card] != TRUMP, len(memory.above(card)))
        )

    def _for_the_trick(self, card: Card) -> Maxims:
        memory, seen = self._memory, self._seen
        led = memory.order.suit[seen.trick[0][1] if seen.trick else card]
        stuck, worth = memory.stuck_with(card), (memory.on_table + POINTS[card]) / 10
        behind = max(seen.points[seat] for seat in memory.others) - seen.points[seen.seat]
        yield "take the trick", stuck
        yield "take points", stuck * worth
        yield "be smeared on", stuck * sum(memory.smear(seat, led) for seat in memory.later) / 10
        yield "take points with room to spare", stuck * worth * max(-1, min(1, behind / 30))
        yield "take a late trick", stuck * len(seen.winners) / 5
        yield "take a first trick", stuck * (seen.seat not in seen.winners)

    def _for_the_card(self, card: Card) -> Maxims:
        memory, suit = self._memory, self._memory.order.suit[card]
        mine, out = memory.mine[suit], memory.out[suit]
        height = memory.rank(card)
        yield "shed points", POINTS[card] / 10
        if suit == TRUMP:
            yield "shed a jack", 1
            yield "shed a high jack", height
            return
        rest = [other for other in mine if other != card]
        yield "shed a high card", height
        yield "long suit", len(mine) / 3
        yield "suit with many out", len(out) / 3
        yield "dead suit", not out
        yield "clear a suit", not rest
        yield "make the suit safer", self._danger(mine) - self._danger(rest)

    def _danger(self, cards: list[Card]) -> float:
        """How many tricks the others could force on these cards, counting tens and aces more."""
        danger = 0.0
        for guards, card in enumerate(reversed(cards)):
            if len(self._memory.below(card)) > guards:
                danger += 0.5 + POINTS[card] / 10
        return danger

"""Which card to play in null: the declarer stays under, and the defenders leave no room to."""

from game.ai.skat.heuristics.memory import Memory
from game.ai.skat.heuristics.weights import Maxims, Reasons
from game.logic.cards import Card
from game.logic.tricks import winning


class NullPlay:
    def __init__(self, memory: Memory) -> None:
        seen = memory.seen
        assert seen.declarer is not None
        self._memory, self._seen, self._declarer = memory, seen, seen.declarer
        self._partner = next(seat for seat in memory.others if seat != seen.declarer)
        self.decision = f"null {self._role()}"

    def reasons(self, card: Card) -> Reasons:
        memory, suit = self._memory, card[0]
        reasons: Reasons = [
            ("clear a suit", len(memory.mine[suit]) == 1),
            ("long suit", len(memory.mine[suit]) / 3),
            ("suit with many out", len(memory.out[suit]) / 3),
            ("height", memory.rank(card)),
        ]
        if self._seen.seat == self._declarer:
            return [*reasons, *self._for_declarer(card)]
        return [*reasons, *self._for_defender(card)]

    def _role(self) -> str:
        trick, memory = self._seen.trick, self._memory
        side = "declarer" if self._seen.seat == self._declarer else "defender"
        if trick and not memory.mine[trick[0][1][0]]:
            return f"{side} discards"
        if side == "declarer":
            return "declarer follows" if trick else "declarer leads"
        if trick:
            return "defender follows " + ("before" if self._declarer in memory.later else "after")
        return "defender leads " + ("through" if memory.later[0] == self._declarer else "up")

    def _for_declarer(self, card: Card) -> Maxims:
        memory, suit = self._memory, self._memory.mine[card[0]]
        yield "take the trick", memory.stuck_with(card)
        rest = [other for other in suit if other != card]
        yield "make the suit safer", self._danger(suit) - self._danger(rest)
        yield "make the suit safe", bool(self._danger(suit)) and not self._danger(rest)

    def _danger(self, suit: list[Card]) -> float:
        """A card is safe if we hold as many lower ones as the defenders do."""
        below = self._memory.below
        gaps = [len(below(card)) - guards for guards, card in enumerate(reversed(suit))]
        return sum(min(gap, 3) / (1 + guards) for guards, gap in enumerate(gaps) if gap > 0)

    def _for_defender(self, card: Card) -> Maxims:
        memory, suit, declarer = self._memory, card[0], self._declarer
        holder, best = winning((*self._seen.trick, (self._seen.seat, card)), memory.order)
        held = 1 - memory.void[declarer][suit]
        overs = sum(memory.chance[declarer].get(higher, 0.0) for higher in memory.above(card))
        yield "leave the declarer the trick", holder == declarer
        yield "suit that the declarer holds", held
        yield "height in the declarer's suit", held * memory.rank(card)
        yield "stay under the declarer's cards", min(overs, 2)
        yield "clear the declarer's suit", held * (len(memory.mine[suit]) == 1)
        yield "spend the lowest card", held * (card == memory.mine[suit][-1]) * min(overs, 1)
        yield "keep the lead", holder == self._seen.seat and not memory.above(card)
        if declarer in memory.later:
            caught = memory.lacks(declarer, memory.below(best)) - memory.void[declarer][best[0]]
            yield "leave no room to duck", caught
        if not self._seen.trick:
            yield from self._for_lead(card, held)

    def _for_lead(self, card: Card, held: float) -> Maxims:
        memory, suit, declarer = self._memory, card[0], self._declarer
        free = memory.void[self._partner][suit]
        caught = memory.lacks(declarer, memory.below(card)) - (1 - held)
        yield "give partner a discard", free * held
        yield "catch the declarer alone", free * caught
        plays = [
            (trick[0][1][0], played[0])
            for trick in self._seen.tricks
            for seat, played in trick
            if seat == declarer
        ]
        yield "go on with a suit", held * any(led == suit for led, _ in plays)
        yield "suit that the declarer threw", held * any(led != own == suit for led, own in plays)

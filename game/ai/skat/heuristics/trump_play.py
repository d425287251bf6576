"""Which card to play in a suit game or grand: the maxims that speak for and against each."""

from game.ai.skat.heuristics.memory import Memory
from game.ai.skat.heuristics.weights import Maxims, Reasons
from game.logic.cards import TRUMP, Card
from game.logic.skat.cards import ALL_POINTS, GRAND, JACKS, POINTS, points
from game.logic.tricks import winning


class TrumpPlay:
    def __init__(self, memory: Memory) -> None:
        seen = memory.seen
        assert seen.game and seen.declarer is not None
        self._memory, self._seen, self._order = memory, seen, memory.order
        self._declarer = seen.declarer
        self._declaring = seen.seat == seen.declarer
        self._rivals = memory.others if self._declaring else (seen.declarer,)
        self._partner = next((seat for seat in memory.others if seat not in self._rivals), None)
        declarers = seen.points[seen.declarer] + points(seen.skat)
        defenders = sum(seen.points.values()) - seen.points[seen.declarer]
        needs = (seen.game.target - declarers, ALL_POINTS + 1 - seen.game.target - defenders)
        self._we_need, self._they_need = needs if self._declaring else needs[::-1]
        self.decision = f"{'grand' if seen.game.trump == GRAND else 'suit'} {self._role()}"

    def reasons(self, card: Card) -> Reasons:
        is_trump = self._order.suit[card] == TRUMP
        maxims = self._for_trump(card) if is_trump else self._for_plain_card(card)
        return [*self._for_the_trick(card), *maxims]

    def _role(self) -> str:
        trick, later = self._seen.trick, self._memory.later
        if self._declaring:
            return "declarer follows" if trick else "declarer leads"
        if not trick:
            return "defender leads " + ("through" if later[0] == self._declarer else "up")
        return "defender follows " + ("before" if self._declarer in later else "after")

    def _for_the_trick(self, card: Card) -> Maxims:
        memory, seat = self._memory, self._seen.seat
        trick = (*self._seen.trick, (seat, card))
        holder, best = winning(trick, self._order)
        led = self._order.suit[trick[0][1]]
        ours, worth = self._odds(led, holder, best), memory.on_table + POINTS[card]
        yield "take the trick", ours
        yield "bring points home", ours * worth / 10
        yield "hold the trick", holder == seat
        for other in memory.later:
            if other == self._partner:
                yield "let partner smear", ours * memory.smear(other, led) / 10
            else:
                yield "let them smear", (1 - ours) * memory.smear(other, led) / 10
        if 0 < self._we_need <= worth:
            yield "win the game", ours
        if 0 < self._they_need <= worth:
            yield "lose the game", 1 - ours
        if self._partner is not None and memory.others[0] == self._declarer and holder == seat:
            yield "put the declarer in the middle", ours

    def _odds(self, led: str, holder: int, best: Card) -> float:
        """The chance that our side takes the trick."""
        memory = self._memory
        helper = next((seat for seat in memory.later if seat == self._partner), None)
        if holder in self._rivals:
            return 0.0 if helper is None else memory.beats(helper, led, best)
        safe = 1.0
        for rival in self._rivals:
            if rival in memory.later:
                safe *= max(0.0, 1 - memory.beats(rival, led, best))
        if helper is None:
            return safe
        tops = 1 - memory.lacks(helper, memory.above(best)[:1])
        ruffed = memory.ruffs(self._declarer, led)
        rescue = tops * (1 - ruffed) + memory.ruffs(helper, led) * (1 - 0.7 * ruffed)
        return safe + (1 - safe) * rescue

    def _for_trump(self, card: Card) -> Maxims:
        memory = self._memory
        mine, out, above = memory.mine[TRUMP], memory.out[TRUMP], memory.above(card)
        holders = sum(1 - memory.void[rival][TRUMP] for rival in self._rivals)
        yield "trump", 1
        yield "trump points", POINTS[card] / 10
        yield "jack", card in JACKS
        if not holders:
            yield "trump when they have none", 1
            return
        yield "trump height", memory.rank(card)
        yield "draw trumps from length", max(-3, min(3, len(mine) - len(out))) / 2
        yield "trumps held", len(mine) / 4
        yield "draw two trumps for one", holders - 1
        yield "last trump", len(mine) == 1
        yield "draw trumps to guard winners", self._winners() / 2
        if not above:
            yield "master trump", 1
            yield "master trump points", POINTS[card] / 10
            yield "draw the last trumps", len(out) <= holders + 0.5
            yield "one of several masters", len(mine) > 1 and not memory.above(mine[1])
        elif len(out) == 1:
            yield "trump under their lone master", 1
        if len(mine) == 2 and card == mine[1] and len(memory.above(mine[0])) == 1:
            yield "bare the second-best trump", 1
        if self._seen.trick and self._order.suit[self._seen.trick[0][1]] != TRUMP:
            yield "ruff", 1
        if self._partner is not None:
            yield "trump when partner has none", memory.void[self._partner][TRUMP]

    def _winners(self) -> int:
        """Plain cards that only a trump can beat."""
        mine, above = self._memory.mine, self._memory.above
        return sum(not above(card) for suit in "CSHD" for card in mine[suit][:2])

    def _for_plain_card(self, card: Card) -> Maxims:
        memory, suit, worth = self._memory, card[0], POINTS[card] / 10
        mine, out, above = memory.mine[suit], memory.out[suit], memory.above(card)
        ruffed = min(1.0, sum(memory.ruffs(rival, suit) for rival in self._rivals))
        yield "points", worth
        yield "points that would be ruffed", worth * ruffed
        yield "suit that would be ruffed", ruffed
        yield "height", memory.rank(card) if out else 1
        yield "long suit", len(mine) / 3
        yield "suit with many out", len(out) / 3
        if not above:
            yield "master", 1 - ruffed
            yield "master points", worth * (1 - ruffed)
            yield "master of a dead suit", not out
            if suit + "T" in out:
                yield "ace while the ten is out", 1 - ruffed
        elif card[1] == "T":
            yield "bare ten" if len(mine) == 1 else "guarded ten", 1
        yield from self._for_what_stays(card, mine, 1 - ruffed)
        if not self._seen.trick:
            yield from self._for_lead(card)
        elif self._order.suit[self._seen.trick[0][1]] != suit:
            yield "discard", 1
            yield "discard a loser", bool(above) * len(memory.mine[TRUMP]) / 3

    def _for_what_stays(self, card: Card, mine: list[Card], safe: float) -> Maxims:
        memory = self._memory
        rest = [other for other in mine if other != card]
        if not rest:
            yield "clear a suit to ruff it" if memory.mine[TRUMP] else "clear a suit", 1
            return
        above = len(memory.above(rest[0]))
        if not above:
            yield "keep a master", safe
        elif rest[0][1] == "T":
            yield "bare the ten" if len(rest) == 1 else "keep the ten guarded", safe
            yield "force out the ace", card[1] == "K"
        elif above == len(rest) == 1:
            yield "bare the second-best card", safe

    def _for_lead(self, card: Card) -> Maxims:
        memory, suit, suit_of = self._memory, card[0], self._order.suit
        leaders = [trick[0][0] for trick in self._seen.tricks if suit_of[trick[0][1]] == suit]
        if not leaders:
            yield "open a suit", 1
        elif leaders[0] == self._partner:
            yield "return partner's suit", 1
        elif leaders[0] in self._rivals:
            yield "lead their suit", 1
        yield "lead to a void", sum(memory.void[rival][suit] for rival in self._rivals)
        if self._partner is not None:
            yield "give partner a ruff", memory.ruffs(self._partner, suit)
            if suit + "T" in memory.out[suit] and card[1] != "A":
                yield "lead to partner's ten", 1 - memory.lacks(self._partner, [suit + "T"])

"""What a player who remembers the cards can tell about the other hands."""

from collections.abc import Iterable, Mapping, Sequence, Set
from typing import NamedTuple

from game.logic.cards import HIDDEN, TRUMP, Card, Cards, Ranking
from game.logic.skat.cards import GRAND, JACKS, POINTS, order_of, points
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import Knowledge
from game.logic.tricks import Trick, winning
from game.logic.view import View

_FITTING_ROUNDS = 3


class Seen(NamedTuple):
    """The facts of the play, as one seat knows them."""

    seat: int
    active: tuple[int, ...]
    declarer: int | None
    game: Declaration | None
    """None in a Ramsch."""
    hands: Sequence[Cards]
    skat: Cards
    unseen: Cards
    tricks: Sequence[Trick]
    winners: Sequence[int]
    trick: Trick
    points: Mapping[int, int]
    voids: Mapping[int, Set[str]]


def seen_in(view: View, known: Knowledge) -> Seen:
    return Seen(
        *(view.seat, known.active, known.declarer, known.declaration, view.hands),
        *(known.skat, known.unseen, view.tricks, view.winners, view.trick),
        *(known.points, known.voids),
    )


class Memory:
    def __init__(self, seen: Seen) -> None:
        self.seen = seen
        self.order: Ranking = seen.game.order if seen.game else order_of(GRAND)
        place = seen.active.index(seen.seat)
        self.others = seen.active[place + 1 :] + seen.active[:place]
        self.later = self.others[: 2 - len(seen.trick)]
        """The seats that play to this trick after us."""
        self.on_table = points(card for _, card in seen.trick)
        self.chance = self._chances()
        """For each other seat, the chance that it holds a card."""
        self.mine = self._by_suit(seen.hands[seen.seat])
        self.out = self._by_suit({card for odds in self.chance.values() for card in odds})
        """The cards that the others may hold, by suit from high to low."""
        self.void = {
            seat: {suit: self.lacks(seat, cards) for suit, cards in self.out.items()}
            for seat in self.others
        }

    def lacks(self, seat: int, cards: Iterable[Card]) -> float:
        """The chance that a seat holds none of these."""
        chance, none = self.chance[seat], 1.0
        for card in cards:
            none *= 1 - chance.get(card, 0.0)
        return none

    def above(self, card: Card) -> list[Card]:
        """The higher cards of its suit that are still out."""
        height = self.order.height
        return [other for other in self.out[self.order.suit[card]] if height[other] > height[card]]

    def below(self, card: Card) -> list[Card]:
        return self.out[self.order.suit[card]][len(self.above(card)) :]

    def rank(self, card: Card) -> float:
        """The share of its suit's outstanding cards that a card beats."""
        return len(self.below(card)) / max(1, len(self.out[self.order.suit[card]]))

    def holds_trick(self, card: Card) -> bool:
        return winning((*self.seen.trick, (self.seen.seat, card)), self.order)[1] == card

    def stuck_with(self, card: Card) -> float:
        """The chance that a trick stays with us when the others duck if they can."""
        if not self.holds_trick(card):
            return 0.0
        suit, trick, stuck = self.order.suit[card], self.seen.trick, 1.0
        if trick and self.order.suit[trick[0][1]] != suit:
            return 1.0
        below = self.below(card)
        for seat in self.later:
            stuck *= 1 - self.lacks(seat, below) + self.void[seat][suit]
        return stuck

    def ruffs(self, seat: int, suit: str) -> float:
        """The chance that a seat can trump a suit."""
        return 0.0 if suit == TRUMP else self.void[seat][suit] * (1 - self.void[seat][TRUMP])

    def beats(self, seat: int, led: str, best: Card) -> float:
        """The chance that a seat can take a trick from `best`."""
        higher = 1 - self.lacks(seat, self.above(best))
        if self.order.suit[best] == led:
            return higher + self.ruffs(seat, led)
        return higher * self.void[seat][led]

    def smear(self, seat: int, led: str) -> float:
        """The points that a seat can be expected to add to a trick that its side wins."""
        expected, none = 0.0, 1.0
        for card in sorted(self.out[led], key=POINTS.__getitem__, reverse=True)[:3]:
            chance = self.chance[seat].get(card, 0.0)
            expected += none * chance * POINTS[card]
            none *= 1 - chance
        return expected + 7 * self.void[seat][led]

    def _by_suit(self, cards: Iterable[Card]) -> dict[str, list[Card]]:
        suits: dict[str, list[Card]] = {"C": [], "S": [], "H": [], "D": [], TRUMP: []}
        for card in self.order.sort(cards):
            suits[self.order.suit[card]].append(card)
        return suits

    def _chances(self) -> dict[int, dict[Card, float]]:
        """Share each unseen card among two hands and the skat, so that each gets its size."""
        seen = self.seen
        left, right = self.others
        sizes = (
            seen.hands[left].count(HIDDEN),
            seen.hands[right].count(HIDDEN),
            2 - len(seen.skat),
        )
        leanings = [self._leaning(card) for card in seen.unseen]
        x, y, z = map(float, sizes)
        shares: list[tuple[float, float, float]] = []
        for _ in range(_FITTING_ROUNDS):
            totals = [a * x + b * y + c * z or 1.0 for a, b, c in leanings]
            shares = [
                (a * x / total, b * y / total, c * z / total)
                for (a, b, c), total in zip(leanings, totals, strict=True)
            ]
            held = [sum(column) or 1.0 for column in zip(*shares, strict=True)] or [1.0] * 3
            x, y, z = x * sizes[0] / held[0], y * sizes[1] / held[1], z * sizes[2] / held[2]
        return {
            seat: {card: s[place] for card, s in zip(seen.unseen, shares, strict=True) if s[place]}
            | {card: 1.0 for card in seen.hands[seat] if card != HIDDEN}
            for place, seat in enumerate(self.others)
        }

    def _leaning(self, card: Card) -> tuple[float, float, float]:
        """A declarer tends to hold trumps and aces, and hardly ever lays a trump away."""
        seen, suit = self.seen, self.order.suit[card]
        declarers = skats = 1.0
        if seen.game and seen.game.is_null:
            declarers = 2.0 if card[1] in "789" else 0.5
        elif seen.game and (suit == TRUMP or card[1] == "A"):
            declarers = 3.0 if card in JACKS or seen.game.trump == GRAND else 2.2
            skats = 1.0 if seen.game.hand else 0.02 if suit == TRUMP else 0.3
        left, right = self.others
        return (
            0.0 if suit in seen.voids[left] else declarers if left == seen.declarer else 1.0,
            0.0 if suit in seen.voids[right] else declarers if right == seen.declarer else 1.0,
            skats,
        )

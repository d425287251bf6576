"""What a seat that is to play a card knows for certain."""

from collections.abc import Iterator

from game.logic.cards import HIDDEN, TRUMP, Card, Cards, without
from game.logic.skat.cards import ALL_POINTS, POINTS, points
from game.logic.skat.declaration import TO_WIN
from game.logic.skat.knowledge import Knowledge
from game.logic.skat.value import SCHNEIDER_WITH
from game.logic.text import Text, say
from game.logic.tricks import winning
from game.logic.view import View


def why(key: str, /, **values: int | str | Text) -> Text:
    return say(f"reasons.skat.{key}", **values)


def suit_name(suit: str) -> Text:
    return say(f"cards.suit.{suit}")


class Situation:
    def __init__(self, view: View, known: Knowledge) -> None:
        self.view, self.known, self.order = view, known, view.order
        self.hand, self.playable, self.suit = view.hand, view.question.playable, view.order.suit
        place = known.active.index(view.seat)
        self.others = known.active[place + 1 :] + known.active[:place]
        """The seat on the left, then the one on the right."""
        self.later = self.others[: 2 - len(view.trick)]
        self.declares = view.seat == known.declarer
        defends = known.declarer in self.others
        self.partner = next(s for s in self.others if s != known.declarer) if defends else None
        self.opponents = tuple(seat for seat in self.others if seat != self.partner)
        self.on_table = points(card for _, card in view.trick)

    def may_hold(self, *seats: int) -> Cards:
        cards: list[Card] = []
        for seat in seats:
            hand, voids = self.view.hands[seat], self.known.voids[seat]
            cards += [
                c
                for c in (self.known.unseen if HIDDEN in hand else hand)
                if self.suit[c] not in voids
            ]
        return tuple(dict.fromkeys(cards))

    def of_suit(self, cards: Cards, suit: str) -> Cards:
        """From high to low."""
        return self.order.sort(card for card in cards if self.suit[card] == suit)

    def own(self, card: Card) -> Cards:
        """The seat's cards of this card's suit."""
        return self.of_suit(self.hand, self.suit[card])

    def out(self, suit: str) -> Cards:
        return self.of_suit(self.may_hold(*self.others), suit)

    def may_have_trumps(self, *seats: int) -> bool:
        return bool(self.of_suit(self.may_hold(*seats), TRUMP))

    def is_master(self, card: Card) -> bool:
        return not any(self.order.beats(other, card) for other in self.out(self.suit[card]))

    def is_bare_ten(self, card: Card) -> bool:
        plain = self.suit[card] != TRUMP
        return plain and card[1] == "T" and self.own(card) == (card,) and not self.is_master(card)

    def clears_suit(self, card: Card) -> bool:
        """Whether it is the last of a plain suit that there is still a trump and time to ruff."""
        can_ruff = len(self.hand) > 2 and self.of_suit(self.hand, TRUMP) and self.out(card[0])
        return self.own(card) == (card,) and bool(can_ruff)

    def has_fewest_points(self, card: Card) -> bool:
        return POINTS[card] == min(POINTS[other] for other in self.playable)

    def has_only_equals(self) -> bool:
        """Whether no card that is still in play lies between those that may be played."""
        cards, beats = self.order.sort(self.playable), self.order.beats
        live = (*self.may_hold(*self.others), *(card for _, card in self.view.trick))
        between = any(beats(cards[0], card) and beats(card, cards[-1]) for card in live)
        null = self.known.declaration and self.known.declaration.is_null
        alike = len({(self.suit[card], 0 if null else POINTS[card]) for card in cards}) == 1
        return alike and not between

    def holder(self, card: Card) -> int:
        """Who holds the trick once the card is played."""
        return winning((*self.view.trick, (self.view.seat, card)), self.order)[0]

    def is_ours(self, card: Card) -> bool:
        """Whether the trick goes to the seat's side whatever follows."""
        holder, best = winning((*self.view.trick, (self.view.seat, card)), self.order)
        threats = self.may_hold(*(seat for seat in self.later if seat in self.opponents))
        return holder not in self.opponents and not any(self.order.beats(c, best) for c in threats)

    def milestones(self, card: Card) -> Iterator[Text]:
        """The card points that a sure trick takes the side past."""
        game, known = self.known.declaration, self.known
        if game is None or not self.is_ours(card):
            return
        before = sum(taken for seat, taken in known.points.items() if seat not in self.opponents)
        if self.declares:
            before += points(known.skat)
            marks = {"wins": game.target, "schneider": game.schneider_at}
        else:
            marks = {"wins": ALL_POINTS + 1 - game.target, "out_of_schneider": SCHNEIDER_WITH + 1}
        after = before + self.on_table + POINTS[card]
        for key, mark in marks.items():
            if before < mark <= after and (key == "wins" or game.target == TO_WIN):
                yield why(key, points=after)

    def spitze(self, card: Card) -> Iterator[Text]:
        game = self.known.declaration
        if game and game.spitze and game.lowest_trump in without(self.playable, (card,)):
            yield why("spitze", card=game.lowest_trump)

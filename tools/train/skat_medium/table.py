"""A bare table for self-play: no prompts, events or views, so that it is quick to copy."""

from typing import NamedTuple

from game.ai.skat.heuristics.card_play import best_card
from game.ai.skat.heuristics.memory import Seen
from game.logic.cards import Card, Cards, Ranking, face_down, without
from game.logic.skat.cards import ALL_TRICKS, GRAND, order_of, points
from game.logic.skat.declaration import Declaration
from game.logic.tricks import Trick, playable, winning

SEATS = (0, 1, 2)


class Table(NamedTuple):
    hands: tuple[Cards, ...]
    skat: Cards
    declarer: int | None = None
    game: Declaration | None = None
    turn: int = 0
    trick: Trick = ()
    tricks: tuple[Trick, ...] = ()
    winners: tuple[int, ...] = ()
    taken: tuple[int, ...] = (0, 0, 0)
    voids: tuple[frozenset[str], ...] = (frozenset(),) * 3

    @property
    def order(self) -> Ranking:
        return self.game.order if self.game else order_of(GRAND)

    @property
    def playable(self) -> Cards:
        return playable(self.hands[self.turn], self.trick, self.order)

    @property
    def is_over(self) -> bool:
        null_lost = self.game is not None and self.game.is_null and self.declarer in self.winners
        return null_lost or len(self.winners) == ALL_TRICKS

    @property
    def declarers_points(self) -> int:
        return self.taken[self.declarer or 0] + points(self.skat)

    def seen(self) -> Seen:
        """Only what the seat that is to play may know."""
        seat, game = self.turn, self.game
        visible = {seat, self.declarer} if game and game.open else {seat}
        skat = self.skat if game and seat == self.declarer and not game.hand else ()
        hands = [hand if s in visible else face_down(hand) for s, hand in enumerate(self.hands)]
        hidden = [card for s in SEATS if s not in visible for card in self.hands[s]]
        unseen = tuple(sorted((*hidden, *without(self.skat, skat))))
        return Seen(
            *(seat, SEATS, self.declarer, game, hands, skat, unseen),
            *(self.tricks, self.winners, self.trick),
            *(dict(enumerate(self.taken)), dict(enumerate(self.voids))),
        )

    def after(self, card: Card) -> "Table":
        seat, suit = self.turn, self.order.suit
        hands, voids, taken = list(self.hands), list(self.voids), list(self.taken)
        hands[seat] = without(hands[seat], (card,))
        trick = (*self.trick, (seat, card))
        if suit[card] != suit[trick[0][1]]:
            voids[seat] |= {suit[trick[0][1]]}
        table = self._replace(hands=tuple(hands), voids=tuple(voids))
        if len(trick) < len(SEATS):
            return table._replace(turn=(seat + 1) % len(SEATS), trick=trick)
        winner, _ = winning(trick, self.order)
        taken[winner] += points(card for _, card in trick)
        tricks, winners = (*self.tricks, trick), (*self.winners, winner)
        return table._replace(
            turn=winner, trick=(), tricks=tricks, winners=winners, taken=tuple(taken)
        )

    def after_medium(self) -> "Table":
        cards = self.playable
        return self.after(best_card(self.seen(), cards) if len(cards) > 1 else cards[0])

    def played_out(self) -> "Table":
        table = self
        while not table.is_over:
            table = table.after_medium()
        return table

    def declarer_wins(self) -> bool:
        assert self.game and self.declarer is not None
        if self.game.is_null:
            return self.declarer not in self.played_out().winners
        table = self
        while table.declarers_points <= 60 and sum(table.taken) - table.taken[self.declarer] < 60:
            if table.is_over:
                break
            table = table.after_medium()
        return table.declarers_points > 60

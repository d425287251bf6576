"""Playing out the cards, in a declared game or a Ramsch."""

from typing import ClassVar, Self

from msgspec.structs import replace

from game.logic.actions import Prompt
from game.logic.cards import Card, Ranking, without
from game.logic.events import Played, TrickWon
from game.logic.game import Step
from game.logic.result import Result
from game.logic.skat.cards import ALL_TRICKS, POINTS
from game.logic.skat.phase import Phase, finish, following
from game.logic.text import say
from game.logic.tricks import Trick, ask_for_card, winning


class TrickPlay(Phase, frozen=True, kw_only=True):
    name: ClassVar[str] = "play"
    takes_last_round: ClassVar[bool] = True
    order: Ranking
    trick: Trick = ()
    winners: tuple[int, ...] = ()
    taken: tuple[int, ...] = (0, 0, 0, 0)
    """The card points in each seat's tricks."""
    winning_card: Card | None = None
    """The card that won the last trick so far."""

    def ask(self) -> Prompt:
        return ask_for_card(self.layout.hands[self.turn], self.trick, self.order)

    def wait(self) -> Prompt:
        return Prompt(self.name, say("rules.waiting_for_card", seat=self.turn))

    def play(self, card: Card) -> Step:
        seat, active = self.turn, self.layout.plan.active
        layout = self.layout.holding(seat, without(self.layout.hands[seat], (card,)))
        trick = (*self.trick, (seat, card))
        if len(trick) < len(active):
            turn = active[(active.index(seat) + 1) % len(active)]
            return Step(replace(self, layout=layout, turn=turn, trick=trick), (Played(seat, card),))
        after = replace(self, layout=layout)._gathered(trick)
        over = len(after.winners) == ALL_TRICKS or after.is_settled()
        step = finish(layout, after.score()) if over else Step(after, ())
        return following(Played(seat, card), TrickWon(after.turn), step=step)

    def is_settled(self) -> bool:
        """Whether play stops before the last trick."""
        return False

    def score(self) -> Result:
        raise NotImplementedError

    def _gathered(self, trick: Trick) -> Self:
        winner, winning_card = winning(trick, self.order)
        taken = list(self.taken)
        taken[winner] += sum([POINTS[card] for _, card in trick])
        winners = (*self.winners, winner)
        return replace(
            self,
            turn=winner,
            trick=(),
            winners=winners,
            taken=tuple(taken),
            winning_card=winning_card,
        )

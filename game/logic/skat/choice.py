"""The declarer's choice: take the skat or play from hand, and name the game."""

from typing import ClassVar

from game.logic.actions import Offer, Prompt
from game.logic.game import Step
from game.logic.skat.calls import HAND, TAKE
from game.logic.skat.offers import offer_game
from game.logic.skat.phase import Layout, Phase, following, offer, take_skat
from game.logic.skat.play import announcement, start_play
from game.logic.text import say


class Choosing(Phase, frozen=True):
    name: ClassVar[str] = "choose"

    def ask(self) -> Prompt:
        calls = (offer(TAKE, "take"), offer(HAND, "hand"))
        return Prompt(self.name, say("skat.ask.choose", bid=self.layout.bid), calls)

    def call(self, seat: int, code: str) -> Step:
        if code == HAND:
            return Step(Declaring(self.layout, seat, from_hand=True), (self.said(seat, code),))
        return following(self.said(seat, code), step=take_skat(self.layout, seat, _declare))


class Declaring(Phase, frozen=True):
    name: ClassVar[str] = "declare"
    from_hand: bool

    def ask(self) -> Prompt:
        return Prompt(self.name, say("skat.ask.declare", bid=self.layout.bid), self.offers())

    def offers(self) -> tuple[Offer, ...]:
        layout = self.layout
        seen = layout.hands[self.turn] + (() if self.from_hand else layout.skat)
        games = layout.rules.games_for(layout.terms, layout.hands[self.turn])
        return tuple(
            offer_game(layout, game, seen) for game in games if game.hand == self.from_hand
        )

    def call(self, seat: int, code: str) -> Step:
        game = self.layout.rules.named(code)
        return following(
            self.said(seat, code, game.label),
            announcement(self.layout, seat, game),
            step=start_play(self.layout, seat, game),
        )


def _declare(layout: Layout, seat: int) -> Step:
    return Step(Declaring(layout, seat, from_hand=False), ())

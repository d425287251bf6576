"""Revolution: before an open null, the defenders may share out their cards as they like."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace

from game.logic.actions import Give, Offer, Packet, Prompt
from game.logic.cards import without
from game.logic.events import Secret, Shown, passed_face_down
from game.logic.game import Step
from game.logic.skat.calls import KEEP, SWAP
from game.logic.skat.phase import Layout, Phase, following, offer
from game.logic.text import say

MOST_SWAPS = 10
"""Enough to turn any two hands into any other two."""


def start_exchange(layout: Layout, declarer: int, lead: Callable[[Layout], Step]) -> Step:
    """The defenders see each other's cards. `lead` starts the play once they are done."""
    first, second = layout.others(declarer)
    shown = [Secret(Shown(a, layout.hands[a]), (b,)) for a, b in ((first, second), (second, first))]
    return following(*shown, step=Step(Exchanging(layout, first, second, lead), ()))


class Exchanging(Phase, frozen=True):
    """The defenders are asked in turn, until both in a row keep their cards."""

    name: ClassVar[str] = "exchange"
    partner: int
    lead: Callable[[Layout], Step]
    swaps: int = 0
    partner_kept: bool = False

    def offers(self) -> tuple[Offer, ...]:
        return (offer(SWAP, "swap"), offer(KEEP))

    def call(self, seat: int, code: str) -> Step:
        if code == SWAP:
            step = Step(Swapping(self.layout, seat, self), ())
        elif self.partner_kept:
            step = self.lead(self.layout)
        else:
            step = Step(replace(self, turn=self.partner, partner=seat, partner_kept=True), ())
        return following(self.said(seat, code), step=step)

    def swapped(self, layout: Layout) -> Step:
        if self.swaps + 1 == MOST_SWAPS:
            return self.lead(layout)
        return Step(replace(self, layout=layout, swaps=self.swaps + 1, partner_kept=False), ())


class Swapping(Phase, frozen=True):
    """A defender gives a card, and the partner gives one back."""

    name: ClassVar[str] = "swap"
    exchange: Exchanging

    @property
    def receiver(self) -> int:
        asker = self.exchange.turn
        return self.exchange.partner if self.turn == asker else asker

    def ask(self) -> Prompt:
        key = "swap" if self.turn == self.exchange.turn else "swap_back"
        packet = Packet((self.receiver,), self.layout.hands[self.turn])
        return Prompt(self.name, say(f"skat.ask.{key}", partner_seat=self.receiver), packet=packet)

    def give(self, action: Give) -> Step:
        giver, receiver, hands = self.turn, self.receiver, self.layout.hands
        layout = self.layout.holding(giver, without(hands[giver], action.cards))
        layout = layout.holding(receiver, hands[receiver] + action.cards)
        if giver == self.exchange.turn:
            step = Step(replace(self, layout=layout, turn=receiver), ())
        else:
            step = self.exchange.swapped(layout)
        return following(passed_face_down(giver, receiver, action.cards, self.name), step=step)

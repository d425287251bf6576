"""Schieberamsch: the skat goes round the table before the first lead."""

from typing import ClassVar

from game.logic.actions import Offer, Packet, Prompt
from game.logic.cards import without
from game.logic.events import STOCK
from game.logic.game import Step
from game.logic.skat import play, ramsch
from game.logic.skat.calls import PASS, PUSH, TAKE
from game.logic.skat.cards import JACKS
from game.logic.skat.offers import offer_game
from game.logic.skat.phase import LayingAway, Layout, Phase, following, offer, take_skat
from game.logic.text import say

GRAND_HAND = "GH"


def start_pushing(layout: Layout) -> Step:
    return Step(Pushing(layout, layout.plan.active[0]), (ramsch.announcement(layout),))


class Pushing(Phase, frozen=True):
    name: ClassVar[str] = "push"

    def offers(self) -> tuple[Offer, ...]:
        return (offer(TAKE, "take_and_pass"), offer(PUSH, "push"))

    def call(self, seat: int, code: str) -> Step:
        said = self.said(seat, code)
        if code == TAKE:
            return following(said, step=take_skat(self.layout, seat, _hand_on, PassingOn))
        doubled = self.layout.doubled(PUSH)
        return following(said, ramsch.announcement(doubled), step=_hand_on(doubled, seat))


class PassingOn(LayingAway, frozen=True):
    name: ClassVar[str] = "pass-on"

    def ask(self) -> Prompt:
        packet = Packet((STOCK, STOCK), without(self.layout.hands[self.turn], JACKS))
        line, why_not = say("skat.ask.pass-on"), say("skat.barred.jack")
        return Prompt(self.name, line, packet=packet, why_not=why_not)


class OfferingGrandHand(Phase, frozen=True):
    """In a Ramsch round, each in turn may play grand hand instead."""

    name: ClassVar[str] = "grand-hand"

    def offers(self) -> tuple[Offer, ...]:
        game = self.layout.rules.declarations[GRAND_HAND]
        return (offer_game(self.layout, game, self.layout.hands[self.turn]), offer(PASS))

    def call(self, seat: int, code: str) -> Step:
        layout = self.layout
        if code == GRAND_HAND:
            game = layout.rules.declarations[code]
            return following(
                self.said(seat, code, game.label),
                play.announcement(layout, seat, game),
                step=play.start_play(layout, seat, game),
            )
        if seat == layout.plan.active[-1]:
            return following(self.said(seat, code), step=start_pushing(layout))
        return Step(OfferingGrandHand(layout, layout.others(seat)[0]), (self.said(seat, code),))


def _hand_on(layout: Layout, seat: int) -> Step:
    if seat == layout.plan.active[-1]:
        return ramsch.start_ramsch(layout)
    return Step(Pushing(layout, layout.others(seat)[0]), ())

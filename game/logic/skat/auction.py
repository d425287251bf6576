"""The auction: middlehand bids to forehand, then rearhand to whoever is left."""

from functools import cache
from typing import ClassVar

from msgspec.structs import replace

from game.logic.actions import Offer, Prompt
from game.logic.game import Step
from game.logic.skat.calls import HOLD, PASS
from game.logic.skat.phase import Layout, Phase, following, offer
from game.logic.text import say


def open_auction(layout: Layout) -> Step:
    forehand, middlehand, _ = layout.plan.active
    return Step(Bidding(layout, middlehand, forehand), ())


class Bidding(Phase, frozen=True):
    name: ClassVar[str] = "bid"
    takes_last_round: ClassVar[bool] = True
    holder: int

    def ask(self) -> Prompt:
        layout = self.layout
        calls = _bids(layout.rules.bids_above(layout.terms, layout.bid))
        return Prompt(self.name, say("skat.ask.bid", holder_seat=self.holder), calls)

    def call(self, seat: int, code: str) -> Step:
        if code == PASS:
            return following(self.said(seat, code), step=_outlasted(self.layout, seat, self.holder))
        holding = Holding(_bound(self.layout, seat, int(code)), self.holder, seat)
        return Step(holding, (self.said(seat, code, _bid(int(code)).label),))


class Holding(Phase, frozen=True):
    name: ClassVar[str] = "hold"
    takes_last_round: ClassVar[bool] = True
    bidder: int

    def ask(self) -> Prompt:
        bid = self.layout.bid
        calls = (Offer(HOLD, say("skat.call.y", bid=bid)), offer(PASS))
        return Prompt(self.name, say("skat.ask.hold", bidder_seat=self.bidder, bid=bid), calls)

    def call(self, seat: int, code: str) -> Step:
        said = self.said(seat, code)
        if code == PASS:
            return following(said, step=_outlasted(self.layout, seat, self.bidder))
        return Step(Bidding(_bound(self.layout, seat, self.layout.bid), self.bidder, seat), (said,))


class LeftAlone(Phase, frozen=True):
    """Nobody has bid to forehand, who may take the game at the lowest bid."""

    name: ClassVar[str] = "bid"
    takes_last_round: ClassVar[bool] = True

    def ask(self) -> Prompt:
        rules = self.layout.rules
        calls = (_bid(rules.ladder[0]), rules.last_pass(self.layout.terms))
        return Prompt(self.name, say("skat.ask.alone", bid=rules.ladder[0]), calls)

    def call(self, seat: int, code: str) -> Step:
        rules = self.layout.rules
        if code == PASS:
            return following(self.said(seat, code), step=rules.all_pass(self.layout))
        said = self.said(seat, code, _bid(int(code)).label)
        return following(said, step=rules.choose(_bound(self.layout, seat, int(code)), seat))


def _outlasted(layout: Layout, loser: int, winner: int) -> Step:
    rearhand = layout.plan.active[2]
    if rearhand not in (loser, winner):
        return Step(Bidding(layout, rearhand, winner), ())
    return (
        layout.rules.choose(layout, winner) if layout.bid else Step(LeftAlone(layout, winner), ())
    )


def _bound(layout: Layout, seat: int, bid: int) -> Layout:
    return replace(layout, bid=bid, bidders=layout.bidders | {seat})


@cache
def _bid(value: int) -> Offer:
    return Offer(str(value), say("skat.call.bid", bid=value))


@cache
def _bids(values: tuple[int, ...]) -> tuple[Offer, ...]:
    """The next value, the pass, and then any jumps."""
    return (*map(_bid, values[:1]), offer(PASS), *map(_bid, values[1:]))

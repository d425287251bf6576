"""What a view says about the auction, the targets and the aces."""

from typing import NamedTuple

from game.logic.cards import Cards
from game.logic.events import STOCK, Shown
from game.logic.skruuvi import phases
from game.logic.skruuvi.auction import Auction
from game.logic.skruuvi.bids import BIDS, TRICKS, Bid
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.skruuvi.scoring import AceCost, fallen_aces
from game.logic.skruuvi.seats import left, partner
from game.logic.text import Text, say
from game.logic.view import View


class Target(NamedTuple):
    """How one side stands."""

    seats: tuple[int, ...]
    tricks: int
    target: int | None
    """The tricks that make or beat the contract. The all-pass misère has no target."""
    at_most: bool
    aces: int
    """What its aces have cost so far."""

    @property
    def text(self) -> Text:
        if self.target is None:
            return say("skruuvi.target.none", count=self.tricks)
        key = "at_most" if self.at_most else "beyond" if self.tricks > self.target else "at_least"
        return say(f"skruuvi.target.{key}", tricks=self.tricks, target=self.target)


def first_auction(view: View) -> Auction:
    return _after_calls(Auction(), view, phases.AUCTION)


def auction(view: View) -> Auction:
    """The auction in progress, or the last one held."""
    first = first_auction(view)
    if first.over and first.standing:
        return _after_calls(first.reopened(), view, phases.SECOND_AUCTION)
    return first


def _after_calls(start: Auction, view: View, phase: str) -> Auction:
    for call in view.calls:
        if call.phase == phase:
            start = start.after(call.seat, call.code)
    return start


def passes_left(view: View) -> int | None:
    """How many more passes end the auction, if one is in progress."""
    if view.plan.kind == BOLSHEVIK_GAME or view.contract:
        return None
    now = auction(view)
    cards_passed = any(move.phase in (phases.HAND_ON, phases.RETURN) for move in view.passes)
    return None if now.over or (now.second and not cards_passed) else now.passes_left


def contract_bid(view: View) -> Bid | None:
    """None before there is a contract, and in the all-pass misère."""
    return BIDS.get(view.contract.code) if view.contract else None


def is_misere(view: View) -> bool:
    bid = contract_bid(view)
    return bid.is_misere if bid else view.contract is not None


def partner_of(view: View, seat: int) -> int | None:
    """The Bolshevik has no partnerships."""
    return None if view.plan.kind == BOLSHEVIK_GAME or seat < 0 else partner(seat)


def first_leader(view: View) -> int:
    assert view.contract is not None
    return left(view.plan.dealer) if view.contract.declarer is None else view.contract.sides[1][0]


def shown_kitty(view: View) -> Cards:
    shown = (e.cards for e in view.events if isinstance(e, Shown) and e.place == STOCK)
    return next(shown, ())


def received(view: View) -> Cards:
    """The cards in hand that came after the deal. They are forgotten at the first lead."""
    if view.trick or view.tricks:
        return ()
    came = {card for move in view.passes if move.target == view.seat for card in move.cards}
    return tuple(card for card in view.hand if card in came)


def ace_costs(view: View) -> tuple[AceCost, ...]:
    return fallen_aces(view.tricks, view.winners) if is_misere(view) else ()


def ace_price(view: View) -> int | None:
    """What an ace costs in the trick now being played, if aces cost anything."""
    return len(view.tricks) + 1 if is_misere(view) and not view.result else None


def targets(view: View) -> tuple[Target, ...]:
    """For each side of the contract, in its order."""
    if view.contract is None:
        return ()
    bid, at_most, aces = contract_bid(view), is_misere(view), ace_costs(view)
    goals = (bid.target, TRICKS - bid.target + (-1 if at_most else 1)) if bid else (None, None)
    taken = [sum(winner in seats for winner in view.winners) for seats in view.contract.sides]
    if view.result and "tricks" in view.result.facts:  # with any that were claimed
        taken = [view.result.facts["tricks"], TRICKS - view.result.facts["tricks"]]
    return tuple(
        Target(
            seats,
            tricks,
            goal,
            at_most,
            sum(ace.cost for ace in aces if ace.seat in seats),
        )
        for seats, tricks, goal in zip(view.contract.sides, taken, goals, strict=True)
    )

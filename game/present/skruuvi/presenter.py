"""Skruuvi on screen: partners, the auction so far, both sides' targets and the cost of aces."""

from msgspec.structs import replace

from game.ai.skruuvi import claims, convention
from game.logic.actions import Call, Offer
from game.logic.cards import Card
from game.logic.events import ALL_SEEING, Called
from game.logic.result import Exhibit
from game.logic.skruuvi import bids, phases, reading
from game.logic.skruuvi.options import KITTY_GAME
from game.logic.skruuvi.results import side_name
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View
from game.present.model import (
    Aside,
    Auction,
    AuctionCell,
    Chooser,
    Header,
    Meter,
    StandingOrder,
    Target,
    Targets,
)
from game.present.presenter import Presenter, auction_grid, contract_titles, progress
from game.present.reader import Preferences, Reader
from game.present.skruuvi import exchange
from game.present.skruuvi.bidding_box import EMBLEMS, bidding_box
from game.words import signed


class SkruuviPresenter(Presenter):
    stock = say("skruuvi.kitty")
    section = "table.set"
    pass_code = bids.PASS
    doubles = (bids.DOUBLE, bids.REDOUBLE)

    def header(self, view: View, preferences: Preferences) -> Header:
        kind, facts = say(f"skruuvi.kind.{view.plan.kind}"), progress(view, bids.TRICKS)
        if view.contract:
            bid = reading.contract_bid(view)
            emblem = EMBLEMS[bid.denomination if bid else "M"]
            header = Header(contract_titles(view), (*facts, kind), emblem)
            if view.seat != ALL_SEEING or bid is None:
                return header
            goal = say("table.at_most" if bid.is_misere else "table.of", target=bid.target)
            return replace(header, figure=reading.targets(view)[0].tricks, goal=goal)
        auction, left = reading.auction(view), reading.passes_left(view)
        goal = say("table.skruuvi.passes_left", count=left or 0)
        if auction.standing is None or auction.bidder is None:
            return Header((kind,), facts, "cards", left, goal)
        label = auction.standing.label
        titles = say("table.skruuvi.standing", seat=auction.bidder, bid=label), label
        return Header(titles, (*facts, kind), EMBLEMS[auction.standing.denomination], left, goal)

    def roles(self, view: View, seat: int) -> tuple[Text, ...]:
        names, contract = [], view.contract
        partner = reading.partner_of(view, view.seat)
        if partner is not None and seat != view.seat:
            names.append("partner" if seat == partner else "opponent")
        if contract and contract.declarer == seat:
            names.append("bidder")
        elif contract and contract.declarer is not None and not names:
            names.append("declaring" if seat in contract.sides[0] else "defender")
        elif not contract and seat == view.plan.dealer:
            names.append("dealer")
        if not names and seat == view.seat:
            names.append("you")
        return tuple(say(f"table.role.{name}") for name in names)

    def aside(self, view: View) -> Aside | None:
        if view.contract:
            sides = sorted(reading.targets(view), key=lambda side: view.seat not in side.seats)
            ours, theirs = sides
            return Targets((_target(view, ours), _target(view, theirs)), exchange.summary(view))
        cells = {n: _cell(c) for n, c in enumerate(view.calls) if c.phase in phases.AUCTIONS}
        return auction_grid(view, _speakers(view), cells) if cells else None

    def auction(self, view: View) -> Auction:
        cells = {
            number: replace(_cell(call), meaning=self.meaning(view, number))
            for number, call in enumerate(view.calls)
            if call.code not in bids.EARLY_END
        }
        return auction_grid(view, _speakers(view), cells)

    def meaning(self, view: View, number: int) -> Text | None:
        return convention.meaning(view, number)

    def chooser(self, view: View, state: int, reader: Reader) -> Chooser | None:
        if view.question.phase in (*phases.AUCTIONS, phases.NAME):
            return bidding_box(view, state)
        return super().chooser(view, state, reader)

    def sure_claim(self, view: View) -> Offer | None:
        claim = (offer for offer in view.question.anytime if offer.code == bids.CLAIM)
        return next(claim, None) if claims.proposal(view) == bids.CLAIM else None

    def sure_answer(self, view: View) -> Call | None:
        asked = bids.ACCEPT in view.question.codes
        return Call(bids.ACCEPT) if asked and claims.is_plain(view) else None

    def stands(self, view: View, order: StandingOrder) -> bool:
        """Passing to the end lasts for one auction, and only while nobody bids."""
        passes = (isinstance(e, Called) and e.code == bids.PASS for e in view.events[order.since :])
        return all(passes) and (view.prompt is None or view.prompt.phase == order.value)

    def follow(self, view: View, order: StandingOrder) -> Call | None:
        return Call(bids.PASS) if bids.PASS in view.question.codes else None

    def partner(self, view: View) -> int | None:
        return reading.partner_of(view, view.seat)

    def tags(self, view: View) -> dict[Card, str]:
        price = reading.ace_price(view)
        return {card: signed(-price) for _, card in view.trick if card[1] == "A"} if price else {}

    def gain(self, view: View, preferences: Preferences) -> int:
        return -sum(ace.cost for ace in reading.ace_costs(view) if ace.cost == len(view.tricks))

    def wants_tricks(self, view: View, seat: int) -> bool:
        return not reading.is_misere(view)

    def meter(self, view: View) -> Meter | None:
        side = next(iter(reading.targets(view)), None)
        return side and Meter(say("table.tricks"), side.tricks, bids.TRICKS, side.target)

    def exhibits(self, view: View) -> tuple[Exhibit, ...]:
        kitty = reading.shown_kitty(view)
        shown = (Exhibit(self.stock, kitty),) if kitty else ()
        return *shown, *exchange.one_by_one(view)

    def aim(self, view: View) -> Text | None:
        return say("table.aim.misere") if reading.is_misere(view) else None

    def announcement(self, plan: Plan) -> Text | None:
        return None if plan.kind == KITTY_GAME else say(f"skruuvi.kind.{plan.kind}")


def _speakers(view: View) -> tuple[int, ...]:
    seats = len(view.hands)
    return tuple((view.plan.dealer + step) % seats for step in range(seats))


def _cell(call: Called) -> AuctionCell:
    if bid := bids.BIDS.get(call.code):
        return AuctionCell(call.label, str(bid.level), EMBLEMS[bid.denomination])
    return AuctionCell(call.label, "" if call.code == bids.PASS else call.code)


def _target(view: View, side: reading.Target) -> Target:
    ours = view.seat in side.seats
    aces = sum(ace.seat in side.seats for ace in reading.ace_costs(view))
    whose = say("table.skruuvi.we" if ours else "table.skruuvi.they")
    return Target(
        whose=whose if view.seat >= 0 else side_name(side.seats),
        ours=ours,
        text=side.text,
        taken=side.tricks,
        of=bids.TRICKS,
        target=side.target,
        at_most=side.at_most,
        penalty=say("skruuvi.aces_taken", count=aces, cost=signed(-side.aces) if aces else "")
        if side.at_most
        else None,
        penalised=bool(side.aces),
    )

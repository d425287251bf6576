"""Skruuvi on screen: partners, the auction so far, both sides' targets and the cost of aces."""

from collections.abc import Callable

from game.ai.skruuvi import convention
from game.logic.cards import Card
from game.logic.events import ALL_SEEING, Called
from game.logic.result import Exhibit
from game.logic.skruuvi import bids, phases, reading
from game.logic.skruuvi.options import KITTY_GAME
from game.logic.skruuvi.results import side_name
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.table.geometry import Layout
from game.scenes.table.skruuvi_bidding import EMBLEMS, BiddingBox, draw_auction
from game.scenes.table.style import Chooser, Meter, Style, Summary, contract_titles, progress
from game.scenes.table.turn import Turn
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import signed


class SkruuviStyle(Style):
    stock = say("skruuvi.kitty")
    section = "table.set"
    pass_code = bids.PASS
    doubles = (bids.DOUBLE, bids.REDOUBLE)

    def summary(self, view: View) -> Summary:
        kind, facts = say(f"skruuvi.kind.{view.plan.kind}"), progress(view, bids.TRICKS)
        if view.contract:
            bid = reading.contract_bid(view)
            emblem = EMBLEMS[bid.denomination if bid else "M"]
            summary = Summary(contract_titles(view), (*facts, kind), emblem)
            if view.seat != ALL_SEEING or bid is None:
                return summary
            goal = say("table.at_most" if bid.is_misere else "table.of", target=bid.target)
            return summary._replace(figure=reading.targets(view)[0].tricks, goal=goal)
        auction, left = reading.auction(view), reading.passes_left(view)
        goal = say("table.skruuvi.passes_left", count=left or 0)
        if auction.standing is None or auction.bidder is None:
            return Summary((kind,), facts, "cards", left, goal)
        label = auction.standing.label
        titles = say("table.skruuvi.standing", seat=auction.bidder, bid=label), label
        return Summary(titles, (*facts, kind), EMBLEMS[auction.standing.denomination], left, goal)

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

    def draw_aside(
        self, ui: Ui, layout: Layout, view: View, on_tap: Callable[[], None] | None
    ) -> None:
        if view.contract:
            _draw_targets(ui, layout, view)
        elif any(call.phase in phases.AUCTIONS for call in view.calls):
            draw_auction(ui, layout, view, on_tap)

    def chooser(self, turn: Turn) -> Chooser | None:
        return BiddingBox(turn) if turn.prompt.phase in (*phases.AUCTIONS, phases.NAME) else None

    def tags(self, view: View) -> dict[Card, str]:
        price = reading.ace_price(view)
        return {card: signed(-price) for _, card in view.trick if card[1] == "A"} if price else {}

    def gain(self, view: View) -> int:
        return -sum(ace.cost for ace in reading.ace_costs(view) if ace.cost == len(view.tricks))

    def wants_tricks(self, view: View, seat: int) -> bool:
        return not reading.is_misere(view)

    def meter(self, view: View) -> Meter | None:
        side = next(iter(reading.targets(view)), None)
        return side and Meter(say("table.tricks"), side.tricks, bids.TRICKS, side.target)

    def exhibits(self, view: View) -> tuple[Exhibit, ...]:
        kitty = reading.shown_kitty(view)
        return (Exhibit(self.stock, kitty),) if kitty else ()

    def meaning(self, view: View, call: Called) -> Text | None:
        index = next(number for number, made in enumerate(view.calls) if made is call)
        return convention.meaning(view, index)

    def aim(self, view: View) -> Text | None:
        return say("table.aim.misere") if reading.is_misere(view) else None

    def announcement(self, plan: Plan) -> Text | None:
        return None if plan.kind == KITTY_GAME else say(f"skruuvi.kind.{plan.kind}")


def _draw_targets(ui: Ui, layout: Layout, view: View) -> None:
    sides = sorted(reading.targets(view), key=lambda side: view.seat not in side.seats)
    if layout.portrait:
        boxes = layout.aside.centered(layout.aside.w, 58).columns(2, 6)
    else:
        boxes = layout.aside.cut_bottom(min(124, layout.aside.h))[0].rows(2, 4)
    for side, box in zip(sides, boxes, strict=True):
        _draw_target(ui, box, view, side)


def _draw_target(ui: Ui, box: Box, view: View, side: reading.Target) -> None:
    theme, ours = ui.theme, view.seat in side.seats
    ui.plate(box, faded(theme.night, 0.78), theme.gold if ours else None, radius=10)
    top, middle, foot = box.inset(9, 4).rows((16, 23, 10))
    if side.at_most:
        aces = say("table.skruuvi.aces", cost=-side.aces)
        right, top = top.cut_right(ui.text_width(aces, 12, True) + 1, 4)
        ui.text(aces, right, 12, theme.bad if side.aces else theme.muted, True, "right")
    whose = say("table.skruuvi.we" if ours else "table.skruuvi.they")
    ui.text(
        whose if view.seat >= 0 else side_name(side.seats), top, 12, theme.muted, True, elide=True
    )
    ui.text(side.text, middle, 18, theme.gold if ours else theme.text, bold=True)
    for number, pip in enumerate(foot.centered(foot.w, 7).columns(bids.TRICKS, 2)):
        within = side.target is None or number < side.target
        taken = theme.bad if side.at_most and not within else theme.gold if ours else theme.text
        free = faded(theme.text, 0.3 if within else 0.08)
        ui.plate(
            pip if within else pip.inset(0, 1.5), taken if number < side.tricks else free, radius=2
        )

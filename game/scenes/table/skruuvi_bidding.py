"""Skruuvi's bidding box, and the auction so far."""

from collections.abc import Callable
from functools import partial

from game.logic.actions import Call, Offer
from game.logic.events import Called
from game.logic.skruuvi import phases
from game.logic.skruuvi.bids import BIDS, PASS, denomination_name, denominations
from game.logic.text import say
from game.logic.view import View
from game.scenes.table.calls import call_button
from game.scenes.table.geometry import BAR, Layout
from game.scenes.table.marks import emblem, halo, snug
from game.scenes.table.turn import Turn
from game.ui.box import Box
from game.ui.theme import faded
from game.ui.widgets import Ui

EMBLEMS = {"M": "null", "S": "S", "C": "C", "D": "D", "H": "H", "G": "grand"}
LEVELS = range(1, 8)


class BiddingBox:
    """A tap on a denomination picks its cheapest bid, unless a higher level was chosen."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.bids = [BIDS[code] for code in turn.offers if code in BIDS]
        self.denominations = denominations(turn.view.plan.kind, turn.view.terms.rules)
        self.level = min((bid.level for bid in self.bids), default=LEVELS[-1])
        self.denomination: str | None = None
        self._asked_level = self.level

    @property
    def offer(self) -> Offer | None:
        return self.turn.offers.get(f"{self.level}{self.denomination}")

    def draw(self, ui: Ui, layout: Layout) -> None:
        box = layout.middle.cut_bottom(min(layout.middle.h, 236))[0].centered(540, 236)
        ui.cover(box)
        ui.panel(box, edge=ui.theme.gold)
        gap = min(3 + (box.h - 190) / 10, 7)
        high = min(BAR + max(box.h - 200, 0) / 8, 52)
        levels, rest = box.inset(gap + 1).cut_top(high, gap)
        names, rest = rest.cut_top(high, gap)
        foot, words = rest.cut_bottom(high, 1)
        advised = [BIDS[code] for code in self.turn.advised_codes if code in BIDS]
        for level, cell in zip(LEVELS, levels.columns(len(LEVELS), gap), strict=True):
            there = any(bid.level == level for bid in self.bids)
            pick, chosen = partial(self._pick_level, level), level == self.level
            ui.button(
                f"level.{level}", cell, str(level), pick, enabled=there, selected=chosen, size=22
            )
            if any(bid.level == level for bid in advised):
                halo(ui, cell)
        for name, cell in zip(self.denominations, names.columns(6, gap), strict=True):
            self._draw_denomination(ui, cell, name)
            if any(bid.denomination == name for bid in advised):
                halo(ui, cell)
        detail = self.offer.detail if self.offer else None
        colour = ui.theme.gold_light if detail else ui.theme.muted
        help_ = say("table.skruuvi.pick_help")
        snug(ui, detail or help_, words.inset(4, 0), 16, colour, bold=False)
        self._draw_foot(ui, foot, gap)

    def _draw_denomination(self, ui: Ui, box: Box, name: str) -> None:
        there, chosen = any(b.denomination == name for b in self.bids), name == self.denomination
        state = ui.control(
            f"suit.{name}", box, partial(self._pick_denomination, name), enabled=there
        )
        sign, word = ui.face(box, state, enabled=there, selected=chosen).inset(2, 4).rows((22, 17))
        ui.picture(emblem(ui, EMBLEMS[name], on_dark=not chosen), sign.centered(20, 20))
        ink = ui.theme.ink if chosen else ui.theme.text if there else ui.theme.faint
        ui.text(denomination_name(name), word, 14, ink, bold=True, align="center")

    def _draw_foot(self, ui: Ui, box: Box, gap: float) -> None:
        turn, offer = self.turn, self.offer
        if passing := turn.offers.get(PASS):
            first, second, box = box.columns((3, 5, 5), gap)
            call_button(ui, first, turn, passing, first=True, size=18)
            ui.button(
                "pass_to_end",
                second,
                say("table.skruuvi.pass_to_end"),
                turn.pass_to_end,
                detail=say("table.skruuvi.unless_bid"),
                enabled=not passing.barred,
                on_refused=partial(turn.call, passing),
                size=15,
            )
        label = (
            say("table.skruuvi.bid", bid=offer.label) if offer else say("table.skruuvi.bid_nothing")
        )
        ui.button(
            "bid", box, label, self._bid, "primary", enabled=bool(offer), size=17, default=False
        )

    def _pick_level(self, level: int) -> None:
        self.level = self._asked_level = level
        if self.offer is None:
            self.denomination = None

    def _pick_denomination(self, name: str) -> None:
        cheapest = min(bid.level for bid in self.bids if bid.denomination == name)
        self.denomination, self.level = name, max(self._asked_level, cheapest)
        self.turn.ctx.sound.play("select")

    def _bid(self) -> None:
        if self.offer:
            self.turn.act(Call(self.offer.code))


def draw_auction(ui: Ui, layout: Layout, view: View, on_tap: Callable[[], None] | None) -> None:
    """A line for each seat, from the dealer on, with as many of the latest rounds as fit."""
    theme, dealer = ui.theme, view.plan.dealer
    box = (
        layout.aside
        if layout.portrait
        else layout.aside.cut_top(min(layout.aside.h - BAR - 4, 120))[0]
    )
    lit = on_tap is not None and ui.control("auction", box, on_tap).focused
    ui.plate(box, faded(theme.night, 0.78), radius=10)
    if lit:
        ui.focus_ring(box, 10)
    names, rest = box.inset(6, 4).cut_left(84 if layout.portrait else 40)
    count = int(rest.w // (44 if layout.portrait else 29))
    rounds = _rounds(view)
    # Rounds of passes go first, so that the bids stay in view.
    while len(rounds) > count:
        quiet = (r for r in rounds[:-1] if all(call.code == PASS for call in r.values()))
        rounds.remove(next(quiet, rounds[0]))
    for number, (name, row) in enumerate(zip(names.rows(4), rest.rows(4), strict=True)):
        seat = (dealer + number) % 4
        ink = theme.gold if seat == view.seat else theme.muted
        ui.text(say("table.name", seat=seat), name, 12, ink, bold=True, elide=True)
        for calls, cell in zip(rounds, row.columns(count), strict=False):
            if seat in calls:
                _draw_call(ui, cell, calls[seat])


def _rounds(view: View) -> list[dict[int, Called]]:
    rounds: list[dict[int, Called]] = []
    last = 4
    for call in view.calls:
        if call.phase in phases.AUCTIONS:
            place = (call.seat - view.plan.dealer) % 4
            if place <= last:
                rounds.append({})
            rounds[-1][call.seat], last = call, place
    return rounds


def _draw_call(ui: Ui, box: Box, call: Called) -> None:
    if call.code not in BIDS:
        ui.text("–", box, 14, ui.theme.muted, align="center")
        return
    level, sign = box.centered(21, box.h).cut_left(9)
    ui.text(call.code[0], level, 14, bold=True, align="right")
    ui.picture(emblem(ui, EMBLEMS[call.code[1]]), sign.centered(12, 12))

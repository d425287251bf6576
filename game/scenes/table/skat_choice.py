"""Skat's own choosers: a bid with its jumps, and the naming of the game."""

from functools import partial

from game.logic.actions import Call, Offer
from game.logic.skat import calls, rule_set
from game.logic.skat.declaration import Declaration
from game.logic.text import Text, say
from game.scenes.table.calls import call_button
from game.scenes.table.geometry import BAR, Layout
from game.scenes.table.marks import badge, emblem, halo
from game.scenes.table.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Ui

EMBLEMS = {"D": "D", "H": "H", "S": "S", "C": "C", "G": "grand", "N": "null"}
GAP = 6


class Bidding:
    """Pass or the next value. Where the rules allow jumps, minus and plus change the value."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.bids = [offer for offer in turn.prompt.calls if offer.code != calls.PASS]
        self.jump = 0

    def draw(self, ui: Ui, layout: Layout) -> None:
        turn, jumps = self.turn, len(self.bids) > 1
        row = layout.middle.cut_bottom(60)[0].moved(0, -3).centered(420, 60)
        left, right = row.columns((3, 2) if jumps else 2, 14 if jumps else 8)
        if jumps:
            less, left = left.cut_left(BAR, 4)
            more, left = left.cut_right(BAR, 4)
            for name, box, step in (("minus", less, -1), ("plus", more, 1)):
                there = 0 <= self.jump + step < len(self.bids)
                ui.button(name, box, None, partial(self._step, step), icon=name, enabled=there)
        if self.bids:
            call_button(ui, left, turn, self.bids[self.jump], first=True, kind="primary", size=28)
        call_button(ui, right, turn, turn.offers[calls.PASS])

    def _step(self, step: int) -> None:
        self.jump += step


class GameChoice:
    """Six games with their worth, and above them what may be announced."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        declarations = rule_set(turn.view.terms.game).declarations
        self.games = {code: declarations[code] for code in turn.offers}
        self.variants = sorted({variant_of(game) for game in self.games.values()})
        self.variant = self.variants[0]
        self.trump: str | None = None
        self._followed: list[str] = []

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._follow_advice()
        sheet, announces = layout.sheet, len(self.variants) > 1
        rows = 2 if layout.portrait else 1
        tile = 96 if layout.portrait or layout.zoom > 1.1 else 92
        foot = 112 if layout.portrait else 54
        height = 16 + announces * (BAR + GAP) + rows * (tile + GAP) + foot
        if self.turn.advice.note and not layout.portrait:
            sheet = sheet.cut_left(layout.note.w + 8)[1]
        box = sheet.cut_bottom(min(height, sheet.h))[0].centered(860, height)
        ui.cover(box)
        ui.panel(box, edge=ui.theme.gold)
        bottom, rest = box.inset(8).cut_bottom(foot, GAP)
        if announces:
            top, rest = rest.cut_top(BAR, GAP)
            options = [(v, say(f"table.skat.variant.{v}")) for v in self.variants]
            ui.choice("variant", top, options, self.variant, self._announce, size=16)
        for trump, cell in zip(EMBLEMS, rest.grid(6 // rows, rows, GAP), strict=True):
            self._draw_game(ui, cell, trump)
        self._draw_foot(ui, bottom, layout.portrait)

    def _offer(self, trump: str | None) -> Offer | None:
        codes = (code for code, game in self.games.items() if variant_of(game) == self.variant)
        return next((self.turn.offers[code] for code in codes if code[0] == trump), None)

    def _draw_game(self, ui: Ui, box: Box, trump: str) -> None:
        offer, theme, chosen = self._offer(trump), ui.theme, trump == self.trump
        usable = offer is not None and not offer.barred
        pick = partial(self._pick, trump)
        state = ui.control(
            f"game.{trump}", box, pick, enabled=offer is not None, default=trump == "D"
        )
        chosen = chosen and usable
        inner = ui.face(box, state, enabled=usable, selected=chosen).inset(4)
        ink = theme.ink if chosen else theme.text if usable else theme.faint
        sign, name, worth = inner.rows((28, 22, 34))
        ui.picture(emblem(ui, EMBLEMS[trump], on_dark=not chosen), sign.centered(24, 24))
        ui.text(say(f"skat.trump.{trump}"), name, 17, ink, bold=True, align="center")
        if offer and offer.detail:
            soft = theme.gold_light if usable and not chosen else ink
            ui.text(offer.detail, worth, 15, soft, True, "center", wrap=True)
        if offer and offer.warning:
            badge(ui, "warning", (box.x + 14, box.y + 14), theme.warn)
        if offer and offer.code in self.turn.advised_codes:
            halo(ui, box)

    def _draw_foot(self, ui: Ui, box: Box, portrait: bool) -> None:
        offer, theme = self._offer(self.trump), ui.theme
        button, words = box.cut_bottom(52, 4) if portrait else box.cut_right(box.w * 0.36, 12)
        label: Text = (
            say("table.skat.declare", game=offer.label) if offer else say("table.skat.pick")
        )
        caution = offer and (offer.barred or offer.warning)
        remark = caution or say("table.skat.covered" if offer else "table.skat.pick_help")
        colour = theme.warn if caution else theme.muted
        ui.text(remark, words.inset(4, 0), 15, colour, bool(caution), "center", wrap=True)
        ready = offer is not None and not offer.barred
        ui.button("declare", button, label, self._declare, "primary", enabled=ready, default=False)

    def _follow_advice(self) -> None:
        codes = [code for code in self.turn.advised_codes if code in self.games]
        if codes and codes != self._followed:
            self.variant = variant_of(self.games[codes[0]])
        self._followed = codes

    def _announce(self, variant: str) -> None:
        self.variant = variant

    def _pick(self, trump: str) -> None:
        self.trump = trump
        self.turn.order = next(game.order for game in self.games.values() if game.trump == trump)
        self.turn.ctx.sound.play("select")
        self.turn.ctx.app.scene.memory.focus = "declare"

    def _declare(self) -> None:
        if offer := self._offer(self.trump):
            self.turn.act(Call(offer.code))


def variant_of(game: Declaration) -> str:
    """Their names sort from the mildest to the boldest."""
    return "3-open" if game.open else ("0-plain", "1-schneider", "2-schwarz")[game.promise]

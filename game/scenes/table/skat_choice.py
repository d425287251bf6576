"""Skat's own choosers: a bid with its jumps, and the naming of the game."""

from functools import partial

from game.logic.actions import Call, Offer
from game.logic.skat import calls, rule_set
from game.logic.skat.cards import order_of
from game.logic.skat.declaration import Declaration
from game.logic.text import say
from game.scenes.table.calls import call_button
from game.scenes.table.geometry import BAR, Layout
from game.scenes.table.marks import alarm, emblem, halo
from game.scenes.table.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Ui

EMBLEMS = {"D": "D", "H": "H", "S": "S", "C": "C", "G": "grand", "N": "null"}
GAP = 6
MOST_TILES = 7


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
    """The games with their worth. Where there are too many, the announcement is chosen apart."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        declarations = rule_set(turn.view.terms.game).declarations
        self.games = {code: declarations[code] for code in turn.offers}
        crowded = len(self.games) > MOST_TILES
        self.variants = sorted(set(map(variant_of, self.games.values()))) if crowded else []
        self.variant = next(iter(self.variants), None)
        self.tile: str | None = None
        self._followed: list[str] = []

    def tile_of(self, code: str) -> str:
        return code[0] if self.variants else code

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._follow_advice()
        tiles = list(EMBLEMS if self.variants else self.games)
        rows, foot = (2, 104) if layout.portrait else (1, 54)
        height = 16 + bool(self.variants) * (BAR + GAP) + rows * (94 + GAP) + foot
        box = choice_panel(ui, layout, self.turn, height)
        bottom, rest = box.inset(8).cut_bottom(foot if box.h >= height else min(foot, 96), GAP)
        if self.variants:
            top, rest = rest.cut_top(BAR, GAP)
            options = [(v, say(f"table.skat.variant.{v}")) for v in self.variants]
            ui.choice("variant", top, options, self.variant, self._announce, size=16)
        cells = rest.grid(-(-len(tiles) // rows), rows, GAP)
        for tile, cell in zip(tiles, cells, strict=False):
            self._draw_game(ui, cell, tile, first=tile == tiles[0])
        self._draw_foot(ui, bottom, layout.portrait)

    def _offer(self, tile: str | None) -> Offer | None:
        for code, game in self.games.items():
            if self.tile_of(code) == tile and self.variant in (None, variant_of(game)):
                return self.turn.offers[code]
        return None

    def _draw_game(self, ui: Ui, box: Box, tile: str, first: bool) -> None:
        offer, theme, trump = self._offer(tile), ui.theme, tile[0]
        usable = offer is not None and not offer.barred
        chosen, pick = usable and tile == self.tile, partial(self._pick, tile)
        state = ui.control(f"game.{tile}", box, pick, enabled=offer is not None, default=first)
        inner = ui.face(box, state, enabled=usable, selected=chosen).inset(4)
        ink = theme.ink if chosen else theme.text if usable else theme.faint
        spare = min(max(inner.h - 92, 0), 36)
        sign, name, worth = inner.centered(inner.w, 92 + spare).rows((30 + spare, 24, 38))
        side = min(sign.h - 4, 24 + spare * 0.7)
        ui.picture(emblem(ui, EMBLEMS[trump], on_dark=not chosen), sign.centered(side, side))
        second = offer and self.games[offer.code].open and not self.variants
        label = offer.label if offer and second else say(f"skat.trump.{trump}")
        if second and ui.text_width(label, 12, True) > name.w:
            label = say("table.skat.variant.3-open")
        ui.text(label, name, 17, ink, bold=True, align="center")
        if offer and offer.detail:
            soft = theme.gold_light if usable and not chosen else ink
            ui.text(
                ui.say(offer.detail).replace(", ", "\n"), worth, 15, soft, True, "center", wrap=True
            )
        if offer and offer.warning:
            alarm(ui, (box.x + 14, box.y + 14))
        if offer and offer.code in self.turn.advised_codes:
            halo(ui, box)

    def _draw_foot(self, ui: Ui, box: Box, portrait: bool) -> None:
        offer, theme = self._offer(self.tile), ui.theme
        button, words = box.cut_bottom(52, 4) if portrait else box.cut_right(box.w * 0.36, 12)
        label = say("table.skat.declare", game=offer.label) if offer else say("table.skat.pick")
        caution = offer and (offer.barred or offer.warning)
        remark = caution or say("table.skat.covered" if offer else "table.skat.pick_help")
        colour = theme.warn if caution else theme.muted
        ui.text(remark, words.inset(4, 0), 15, colour, bool(caution), "center", wrap=True)
        ready = offer is not None and not offer.barred
        ui.button("declare", button, label, self._declare, "primary", enabled=ready, default=False)

    def _follow_advice(self) -> None:
        codes = [code for code in self.turn.advised_codes if code in self.games]
        if codes and codes != self._followed and self.variants:
            self.variant = variant_of(self.games[codes[0]])
        self._followed = codes

    def _announce(self, variant: str | None) -> None:
        self.variant = variant

    def _pick(self, tile: str) -> None:
        self.tile = tile
        self.turn.order = order_of(tile[0])
        self.turn.ctx.sound.play("select")
        self.turn.ctx.app.scene.memory.focus = "declare"

    def _declare(self) -> None:
        if offer := self._offer(self.tile):
            self.turn.act(Call(offer.code))


def choice_panel(ui: Ui, layout: Layout, turn: Turn, height: float) -> Box:
    """Draw a panel above the hand, clear of a coach's note, and return its box."""
    sheet = layout.sheet
    if turn.advice.note:
        cut = sheet.cut_top if layout.portrait else sheet.cut_left
        sheet = cut(layout.note.bottom - sheet.y if layout.portrait else layout.note.w, 6)[1]
    fills = not layout.portrait and sheet.h < 330
    box = sheet if fills else sheet.cut_bottom(min(height, sheet.h))[0].centered(1100, height)
    if box.y < layout.chairs[1].plate.bottom:
        box = sheet  # rather than cut the name plates in half
    ui.cover(box)
    ui.panel(box, edge=ui.theme.gold)
    return box


def variant_of(game: Declaration) -> str:
    """Their names sort from the mildest to the boldest."""
    return "3-open" if game.open else ("0-plain", "1-schneider", "2-schwarz")[game.promise]

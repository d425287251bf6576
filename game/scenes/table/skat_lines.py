"""Historic Skat's first choice. No player knows these games, so each says what happens in it."""

from functools import partial

from game.logic.actions import Offer
from game.logic.text import say
from game.scenes.table.geometry import Layout
from game.scenes.table.marks import alarm, halo
from game.scenes.table.skat_choice import GAP, choice_panel
from game.scenes.table.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Ui


class LineChoice:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn

    def draw(self, ui: Ui, layout: Layout) -> None:
        offers, tall = self.turn.prompt.calls, layout.portrait
        box = choice_panel(ui, layout, self.turn, 390 if tall else 236).inset(8)
        foot, rest = box.cut_bottom(36 if tall else 22, 4)
        cells = rest.rows(len(offers), GAP) if tall else rest.columns(len(offers), GAP)
        for offer, cell in zip(offers, cells, strict=True):
            self._draw_line(ui, cell, offer, first=offer is offers[0])
        ui.text(say("table.skat.line_help"), foot, 14, ui.theme.muted, align="center", wrap=True)

    def _draw_line(self, ui: Ui, box: Box, offer: Offer, first: bool) -> None:
        theme, call, usable = ui.theme, partial(self.turn.call, offer), not offer.barred
        state = ui.control(
            f"call.{offer.code}", box, call, enabled=usable, on_refused=call, default=first
        )
        inner = ui.face(box, state, enabled=usable).inset(7, 3)
        worth = ui.say(offer.detail or "")
        if box.w > 2 * box.h:
            left, story = inner.cut_left(inner.w * 0.46, 8)
            name, terms = left.centered(left.w, 44).rows((24, 20))
        else:
            name, rest = inner.cut_top(44)
            terms, story = rest.cut_bottom(44, 2)
            worth = worth.replace(", ", "\n")
        size = 17 if box.h > 210 else 14
        ink, gold = (theme.text, theme.gold_light) if usable else (theme.faint, theme.faint)
        ui.text(offer.label, name, 18, ink, bold=True, align="center", wrap=True)
        ui.text(say(f"table.skat.line.{offer.code}"), story, size, ink, align="center", wrap=True)
        ui.text(worth, terms, size, gold, bold=True, align="center", wrap=True)
        if offer.warning:
            alarm(ui, (box.x + 7, box.y + 4))
        if offer.code in self.turn.advised_codes:
            halo(ui, box)

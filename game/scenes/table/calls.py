"""The plain row of buttons for a prompt's calls."""

from collections.abc import Sequence
from functools import partial

from game.logic.actions import Offer
from game.scenes.table.geometry import Layout
from game.scenes.table.marks import badge, halo
from game.scenes.table.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Kind, Ui

GAP = 8
WIDEST = 220


class CallRow:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn

    def draw(self, ui: Ui, layout: Layout) -> None:
        offers = self.turn.prompt.calls
        columns = min(len(offers), 3)
        width = min((layout.middle.w - GAP * (columns - 1)) / columns, WIDEST)
        details = [ui.text_height(offer.detail, width - 20, 15) for offer in offers if offer.detail]
        height = max(58, 36 + max(details, default=0))
        rows = [offers[first : first + columns] for first in range(0, len(offers), columns)]
        foot = layout.middle.cut_bottom(len(rows) * (height + GAP) - GAP)[0].moved(0, -3)
        for row, box in zip(rows, foot.rows(len(rows), GAP), strict=True):
            cells = box.centered(len(row) * (width + GAP) - GAP, height).columns(len(row), GAP)
            for offer, cell in zip(row, cells, strict=True):
                call_button(ui, cell, self.turn, offer, first=offer is _first_open(offers))


def call_button(
    ui: Ui,
    box: Box,
    turn: Turn,
    offer: Offer,
    first: bool = False,
    kind: Kind = "plain",
    size: float = 21,
) -> None:
    advised, call = turn.advised_codes, partial(turn.call, offer)
    ui.button(
        f"call.{offer.code}",
        box,
        offer.label,
        call,
        kind,
        detail=offer.detail,
        enabled=not offer.barred,
        on_refused=call,
        size=size,
        default=first,
    )
    if offer.warning:
        badge(ui, "warning", (box.x + 7, box.y + 4), ui.theme.warn)
    if offer.code in advised:
        halo(ui, box)


def _first_open(offers: Sequence[Offer]) -> Offer | None:
    return next((offer for offer in offers if not offer.barred), None)

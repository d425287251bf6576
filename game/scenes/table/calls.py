"""The plain row of buttons for a prompt's calls."""

from collections.abc import Sequence
from functools import partial

from game.logic.actions import Offer
from game.scenes.table.geometry import Layout
from game.scenes.table.marks import alarm, halo
from game.scenes.table.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Kind, Ui

GAP = 8
WIDEST = 220


class CallRow:
    def __init__(self, turn: Turn, primary: str = "") -> None:
        self.turn = turn
        self.primary = primary

    def draw(self, ui: Ui, layout: Layout) -> None:
        offers = self.turn.prompt.calls
        columns = min(len(offers), 3)
        rows = [offers[first : first + columns] for first in range(0, len(offers), columns)]
        wordy = any(offer.detail and ui.text_width(offer.detail, 15) > WIDEST for offer in offers)
        room = layout.middle.centered(columns * WIDEST + 80 * wordy, layout.middle.h)
        shares = [2 if wordy and offer.detail else 1 for offer in rows[0]]
        widths = [cell.w for cell in room.columns(shares, GAP)]
        details = [ui.text_height(o.detail, max(widths) - 20, 15) for o in offers if o.detail]
        height = max(58, 36 + max(details, default=0))
        foot = room.cut_bottom(len(rows) * (height + GAP) - GAP)[0].moved(0, -3)
        for row, box in zip(rows, foot.rows(len(rows), GAP), strict=True):
            cells = box.columns(shares[: len(row)], GAP)
            for offer, cell in zip(row, cells, strict=True):
                kind: Kind = "primary" if offer.code == self.primary else "plain"
                call_button(ui, cell, self.turn, offer, offer is _first_open(offers), kind)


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
        alarm(ui, (box.x + 7, box.y + 4))
    if offer.code in advised:
        halo(ui, box)


def _first_open(offers: Sequence[Offer]) -> Offer | None:
    return next((offer for offer in offers if not offer.barred), None)

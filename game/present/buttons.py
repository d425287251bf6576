"""The buttons for a prompt's calls."""

from collections.abc import Iterable
from typing import Literal

from game.logic.actions import Call, Offer
from game.present.model import Button, CallRow
from game.table.requests import Act


def call_button(
    state: int, offer: Offer, kind: Literal["plain", "primary", "danger"] = "plain"
) -> Button:
    return Button(
        f"call.{offer.code}",
        offer.label,
        Act(state, Call(offer.code)),
        kind=kind,
        detail=offer.detail,
        warning=offer.warning,
        barred=offer.barred,
        enabled=not offer.barred,
    )


def call_row(state: int, offers: Iterable[Offer], primary: str = "") -> CallRow:
    return CallRow(
        tuple(call_button(state, o, "primary" if o.code == primary else "plain") for o in offers)
    )

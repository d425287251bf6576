"""Skruuvi's bidding box: a level and a denomination, or a pass."""

from msgspec.structs import replace

from game.ai.skruuvi import convention
from game.logic.actions import Offer
from game.logic.skruuvi.bids import (
    BIDS,
    LOWEST_CONTRACT,
    PASS,
    Bid,
    denomination_name,
    denominations,
)
from game.logic.skruuvi.scoring import stakes
from game.logic.text import Text, say
from game.logic.view import View
from game.present.buttons import call_button
from game.present.model import BiddingBox, Button, Choice, Pick, StandingOrder

EMBLEMS = {"M": "null", "S": "S", "C": "C", "D": "D", "H": "H", "G": "grand"}
LEVELS = "1234567"


def bidding_box(view: View, state: int) -> BiddingBox:
    offers = {offer.code: offer for offer in view.question.calls}
    names = denominations(view.plan.kind, view.terms.rules)
    return BiddingBox(
        tabs=tuple(Choice(level, level) for level in LEVELS),
        tiles=tuple(Choice(name, denomination_name(name), EMBLEMS[name]) for name in names),
        picks=tuple(_pick(view, state, offer) for code, offer in offers.items() if code in BIDS),
        help=say("table.skruuvi.pick_help"),
        unpicked=say("table.skruuvi.bid_nothing"),
        buttons=_passes(view, state, offers[PASS]) if PASS in offers else (),
    )


def _pick(view: View, state: int, offer: Offer) -> Pick:
    bid, label = BIDS[offer.code], say("table.skruuvi.bid", bid=offer.label)
    confirm = replace(call_button(state, offer, "primary"), label=label, detail=_stakes(bid))
    shows = convention.meaning_of_offer(view, offer.code)
    if shows and not convention.fits(view, offer.code):
        shows = say("skruuvi.stakes.not_held", shows=shows)
    return Pick(str(bid.level), bid.denomination, confirm, shows or offer.detail)


def _stakes(bid: Bid) -> Text:
    """A low bid is never played, so it tells of the contract that it leads to."""
    aim = "at_most" if bid.is_misere else "at_least"
    if bid.level < LOWEST_CONTRACT:
        return say(f"skruuvi.stakes.low_{aim}", target=bid._replace(level=LOWEST_CONTRACT).target)
    made, failed = stakes(bid).made, -stakes(bid).first_undertrick
    return say(f"skruuvi.stakes.{aim}", target=bid.target, made=made, failed=failed)


def _passes(view: View, state: int, offer: Offer) -> tuple[Button, Button]:
    once = call_button(state, offer)
    order = StandingOrder("pass", view.question.phase, len(view.events), say("table.passing"))
    return once, replace(
        once,
        name="pass_to_end",
        label=say("table.skruuvi.pass_to_end"),
        detail=say("table.skruuvi.unless_bid"),
        order=order,
    )

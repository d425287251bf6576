"""Skat's own choosers: a bid with its jumps, and historic Skat's first choice."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.actions import Offer
from game.logic.skat import calls
from game.logic.text import say
from game.logic.view import View
from game.present.buttons import call_button, call_row
from game.present.model import BidSteps, CallCards, Chooser
from game.present.reader import Reader
from game.present.skat import games


def chooser(view: View, state: int, reader: Reader) -> Chooser | None:
    prompt = view.question
    if prompt.packet:
        together = games.names_game_next(view) and not reader.guided
        return games.laying_away(view, state, reader) if together else None
    if prompt.phase == "declare":
        return games.declaring(view, state, reader)
    if any(offer.code == calls.TOURNEE for offer in prompt.calls):
        return _historic_choice(prompt.calls, state)
    if prompt.phase == "bid":
        bids = (call_button(state, o, "primary") for o in prompt.calls if o.code != calls.PASS)
        passes = (call_button(state, o) for o in prompt.calls if o.code == calls.PASS)
        return BidSteps(tuple(bids), tuple(passes))
    return call_row(state, prompt.calls, calls.HOLD)


def _historic_choice(offers: Sequence[Offer], state: int) -> CallCards:
    """No player knows these games, so each says what happens in it."""
    buttons = (
        replace(call_button(state, offer), story=say(f"table.skat.line.{offer.code}"))
        for offer in offers
    )
    return CallCards(tuple(buttons), say("table.skat.line_help"))

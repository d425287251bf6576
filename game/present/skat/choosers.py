"""Skat's own choosers: a bid with its jumps, and the naming of the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.actions import Offer
from game.logic.skat import calls, rule_set
from game.logic.skat.declaration import Declaration
from game.logic.text import say
from game.logic.view import View
from game.present.buttons import call_button, call_row
from game.present.model import BidSteps, CallCards, Choice, Chooser, GamePicker, Pick
from game.present.reader import Preferences
from game.present.sorting import arranged

EMBLEMS = {"D": "D", "H": "H", "S": "S", "C": "C", "G": "grand", "N": "null"}
MOST_TILES = 7


def chooser(view: View, state: int, preferences: Preferences) -> Chooser | None:
    prompt = view.question
    if prompt.packet:
        return None
    if prompt.phase == "declare":
        return _games(view, prompt.calls, state, preferences)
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


def _games(view: View, offers: Sequence[Offer], state: int, preferences: Preferences) -> GamePicker:
    """Where there are too many games for a tile each, the announcement is chosen apart."""
    games = [rule_set(view.terms.game).declarations[offer.code] for offer in offers]
    crowded = len(games) > MOST_TILES
    variants = sorted(set(map(_variant, games))) if crowded else []
    picks = (
        Pick(
            tab=_variant(game) if crowded else "",
            tile=game.trump if crowded else game.code,
            confirm=replace(
                call_button(state, offer, "primary"),
                label=say("table.skat.declare", game=offer.label),
            ),
            remark=offer.barred or offer.warning or say("table.skat.covered"),
            hand=arranged(view.hand, game.order, preferences.sort_order),
        )
        for game, offer in zip(games, offers, strict=True)
    )
    return GamePicker(
        tabs=tuple(Choice(name, say(f"table.skat.variant.{name}")) for name in variants),
        tiles=tuple(map(_trump_tile, EMBLEMS)) if crowded else tuple(map(_game_tile, games)),
        picks=tuple(picks),
        help=say("table.skat.pick_help"),
        unpicked=say("table.skat.pick"),
    )


def _trump_tile(trump: str) -> Choice:
    return Choice(trump, say(f"skat.trump.{trump}"), EMBLEMS[trump])


def _game_tile(game: Declaration) -> Choice:
    tile = replace(_trump_tile(game.trump), key=game.code)
    if not game.open:
        return tile
    return replace(tile, label=game.label, short_label=say("table.skat.variant.3-open"))


def _variant(game: Declaration) -> str:
    """Their names sort from the mildest to the boldest."""
    return "3-open" if game.open else ("0-plain", "1-schneider", "2-schwarz")[game.promise]

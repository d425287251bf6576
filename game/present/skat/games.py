"""The naming of the game. After the skat has been taken, it shares a screen with laying away."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.actions import Offer
from game.logic.cards import Cards, without
from game.logic.skat import calls, rule_set
from game.logic.skat.cards import points
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import know
from game.logic.skat.offers import offer_at
from game.logic.text import Text, say
from game.logic.view import View
from game.present.buttons import call_button
from game.present.model import Button, Choice, GamePicker, Pick, StandingOrder
from game.present.reader import Reader
from game.present.sorting import arranged

DECLARE = "declare"
EMBLEMS = {"D": "D", "H": "H", "S": "S", "C": "C", "G": "grand", "N": "null"}
MOST_TILES = 7


def declaring(view: View, state: int, reader: Reader) -> GamePicker:
    rules, offers = rule_set(view.terms.game), view.question.calls
    games = [rules.named(offer.code) for offer in offers]
    buttons = [_confirm(state, offer) for offer in offers]
    remarks = [say("table.skat.covered")] * len(games)
    return _picker(view, reader, games, buttons, remarks, say("table.skat.pick_help"))


def names_game_next(view: View) -> bool:
    """Whether the packet that is asked for is a declarer's who has yet to name a game."""
    last = view.calls[-1] if view.calls else None
    took = last is not None and (last.phase, last.code) == ("choose", calls.TAKE)
    return took and view.contract is None


def laying_away(view: View, state: int, reader: Reader) -> GamePicker:
    """Each pick is an order to name that game once the packet has been sent."""
    known, kept = know(view), without(view.hand, reader.picked)
    games = [game for game in known.rules.games_for(view.terms, kept) if not game.hand]
    buttons = [
        replace(
            _confirm(state, offer_at(known.rules, known.bid, game, view.hand)),
            request=None,
            order=StandingOrder(DECLARE, game.code, len(view.events)),
        )
        for game in games
    ]
    remarks = [_kept(game, kept, reader.picked) for game in games]
    return _picker(view, reader, games, buttons, remarks, say("quick.lay_away_help"))


def _kept(game: Declaration, kept: Cards, laid_away: Cards) -> Text:
    if game.is_null or not laid_away:
        return say("table.skat.covered")
    trumps = sum(card in game.order.trumps for card in kept)
    return say("quick.laid_away", points=points(laid_away), count=trumps)


def _confirm(state: int, offer: Offer) -> Button:
    label = say("table.skat.declare", game=offer.label)
    return replace(call_button(state, offer, "primary"), label=label)


def _picker(
    view: View,
    reader: Reader,
    games: Sequence[Declaration],
    buttons: Sequence[Button],
    remarks: Sequence[Text],
    help_: Text,
) -> GamePicker:
    """Where there are too many games for a tile each, the announcement is chosen apart."""
    crowded = sum(not (game.spitze or game.revolution) for game in games) > MOST_TILES
    variants = sorted(set(map(_variant, games))) if crowded else []
    tiles = [_tile(game, crowded) for game in games]
    picks = (
        Pick(
            tab=_variant(game) if crowded else "",
            tile=tile.key,
            confirm=button,
            remark=button.barred or button.warning or remark,
            hand=arranged(view.hand, game.order, reader.preferences.sort_order),
        )
        for game, tile, button, remark in zip(games, tiles, buttons, remarks, strict=True)
    )
    return GamePicker(
        tabs=tuple(Choice(name, say(f"table.skat.variant.{name}")) for name in variants),
        tiles=tuple({tile.key: tile for tile in tiles}.values()),
        picks=tuple(picks),
        help=help_,
        unpicked=say("table.skat.pick"),
    )


def _tile(game: Declaration, shared: bool) -> Choice:
    """A `shared` tile stands for its game under every announcement."""
    key, emblem = game.trump if shared else game.code, EMBLEMS[game.trump]
    if game.revolution:
        return Choice(game.code, game.label, emblem, say("quick.revolution"))
    if game.spitze:
        return Choice(f"{game.trump}.spitze", say("quick.spitze"), emblem)
    if game.open and not shared:
        return Choice(key, game.label, emblem, say("table.skat.variant.3-open"))
    return Choice(key, say(f"skat.trump.{game.trump}"), emblem)


def _variant(game: Declaration) -> str:
    """Their names sort from the mildest to the boldest."""
    return "3-open" if game.open else ("0-plain", "1-schneider", "2-schwarz")[game.promise]

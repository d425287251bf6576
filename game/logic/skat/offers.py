"""What a declarer should know of a game before naming it."""

from functools import lru_cache, reduce

from game.logic.actions import Offer
from game.logic.cards import Cards
from game.logic.skat.cards import matadors
from game.logic.skat.declaration import SCHNEIDER, SCHWARZ, Declaration
from game.logic.skat.phase import Layout, Rules
from game.logic.text import Text, say

_FULL_HOLDING = 12


def offer_game(layout: Layout, game: Declaration, seen: Cards) -> Offer:
    """The offer to a declarer who has seen these of the twelve cards."""
    return offer_at(layout.rules, layout.bid, game, seen)


def offer_at(rules: Rules, bid: int, game: Declaration, seen: Cards) -> Offer:
    return _offer(rules, game, bid, matadors(seen, game.trump), len(seen) < _FULL_HOLDING)


def matador_words(count: int) -> Text:
    return say("skat.with" if count > 0 else "skat.without", count=abs(count))


@lru_cache(maxsize=4096)
def _offer(rules: Rules, game: Declaration, bid: int, count: int, unseen: bool) -> Offer:
    value = game.worth(count)
    detail = rules.describe(game, count)
    if game.is_null and value < bid and not rules.allows_overbid_null:
        barred = say("skat.barred.null", value=value, bid=bid)
        return Offer(game.code, game.label, detail, barred=barred)
    warnings = [
        w for w in (_demand(game), _spitze(game), _shortfall(game, bid, count, unseen)) if w
    ]
    return Offer(game.code, game.label, detail, reduce(_both, warnings) if warnings else None)


def _both(first: Text, second: Text) -> Text:
    return say("skat.warning.both", first=first, second=second)


def _spitze(game: Declaration) -> Text | None:
    return say("skat.warning.spitze", card=game.lowest_trump) if game.spitze else None


def _demand(game: Declaration) -> Text | None:
    if game.revolution:
        return say("skat.warning.revolution")
    if game.open:
        return say("skat.warning.null_ouvert" if game.is_null else "skat.warning.ouvert")
    if game.promise == SCHNEIDER:
        return say("skat.warning.schneider", points=game.schneider_at)
    return say("skat.warning.schwarz") if game.promise == SCHWARZ else None


def _shortfall(game: Declaration, bid: int, count: int, unseen: bool) -> Text | None:
    value = game.worth(count)
    if value >= bid:
        spoilable = unseen and count < -1 and game.worth(1) < bid
        return say("skat.warning.jack", value=game.worth(1), bid=bid) if spoilable else None
    for more in range(1, game.open_levels + 1):
        if game.worth(count, more) >= bid:
            rescue = "schneider" if game.promise + more == SCHNEIDER else "schwarz"
            return say(f"skat.warning.needs_{rescue}", value=value, bid=bid)
    key = "needs_skat" if unseen and not game.is_null else "overbid"
    return say(f"skat.warning.{key}", value=value, bid=bid)

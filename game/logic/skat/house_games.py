"""The games that only house rules allow: Spitze and Revolution."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.logic.cards import Cards
from game.logic.skat.declaration import Declaration
from game.logic.terms import Terms

SPITZE = "spitze"
REVOLUTION = "revolution"

REVOLUTION_GAME = Declaration("NR", "revolution", 92, hand=True, open=True, revolution=True)


def with_spitze(game: Declaration) -> Declaration:
    return replace(game, code=game.code + "P", levels=(*game.levels, SPITZE), spitze=True)


def house_games(games: Iterable[Declaration]) -> Iterator[Declaration]:
    yield from (with_spitze(game) for game in games if not game.is_null)
    yield REVOLUTION_GAME


def is_allowed(game: Declaration, terms: Terms, hand: Cards) -> bool:
    """Spitze is open only to a declarer who holds the lowest trump."""
    if game.spitze:
        return SPITZE in terms.rules and game.lowest_trump in hand
    return REVOLUTION in terms.rules

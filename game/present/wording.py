"""The last step: a model's texts are put into one reader's words."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.logic.games import GAMES
from game.logic.text import Text
from game.present.model import Model, StandingOrder
from game.words import Words

GERMAN_RANKS = "AKQJT987"
_PLAIN = frozenset({str, int, float, bool, type(None)})
_SEQUENCES = tuple, list


def has_german_suits(game: str) -> bool:
    """Whether the German pack has all the cards of this game."""
    return all(card[1] in GERMAN_RANKS for card in GAMES[game].pack)


def words_for(game: str, language: str, deck: str) -> Words:
    """Add the names with `at_table`."""
    german = deck == "german" and has_german_suits(game)
    return Words(language, variants=("german",) if german else ())


def worded(value: Any, words: Words) -> Any:
    """A model as dicts and lists for JSON, with each `Text` a string.

    Requests and standing orders stay as they are, since they are to be sent back.
    """
    # A club's host does this for a hundred phones, so plain values are passed over without a call.
    kind: type = type(value)
    if kind is Text:
        return words(value)
    if isinstance(value, _SEQUENCES):
        return [item if type(item) in _PLAIN else worded(item, words) for item in value]
    if kind is dict:
        fields = dict(value)
    elif (tagged := _tagged(kind)) is None:
        return value
    else:
        fields = tagged | asdict(value)
    for name, item in fields.items():
        if type(item) not in _PLAIN:
            fields[name] = worded(item, words)
    return fields


@cache
def _tagged(kind: type) -> dict[str, Any] | None:
    """What a struct's dict begins with, or None for a type that stays as it is."""
    if not issubclass(kind, Struct) or issubclass(kind, StandingOrder):
        return None
    if (tag := kind.__struct_config__.tag) is None:
        return {}
    return {"type": tag} if issubclass(kind, Model) else None

"""The last step: a model's texts are put into one reader's words."""

from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.logic.games import GAMES
from game.logic.text import Text
from game.present.model import Model, StandingOrder
from game.words import Words

GERMAN_RANKS = "AKQJT987"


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
    if isinstance(value, Text):
        return words(value)
    if isinstance(value, tuple | list):
        return [worded(item, words) for item in value]
    if isinstance(value, dict):
        return {key: worded(item, words) for key, item in value.items()}
    if not isinstance(value, Struct) or isinstance(value, StandingOrder):
        return value
    tag = value.__struct_config__.tag
    if tag is None:
        return worded(asdict(value), words)
    return {"type": tag, **worded(asdict(value), words)} if isinstance(value, Model) else value

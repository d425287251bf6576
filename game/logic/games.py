"""The games on offer, by name. This list is the only place where a game is registered."""

from functools import cache
from importlib import import_module
from types import ModuleType

from game.logic import skat, skruuvi
from game.logic.game import Game

GAMES: dict[str, Game] = {game.name: game for game in (*skat.GAMES, *skruuvi.GAMES)}


def part(module: str, game: str) -> ModuleType | None:
    """The module that a game's family has in some layer, as in `game.ai.{family}.easy`."""
    return _optional(module.format(family=GAMES[game].family))


@cache
def _optional(name: str) -> ModuleType | None:
    try:
        return import_module(name)
    except ModuleNotFoundError as error:
        if not f"{name}.".startswith(f"{error.name}."):
            raise
        return None

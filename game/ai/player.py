"""What every computer player is: a function from a seat's view and a seed to an action."""

from collections.abc import Callable
from functools import partial
from types import ModuleType
from typing import TypeAlias

from msgspec import Struct

from game.ai import any_game
from game.logic.actions import Action
from game.logic.games import part
from game.logic.text import Text
from game.logic.view import View

LEVELS = ("easy", "medium", "strong")

Player: TypeAlias = Callable[[View, int], Action]
"""The view carries the seat's prompt. The same view and seed give the same action."""


class Verdict(Struct, frozen=True):
    """What the search made of one action, from the seat's own view."""

    action: Action
    score: float
    """The seat's expected score for the deal."""
    chance: float | None = None
    """The share of likely deals in which the seat's side wins, where that has a meaning."""


class OpenValue(Struct, frozen=True):
    """What each playable card leads to when everyone sees all cards and plays best."""

    values: dict[str, float]
    """By card, the final figure of the contract's first side: card points, tricks or score."""
    unit: Text
    more_is_better: bool
    """For the contract's first side."""
    target: float | None
    """The figure that makes the contract."""
    exact: bool


def level_module(game: str, level: str) -> ModuleType:
    """`game.ai.<family>.<level>`, imported late because `strong` brings numba with it.

    Each has `choose`, a `Player`. `strong` also has `warm_up()`, which compiles it;
    `weigh(view, seed)`, a list of `Verdict` with its choice first; and `open_value(view, seat)`,
    an `OpenValue` for the seat that is to play in an all-seeing view.
    """
    return part(f"game.ai.{{family}}.{level}", game) or any_game


def characters_of(game: str) -> list[str]:
    """The keys of `game.ai.<family>.characters.CHARACTERS`, if there is one. The first is usual."""
    module = part("game.ai.{family}.characters", game)
    return list(module.CHARACTERS) if module else []


def player(game: str, level: str, character: str = "") -> Player:
    """A character that the game does not have is ignored."""
    choose: Player = level_module(game, level).choose
    module = part("game.ai.{family}.characters", game)
    if module and character in module.CHARACTERS:
        return partial(level_module(game, level).choose, character=module.CHARACTERS[character])
    return choose

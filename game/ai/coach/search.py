"""What the coach needs of a `strong` player."""

from typing import Protocol, cast

from game.ai.player import OpenValue, Verdict, level_module
from game.logic.actions import Action
from game.logic.view import View


class Search(Protocol):
    def choose(self, view: View, seed: int) -> Action: ...

    def weigh(self, view: View, seed: int) -> list[Verdict]: ...

    def open_value(self, view: View, seat: int) -> OpenValue: ...


def strong(game: str) -> Search:
    return cast(Search, level_module(game, "strong"))

"""The style of each family of games."""

from game.logic.games import GAMES
from game.scenes.table.skat import SkatStyle
from game.scenes.table.skruuvi import SkruuviStyle
from game.scenes.table.style import Style

_STYLES: dict[str, Style] = {"skat": SkatStyle(), "skruuvi": SkruuviStyle()}


def style_of(game: str) -> Style:
    return _STYLES[GAMES[game].family]

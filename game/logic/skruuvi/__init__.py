"""The rules of Skruuvi."""

from game.logic.game import Game
from game.logic.skruuvi.game import Skruuvi

GAMES: tuple[Game, ...] = (Skruuvi(),)

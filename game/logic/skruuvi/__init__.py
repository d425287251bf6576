"""The rules of Skruuvi."""

from game.logic.game import Game
from game.logic.skruuvi.game import Skruuvi
from game.logic.terms import Terms

GAMES: tuple[Game, ...] = (Skruuvi(),)
CHALLENGES = {6: Terms("skruuvi", 4), 7: Terms("skruuvi", 12)}

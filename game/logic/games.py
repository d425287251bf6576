"""The games on offer, by name."""

from game.logic import skat, skruuvi
from game.logic.game import Game

GAMES: dict[str, Game] = {game.name: game for game in (*skat.GAMES, *skruuvi.GAMES)}

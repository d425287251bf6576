"""The rules of Skruuvi."""

from game.logic.game import Game

GAMES: tuple[Game, ...] = ()

"""The rules of Skat."""

from game.logic.game import Game

GAMES: tuple[Game, ...] = ()

"""The table: the screen on which every game is played."""

from game.scenes.table.scene import TableScene

__all__ = ["TableScene"]

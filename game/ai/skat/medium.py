"""The medium player."""

from game.ai.skat.easy import choose

__all__ = ["choose"]

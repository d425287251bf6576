"""The high scores, and how a session gets into them."""

from game.scenes.high_scores.initials import HighScoreAddon
from game.scenes.high_scores.tables import HighScoresScene

__all__ = ["HighScoreAddon", "HighScoresScene"]

"""Lessons for newcomers, and the rules pages."""

from game.scenes.learn.rules import RulesButton, RulesScene
from game.scenes.learn.scenes import LearnScene

__all__ = ["LearnScene", "RulesButton", "RulesScene"]

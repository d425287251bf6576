"""Training: the daily puzzle, drills, the rating, and a session's costliest decisions."""

from game.scenes.progress.costliest import Costliest, CostliestScene
from game.scenes.progress.scene import ProgressScene

__all__ = ["Costliest", "CostliestScene", "ProgressScene"]

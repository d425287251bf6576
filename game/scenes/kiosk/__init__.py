"""The unattended machine, and the high scores, which every machine has."""

from game.scenes.kiosk.cabinet import install
from game.scenes.kiosk.initials import HighScoreAddon
from game.scenes.kiosk.scores import HighScoresScene
from game.scenes.kiosk.watchdog import watch

__all__ = ["HighScoreAddon", "HighScoresScene", "install", "watch"]

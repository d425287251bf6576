"""The unattended machine."""

from game.scenes.kiosk.mode import install
from game.scenes.kiosk.watchdog import watch

__all__ = ["install", "watch"]

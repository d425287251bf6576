"""The organiser's screens, and the wall view."""

from game.scenes.club.scene import ClubScene, open_club

__all__ = ["ClubScene", "open_club"]

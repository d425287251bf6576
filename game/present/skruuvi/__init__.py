"""What is particular to Skruuvi on screen."""

from game.present.skruuvi.presenter import SkruuviPresenter

PRESENTER = SkruuviPresenter()

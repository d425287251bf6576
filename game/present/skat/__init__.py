"""What is particular to Skat on screen."""

from game.present.skat.presenter import SkatPresenter

PRESENTER = SkatPresenter()

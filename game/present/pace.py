"""How long a forced card waits, so that the others cannot tell that it was forced."""

from collections import deque
from random import SystemRandom

from game.logic.actions import Play
from game.logic.view import View

USUAL = (0.9, 1.3, 1.8, 2.6)
"""Seconds that stand in for the player's own until there are some."""
LONGEST = 5.0


class Pace:
    """It takes the pause from the times in which this player has lately chosen a card."""

    def __init__(self) -> None:
        self._times = deque(USUAL, maxlen=24)
        self._dice = SystemRandom()

    def note(self, view: View, seconds: float) -> None:
        """The player has answered this view's prompt by hand."""
        if len(view.question.playable) > 1:
            self._times.append(min(seconds, LONGEST))

    def pause(self, view: View) -> float:
        """Everybody knows that a last card is forced, and a call takes no pause."""
        if not isinstance(view.question.forced, Play) or len(view.hand) == 1:
            return 0.0
        return self._dice.choice(self._times) * self._dice.uniform(0.85, 1.15)

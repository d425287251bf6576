"""The attract mode's puzzle: one card to find, by touch."""

import logging
from concurrent.futures import Future
from itertools import count

from game.logic.actions import Play
from game.logic.cards import Card
from game.logic.drill import Drill
from game.logic.games import part
from game.logic.text import say
from game.scenes.context import Context
from game.scenes.kiosk.acts import Act
from game.scenes.progress.position import Position
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.widgets import Ui

_SOLUTION_SECONDS = 7.0
"""The end of the act, if nobody has answered."""
_READING_SECONDS = 15.0

_log = logging.getLogger(__name__)


class Puzzle(Act):
    """The worker makes each one while the other acts are on."""

    seconds = 25.0

    def __init__(self, ctx: Context, seed: int) -> None:
        self._ctx = ctx
        self._seeds = count(seed)
        drills = (part("game.ai.coach.{family}.drills", game) for game in ctx.policy.games)
        self._drills = next(filter(None, drills), None)
        self._next = self._order()
        self._chosen: Card | None = None
        self._solved = False

    def begin(self) -> bool:
        made = self._next
        if made is None or not made.done():
            return False
        self._next = self._order()
        if error := made.exception():
            _log.error("no puzzle could be made: %s", error)
            return False
        self.position, self._chosen, self._solved = Position(made.result()), None, False
        return True

    def update(self, dt: float) -> bool:
        was_solved = self._solved
        self._solved |= self.left < _SOLUTION_SECONDS
        return self._solved != was_solved

    def draw(self, ui: Ui, box: Box) -> None:
        ui.backdrop()
        ui.words = self.position.words(ui.words)
        top, box = box.inset(14, 8).centered(940, 800).cut_top(44, 2)
        ui.text(self._heading(), top, 34, ui.theme.gold, align="center", display=True)
        chosen = (self._chosen,) if self._chosen else ()
        if self._solved:
            self.position.draw(ui, box, chosen, self._right())
        else:
            self.position.draw(ui, box, on_card=self._answer)

    def caption(self, ui: Ui) -> Label | None:
        return self.position.drill.explanation if self._solved else say("kiosk.puzzle.ask")

    def close(self) -> None:
        if self._next:
            self._next.cancel()

    def _order(self) -> "Future[Drill] | None":
        if self._drills is None:
            return None
        return self._ctx.worker.run(self._drills.fresh, "card", next(self._seeds))

    def _right(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.position.drill.answers if isinstance(play, Play))

    def _heading(self) -> Label:
        if self._chosen:
            return say(
                "kiosk.puzzle.right" if self._chosen in self._right() else "kiosk.puzzle.wrong"
            )
        return say("kiosk.puzzle.solution" if self._solved else "kiosk.puzzle.title")

    def _answer(self, card: Card) -> None:
        self._chosen, self._solved, self.left = card, True, _READING_SECONDS
        self._ctx.sound.play("win" if card in self._right() else "illegal")
        self._ctx.app.ignore_taps()

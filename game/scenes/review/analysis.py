"""A deal's analysis, which fills in as the worker answers."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from game.ai import coach
from game.ai.coach import Hint, Judgement, Valuation
from game.ai.worker import Thinker
from game.logic.actions import Play
from game.logic.log import DealLog, positions
from game.logic.view import View

_log = logging.getLogger(__name__)


class Analysis:
    """Each card's value in turn, then the coach's judgement of those that cost something.

    Moves are numbered by their index in the log. One job is out at a time, so the move on
    screen can jump the queue. A call or a pass of cards is weighed only when it is on screen.
    """

    def __init__(self, log: DealLog, thinker: Thinker) -> None:
        self.cards = [n for n, move in enumerate(log.moves) if isinstance(move.action, Play)]
        self.choices = _choices(log)
        """The view before each call or pass of cards that could have been another."""
        self.opinions: dict[int, Hint] = {}
        self.values: dict[int, Valuation] = {}
        self.judgements: dict[int, Judgement] = {}
        self.failed = False
        self._log = log
        self._thinker = thinker
        self._job: tuple[dict[int, Any], int, Future[Any]] | None = None

    @property
    def costly(self) -> list[int]:
        return sorted(number for number, value in self.values.items() if value.cost)

    @property
    def done(self) -> bool:
        return self.failed or not (self._unvalued() or self._unjudged())

    def update(self, on_screen: int) -> bool:
        """Take in an answer and ask the next question. True if something new is known."""
        news = False
        if self._job and self._job[2].done():
            (answers, number, future), self._job, news = self._job, None, True
            if error := future.exception():
                _log.error("the analysis of move %d failed: %s", number, error)
                self.failed = True
            else:
                answers[number] = future.result()
        if not self._job and not self.failed:
            self._ask_next(on_screen)
        return news

    def stop(self) -> None:
        if self._job:
            self._job[2].cancel()
        self._job = None

    def _ask_next(self, on_screen: int) -> None:
        unvalued, unjudged = self._unvalued(), self._unjudged()
        if on_screen in self.choices and on_screen not in self.opinions:
            self._ask(self.opinions, on_screen, coach.hint, self.choices[on_screen], 0)
        elif on_screen in unjudged or (unjudged and not unvalued):
            number = on_screen if on_screen in unjudged else unjudged[0]
            self._ask(self.judgements, number, coach.judge, self._log, number, self.values[number])
        elif unvalued:
            number = on_screen if on_screen in unvalued else unvalued[0]
            self._ask(self.values, number, coach.value_card, self._log, number)

    def _ask(
        self, answers: dict[int, Any], number: int, job: Callable[..., object], *arguments: object
    ) -> None:
        self._job = answers, number, self._thinker.run(job, *arguments)

    def _unvalued(self) -> list[int]:
        return [number for number in self.cards if number not in self.values]

    def _unjudged(self) -> list[int]:
        return [number for number in self.costly if number not in self.judgements]


def _choices(log: DealLog) -> dict[int, View]:
    views = {
        number: position.view(move.seat)
        for number, (position, move) in enumerate(zip(positions(log), log.moves, strict=False))
        if not isinstance(move.action, Play) and position.deal.turn == move.seat
    }
    return {
        number: view for number, view in views.items() if view.prompt and not view.prompt.forced
    }

"""A deal's analysis, which fills in as the worker answers."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from game.ai import coach
from game.ai.coach import Assessment, Judgement, Valuation
from game.ai.coach.decisions import needs_no_turn
from game.ai.worker import Thinker
from game.logic.actions import Play
from game.logic.log import DealLog, positions
from game.logic.view import View

_log = logging.getLogger(__name__)


class Analysis:
    """Each card's value in turn, then the judgement of the costly ones, then the other choices.

    Moves are numbered by their index in the log. One job is out at a time, so the move on
    screen can jump the queue.
    """

    def __init__(self, log: DealLog, thinker: Thinker) -> None:
        self.cards = [n for n, move in enumerate(log.moves) if isinstance(move.action, Play)]
        self.choices = _choices(log)
        """The view before each call or pass of cards that could have been another."""
        self.assessments: dict[int, Assessment] = {}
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
    def bad_choices(self) -> list[int]:
        return sorted(number for number, found in self.assessments.items() if found.is_mistake)

    @property
    def done(self) -> bool:
        return self.failed or not (self._unvalued() or self._unjudged() or self._unassessed())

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
        unvalued, unjudged, unassessed = self._unvalued(), self._unjudged(), self._unassessed()
        if on_screen in unassessed or (unassessed and not unvalued and not unjudged):
            number = on_screen if on_screen in unassessed else unassessed[0]
            action = self._log.moves[number].action
            self._ask(self.assessments, number, coach.assess, self.choices[number], action)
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

    def _unassessed(self) -> list[int]:
        return [number for number in self.choices if number not in self.assessments]

    def _unjudged(self) -> list[int]:
        return [number for number in self.costly if number not in self.judgements]


def _choices(log: DealLog) -> dict[int, View]:
    views = {
        number: position.view(move.seat)
        for number, (position, move) in enumerate(zip(positions(log), log.moves, strict=False))
        if not isinstance(move.action, Play) and position.deal.turn == move.seat
    }
    return {
        number: view
        for number, view in views.items()
        if not view.question.forced and not needs_no_turn(log.moves[number].action, view.question)
    }

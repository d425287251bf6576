"""Has the worker study the player's saved deals, the latest first, while nothing else needs it."""

import logging
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial
from types import ModuleType
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.logic.drill import RECENT, Study
from game.logic.games import part
from game.logic.log import DealLog
from game.scenes.context import Context, Screen
from game.store.progress import Progress
from game.store.saves import Header
from game.table.room import Room

_GIVES_WAY = 1.0
"""Seconds without a new job after a table has asked for the worker."""
_log = logging.getLogger(__name__)


class _Job(NamedTuple):
    game: str
    start: Callable[[], "Future[Any]"]
    keep: Callable[[Any], None]
    brief: bool
    """Whether it is quick enough to fit between two deals."""


def study_module(game: str) -> ModuleType | None:
    return part("game.ai.coach.{family}.study", game)


def can_be_studied(header: Header) -> bool:
    """Whether the player at this machine had a seat, in a game that the coach can rate."""
    seated = header.place is not None and header.levels[header.place] is None
    return seated and study_module(header.terms.game) is not None


def is_studied(ctx: Context, room: Room) -> bool:
    """Whether the player's deals at a table are."""
    counts = room.place is not None and not (room.practice or ctx.policy.kiosk)
    return counts and study_module(room.terms.game) is not None


def studies_of(ctx: Context) -> "Studies":
    """The one that works for this window. It starts when first asked for."""
    found = running_studies(ctx)
    if found is None:
        ctx.app.layers.append(found := Studies(ctx))
    return found


def running_studies(ctx: Context) -> "Studies | None":
    return next((layer for layer in ctx.app.layers if isinstance(layer, Studies)), None)


class Studies(Screen):
    def __init__(self, ctx: Context, delay: float = 0.0) -> None:
        super().__init__(ctx)
        self.progress = Progress(ctx.database)
        self.version = 0
        """Goes up whenever a study has been stored."""
        self.busy = True
        self._pause = delay
        self._table_pause = 0.0
        self._first: str | None = None
        self._jobs = self._all_jobs()
        self._next: _Job | None = None
        self._running: tuple[_Job, Future[Any]] | None = None
        self._started: set[tuple[str, int]] = set()
        """So that a deal that cannot be studied is tried only once in a run."""

    def look_again(self, first: str | None = None) -> None:
        """Take in the deals saved since, and begin with those of the session `first`."""
        self._first, self._next, self.busy, self._pause = first, None, True, 0.0
        self._jobs = self._all_jobs()

    def give_way(self, between_deals: bool) -> None:
        """A table calls this at every tick."""
        self._table_pause = _GIVES_WAY
        self._pause = 0.0 if between_deals else _GIVES_WAY

    def update(self, dt: float) -> bool:
        self._pause, self._table_pause = self._pause - dt, self._table_pause - dt
        if self._running and self._running[1].done():
            (job, future), self._running = self._running, None
            if error := future.exception():
                _log.error("a deal could not be studied: %s", error)
            else:
                job.keep(future.result())
                self.version += 1
        if self.busy and not self._running and self._pause <= 0 and not self.ctx.policy.kiosk:
            self._go_on()
        return False

    def _go_on(self) -> None:
        try:
            job = self._next = self._next or next(self._jobs)
        except StopIteration:
            self.busy = False
            return
        if (
            job
            and (job.brief or self._table_pause <= 0)
            and self.ctx.worker.warm_up(job.game).done()
        ):
            self._running, self._next = (job, job.start()), None

    def _all_jobs(self) -> Iterator[_Job | None]:
        """None follows each session, so that a long history is read a little at a time."""
        headers = self.ctx.saves.headers()
        self.progress.forget_all_but({header.id for header in headers})
        headers.sort(key=lambda header: header.id != self._first)
        for header in headers:
            yield from self._first_looks(header)
            yield None
        left = RECENT
        for header in (header for header in headers if not header.assisted):
            studied = [(n, s) for n, s in self.progress.studies(header.id).items() if s][::-1][
                :left
            ]
            left -= len(studied)
            yield from self._replays(header, [(n, s) for n, s in studied if s.strongs_lead is None])
            if not left:
                return
            yield None

    def _first_looks(self, header: Header) -> Iterator[_Job]:
        module, saves, progress = study_module(header.terms.game), self.ctx.saves, self.progress
        if module is None or header.place is None or not can_be_studied(header):
            return
        done = progress.studies(header.id)
        save = saves.read(header.id) if len(done) < len(saves.outcomes(header.id)) else None
        for number, deal in enumerate(save.deals if save else ()):
            if deal.outcome is None or number in done or (header.id, number) in self._started:
                continue
            seat = deal.outcome.plan.players.index(header.place)
            if deal.log is None or seat not in deal.log.plan.active:
                progress.keep_study(header.id, number, None)
                continue
            yield self._study(module, header, number, deal.log, seat)

    def _study(
        self, module: ModuleType, header: Header, number: int, log: DealLog, seat: int
    ) -> _Job:
        def start() -> "Future[Any]":
            self._started.add((header.id, number))
            return self.ctx.worker.run(module.study, log, seat)

        return _Job(
            log.terms.game,
            start,
            lambda found: self.progress.keep_study(header.id, number, *found),
            True,
        )

    def _replays(self, header: Header, studies: list[tuple[int, Study]]) -> Iterator[_Job]:
        module = study_module(header.terms.game)
        save = self.ctx.saves.read(header.id) if studies else None
        logs = dict(enumerate(deal.log for deal in save.deals)) if save else {}
        for number, study in studies:
            if module and header.place is not None and (log := logs.get(number)):
                seat = log.plan.players.index(header.place)
                levels = [header.levels[player] for player in log.plan.players]
                start = partial(self.ctx.worker.run, module.strongs_lead, log, seat, levels)
                yield _Job(
                    log.terms.game, start, partial(self._replayed, header, number, study), False
                )

    def _replayed(self, header: Header, number: int, study: Study, lead: float) -> None:
        self.progress.keep_study(header.id, number, replace(study, strongs_lead=lead))

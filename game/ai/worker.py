"""Where computer players think: in a process of their own, so that the window never waits.

At a table, `medium` moves for a player that crashes, overruns or answers illegally, and the
table is told. Commands that measure call `checked_move`, for which all that is an error.
"""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, InvalidStateError
from contextlib import suppress
from functools import partial
from typing import Any, Protocol, TypeVar

from game.ai.player import level_module, player
from game.ai.process import Process
from game.ai.search.progress import share_compiled
from game.logic.actions import Action, Call, Give, Play, Prompt, objection
from game.logic.games import GAMES
from game.logic.text import Text, say
from game.logic.view import View

Answer = TypeVar("Answer")

PATIENCE = 2.8
"""Seconds until a move is made without the search. No seat takes more than three."""
HUNG = 30.0
"""Seconds after which a search that is still running is taken for stuck."""
_TRIES = 2
"""A compiler that takes the process down with it is not started again at every move."""
_POLL = 0.5

_log = logging.getLogger(__name__)


class PlayerError(RuntimeError):
    """A computer player has failed, or has answered illegally."""


class Thought(Future[Action]):
    """A computer's answer."""

    excuse: Text | None = None
    """Why `medium` gave it in place of the level that was asked."""
    warm = False
    """`strong` has been compiled."""


class Thinker(Protocol):
    """A future's callbacks may run on any thread."""

    def ask(self, level: str, view: View, seed: int, character: str = "") -> "Future[Action]":
        """A legal answer to the view's prompt. The future never fails."""

    def run(self, job: Callable[..., Answer], /, *arguments: Any) -> "Future[Answer]":
        """Run a module's function, such as the coach's. Cancel the future if it is not needed."""

    def warm_up(self, game: str) -> "Future[bool]":
        """Compile the game's `strong` player. False if it only had to be loaded."""

    def progress(self, game: str) -> float | None:
        """From 0 to 1 while the game's `strong` player is being compiled, and otherwise None."""

    def close(self) -> None: ...


class Inline:
    """Thinks in the caller's own thread and waits for the compiler: for windowless commands."""

    def ask(self, level: str, view: View, seed: int, character: str = "") -> "Future[Action]":
        answer = Thought()
        try:
            answer.set_result(checked_move(level, view, seed, character))
        except PlayerError as error:
            _stand_in(answer, "failed", level, view, seed, error)
        return answer

    def run(self, job: Callable[..., Answer], /, *arguments: Any) -> "Future[Answer]":
        future: Future[Answer] = Future()
        try:
            future.set_result(job(*arguments))
        except Exception as error:
            future.set_exception(error)
        return future

    def warm_up(self, game: str) -> "Future[bool]":
        return self.run(_compile, game)

    def progress(self, game: str) -> float | None:
        return None

    def close(self) -> None:
        pass


class Worker:
    """Thinks in a spawned process, which starts with the first job and again after a crash.

    With `wait_for_strong`, a `strong` seat waits for the compiler instead of letting `medium`
    stand in.
    """

    def __init__(self, wait_for_strong: bool = False, patience: float = PATIENCE) -> None:
        self._wait_for_strong = wait_for_strong
        self._patience = patience
        self._process: Process | None = None
        self._warming: dict[str, Future[bool]] = {}
        self._failures: dict[str, list[Future[bool]]] = defaultdict(list)
        self._progress: dict[str, float | None] = {}
        self._polled = 0.0
        self._closed = False
        self._lock = threading.RLock()

    def ask(self, level: str, view: View, seed: int, character: str = "") -> "Future[Action]":
        def warmed(warming: "Future[bool]") -> None:
            if error := warming.exception():
                _stand_in(answer, "failed", level, view, seed, None if self._closed else error)
            else:
                answer.warm = True
                self._think(level, view, seed, character, answer)

        answer = Thought()
        if level != "strong":
            self._think(level, view, seed, character, answer)
        elif (warming := self.warm_up(view.terms.game)).done() or self._wait_for_strong:
            warming.add_done_callback(warmed)
        else:
            answer.excuse = _excuse("compiling", level)
            self._think("medium", view, seed, character, answer)
        return answer

    def run(self, job: Callable[..., Answer], /, *arguments: Any) -> "Future[Answer]":
        return self._running().submit("jobs", job, *arguments)

    def warm_up(self, game: str) -> "Future[bool]":
        with self._lock:
            family = GAMES[game].family
            if len(self._failures[family]) >= _TRIES:
                return self._failures[family][-1]
            process = self._running()
            if family not in self._warming:
                # The compiler never gives its memory back, and two games' worth is too much.
                if self._has_compiled() and process.busy_queues() <= {"compiler", "progress"}:
                    self._process = None
                    process.stop()
                    process = self._running()
                self._warming[family] = process.submit("compiler", _compile, game)
                self._warming[family].add_done_callback(partial(self._note_end, family, process))
            return self._warming[family]

    def _note_end(self, family: str, process: Process, warming: "Future[bool]") -> None:
        if warming.exception() and process is self._process:  # not one that had to make way
            self._failures[family].append(warming)

    def progress(self, game: str) -> float | None:
        with self._lock:
            family, now = GAMES[game].family, time.monotonic()
            if family not in self._warming or self._warming[family].done():
                return None
            if now - self._polled >= _POLL and "progress" not in self._running().busy_queues():
                self._polled = now
                poll = self._running().submit("progress", share_compiled, family)
                poll.add_done_callback(partial(self._note_progress, family))
            return self._progress.get(family)

    def _note_progress(self, family: str, poll: "Future[float | None]") -> None:
        self._progress[family] = None if poll.exception() else poll.result()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process:
                self._process.stop()

    def _has_compiled(self) -> bool:
        """A warming that is still under way may turn out to have."""
        return not self._closed and any(
            not warming.done() or (not warming.exception() and warming.result())
            for warming in self._warming.values()
        )

    def _running(self) -> Process:
        with self._lock:
            if self._process is None or not (self._process.alive or self._closed):
                self._process = Process()
                self._warming = {}
            return self._process

    def _think(self, level: str, view: View, seed: int, character: str, answer: Thought) -> None:
        def stand_in(why: str, cause: object) -> None:
            _stand_in(answer, why, level, view, seed, None if self._closed else cause)

        def answered(thought: "Future[Action]") -> None:
            for timer in timers:
                timer.cancel()
            if error := thought.exception():
                stand_in("failed", error)
            else:
                _settle(answer, thought.result())

        process = self._running()
        timers = [
            threading.Timer(self._patience, stand_in, ["slow", "it took too long"]),
            threading.Timer(HUNG, process.stop_if_started),
        ]
        for timer in timers:
            timer.daemon = True
            timer.start()
        process.submit("moves", checked_move, level, view, seed, character).add_done_callback(
            answered
        )


def checked_move(level: str, view: View, seed: int, character: str = "") -> Action:
    """The level's own legal move. Raises `PlayerError`."""
    prompt = view.question
    if forced := prompt.forced:
        return forced
    try:
        action = player(view.terms.game, level, character)(view, seed)
        if reason := objection(prompt, action):
            raise ValueError(f"{action} is refused ({reason.key})")
    except Exception as error:
        cause = str(error).strip().partition("\n")[0][:200]
        raise PlayerError(f"{level} failed: {type(error).__name__}: {cause}") from error
    return action


def quick_move(view: View, seed: int) -> Action:
    """Always legal, and `medium`'s unless that fails too."""
    try:
        return checked_move("medium", view, seed)
    except PlayerError:
        _log.exception("the first legal move is made")
        return _first_legal(view.question)


def _stand_in(answer: Thought, why: str, level: str, view: View, seed: int, cause: object) -> None:
    if not answer.done():
        if cause:
            _log.warning("medium moves for %s: %s", level, cause)
        if level != "medium":
            answer.excuse = _excuse(why, level)
        _settle(answer, quick_move(view, seed))


def _excuse(why: str, level: str) -> Text:
    return say(
        f"computers.{why}", level=say(f"level.{level}.label"), medium=say("level.medium.label")
    )


def _first_legal(prompt: Prompt) -> Action:
    if prompt.packet:
        return Give(prompt.packet.choices[: len(prompt.packet.to)])
    return Play(prompt.playable[0]) if prompt.playable else Call(prompt.codes[0])


def _settle(answer: "Future[Action]", action: Action) -> None:
    with suppress(InvalidStateError):  # the stand-in was first, or the asker has cancelled
        answer.set_result(action)


def _compile(game: str) -> bool:
    from game.ai.search.cache import newly_cached  # it brings numba

    level_module(game, "strong").warm_up()
    return bool(newly_cached)

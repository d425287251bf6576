"""A spawned process that runs functions from named queues.

Each queue runs one job at a time, and the queues run side by side, so that a move never waits
behind the compiler or a review. A process pool has only one queue, and cannot stop a stuck job.
"""

import ctypes
import logging
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections import defaultdict, deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from logging.handlers import QueueHandler
from queue import SimpleQueue
from typing import Any, Protocol, TypeVar, cast

from game.ai.search import use_cores

Answer = TypeVar("Answer")


class WorkerError(RuntimeError):
    """A job raised an error, or the process ended before it answered."""


class _Pipe(Protocol):
    def send(self, message: Any, /) -> None: ...

    def recv(self) -> Any: ...


class Process:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._child = context.Process(target=_serve, args=(theirs,), name="computers", daemon=True)
        self._queues: dict[str, deque[tuple[Future[Any], bytes]]] = defaultdict(deque)
        self._running: dict[str, Future[Any]] = {}
        self._outbox: SimpleQueue[tuple[str, bytes] | None] = SimpleQueue()
        self._lock = threading.Lock()
        self._started = False
        self.alive = True
        with suppress(OSError):  # the pipe then reads as closed, like after any other crash
            self._child.start()
        theirs.close()
        for work in (self._listen, self._post):
            threading.Thread(target=work, name="computers", daemon=True).start()

    def submit(
        self, queue: str, job: Callable[..., Answer], /, *arguments: Any
    ) -> "Future[Answer]":
        future: Future[Answer] = Future()
        with self._lock:
            if self.alive:
                self._queues[queue].append((future, pickle.dumps((job, arguments))))
                self._start_next(queue)
                return future
        future.set_exception(WorkerError("the worker process has ended"))
        return future

    def busy_queues(self) -> set[str]:
        with self._lock:
            return set(self._running)

    def stop_if_started(self) -> None:
        """On a slow machine, ending a process that is still loading would only start it over."""
        if self._started:
            self.stop()

    def stop(self) -> None:
        if self._child.pid is not None:
            self._child.kill()

    def _start_next(self, queue: str) -> None:
        # Jobs wait on this side of the pipe, where they can still be cancelled.
        while queue not in self._running and self._queues[queue]:
            future, job = self._queues[queue].popleft()
            if future.set_running_or_notify_cancel():
                self._running[queue] = future
                self._outbox.put((queue, job))

    def _post(self) -> None:
        with suppress(OSError):
            while message := self._outbox.get():
                self._pipe.send(message)

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                self._receive(self._pipe.recv())
        with self._lock:
            self.alive = False
            self._outbox.put(None)
            waiting = [future for queue in self._queues.values() for future, _ in queue]
        unstarted = [future for future in waiting if future.set_running_or_notify_cancel()]
        for future in (*self._running.values(), *unstarted):
            future.set_exception(WorkerError("the worker process has ended"))

    def _receive(self, message: logging.LogRecord | tuple[str, str | None, Any]) -> None:
        if isinstance(message, logging.LogRecord):
            logging.getLogger(message.name).handle(message)
            return
        queue, error, answer = message
        self._started = True
        with self._lock:
            future = self._running.pop(queue)
            self._start_next(queue)
        if error:
            future.set_exception(WorkerError(error))
        else:
            future.set_result(answer)


class _Replies:
    """The child's end of the pipe, for all its threads and its log."""

    def __init__(self, pipe: _Pipe) -> None:
        self._pipe = pipe
        self._lock = threading.Lock()

    def put_nowait(self, message: object, /) -> None:
        with self._lock, suppress(OSError):
            self._pipe.send(message)

    def answer(self, queue: str, job: bytes) -> None:
        try:
            function, arguments = pickle.loads(job)
            self.put_nowait((queue, None, function(*arguments)))
        except Exception:
            self.put_nowait((queue, traceback.format_exc(), None))


def _lower_priority() -> None:
    """The window comes first, also while the compiler runs."""
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(
            this_process, subprocess.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(5)


def _serve(pipe: _Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The search spreads its own work; threads of the maths library would only compete with it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _lower_priority()
    use_cores((os.cpu_count() or 1) - 1)
    replies = _Replies(pipe)
    logging.getLogger().addHandler(QueueHandler(cast(Any, replies)))
    queues: dict[str, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(1))
    with suppress(EOFError, OSError):
        while True:
            queue, job = pipe.recv()
            queues[queue].submit(replies.answer, queue, job)
    os._exit(0)  # the parent is gone, so nobody waits for the jobs still running

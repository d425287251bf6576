"""Gets a kiosk out of a frozen screen."""

import ctypes
import logging
import os
import sys
import threading
import traceback
from collections.abc import Callable

from game.scenes.context import Context
from game.ui.scene import Scene

PATIENCE = 20
"""Seconds without a turn of the main loop."""

_log = logging.getLogger(__name__)


class FrozenError(Exception):
    """Raised in the main loop, which then goes back to the title as after any other error."""


class Watchdog(Scene):
    """A layer, so that it is fed at every turn of the loop."""

    def __init__(self, give_up: Callable[[], object] = lambda: os._exit(1)) -> None:
        self._loop = threading.get_ident()
        self._give_up = give_up
        self._missed = 0

    def update(self, dt: float) -> bool:
        self._missed = 0
        return False

    def check(self) -> None:
        """Called each second from another thread. It counts calls, so a suspend does no harm."""
        self._missed += 1
        if self._missed == PATIENCE:
            stack = "".join(traceback.format_stack(sys._current_frames()[self._loop]))
            _log.error("the screen has stood still for %d s in\n%s", PATIENCE, stack)
            raise_in_thread = ctypes.pythonapi.PyThreadState_SetAsyncExc
            raise_in_thread(ctypes.c_ulong(self._loop), ctypes.py_object(FrozenError))
        elif self._missed == 2 * PATIENCE:
            # It is stuck outside Python, where no exception reaches.
            _log.error("ending the program, so that it can be started again")
            self._give_up()


def watch(ctx: Context) -> None:
    watchdog, closed = Watchdog(), threading.Event()

    def keep_checking() -> None:
        while not closed.wait(1):
            watchdog.check()

    ctx.app.layers.insert(0, watchdog)
    ctx.on_exit(closed.set)
    threading.Thread(target=keep_checking, name="watchdog", daemon=True).start()

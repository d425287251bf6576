"""Typed decorators that hand functions to numba.

Compiled functions must not call themselves: numba's cache cannot load recursion safely.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

from numba import njit
from numba.core import event
from numba.extending import register_jitable

from game.ai.search import processors, progress
from game.ai.search.cache import Cache

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered so that they vectorise; infinities keep their meaning.
_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}

entry_points: list[Any] = []

if getattr(sys, "frozen", False):
    processors.prepare_build()


def compiled(function: Function) -> Function:
    """An entry point: compiled on first use, cached on disk, and run without the GIL."""
    dispatcher = njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(_declared(function))
    # In a read-only install numba turns to the user's cache folder. With no writable place
    # at all it raises, and the function is compiled at each start instead.
    with suppress(RuntimeError, OSError):
        dispatcher._cache = Cache(function)
    entry_points.append(dispatcher)
    return cast(Function, dispatcher)


def helper(function: Function) -> Function:
    """A function for compiled code to call. Called from Python, it runs as plain Python.

    It counts no references, which makes passing arrays free; so it cannot make or return one.
    """
    return cast(Function, register_jitable(_nrt=False, **_OPTIONS)(_declared(function)))


def inlined(function: Function) -> Function:
    """A `helper` on a hot path, which is always merged into its caller."""
    return cast(
        Function, register_jitable(_nrt=False, forceinline=True, **_OPTIONS)(_declared(function))
    )


def _declared(function: Function) -> Function:
    progress.declared.add((function.__module__, function.__qualname__))
    return function


class _Counter(event.Listener):  # type: ignore[misc]
    def on_start(self, happening: Any) -> None:
        pass

    def on_end(self, happening: Any) -> None:
        function = happening.data["dispatcher"].py_func
        progress.finished.add((function.__module__, function.__qualname__))


event.register("numba:compile", _Counter())

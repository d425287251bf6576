"""Typed decorators that hand functions to numba.

Compiled functions must not call themselves: numba's cache cannot load recursion safely.
"""

import hashlib
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit
from numba.core.caching import FunctionCache
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., Any])

# Sums may be reordered so that they vectorise; infinities keep their meaning.
_OPTIONS = {"error_model": "numpy", "fastmath": {"reassoc", "contract", "nsz"}}
_IMPORT = re.compile(r"^from (game[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)

newly_cached: set[str] = set()
"""The functions that this process has had to compile, and that the next one can load."""


def compiled(function: Function) -> Function:
    """An entry point: compiled on first use, cached on disk, and run without the GIL."""
    dispatcher = njit(nogil=True, no_cfunc_wrapper=True, **_OPTIONS)(function)
    # In a read-only install numba turns to the user's cache folder. With no writable place
    # at all it raises, and the function is compiled at each start instead.
    with suppress(RuntimeError, OSError):
        dispatcher._cache = _Cache(function)
    return cast(Function, dispatcher)


def helper(function: Function) -> Function:
    """A function for compiled code to call. Called from Python, it runs as plain Python.

    It counts no references, which makes passing arrays free; so it cannot make or return one.
    """
    return cast(Function, register_jitable(_nrt=False, **_OPTIONS)(function))


def inlined(function: Function) -> Function:
    """A `helper` on a hot path, which is always merged into its caller."""
    return cast(Function, register_jitable(_nrt=False, forceinline=True, **_OPTIONS)(function))


class _Cache(FunctionCache):  # type: ignore[misc]
    """numba watches only a function's own file, and would keep stale copies of its callees."""

    def _index_key(self, signature: object, codegen: object) -> object:
        return super()._index_key(signature, codegen), _fingerprint(self._py_func.__module__)

    def save_overload(self, signature: object, code: object) -> None:
        with suppress(OSError):  # a full disk costs only the next start's time
            super().save_overload(signature, code)
            newly_cached.add(self._py_func.__qualname__)


@cache
def _fingerprint(module: str) -> str:
    """A digest of a module's source and of all that it imports from the computer players."""
    sources: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in sources and (file := getattr(sys.modules.get(name), "__file__", None)):
            sources[name] = Path(file).read_text(encoding="utf-8")
            waiting += _imports(sources[name])
    return hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()


def _imports(source: str) -> list[str]:
    found = []
    for package, names in _IMPORT.findall(source):
        if package.startswith("game.ai"):
            found += [package, *(f"{package}.{name}" for name in re.findall(r"\w+", names))]
    return found

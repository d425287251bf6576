"""Compiled code on disk. This builds on numba's private classes, hence its narrow version range."""

import hashlib
import pickle
import re
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.serialize import dumps

from game.resources import ASSETS

SHIPPED = ASSETS / "compiled"
"""A build carries the code for common processors here, in files named by their digests."""

newly_cached: set[str] = set()
"""The functions that this process has had to compile, and that the next one can load."""

_IMPORT = re.compile(r"^from (game[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


class Cache(FunctionCache):  # type: ignore[misc]
    """Loads only code that is whole, and that was made from today's sources.

    numba watches a function's own file but not its callees'. It fails on a cut-off file, and it
    writes its index first, which after a crash may then point at older code.
    """

    def load_overload(self, signature: object, context: Any) -> object:
        context.refresh()
        digest = self._digest(signature, context.codegen())
        for read in (self._stored, _shipped):
            if payload := _opened(read(digest), digest):
                return self._impl.rebuild(context, pickle.loads(payload))
        return None

    def save_overload(self, signature: object, code: Any) -> None:
        if self._impl.check_cachable(code):
            digest = self._digest(signature, code.codegen)
            payload = dumps(self._impl.reduce(code))
            with suppress(OSError):  # a full disk costs only the next start's time
                self._impl.locator.ensure_cache_path()
                self._cache_file.save(digest, _seal(digest, payload) + payload)
                newly_cached.add(self._py_func.__qualname__)

    def export(self, signature: object, codegen: object, folder: Path) -> None:
        """Copy a compiled function to what will be a build's `SHIPPED`."""
        digest = self._digest(signature, codegen)
        (folder / digest).write_bytes(self._stored(digest))

    def _digest(self, signature: object, codegen: object) -> str:
        function = self._py_func
        key = self._index_key(signature, codegen), function.__module__, function.__qualname__
        versions = numba.__version__, sys.version_info[:2], _fingerprint(function.__module__)
        return hashlib.sha256(repr((key, versions)).encode()).hexdigest()[:32]

    def _stored(self, digest: str) -> bytes:
        try:
            sealed = self._cache_file.load(digest)
        except Exception:  # unpickling a damaged file can raise anything
            with suppress(OSError):
                self.flush()
            return b""
        return sealed if isinstance(sealed, bytes) else b""


def _shipped(digest: str) -> bytes:
    with suppress(OSError):
        return (SHIPPED / digest).read_bytes()
    return b""


def _seal(digest: str, payload: bytes) -> bytes:
    return hashlib.sha256(digest.encode() + payload).digest()


def _opened(sealed: bytes, digest: str) -> bytes | None:
    seal, payload = sealed[:32], sealed[32:]
    return payload if seal == _seal(digest, payload) else None


@cache
def _fingerprint(module: str) -> str:
    """A digest of a module's source and of all that it imports from the computer players."""
    sources: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in sources and (file := getattr(sys.modules.get(name), "__file__", None)):
            sources[name] = Path(file).with_suffix(".py").read_text(encoding="utf-8")
            waiting += _imports(sources[name])
    return hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()


def _imports(source: str) -> list[str]:
    found = []
    for package, names in _IMPORT.findall(source):
        if package.startswith("game.ai"):
            found += [package, *(f"{package}.{name}" for name in re.findall(r"\w+", names))]
    return found

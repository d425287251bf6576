"""Keeps two programs from writing the same thing. The system frees a killed program's locks."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

_held: dict[Path, BaseFileLock] = {}
_guard = threading.Lock()


def claim(path: Path, patience: float = 0) -> bool:
    """False if another program holds the lock. Claiming it twice is the same as once."""
    with _guard:
        if path not in _held:
            lock = FileLock(path, timeout=patience, thread_local=False)
            try:
                lock.acquire()
            except Timeout:
                return False
            except (OSError, NotImplementedError):  # where no lock can be made, play goes on
                return True
            _held[path] = lock
        return True


def release(path: Path) -> None:
    with _guard, suppress(OSError):
        if lock := _held.pop(path, None):
            lock.release()


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """For a short job. A program that hangs with the lock holds up others for one second."""
    claim(path, patience=1)
    try:
        yield
    finally:
        release(path)

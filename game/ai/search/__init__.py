"""What the strong players share. This module alone loads without numba."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

Job = TypeVar("Job")
Answer = TypeVar("Answer")

_pool: ThreadPoolExecutor | None = None


def use_cores(count: int) -> None:
    """Let the searches of this process run on that many threads. They start with one."""
    global _pool
    if _pool:
        _pool.shutdown()
    _pool = ThreadPoolExecutor(count, "search") if count > 1 else None


def spread(work: Callable[[Job], Answer], jobs: Sequence[Job]) -> list[Answer]:
    """The answers in the order of the jobs, whichever thread worked them out.

    A move stays the same on any number of cores as long as each answer depends on its job alone.
    """
    return list(_pool.map(work, jobs) if _pool else map(work, jobs))

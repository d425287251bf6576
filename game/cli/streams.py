"""The standard streams, in whatever state the caller has left them."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO, cast


class ReaderGoneError(Exception):
    """Whoever read the output has had enough, as with `| head`."""


def prepare() -> None:
    """Stand in for a closed stream, and print `?` for what the output's encoding lacks."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, os.O_RDWR), mode, encoding="utf-8"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


@contextmanager
def piped(stop: bool) -> Iterator[None]:
    """Once nobody reads the output, raise `ReaderGoneError`, or else go on without printing."""
    output, errors = _Pipe(sys.stdout, stop), _Pipe(sys.stderr, stop=False)
    with redirect_stdout(cast(TextIO, output)), redirect_stderr(cast(TextIO, errors)):
        yield
        output.flush()


def drop_unwritten() -> None:
    """Forget output that cannot be written, of which Python would complain again on exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _Pipe:
    def __init__(self, stream: TextIO, stop: bool) -> None:
        self._stream, self._stop, self._gone = stream, stop, False

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self._try(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._try(self._stream.flush)

    def _try(self, work: Callable[[], object]) -> None:
        try:
            if not self._gone:
                work()
        except OSError as error:
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows'
                raise
            self._gone = True
            if self._stop:
                raise ReaderGoneError from error

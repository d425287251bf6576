"""A guest's table trusts the host only so far: news that cannot be shown ends the visit."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from game.scenes.table.director import Director

_MISREADINGS = (LookupError, ValueError, TypeError, ArithmeticError, AssertionError, StopIteration)
_log = logging.getLogger(__name__)


class Guard:
    """A guest runs no rules, so an unknown call or contract is first met when it is read."""

    def __init__(self) -> None:
        self.tripped = False
        self.reported = False

    @contextmanager
    def over(self, director: Director) -> Iterator[None]:
        try:
            yield
        except _MISREADINGS:
            room = director.room
            if room is None or not room.lan or room.host:
                raise
            _log.exception("the host's news cannot be shown")
            self.tripped = True

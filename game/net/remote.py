"""The window's side of a connection whose other side runs on the reactor's thread."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from game.net import reactor
from game.table.messages import Message
from game.table.requests import Request

TICK = 0.1


class Remote:
    """A `Connection`. `request` and `hang_up` are called on the reactor's thread."""

    def __init__(
        self,
        inbox: SimpleQueue[Message],
        request: Callable[[Request], None],
        hang_up: Callable[[], None],
    ) -> None:
        self._inbox = inbox
        self._request = request
        self._hang_up = hang_up

    def send(self, request: Request) -> None:
        reactor.call(self._request, request)

    def poll(self) -> list[Message]:
        return [self._inbox.get() for _ in range(self._inbox.qsize())]

    def wait(self, seconds: float) -> list[Message]:
        """Like `poll`, but sleeps until there is a message or the time is up."""
        with suppress(Empty):
            return [self._inbox.get(timeout=seconds), *self.poll()]
        return []

    def close(self) -> None:
        """It returns once the save, the ticket and the port are free for the next screen."""
        reactor.wait_for(self._hang_up)

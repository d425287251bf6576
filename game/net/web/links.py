"""The two ways in which a page's messages travel. Each is a `Link`."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from wsproto.utilities import LocalProtocolError

from game.net import reactor
from game.net.channel import Channel
from game.net.web.connection import WebConnection
from game.net.wire import WireError

_LAST_WORDS = 2.0
"""Seconds that a polling page has to fetch what was written before the end."""


class SocketLink:
    """A WebSocket, with one text message for each of ours."""

    def __init__(self, channel: Channel, connection: WebConnection) -> None:
        self._channel = channel
        self._connection = connection

    @property
    def backlog(self) -> int:
        return self._connection.unsent.size

    def write(self, data: bytes) -> None:
        with suppress(LocalProtocolError):  # the browser has just said goodbye
            self._socket.sendTextMessage(data.decode())
        self._connection.flush()

    def close(self) -> None:
        self._connection.carries_guest = False
        reactor.parting.add(self)
        with suppress(LocalProtocolError):
            self._socket.loseConnection()

    def abort(self) -> None:
        self._connection.cut()

    def negotiationStarted(self, transport: Any) -> None:
        self._socket = transport

    def negotiationFinished(self) -> None:
        self._connection.carries_guest = True
        self._channel.opened(self)

    def textMessageReceived(self, message: str) -> None:
        self._connection.finished_one()
        self._channel.received(message.encode())

    def bytesMessageReceived(self, data: bytes | bytearray) -> None:
        self._channel.offended(WireError("a binary message"))

    def pongReceived(self, payload: bytes) -> None:
        pass

    def connectionLost(self, reason: object) -> None:
        self._channel.lost()
        reactor.parting.discard(self)


class PollLink:
    """Long polling: a request waits for what is written, and is answered with a JSON list.

    Nothing is sent twice. A page whose request fails opens a new link, as after a lost socket.
    """

    def __init__(self, channel: Channel, forget: Callable[[], object]) -> None:
        self.channel = channel
        self.backlog = 0
        self._forget = forget
        self._messages: list[bytes] = []
        self._waiting: Any = None
        self._answer_due = False
        self._closed = False

    def write(self, data: bytes) -> None:
        self._messages.append(data)
        self.backlog += len(data)
        self._answer_soon()

    def close(self) -> None:
        self._closed = True
        reactor.parting.add(self)
        self._answer_soon()
        reactor.later(_LAST_WORDS, self.abort)

    def abort(self) -> None:
        self._messages.clear()
        self._closed = True
        self._answer()
        self._forget()
        reactor.parting.discard(self)

    def poll(self, request: Any) -> None:
        if self._waiting:
            self.channel.abort()
        self._waiting = request
        request.channel.transport.carries_guest = True
        request.notifyFinish().addErrback(lambda _: self._hung_up(request))
        self._answer_soon()

    def _hung_up(self, request: Any) -> None:
        if request is self._waiting:
            self._waiting = None
            self.channel.abort()

    def _answer_soon(self) -> None:
        """After the present job, so that one answer has all that an action brought about."""
        if not self._answer_due:
            self._answer_due = True
            reactor.later(0, self._answer)

    def _answer(self) -> None:
        self._answer_due = False
        if self._waiting and (self._messages or self._closed):
            request, self._waiting = self._waiting, None
            body = b"[" + b",".join(self._messages) + b"]"
            request.setResponseCode(200 if self._messages else 410)
            self._messages, self.backlog = [], 0
            request.channel.transport.carries_guest = False
            request.setHeader("content-length", str(len(body)))
            request.write(body)
            request.finish()

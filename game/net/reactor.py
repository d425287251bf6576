"""Twisted, on a thread of its own. It only carries bytes and keeps time.

`call` and `wait_for` may be used from any other thread; the rest only on the reactor's.
"""

import atexit
import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from twisted.internet import error, protocol
from twisted.logger import STDLibLogObserver, globalLogBeginner

from game.net.addresses import Address
from game.net.channel import Channel
from game.net.stream import Stream

Answer = TypeVar("Answer")

_LINGER = 1.0
"""Seconds that a peer has to read our last words."""
_LINGER_BYTES = 64 * 1024
_CROWD = 128
"""With more connections than this there is no lingering: a process has only so many sockets."""
_DIAL_TIMEOUT = 5
_PENDING_CONNECTIONS = 256

_links: set["_Link"] = set()
parting: set[object] = set()
"""The web links whose last words are still on their way."""


@cache
def _reactor() -> Any:
    from twisted.internet import reactor

    running: Any = reactor
    running.seconds = time.monotonic  # or a clock that is set back would stop every timer
    logging.getLogger("twisted").setLevel(logging.WARNING)
    observer: Any = STDLibLogObserver()
    globalLogBeginner.beginLoggingTo([observer], redirectStandardIO=False)
    thread = threading.Thread(target=running.run, args=(False,), name="reactor", daemon=True)
    thread.start()
    atexit.register(_stop, thread)
    return running


def _stop(thread: threading.Thread) -> None:
    """Let goodbyes reach the other side before the program ends."""
    deadline = time.monotonic() + _LINGER
    with suppress(KeyboardInterrupt):
        while wait_for(lambda: bool(parting) or any(link.closing for link in _links)):
            if time.monotonic() > deadline:
                break
            time.sleep(0.01)
        call(_reactor().stop)
        thread.join(_LINGER)


def call(job: Callable[..., object], *arguments: object) -> None:
    _reactor().callFromThread(job, *arguments)


def wait_for(job: Callable[[], Answer]) -> Answer:
    future: Future[Answer] = Future()

    def run() -> None:
        try:
            future.set_result(job())
        except Exception as failure:
            future.set_exception(failure)

    call(run)
    return future.result()


def later(seconds: float, job: Callable[[], None]) -> Any:
    """Twisted's `DelayedCall`, which can be reset or cancelled."""
    return _reactor().callLater(seconds, job)


class Repeat:
    """Runs a job now and then again and again. An exception is logged, and it goes on."""

    def __init__(self, seconds: float, job: Callable[[], None]) -> None:
        self._seconds = seconds
        self._job = job
        self._next = _reactor().callLater(0, self._run)

    def stop(self) -> None:
        if self._next.active():
            self._next.cancel()

    def _run(self) -> None:
        self._next = _reactor().callLater(self._seconds, self._run)
        self._job()


class Backlog:
    """Counts the bytes that are written while a TCP transport's buffer is full."""

    def __init__(self) -> None:
        self.size = 0
        self._stalled = False

    def watch(self, transport: Any) -> None:
        with suppress(OSError):  # the peer has gone already
            transport.setTcpNoDelay(True)
        transport.registerProducer(self, True)

    def add(self, size: int) -> None:
        self.size += size if self._stalled else 0

    def pauseProducing(self) -> None:
        self._stalled = True

    def resumeProducing(self) -> None:
        self._stalled, self.size = False, 0

    def stopProducing(self) -> None:
        pass


class _Link(protocol.Protocol):
    transport: Any

    def __init__(self, channel: Channel) -> None:
        self.closing: Any = None
        self._stream = Stream(channel)
        self._unsent = Backlog()
        self._ignored = 0

    @property
    def backlog(self) -> int:
        return self._unsent.size

    def connectionMade(self) -> None:
        _links.add(self)
        self._unsent.watch(self.transport)
        self._stream.opened(self)

    def dataReceived(self, data: bytes) -> None:
        if not self.closing:
            self._stream.received(data)
            return
        self._ignored += len(data)
        if self._ignored > _LINGER_BYTES:
            self.abort()

    def connectionLost(self, reason: object = None) -> None:
        _links.discard(self)
        if self.closing and self.closing.active():
            self.closing.cancel()
        self._stream.lost()

    def write(self, data: bytes) -> None:
        self._unsent.add(len(data))
        self.transport.write(data)

    def close(self) -> None:
        # Closing both ways while the peer still writes would reset the connection, and some
        # systems then throw away what it has not read.
        self.closing = _reactor().callLater(_LINGER if len(_links) < _CROWD else 0.02, self.abort)
        self.transport.unregisterProducer()
        self.transport.loseWriteConnection()

    def abort(self) -> None:
        self.transport.abortConnection()


class Streams(protocol.ClientFactory):
    """Carries a channel over each TCP connection."""

    noisy = False

    def __init__(self, channel_for: Callable[[str], Channel]) -> None:
        self._channel_for = channel_for

    def buildProtocol(self, addr: Any) -> _Link:
        return _Link(self._channel_for(addr.host))

    def clientConnectionFailed(self, connector: Any, reason: object) -> None:
        self._channel_for(connector.host).lost()


def dial(address: Address, channel: Channel) -> None:
    _reactor().connectTCP(*address, Streams(lambda _: channel), timeout=_DIAL_TIMEOUT)


class Listener:
    """Accepts connections. Raises `OSError` if the address cannot be had."""

    def __init__(self, address: Address, factory: object) -> None:
        host, port = address
        self._port = _listen(_reactor().listenTCP, port, factory, _PENDING_CONNECTIONS, host)
        self.port: int = self._port.getHost().port

    def close(self) -> None:
        self._port.stopListening()


class Mailbox(protocol.DatagramProtocol):
    """Sends and receives datagrams. Raises `OSError` if the address cannot be had."""

    noisy = False

    def __init__(self, address: Address, received: Callable[[bytes, Address], None]) -> None:
        self._received = received
        self._port = _listen(_reactor().listenUDP, address.port, self, address.host)
        self._port.setBroadcastAllowed(True)
        self.port: int = self._port.getHost().port

    def datagramReceived(self, datagram: bytes, addr: Any) -> None:
        self._received(datagram, Address(*addr[:2]))

    def send(self, datagram: bytes, address: Address) -> None:
        with suppress(OSError):  # that network is down
            self._port.write(datagram, tuple(address))

    def close(self) -> None:
        self._port.stopListening()


def _listen(listen: Callable[..., Any], *arguments: object) -> Any:
    try:
        return listen(*arguments)
    except error.CannotListenError as failure:
        raise failure.socketError from None

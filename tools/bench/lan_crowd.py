"""Connections that sit idle or babble at a table on this machine, for `tools.bench.lan`."""

import random
import secrets
import socket
import time
from contextlib import suppress
from multiprocessing.synchronize import Event

from game.net.addresses import LOOPBACK
from game.net.limits import VERSION
from game.net.stream import encode
from game.net.wire import Hello
from game.table.requests import Chat, Start

_LONGEST = 120
_ROUND = 0.2


def _babble(kind: int, first: bool) -> bytes:
    """Silence, noise, a frame that never ends, or a watcher who floods."""
    if kind == 1:
        return random.randbytes(200)
    if kind == 2:
        return (4000).to_bytes(4) if first else b"["
    if kind == 3:
        hello = encode(Hello(VERSION, secrets.token_hex(16), "Eve", watch=True)) * first
        return hello + (encode(Chat("blah")) + encode(Start())) * 10
    return b""


def crowd(port: int, size: int, gathered: Event, enough: Event) -> None:
    """Each one connects again as soon as it has been sent away, five times a second at most."""
    links: dict[int, socket.socket] = {}
    deadline = time.monotonic() + _LONGEST
    while not enough.wait(_ROUND) and time.monotonic() < deadline:
        for number in range(size):
            try:
                if first := number not in links:
                    links[number] = socket.create_connection((LOOPBACK, port), timeout=1)
                    links[number].setblocking(False)
                with suppress(BlockingIOError):
                    links[number].send(_babble(number % 4, first))
                    if not links[number].recv(65536):
                        raise ConnectionResetError
            except OSError:
                if number in links:
                    links.pop(number).close()
        gathered.set()

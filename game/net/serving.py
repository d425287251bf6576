"""The ports of a server: TCP for desktop guests, and the web for phones."""

import errno
from collections.abc import Sequence
from contextlib import suppress

from game.logic.text import Text, say
from game.net import addresses, limits, reactor
from game.net.addresses import Address
from game.net.remote import TICK
from game.net.server import Server
from game.net.web.site import WebFactory


class CannotHostError(Exception):
    def __init__(self, reason: Text) -> None:
        super().__init__(reason.key)
        self.reason = reason


class Listening:
    """Opens the ports and ticks the server. Make and close it on the reactor's thread.

    A port that is not given is the `earlier` one, the usual one, or else the next that is free;
    0 is any. One that is given and cannot be had raises `CannotHostError`.
    """

    def __init__(
        self,
        server: Server,
        *,
        bind: str | None = None,
        port: int | None = None,
        web_port: int | None = None,
        phones: bool = True,
        earlier: tuple[int, int] = (0, 0),
    ) -> None:
        self.bound = addresses.listening_address(bind)
        self.web_port: int | None = None
        self._server = server
        self._listeners: list[reactor.Listener] = []
        self._web = WebFactory(server)
        self.port = self._listen(
            reactor.Streams(server.accept), _choices(port, earlier[0], limits.PORTS)
        )
        try:
            if phones:
                ports = _choices(web_port, earlier[1], limits.WEB_PORTS)
                self.web_port = self._listen(self._web, ports)
        except CannotHostError:
            if web_port is not None:
                self._listeners[0].close()
                raise
        self._ticks = reactor.Repeat(TICK, server.tick)

    def addresses(self) -> list[Address]:
        return addresses.own_addresses(self.bound, self.port)

    def urls(self) -> list[str]:
        """What a phone can open, the likeliest first. Empty if phones are not served."""
        if self.web_port is None:
            return []
        return [own.url for own in addresses.own_addresses(self.bound, self.web_port)]

    def close(self) -> None:
        self._ticks.stop()
        self._server.close()
        self._web.close()
        for listener in self._listeners:
            listener.close()

    def _listen(self, factory: object, ports: Sequence[int]) -> int:
        for port in ports[:-1]:
            with suppress(OSError):
                return self._open(factory, port)
        try:
            return self._open(factory, ports[-1])
        except OSError as error:
            raise CannotHostError(_why_not(error, self.bound, ports[-1])) from error

    def _open(self, factory: object, port: int) -> int:
        self._listeners.append(reactor.Listener(Address(self.bound, port), factory))
        return self._listeners[-1].port


def _choices(given: int | None, earlier: int, usual: range) -> list[int]:
    return [earlier or usual[0], *usual, 0] if given is None else [given]


def _why_not(error: OSError, address: str, port: int) -> Text:
    if error.errno == errno.EADDRINUSE:
        return say("net.host.port_in_use", port=str(port))
    if error.errno == errno.EADDRNOTAVAIL:
        return say("net.host.no_such_address", address=address)
    return say("net.host.failed", port=str(port), cause=error.strerror or str(error))

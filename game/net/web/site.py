"""Answers a browser's requests: files, the WebSocket, and long polling."""

import os
import secrets
import socket
from collections import Counter
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from twisted.protocols.policies import WrappingFactory
from twisted.web.http import CACHED
from twisted.web.resource import Resource
from twisted.web.server import NOT_DONE_YET, Site
from twisted.web.websocket import WebSocketResource

from game.net import limits, reactor
from game.net.server import Server
from game.net.web import files
from game.net.web.connection import WebConnection
from game.net.web.links import PollLink, SocketLink

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self' ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "server": "Matador",
    "x-content-type-options": "nosniff",
    "referrer-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-cache",
}
_LAST_WORDS = 0.5


class WebFactory(WrappingFactory):
    protocol: Any = WebConnection
    noisy = False

    def __init__(self, server: Server) -> None:
        super().__init__(_Site(_Root(server), timeout=None, parsePOSTFormSubmission=False))

    def registerProtocol(self, p: Any) -> None:
        """Idle connections make way for a new one, so they cannot keep a guest from its seat."""
        idle = [other for other in self.protocols if not other.carries_guest]
        if len(idle) >= limits.WEB_IDLE:
            ((busiest, _),) = Counter(other.address for other in idle).most_common(1)
            oldest = next(other for other in idle if other.address == busiest)
            self.unregisterProtocol(oldest)
            oldest.cut()
        super().registerProtocol(p)

    def unregisterProtocol(self, p: Any) -> None:
        self.protocols.pop(p, None)

    def close(self) -> None:
        """A browser would otherwise keep asking this table, though another has the port."""

        def hang_up() -> None:
            for connection in list(self.protocols):
                connection.loseConnection()

        reactor.later(_LAST_WORDS, hang_up)


class _Site(Site):
    noisy = False

    def log(self, request: object) -> None:
        """No access log."""


class _Root(Resource):
    isLeaf = True

    def __init__(self, server: Server) -> None:
        super().__init__()
        self._server = server
        self._names = own_names()
        self._requests = limits.RateLimits(limits.REQUESTS, server.clock)
        self._sockets = WebSocketResource(self)
        self._polls: dict[str, PollLink] = {}

    def buildProtocol(self, request: Any) -> SocketLink:
        connection = request.channel.transport
        return SocketLink(self._server.accept_phone(connection.address), connection)

    def render(self, request: Any) -> bytes | int:
        connection: WebConnection = request.channel.transport
        connection.finished_one()
        for name, value in _HEADERS.items():
            request.setHeader(name, value)
        path, host = request.path.decode("latin-1"), _header(request, "host")
        verb, _, key = path[1:].partition("/")
        link = self._polls.get(key) if verb in ("poll", "send") else None
        # A link's own requests are limited as its messages are.
        if not link and not self._requests.of(connection.address).take():
            connection.cut()
            return NOT_DONE_YET
        if _name_in(host) not in (*self._names, connection.transport.getHost().host):
            return _refusal(request, HTTPStatus.FORBIDDEN)
        request.setHeader("content-security-policy", _POLICY.format(host=host))
        if request.method in (b"GET", b"HEAD") and path != "/socket":
            return self._get(request, path)
        if _header(request, "origin") != f"http://{host}":
            return _refusal(request, HTTPStatus.FORBIDDEN)
        if request.method == b"GET":
            return self._sockets.render_GET(request)
        if request.method != b"POST":
            return _refusal(request, HTTPStatus.METHOD_NOT_ALLOWED)
        request.setHeader("content-type", "application/json")
        if path == "/open":
            return self._open(connection.address)
        if link is None:
            return _refusal(request, HTTPStatus.GONE)
        if verb == "poll":
            link.poll(request)
            return NOT_DONE_YET
        link.channel.received(request.content.read())
        return b"null"

    def _get(self, request: Any, path: str) -> bytes:
        if page := self._server.pages.get(path):
            content_type, body = page()
            request.setHeader("content-type", content_type)
            return body
        file = files.find(path)
        if file is None:
            return _refusal(request, HTTPStatus.NOT_FOUND)
        request.setHeader("content-type", file.content_type)
        request.setHeader("vary", "accept-encoding")
        if request.setETag(file.etag) is CACHED:
            return b""
        if "gzip" not in _header(request, "accept-encoding"):
            return file.body
        request.setHeader("content-encoding", "gzip")
        return file.gzipped

    def _open(self, address: str) -> bytes:
        key = secrets.token_hex(16)
        link = PollLink(self._server.accept_phone(address), lambda: self._polls.pop(key, None))
        self._polls[key] = link
        link.channel.opened(link)
        return f'"{key}"'.encode()


def own_names() -> frozenset[str]:
    """Any other name in a request may be a stranger's site that points at this machine."""
    machine = socket.gethostname().lower()
    given = os.environ.get("MATADOR_WEB_NAMES", "").lower().replace(",", " ").split()
    return frozenset(["localhost", machine, f"{machine.partition('.')[0]}.local", *given])


def _name_in(host: str) -> str | None:
    """The name in a Host header, if that is a name and a port and nothing else."""
    try:
        parts = urlsplit(f"//{host}")
        _ = parts.port
    except ValueError:
        return None
    return parts.hostname if parts.netloc == host and parts.username is None else None


def _header(request: Any, name: str) -> str:
    value: bytes = request.getHeader(name.encode()) or b""
    return value.decode("latin-1")


def _refusal(request: Any, status: HTTPStatus) -> bytes:
    request.setResponseCode(status)
    request.setHeader("content-type", "text/plain; charset=utf-8")
    return f"{status.value} {status.phrase}\n".encode()

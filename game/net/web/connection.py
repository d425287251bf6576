"""The limits of one web connection. Twisted's HTTP and WebSocket have none on size."""

from typing import Any

from twisted.protocols.policies import ProtocolWrapper

from game.net import limits, reactor

_SLICE = 1024


class WebConnection(ProtocolWrapper):
    """Cuts off a browser that sends too much or too slowly, or that does not read."""

    transport: Any
    wrappedProtocol: Any

    def makeConnection(self, transport: Any) -> None:
        self.address: str = transport.getPeer().host
        self.carries_guest = False
        self.unsent = reactor.Backlog()
        self.unsent.watch(transport)
        self._unfinished = 0
        self._cut = False
        self._deadline = reactor.later(limits.WEB_PATIENCE, self.cut)
        super().makeConnection(transport)

    def dataReceived(self, data: bytes) -> None:
        # In slices, so that the count is checked before Twisted has buffered much.
        for start in range(0, len(data), _SLICE):
            piece = data[start : start + _SLICE]
            self._unfinished += len(piece)
            if self._unfinished > limits.WEB_UNFINISHED:
                self.cut()
            if self._cut or self.disconnecting:
                return
            self.wrappedProtocol.dataReceived(piece)

    def finished_one(self) -> None:
        """A whole request or message has come."""
        self._unfinished = 0
        if self._deadline.active():
            self._deadline.reset(limits.WEB_PATIENCE)

    def write(self, data: bytes) -> None:
        self.unsent.add(len(data))
        self.transport.write(data)
        if self.unsent.size > limits.BACKLOG:
            self.cut()

    def flush(self) -> None:
        """Send now, and not once every phone has been presented to. Errors surface as usual."""
        if self.transport.connected and not self.transport.disconnecting:
            self.transport.doWrite()

    def writeSequence(self, data: Any) -> None:
        self.write(b"".join(data))

    def registerProducer(self, producer: Any, streaming: bool) -> None:
        """The backlog is the transport's one producer."""

    def unregisterProducer(self) -> None:
        pass

    def cut(self) -> None:
        self._cut = True
        self.transport.abortConnection()

    def connectionLost(self, reason: Any = None) -> None:
        if self._deadline.active():
            self._deadline.cancel()
        super().connectionLost(reason)

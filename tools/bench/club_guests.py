"""A hall of guests in one light process, for `tools.bench.club`. They play at random."""

import heapq
import random
import secrets
import selectors
import socket
import time
from collections import defaultdict
from collections.abc import Iterator
from multiprocessing.connection import Connection
from typing import Any, NamedTuple

from msgspec import json
from wsproto import ConnectionType, WSConnection, events

from game.club.screens import STATES_A_SET
from game.net.addresses import LOOPBACK
from game.net.limits import VERSION

THINKING = 0.2, 0.8
"""Seconds before each answer, which is several times as quick as people are."""


class Timings(NamedTuple):
    """In seconds, by table."""

    actions: dict[int, list[float]]
    """From a guest's action until the last at its table has been sent the result."""
    computers: dict[int, list[float]]
    """From one state to the next, where no guest acted."""


class Desktop:
    def __init__(self, port: int, name: str) -> None:
        self.name = name
        self.state = 0
        self.choices: list[dict[str, Any]] = []
        self.socket = socket.create_connection((LOOPBACK, port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self._buffer = b""

    def send(self, message: dict[str, Any]) -> None:
        body = json.encode(message)
        self.socket.sendall(len(body).to_bytes(4) + body)

    def read(self) -> Iterator[Any]:
        self._buffer += self._received()
        while len(self._buffer) >= (end := 4 + int.from_bytes(self._buffer[:4])):
            frame, self._buffer = self._buffer[4:end], self._buffer[end:]
            yield json.decode(frame)

    def answers(self, message: Any) -> list[dict[str, Any]]:
        if not (prompt := message.get("prompt")):
            return []
        if message["turn"] is None:
            return [{"type": "ready", "state": self.state}]
        actions = [{"type": "play", "card": card} for card in prompt.get("playable", ())]
        calls = [offer["code"] for offer in prompt.get("calls", ()) if "barred" not in offer]
        actions += [{"type": "call", "code": code} for code in calls[:2] + calls[-1:]]
        if packet := prompt.get("packet"):
            actions = [{"type": "give", "cards": packet["choices"][: len(packet["to"])]}]
        return [{"type": "act", "state": self.state, "action": action} for action in actions]

    def _received(self) -> bytes:
        if data := self.socket.recv(1 << 18):
            return data
        raise ConnectionError(f"the host has hung up on {self.name}")


class Phone(Desktop):
    def __init__(self, port: int, name: str) -> None:
        super().__init__(port, name)
        self._web, self._text, host = WSConnection(ConnectionType.CLIENT), "", f"{LOOPBACK}:{port}"
        origin = [(b"origin", f"http://{host}".encode())]
        self.socket.sendall(self._web.send(events.Request(host, "/socket", extra_headers=origin)))

    def send(self, message: dict[str, Any]) -> None:
        self.socket.sendall(self._web.send(events.TextMessage(json.encode(message).decode())))

    def read(self) -> Iterator[Any]:
        self._web.receive_data(self._received())
        for event in self._web.events():
            if isinstance(event, events.TextMessage):
                self._text += event.data
                if event.message_finished:
                    text, self._text = self._text, ""
                    yield json.decode(text)

    def answers(self, message: Any) -> list[dict[str, Any]]:
        table = message.get("table") or {}
        if (table.get("turn") or {}).get("packet"):
            give = {"type": "give", "cards": [held["card"] for held in table["hand"][:2]]}
            return [{"type": "act", "state": self.state, "action": give}]
        return list(_requests([table.get(part) for part in ("turn", "hand", "result")]))


def _requests(model: Any) -> Iterator[dict[str, Any]]:
    if isinstance(model, dict) and model.get("type") in ("act", "ready"):
        yield model
    elif isinstance(model, dict | list):
        for part in model.values() if isinstance(model, dict) else model:
            yield from _requests(part)


class Hall:
    def __init__(self) -> None:
        self.timings = Timings(defaultdict(list), defaultdict(list))
        self._selector = selectors.DefaultSelector()
        self._dice = random.Random(1)
        self._due: list[tuple[float, int, Desktop, dict[str, Any]]] = []
        self._tables: dict[int, set[Desktop]] = defaultdict(set)
        self._sent: dict[int, tuple[int, float]] = {}
        self._reached: dict[int, tuple[int, float]] = {}
        self._readied: set[int] = set()

    def add(self, guest: Desktop) -> None:
        self._selector.register(guest.socket, selectors.EVENT_READ, guest)

    def run(self, seconds: float) -> None:
        end = time.perf_counter() + seconds
        while (now := time.perf_counter()) < end:
            while self._due and self._due[0][0] <= now:
                *_, guest, request = heapq.heappop(self._due)
                if request["state"] == guest.state:
                    if request["type"] == "act":
                        self._sent[guest.state // STATES_A_SET] = guest.state, time.perf_counter()
                    else:
                        self._readied.add(guest.state)
                    guest.send(request)
            for key, _ in self._selector.select(0.005):
                for message in key.data.read():
                    self._hear(key.data, message)

    def _hear(self, guest: Desktop, message: Any) -> None:
        kind, now = message["type"], time.perf_counter()
        if kind == "greeting":
            guest.send(
                {
                    "type": "hello",
                    "version": VERSION,
                    "token": secrets.token_hex(16),
                    "name": guest.name,
                }
            )
        elif kind == "ping":
            guest.send({"type": "pong", "number": message["number"]})
        elif kind == "remark" and message["refusal"]:
            self._answer(guest)  # The model also has the requests of buttons that are barred.
        elif kind in ("told", "snapshot", "screen") and message["state"] > guest.state:
            guest.state = state = message["state"]
            table = state // STATES_A_SET
            self._tables[table].add(guest)
            if all(other.state >= state for other in self._tables[table]):
                self._note(table, state, now)
            guest.choices = guest.answers(message)
            self._answer(guest)

    def _answer(self, guest: Desktop) -> None:
        if guest.choices:
            due = time.perf_counter() + self._dice.uniform(*THINKING), id(guest)
            heapq.heappush(self._due, (*due, guest, self._dice.choice(guest.choices)))

    def _note(self, table: int, state: int, now: float) -> None:
        before, self._reached[table] = self._reached.get(table), (state, now)
        if (sent := self._sent.get(table)) and sent[0] < state:
            self.timings.actions[table].append(now - self._sent.pop(table)[1])
        elif before and before[0] == state - 1 and before[0] not in self._readied:
            self.timings.computers[table].append(now - before[1])


def attend(port: int, phones: bool, count: int, seconds: float, pipe: Connection) -> None:
    """Arrive, wait for word that play has begun, play, and send back the `Timings`."""
    hall = Hall()
    for number in range(count):
        hall.add((Phone if phones else Desktop)(port, f"Guest {number}"))
        hall.run(0.11 if number >= 30 else 0.01)
    while not pipe.poll():
        hall.run(0.1)
    hall.timings = Timings(defaultdict(list), defaultdict(list))
    hall.run(seconds)
    pipe.send(hall.timings)

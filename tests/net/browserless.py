"""Phones without a browser, on real sockets. They keep every byte that the host sends them."""

import json
import socket
from collections import deque
from http.client import HTTPConnection

from wsproto import ConnectionType, WSConnection, events

PATIENCE = 30


def port_of(hosted):
    return int(hosted.urls()[0].rstrip("/").rpartition(":")[2])


class Client:
    def __init__(self, port):
        self.port = port
        self.origin = f"http://127.0.0.1:{port}"
        self.messages = []
        self.waiting = deque()
        self.open()

    def hello(self, name, token, **more):
        self.send({"type": "hello", "version": 1, "token": token, "name": name, **more})
        return self

    def until(self, *kinds):
        """The next message of one of these types, or None once the host has hung up."""
        while self.waiting or self.fetch():
            self.messages.append(message := self.waiting.popleft())
            if message["type"] == "ping":
                self.send({"type": "pong", "number": message["number"]})
            if message["type"] in kinds:
                return message
        return None

    def send(self, message):
        self.send_text(json.dumps(message))


class OverSocket(Client):
    def open(self):
        self.socket = socket.create_connection(("127.0.0.1", self.port), PATIENCE)
        self.wire, self.text = WSConnection(ConnectionType.CLIENT), ""
        origin = [(b"origin", self.origin.encode())]
        self.write(events.Request(f"127.0.0.1:{self.port}", "/socket", extra_headers=origin))
        self.fetch()

    def write(self, event):
        self.socket.sendall(self.wire.send(event))

    def send_text(self, text):
        self.write(events.TextMessage(text))

    def fetch(self):
        while not self.waiting:
            try:
                data = self.socket.recv(65536)
            except ConnectionError:
                data = b""
            if not data:
                return False
            self.wire.receive_data(data)
            for event in self.wire.events():
                if isinstance(event, events.TextMessage):
                    self.text += event.data
                    if event.message_finished:
                        self.waiting.append(json.loads(self.text))
                        self.text = ""
        return True

    def close(self):
        self.socket.close()


class OverPolling(Client):
    def open(self):
        self.http = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        self.key = self.post("/open")

    def post(self, path, body=""):
        self.http.request("POST", path, body.encode(), {"Origin": self.origin})
        answer = self.http.getresponse()
        body = answer.read()
        return json.loads(body) if answer.status == 200 else None

    def send_text(self, text):
        self.post(f"/send/{self.key}", text)

    def fetch(self):
        self.waiting.extend(self.post(f"/poll/{self.key}") or ())
        return bool(self.waiting)

    def close(self):
        self.http.close()


TRANSPORTS = [OverSocket, OverPolling]


def any_answer(screen):
    """What a tap on the first control would send, or None if the table waits for somebody else."""
    table = screen["table"]
    if table is None:
        return screen["lobby"]["start"] and screen["lobby"]["start"]["request"]
    if table["result"]:
        return table["result"]["onward"]["request"]
    if not (turn := table["turn"]):
        return None
    if packet := turn["packet"]:
        cards = [one["card"] for one in table["hand"] if one["state"] == "pickable"]
        give = {"type": "give", "cards": cards[: packet["slots"]]}
        return {"type": "act", "state": packet["state"], "action": give}
    chooser = turn["chooser"] or {}
    picks = [pick["confirm"] for pick in chooser.get("picks", ())]
    controls = [*chooser.get("steps", ()), *chooser.get("buttons", ()), *picks, *table["hand"]]
    return next(one["request"] for one in controls if one["request"] and one.get("enabled", True))

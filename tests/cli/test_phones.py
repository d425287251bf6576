"""A headless host in a process of its own, with a phone for its guest."""

import json
import re
import socket
import subprocess
import sys
from contextlib import closing

from game.resources import ASSETS
from tests.net.browserless import OverPolling, any_answer

HOST = "host --game skat --deals 3 --level easy --headless --guests 1 --port 0 --json"
COMMAND = [sys.executable, str(ASSETS.parent / "main.py"), *HOST.split()]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}


def test_a_phone_counts_as_a_guest_and_learns_the_end_before_the_host_exits():
    with subprocess.Popen([*COMMAND, "--web-port", "0"], **PIPES) as host:
        try:
            urls = (re.search(r"http://127\.0\.0\.1:(\d+)/", line) for line in host.stderr)
            port = int(next(filter(None, urls))[1])
            with closing(OverPolling(port).hello("Anna", "a" * 32)) as anna:
                answered = None
                while (screen := anna.until("screen", "closed"))["type"] == "screen":
                    if screen["state"] != answered and (answer := any_answer(screen)):
                        answered = screen["state"]
                        anna.send(answer)
            deals = [json.loads(line) for line in host.stdout]
        finally:
            host.kill()
    assert screen["key"] == "net.closed.over"
    assert anna.messages[-2]["table"]["standings"] and len(deals) >= 3


def test_a_web_port_in_use_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        host = subprocess.run([*COMMAND, "--web-port", port], timeout=120, **PIPES)
    assert host.returncode == 1 and port in host.stderr

"""`host --headless` and `join --bot` as real processes, over loopback TCP."""

import json
import os
import re
import socket
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from game.cli import main
from game.logic.games import GAMES
from game.net.addresses import Address
from game.net.guest import Visit
from game.net.joining import Joined
from game.table.requests import Ready
from tests.table.people import Seat, short_terms
from tools.drive.lan_rig import hosted

ROOT = Path(__file__).parents[2]
PATIENCE = 120


@pytest.fixture
def start():
    processes = []

    def run(*arguments):
        command = [sys.executable, str(ROOT / "main.py"), *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        processes.append(subprocess.Popen(command, env={**os.environ, "PYTHONUTF8": "1"}, **pipes))
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.wait()


def headless(start, game, guests, port=0):
    terms = ["--game", game, "--deals", short_terms(game).deals, "--level", "easy"]
    host = start("host", *terms, "--headless", "--guests", guests, "--port", port, "--json")
    said = next(line for line in host.stderr if "is open" in line)
    return host, int(re.search(r"127\.0\.0\.1:(\d+)", said)[1])


def bot(start, port):
    return start("join", f"127.0.0.1:{port}", "--bot", "easy", "--json", "--wait", PATIENCE)


def deals(process):
    output, errors = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0, errors
    return [json.loads(line) for line in output.splitlines()]


@pytest.mark.parametrize("game", GAMES)
def test_host_and_guest_print_the_same_session(start, game, capsys):
    host, port = headless(start, game, guests=1)
    assert main(["join", f"127.0.0.1:{port}", "--bot", "easy", "--json", "--wait", "120"]) == 0
    played = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert played == deals(host)
    assert [deal["deal"] for deal in played] == list(range(1, short_terms(game).deals + 1))


def play_until(seat, done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline and not seat.state.closed
        if seat.poll() and not done():
            seat.connection.send(seat.choice() if seat.to_act else Ready(seat.state.state))
        time.sleep(0.001)


def test_a_killed_host_and_a_killed_guest_are_started_again_and_finish_the_session(start):
    host, port = headless(start, "skruuvi", guests=2)
    guest = bot(start, port)
    with closing(Joined(Visit(Address("127.0.0.1", port), "Anna"), discovery_ports=())) as joined:
        anna = Seat(joined)
        play_until(anna, lambda: anna.state.outcomes and anna.to_act)
        before = anna.state
        for process in (host, guest):
            process.kill()
            process.wait()
        play_until(anna, lambda: anna.state.reconnecting)
        host, _ = headless(start, "skruuvi", guests=2, port=port)
        guest = bot(start, port)
        play_until(anna, lambda: not anna.state.reconnecting)
        assert anna.state.view == before.view
        anna.connection.send(anna.choice())
        play_until(anna, lambda: anna.state.finished)
        played = deals(guest)
        assert played == deals(host)
    assert [tuple(deal["scores"]) for deal in played] == [
        outcome.result.scores for outcome in anna.state.outcomes
    ]


def failure(capsys, *arguments):
    status = main([str(argument) for argument in arguments])
    output, errors = capsys.readouterr()
    assert output == "" and errors.count("\n") == 1
    return status, errors


def test_every_failure_is_one_line_that_says_what_to_try(capsys):
    with closing(hosted(short_terms("skat"), pin="12")) as host, socket.socket() as silent:
        join = ("join", f"127.0.0.1:{host.port}", "--bot", "easy", "--wait", PATIENCE)
        assert failure(capsys, *join) == (
            1,
            "matador: This table has a PIN. Ask the host for it.\n",
        )
        assert "wrong PIN" in failure(capsys, *join, "--pin", "13")[1]
        busy = ("host", "--game", "skat", "--headless", "--guests", 1, "--port", host.port)
        status, line = failure(capsys, *busy)
        assert status == 1 and f"Port {host.port} is in use" in line
        silent.bind(("127.0.0.1", 0))
        nobody = f"127.0.0.1:{silent.getsockname()[1]}"
        status, line = failure(capsys, "join", nobody, "--bot", "easy", "--wait", 0)
        assert status == 1 and f"Nobody answers at {nobody}" in line


@pytest.mark.parametrize(
    "call",
    [
        "host --game skat --headless",
        "host --game skat --headless --guests 4",
        "host --game skat --json",
        "host --game skat --grace nan",
        "host --game skat --bind nowhere",
        "join 127.0.0.1:99999",
        "join 127.0.0.1 --json",
        "join 127.0.0.1 --name \u200b",
    ],
)
def test_a_wrong_call_exits_with_2(capsys, call):
    assert failure(capsys, *call.split(" "))[0] == 2


def test_a_second_program_cannot_continue_a_table_that_is_open(start, capsys):
    host, port = headless(start, "skat", guests=1)
    with closing(Joined(Visit(Address("127.0.0.1", port), "Anna"), discovery_ports=())) as joined:
        anna = Seat(joined)
        play_until(anna, lambda: anna.to_act)
        again = ("host", "--game", "skat", "--headless", "--guests", 1, "--continue", "--port", 0)
        status, line = failure(capsys, *again)
        assert status == 1 and "another Matador" in line
        host.kill()
        host.wait()
        assert "Continuing" in start(*again).stderr.readline()

"""`club --headless` as a process that is killed on the way, with a bot and six other guests."""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from game.cli import main
from game.net.addresses import Address
from game.net.guest import Visit
from game.net.joining import Joined
from game.table.requests import Ready
from tests.table.people import Seat

ROOT = Path(__file__).parents[2]
EVENING = "club --headless --game skat --guests 7 --deals 2 --level easy --seed 3 --json"
PATIENCE = 100


def run(stack, *arguments):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    process = subprocess.Popen([sys.executable, str(ROOT / "main.py"), *arguments], **pipes)
    stack.enter_context(process)
    stack.callback(process.kill)
    return process


def start(stack, port):
    host = run(stack, *EVENING.split(), "--no-phones", "--port", str(port))
    said = next(line for line in host.stderr if "is open" in line)
    return host, int(re.search(r":(\d+)", said)[1])


def play(seats, done):
    deadline, answered = time.monotonic() + PATIENCE, set()
    while not done():
        assert time.monotonic() < deadline
        for seat in seats:
            seat.poll()
            if (key := (seat, seat.state.state)) not in answered and seat.state.view:
                answered.add(key)
                if seat.state.view.result:
                    seat.connection.send(Ready(seat.state.state))
                elif seat.to_act:
                    seat.answer()
        time.sleep(0.005)


def test_an_evening_goes_on_after_its_host_is_killed():
    with ExitStack() as stack:
        host, port = start(stack, 0)
        bot = run(stack, "join", f"127.0.0.1:{port}", "--bot", "easy", "--json", "--wait", "120")
        visits = [Visit(Address("127.0.0.1", port), name) for name in "ABCDEF"]
        seats = [Seat(stack.enter_context(closing(Joined(visit)))) for visit in visits]
        play(seats, lambda: any(seat.state.outcomes for seat in seats))
        host.kill()
        host.wait()
        host, _ = start(stack, port)
        play(seats, lambda: all(seat.state.closed for seat in seats))
        lines = [json.loads(line) for line in host.communicate(timeout=PATIENCE)[0].splitlines()]
        heard = bot.communicate(timeout=PATIENCE)[0].splitlines()
    assert (host.returncode, bot.returncode, len(heard)) == (0, 0, 4)
    deals, standings = lines[:8], lines[8:]
    assert sorted((d["series"], d["table"], d["deal"], len(d["names"])) for d in deals) == [
        (series, table, deal, 5 - table) for series in (1, 2) for table in (1, 2) for deal in (1, 2)
    ]
    totals = Counter()
    for deal in deals:
        totals.update(dict(zip(deal["names"], deal["scores"], strict=True)))
    assert {line["name"]: line["total"] for line in standings} == dict(totals)
    assert [line["place"] for line in standings] == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--headless --game skat --guests 101", "from 1 to 100"),
        ("--headless --game skat", "needs --game G and --guests N"),
        ("--headless --game skat --guests 3 --series 9", "from 1 to 8 series"),
        ("--headless --game skat --guests 3 --deals 97", "from 1 to 96 deals"),
        (
            "--headless --game skat --guests 6 --duplicate --rule bock-96",
            "does not go with duplicate",
        ),
        ("--game skat", "--game needs --headless"),
    ],
)
def test_a_wrong_call_names_the_cause(arguments, message, capsys):
    assert main(["club", *arguments.split()]) == 2
    assert message in capsys.readouterr().err

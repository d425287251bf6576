"""What was written against release 0.1.0, or stored by it, still works."""

import io
import json
import re
from contextlib import closing
from dataclasses import asdict

import pytest
from msgspec import to_builtins

from game.ai.worker import Inline
from game.cli import main
from game.logic import challenge
from game.logic.session import Session
from game.logic.terms import Terms
from game.net import limits
from game.net.addresses import Address
from game.net.guest import Visit
from game.net.hosting import Hosted
from game.net.joining import Joined
from game.store import kiosk
from game.store.database import Database
from game.store.saves import Saves
from game.store.settings import SettingsFile
from game.table import local
from game.table.saving import load
from tests.cli.test_lan import PATIENCE, deals, headless, play_until, start  # noqa: F401
from tests.net.browserless import OverSocket, any_answer, port_of
from tests.store.test_samples import holds
from tests.table.people import Dice, Seat
from tools.drive.browser import open_table

GAMES = ("skat-simple", "skat", "skat-historic", "skruuvi")
COMMANDS = ("play", "host", "join", "match", "replay", "solve", "review", "bot")


def lines(output):
    return [json.loads(line) for line in output.splitlines()]


def as_json(value):
    return json.loads(json.dumps(to_builtins(value)))


@pytest.fixture
def ours(capsys, monkeypatch):
    def run(*arguments, given=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(given.encode())))
        return main([str(argument) for argument in arguments]), capsys.readouterr().out

    return run


def theirs(release, *calls):
    """The status and output of several commands, each given as arguments and input."""
    return json.loads(release.run("commands", json.dumps(calls)))


def as_bot(port):
    return "join", f"127.0.0.1:{port}", "--bot", "easy", "--json", "--wait", PATIENCE


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
def test_its_guest_plays_a_session_at_our_host(release, start, game):  # noqa: F811
    host, port = headless(start, game, guests=1)
    played = lines(release.run(*as_bot(port)))
    assert len(played) >= 3 and holds(deals(host), played)


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
def test_our_guest_plays_a_session_at_its_host(release, ours, game):
    host, port = headless(release.start, game, guests=1)
    status, output = ours(*as_bot(port))
    played = lines(release.finish(host))
    assert status == 0 and len(played) >= 3 and holds(lines(output), played)


def test_its_guest_plays_a_deal_beside_a_phone(release, monkeypatch):
    # This phone answers pings only while the test reads from it.
    for limit in ("PONG_WITHIN", "WEB_PATIENCE"):
        monkeypatch.setattr(limits, limit, 600)
    with (
        closing(open_table(Terms("skat", 3))) as hosted,
        closing(OverSocket(port_of(hosted)).hello("Anna", "a" * 32)) as anna,
    ):
        screen = anna.until("screen")
        guest = release.start(*as_bot(hosted.port))
        while sum(seat["person"] is not None for seat in screen["lobby"]["seats"]) < 2:
            screen = anna.until("screen")
        while not (screen["table"] and screen["table"]["result"]):
            if answer := any_answer(screen):
                anna.send(answer)
            state = screen["state"]
            while screen["state"] == state:
                screen = anna.until("screen")
        anna.send(any_answer(screen))
        printed = json.loads(guest.stdout.readline())
    shown = screen["table"]["result"]["scores"]
    assert sum(not score["person"]["computer"] for score in shown) == 2
    assert [score["score"] for score in shown] == printed["scores"] != [0, 0, 0]


def same_cards(view, then):
    """The hand, the trick, and what may be played to it."""
    now = as_json(view)
    return all(holds(now[part], then[part]) for part in ("hands", "trick", "tricks")) and (
        now["prompt"]["playable"] == then["prompt"]["playable"]
    )


def test_sessions_that_it_saved_mid_trick_go_on_at_the_same_card(release):
    views, saves = json.loads(release.run("killed_alone")), Saves(Database())
    assert len(views) == len(GAMES)
    for key, view in views.items():
        seat = Seat(local.resume(key, Dice(), saves))
        seat.poll()
        assert same_cards(seat.state.view, view)
        seat.play_until(lambda seat=seat: seat.state.finished)
    assert saves.database.take_warnings() == []


def test_its_lan_table_goes_on_with_us_and_its_ticket_gets_the_seat_back(release):
    host, port = headless(release.start, "skat", guests=1)
    view = json.loads(release.run("killed_guest", port))
    host.kill()
    host.wait()
    saves = Saves(Database())
    ledger, logs = load(saves, saves.headers()[0].id)
    with closing(Hosted(ledger, Inline(), saves, logs, port=0, discovery_ports=())) as hosted:
        visit = Visit(Address("127.0.0.1", hosted.port), "Jürgen")
        with closing(Joined(visit, discovery_ports=())) as joined:
            guest = Seat(joined)
            play_until(guest, lambda: guest.to_act)
            assert same_cards(guest.state.view, view)


def test_its_settings_kiosk_file_and_challenge_codes_mean_the_same(release, home):
    home.mkdir()
    (home / kiosk.FILE).write_bytes((release.tree / "docs/kiosk/kiosk.toml").read_bytes())
    then = json.loads(release.run("stored"))
    assert holds(as_json(SettingsFile().load()), then["settings"])
    assert holds(as_json(asdict(kiosk.load())), then["kiosk"])
    for code, log in then["deals"].items():
        read = challenge.read(code)
        assert holds(as_json(Session(read.terms).deal(read.seed).position.log), log)


def test_every_flag_and_choice_is_still_there(release, ours):
    calls = [([*command, "--help"], "") for command in ([], *([name] for name in COMMANDS))]
    for (arguments, _), (_, then) in zip(calls, theirs(release, *calls), strict=True):
        flags = set(re.findall(r"--[a-z-]+", then))
        choices = {word for group in re.findall(r"\{(.*?)\}", then) for word in group.split(",")}
        rules = set(re.findall(r"^  ([a-z][\w-]+)  ", then, re.MULTILINE))
        assert flags | choices | rules <= set(re.findall(r"[\w-]+", ours(*arguments)[1]))


def match(game, out):
    seats, count = (
        ("easy,medium,easy,easy", "4") if game == "skruuvi" else ("easy,medium,easy", "3")
    )
    terms = ["--game", game, "--deals", count, "--seats", seats]
    return ["match", *terms, "--seed", "7", "--json", "--out", str(out)]


def test_records_and_json_pass_both_ways(release, ours, tmp_path):
    calls = []
    for game in GAMES:
        old, new = tmp_path / f"{game}-old.sgf", tmp_path / f"{game}-new.sgf"
        calls += [match(game, old), ["replay", str(old), "--json"], ["replay", str(new), "--json"]]
    played = [ours(*match(game, tmp_path / f"{game}-new.sgf")) for game in GAMES]
    answers = theirs(release, *((call, "") for call in calls))
    for call, (status, output) in zip(calls, answers, strict=True):
        assert status == 0 and output
        if call[0] == "match":
            assert lines(output)[0].keys() <= lines(played.pop(0)[1])[0].keys()
        else:
            assert holds(lines(ours(*call)[1]), lines(output))


def test_wrong_calls_and_the_bot_end_as_they_did(release, ours):
    hand = "CJ.SJ.HJ.DJ.CA.CT.SA.ST.H8.D7"
    dealt = f"1 w {'??.' * 10}{hand}{'.??' * 12}"
    questions = f"{dealt}\n{dealt} 1 18 0 p 2 p 1 s w C8.D8\nnonsense\n"
    calls = [(["bot"], questions), (["match", "--game", "chess"], ""), (["replay", "missing"], "")]
    for (arguments, given), (status, output) in zip(calls, theirs(release, *calls), strict=True):
        now_status, now = ours(*arguments, given=given)
        assert now_status == status
        for text in (output, now):
            assert re.fullmatch(r"18\n\w(\.\w\w){2}\nerror .*\n" if given else "", text)

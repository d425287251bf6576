import json
import subprocess
import sys

import pytest

from game.ai.matches import estimate
from game.cli import main
from game.logic.games import GAMES
from game.resources import ASSETS


def match(capsys, line):
    assert main(["match", *line.split()]) == 0
    return capsys.readouterr().out.splitlines()


def deals(capsys, line):
    return [json.loads(deal) for deal in match(capsys, f"{line} --json")]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_seed_repeats_a_match_and_its_records_replay(capsys, caplog, tmp_path, game):
    seats = ",".join(["easy", "medium", "medium", "easy"][: game.seats(())])
    line = f"--game {game.name} --seats {seats} --seed 5"
    played = deals(capsys, line)
    assert [deal["deal"] for deal in played] == list(range(1, game.default_deals + 1))
    assert main(["match", *line.split(), "--json", "--out", str(tmp_path / "deals")]) == 0
    assert [json.loads(deal) for deal in capsys.readouterr().out.splitlines()] == played
    assert main(["replay", str(tmp_path / "deals"), "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == len(played)
    assert caplog.text == ""


@pytest.mark.parametrize(
    ("game", "seats", "seatings"),
    [
        ("skat", "easy,easy,easy", 1),
        ("skat", "medium,easy,easy", 3),
        ("skruuvi", "medium,easy,medium,easy", 2),
    ],
)
def test_a_duplicate_plays_each_deal_once_for_each_distinct_seating(capsys, game, seats, seatings):
    played = deals(capsys, f"--game {game} --seats {seats} --deals 2 --seed 1 --duplicate")
    assert [deal["deal"] for deal in played] == [1] * seatings + [2] * seatings
    assert len({tuple(deal["players"]) for deal in played}) == seatings


def test_the_records_of_a_skruuvi_duplicate_replay_to_the_same_lines(capsys, tmp_path):
    out = str(tmp_path / "deals")
    line = "match --game skruuvi --seats medium,easy,medium,easy --deals 1 --duplicate --seed 1"
    assert main([*line.split(), "--json", "--out", out]) == main(["replay", out, "--json"]) == 0
    lines = [json.loads(deal) for deal in capsys.readouterr().out.splitlines()]
    for played, replayed in zip(lines[:2], lines[2:], strict=True):
        assert played.items() <= replayed.items()


def test_a_duplicate_ends_with_each_levels_own_mean(capsys):
    line = "--game skat --seats medium,easy,easy --deals 5 --seed 1 --duplicate"
    scores = [deal["scores"][deal["players"].index(0)] for deal in deals(capsys, line)]
    medium, easy = match(capsys, line)[-2:]
    assert medium.split()[:2] == ["medium", f"{sum(scores) / len(scores):+.2f}"]
    assert easy.startswith("easy")


def test_the_interval_is_students():
    assert estimate([1, 2, 3, 4, 5, 6]) == pytest.approx((3.5, 1.963), abs=0.01)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deal", "no command 'deal'"),
        ("match --game chess --seats easy", "chess"),
        ("match --game skat --seats easy,easy", "3 seats"),
        ("match --game skat --seats easy,easy,hard", "hard"),
        ("match --game skat --seats easy,easy,easy --deals 0", "at least 1"),
        ("match --game skruuvi --seats easy,easy,easy,easy --deals 5", "12"),
        ("match --game skat --seats easy,easy,easy --rule bolshevik", "bolshevik"),
        ("match --game skruuvi --seats easy,easy,easy,easy --scoring seeger-fabian", "seeger"),
        ("--size 12", "1280x720"),
    ],
)
def test_a_wrong_call_gets_one_line_and_status_2(capsys, line, cause):
    assert main(line.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_a_file_that_cannot_be_written_is_named(capsys, tmp_path):
    out = str(tmp_path / "missing" / "deals")
    assert main(["match", "--game", "skat", "--seats", "easy,easy,easy", "--out", out]) == 1
    assert out in capsys.readouterr().err


def test_help_lists_every_rule(capsys):
    text = "\n".join(match(capsys, "--help"))
    assert all(switch.name in text for game in GAMES.values() for switch in game.switches)


def test_commands_without_a_window_import_no_pygame():
    modules = ", ".join(f"game.cli.{name}" for name in ("match", "replay", "bot", "host", "join"))
    probe = f"import sys, {modules}; sys.exit('pygame' in sys.modules or 'numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe], cwd=ASSETS.parent).returncode == 0

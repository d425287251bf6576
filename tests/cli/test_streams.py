import io
import os
import subprocess
import sys

import pytest

from game.cli import main
from game.logic.skat.cards import PACK
from game.resources import ASSETS
from game.store.database import Database
from game.store.saves import Saves

MATCH = ["match", "--game", "skat", "--seats", "easy,easy,easy", "--deals", "3"]


def test_a_letter_that_the_locale_lacks_is_no_error(monkeypatch):
    out = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr("sys.stdout", out)
    assert main(["match", "--help"]) == 0
    assert b"mis?re" in out.buffer.getvalue()


@pytest.mark.parametrize(
    ("stream", "command"), [("stdin", ["bot"]), ("stdout", MATCH), ("stderr", MATCH)]
)
def test_a_closed_stream_is_no_error(monkeypatch, stream, command):
    monkeypatch.setattr(sys, stream, None)
    assert main(command) == 0
    getattr(sys, stream).close()


def with_no_reader(*arguments):
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run(
        [sys.executable, "-c", "import sys, game.cli; sys.exit(game.cli.main())", *arguments],
        cwd=ASSETS.parent,
        env={**os.environ, "PYTHONUNBUFFERED": ""},
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    return ended.returncode, ended.stderr


@pytest.mark.parametrize("command", [["bot", "--help"], MATCH])
def test_a_reader_who_has_gone_before_the_last_line_is_no_error(command):
    assert with_no_reader(*command) == (0, b"")


def test_the_file_of_records_is_finished_though_nobody_reads_the_output(tmp_path):
    assert with_no_reader(*MATCH, "--json", "--out", tmp_path / "deals.sgf") == (0, b"")
    assert len((tmp_path / "deals.sgf").read_text().splitlines()) == 3


def test_a_table_is_played_to_its_end_though_nobody_reads_the_output():
    host = "host --game skat --deals 3 --level easy --headless --guests 0 --port 0 --json"
    assert with_no_reader(*host.split(), "--no-phones")[0] == 0
    assert [header.finished for header in Saves(Database()).headers()] == [True]


@pytest.mark.parametrize("command", [MATCH, ["bot", "--level", "easy"]])
def test_a_player_that_fails_is_an_error_where_it_is_measured(monkeypatch, capsys, command):
    question = "1 w " + ".".join(["??"] * 10 + list(PACK[:10]) + ["??"] * 12)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(question.encode())))
    monkeypatch.setattr("game.ai.skat.easy.choose", lambda view, seed: 1 / 0)
    assert main(command) == 1
    assert capsys.readouterr().err == "matador: easy failed: ZeroDivisionError: division by zero\n"


def test_a_pattern_that_the_shell_has_left_is_expanded(tmp_path, capsys):
    main([*MATCH, "--out", str(tmp_path / "[a].sgf")])
    capsys.readouterr()
    assert main(["replay", str(tmp_path / "[*.sgf"), "--json"]) == 0
    assert len(capsys.readouterr().out.splitlines()) == 3

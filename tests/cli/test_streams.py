import io
import os
import subprocess
import sys

import pytest

from game.cli import main
from game.resources import ASSETS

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


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe in its own way")
def test_a_reader_who_has_gone_before_the_last_line_is_no_error():
    reader, writer = os.pipe()
    os.close(reader)
    ended = subprocess.run(
        [sys.executable, "-c", "import sys, game.cli; sys.exit(game.cli.main(['bot', '--help']))"],
        cwd=ASSETS.parent,
        env={**os.environ, "PYTHONUNBUFFERED": ""},
        stdout=writer,
        stderr=subprocess.PIPE,
    )
    os.close(writer)
    assert (ended.returncode, ended.stderr) == (0, b"")

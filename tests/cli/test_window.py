"""The commands with a window, each in a process of its own, since they end by quitting pygame."""

import json
import os
import subprocess
import sys

from game.resources import ASSETS

THREE_FRAMES = """
import sys
from game.cli import main
from game.ui.app import App

def run(app):
    for _ in range(3):
        app.step(0.02, [])
        app.display.flip()
    heavy = [name for name in ("numba", "twisted") if name in sys.modules]
    print(type(app.scene).__name__, app.display.size, app.words.language, heavy)
    app.display.set_fullscreen(True)

App.run = run
sys.exit(main(sys.argv[1:]))
"""


def run(*arguments, **environment):
    env = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"} | environment
    command = [sys.executable, "-c", THREE_FRAMES, *arguments]
    return subprocess.run(command, cwd=ASSETS.parent, env=env, capture_output=True, text=True)


def test_the_title_opens_without_numba_or_twisted_and_remembers_only_the_players_changes(home):
    done = run("--size", "480x800", "--lang", "fi")
    assert (done.returncode, done.stdout) == (0, "TitleScene (480, 800) fi []\n")
    assert json.loads((home / "settings.json").read_text()) == {"version": 1, "fullscreen": True}


def test_no_display_is_one_line_and_no_traceback():
    done = run(SDL_VIDEODRIVER="no-such-driver")
    assert done.returncode == 1
    assert done.stderr.count("\n") == 1
    assert "cannot open a window" in done.stderr

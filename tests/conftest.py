import os

import pytest
from hypothesis import settings

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MATADOR_LAN="loopback")

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test away from the real settings and saved games."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MATADOR_HOME", str(folder))
    monkeypatch.setattr("game.region._of_windows", lambda: None)
    return folder


@pytest.fixture
def driver(home):
    """The real scenes at 800×480, from the title."""
    from tools.drive.driver import Driver

    with Driver() as driver:
        yield driver


@pytest.fixture
def whist(monkeypatch):
    """Registers the game that only the tests know, and gives its terms."""
    from game.logic.games import GAMES
    from tests.whist import TERMS, Whist

    monkeypatch.setitem(GAMES, Whist.name, Whist())
    return TERMS

import pytest

from game.logic.terms import Terms
from game.store.database import Database
from game.store.saves import Saves
from tests.net.world import World


@pytest.fixture
def world(tmp_path):
    return World(tmp_path, Terms("skat", 3), Saves(Database()), seed=3)

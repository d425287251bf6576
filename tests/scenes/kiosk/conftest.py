from functools import partial

import pytest

from game.net.hosting import Hosted
from game.scenes import kiosk
from game.scenes.kiosk import phone_table
from tests.scenes.kiosk.visits import CHOICES


@pytest.fixture(autouse=True)
def free_ports(monkeypatch):
    hosted = partial(Hosted, port=0, web_port=0, discovery_ports=[0])
    monkeypatch.setattr(phone_table, "Hosted", hosted)


@pytest.fixture
def mode(driver):
    return kiosk.install(driver.ctx, CHOICES)

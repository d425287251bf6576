import secrets
from functools import cache, partial

import pytest

from game.ai.coach.first_deal import first_deal
from game.ai.coach.skat import drills
from game.net.hosting import Hosted
from game.scenes import kiosk
from game.scenes.kiosk import offer, open_deal, phone_table
from tests.scenes.kiosk.visits import CHOICES

FIRST_DEAL, DRILL = cache(first_deal), cache(drills.fresh)


@pytest.fixture(autouse=True)
def same_deals(monkeypatch):
    """The searches for them are made once for all the tests."""
    monkeypatch.setattr(secrets, "randbits", lambda bits: 1)
    monkeypatch.setattr(offer, "first_deal", FIRST_DEAL)
    monkeypatch.setattr(open_deal, "first_deal", FIRST_DEAL)
    monkeypatch.setattr(drills, "fresh", DRILL)


@pytest.fixture(autouse=True)
def free_ports(monkeypatch):
    hosted = partial(Hosted, port=0, web_port=0, discovery_ports=[0])
    monkeypatch.setattr(phone_table, "Hosted", hosted)


@pytest.fixture
def mode(driver):
    return kiosk.install(driver.ctx, CHOICES)

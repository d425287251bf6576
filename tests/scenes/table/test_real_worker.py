"""The table with the real worker process, which the other scene tests leave out."""

import multiprocessing
import time

import pytest

from game.ai.worker import Worker
from game.logic.actions import objection
from game.logic.terms import Terms
from tools.drive.driver import Driver
from tools.drive.table_player import sensible, sit_down, tap_action

PATIENCE = 300
"""Seconds, which leave room for compiling the strong player that gives the hint."""


def wait(driver, table, done):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, driver.texts
        table.director.skip()
        driver.step(0.25)
        time.sleep(0.002)


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(game, marks=pytest.mark.xdist_group(f"{game}-compiled"))
        for game in ("skat", "skruuvi")
    ],
)
def test_a_deal_with_a_hint_and_a_worker_that_dies(game):
    others = set(multiprocessing.active_children())
    with Driver(worker=Worker()) as driver:
        table, hinted, killed = sit_down(driver, Terms(game, 12), seed=2), False, set()
        while wait(driver, table, lambda: table.seat.turn or table.sheet) or not table.sheet:
            view, advice = table.view, table.seat.advice
            if len(view.prompt.playable) > 1 and not hinted:
                driver.tap("hint")
                wait(driver, table, lambda advice=advice: not advice.thinking)
                assert objection(view.prompt, advice.hint.action) is None
                hinted = True
            tap_action(driver, table, sensible(view))
            if hinted and not killed:
                killed = set(multiprocessing.active_children()) - others
                for process in killed:
                    process.kill()
        assert len(killed) == 1
        assert table.view.tricks
        assert set(multiprocessing.active_children()) - others - killed, "no new worker was started"

import logging

import pygame
import pytest

from game.scenes.launch import LOG_BYTES, BrokenTitleError, log_path, logging_to_file, recovery
from game.scenes.title import LIVELY_SECONDS, TitleScene
from game.ui.motion import Motion, Tween, linear
from game.ui.scene import Scene


class Faulty(Scene):
    def draw(self, ui):
        raise ZeroDivisionError("a fault in a scene")

    def leave(self):
        raise KeyError("and another as it closes")


@pytest.mark.parametrize(
    ("speed", "reduced", "value"), [(1, False, 25), (2, False, 50), (1, True, 100)]
)
def test_a_tween_follows_the_settings(speed, reduced, value):
    motion = Motion()
    motion.speed, motion.reduced = speed, reduced
    tween = Tween(motion).to(100, 1.0, linear)
    motion.advance(0.25)
    assert tween.value == value


def test_nothing_is_drawn_while_nothing_moves(driver):
    driver.wait(LIVELY_SECONDS + 4)
    assert not any(driver.step() for _ in range(100))
    driver.resize((480, 800))
    assert driver.app.ui.portrait


def test_f11_switches_fullscreen_except_in_a_kiosk(driver):
    driver.press(pygame.K_F11)
    assert driver.display.fullscreen
    driver.app.locked = True
    driver.press(pygame.K_F11)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    driver.step()
    assert driver.display.fullscreen
    assert driver.app.running


def test_an_error_is_logged_and_leads_back_to_the_title(driver):
    driver.app.on_error = recovery(driver.ctx)
    with logging_to_file():
        driver.ctx.push(Faulty())
        driver.wait(0.3)
    assert isinstance(driver.scene, TitleScene)
    assert driver.app.toasts.queue[0].label.key == "ui.error"
    assert "a fault in a scene" in log_path().read_text("utf-8")


def test_a_title_that_keeps_failing_ends_the_program(driver, monkeypatch):
    monkeypatch.setattr("game.scenes.launch.time.monotonic", lambda: 0.0)
    driver.app.on_error = recovery(driver.ctx)
    driver.scene.draw = Faulty().draw
    with pytest.raises(BrokenTitleError):
        driver.wait(2)


def test_the_log_is_bounded(home):
    with logging_to_file():
        for _ in range(40):
            logging.getLogger("game").warning("x" * 50_000)
    assert 0 < sum(file.stat().st_size for file in home.iterdir()) <= 2 * LOG_BYTES

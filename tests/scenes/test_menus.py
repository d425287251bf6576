import pygame
import pytest

from game.logic.terms import Terms
from game.scenes.context import Policy
from game.scenes.title import TitleScene
from game.store.settings import Settings, SettingsFile
from tools.shots.menus import LONG_NAME, saved


def test_every_setting_can_be_changed_by_finger_and_is_remembered(driver):
    for name in (
        *("settings", "name", "key.å", "ok", "language.fi", "volume", "high_contrast"),
        *("tab.cards", "deck.german", "four_colours", "large_print", "sort_order.suits"),
        *("tab.play", "speed.2.5", "reduced_motion", "confirm_card"),
    ):
        driver.tap(name)
    driver.drag("trick_pause", (799, driver.place("trick_pause")[1]))
    assert SettingsFile().load() == Settings(
        *("fi", "Å", "german", False, True, True, 2.5, True, 4.0, "suits", 0.5, True)
    )
    assert "Asetukset" in driver.texts
    assert (driver.app.motion.reduced, driver.ctx.sound.volume) == (True, 0.5)


def test_the_german_suits_are_for_skat_alone(driver):
    ctx = driver.ctx
    ctx.change(deck="german", four_colours=False)
    assert (ctx.look_for("skat").deck, ctx.words_for("skat")("cards.suit.C")) == (
        "german",
        "acorns",
    )
    assert (ctx.look_for("skruuvi").deck, ctx.words_for("skruuvi")("cards.suit.C")) == (
        "two",
        "clubs",
    )


def test_a_kiosk_stores_no_visitors_settings(driver):
    driver.ctx.policy = Policy(kiosk=True, volume=0.5)
    driver.ctx.change(language="de", volume=0.5)
    assert SettingsFile().load() == Settings()
    assert driver.ctx.sound.volume == 0.25


def test_continue_appears_once_a_game_is_under_way(driver):
    assert "continue" not in driver.controls
    driver.tap("play")
    driver.ctx.home()
    driver.tap("continue")
    assert type(driver.scene).__name__ == "TableScene"
    assert len(driver.ctx.saves.headers()) == 1


def test_a_session_shows_in_the_history_and_statistics_until_it_is_deleted(driver):
    driver.ctx.saves.write(saved(Terms("skat", 3)))
    driver.tap("statistics")
    assert LONG_NAME in driver.texts
    for name in ("back", "history", "session.0"):
        driver.tap(name)
    assert {"deal.0", "deal.2", "export"} <= set(driver.controls)
    driver.tap("delete")
    driver.tap("delete")
    assert driver.controls == ["back", "open"]
    assert driver.ctx.saves.headers() == []


@pytest.mark.parametrize("name", ["setup", "settings", "history", "statistics", "language"])
def test_each_menu_opens_and_closes_by_keyboard(driver, name):
    for _ in driver.controls:
        if driver.focus != name:
            driver.press(pygame.K_TAB)
    driver.press(pygame.K_RETURN)
    assert not isinstance(driver.scene, TitleScene)
    assert driver.focus in driver.controls
    driver.press(pygame.K_ESCAPE)
    assert (type(driver.scene), driver.focus) == (TitleScene, name)

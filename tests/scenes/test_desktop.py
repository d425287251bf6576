import configparser
import logging
import shlex
import sys

import pygame
import pytest
from msgspec.structs import replace

from game import __version__
from game.logic import records
from game.logic.terms import Terms
from game.scenes import desktop
from game.scenes.context import Policy
from game.scenes.launch import logging_to_file
from game.store import menu_entry
from game.store.export import export_folder
from game.store.report import report
from game.store.saves import SavedDeal
from game.table.requests import Chat
from tools.shots.menus import LONG_NAME, saved

SAVE = saved(Terms("skat", 3), 2)


def drop(driver, *paths):
    desktop.install(driver.ctx)
    files = [pygame.Event(pygame.DROPFILE, file=str(path)) for path in paths]
    driver.ctx.app.step(0.1, [*files, pygame.Event(pygame.DROPCOMPLETE)])
    driver.step()
    return type(driver.scene).__name__


@pytest.fixture
def record(tmp_path):
    path = tmp_path / "Jürgen's game.sgf"
    path.write_text(records.write(SAVE.logs[0]))
    return path


def test_a_dropped_record_opens_in_the_review(driver, record):
    assert drop(driver, record) == "ReviewScene"


def test_several_dropped_files_are_listed_with_their_faults(driver, record, tmp_path):
    assert drop(driver, record, tmp_path / "missing") == "RecordsScene"
    assert any("cannot be read" in text for text in driver.texts)


def test_a_kiosk_takes_no_file_and_does_not_quit_on_command_q(driver, record):
    app = driver.ctx.app
    driver.ctx.policy, app.locked = Policy(kiosk=True, files=False), True
    assert drop(driver, record) == "TitleScene"
    app.step(
        0.1, [pygame.Event(pygame.KEYDOWN, key=pygame.K_LGUI, mod=0), pygame.Event(pygame.QUIT)]
    )
    assert app.running
    app.step(0.1, [pygame.Event(pygame.KEYUP, key=pygame.K_LGUI), pygame.Event(pygame.QUIT)])
    assert not app.running


@pytest.mark.parametrize("kiosk", [False, True])
def test_the_screen_saver_may_start_once_the_picture_stands_still(driver, monkeypatch, kiosk):
    monkeypatch.setattr(desktop, "AWAKE_SECONDS", 1)
    desktop.install(driver.ctx)
    driver.ctx.policy = Policy(kiosk=kiosk)
    driver.tap("settings")
    assert not pygame.display.get_allow_screensaver()
    driver.wait(3)
    assert pygame.display.get_allow_screensaver() != kiosk


def test_the_report_holds_versions_the_deal_and_the_log_but_nothing_private(driver, home):
    driver.ctx.saves.write(SAVE)
    with logging_to_file():
        log = logging.getLogger("game")
        log.error("cannot show %r", Chat("meet me at nine"))
        log.error("bad hello {'pin': '4711'}")
        log.error("no seat for %s", "5e" * 16)
    export_folder().mkdir()
    for name in ("settings", "about"):
        driver.tap(name)
    assert {f"Matador {__version__}", str(home)} <= set(driver.texts)
    for name in ("report", "ok"):
        driver.tap(name)
    (path,) = export_folder().iterdir()
    text = path.read_text("utf-8")
    for wanted in (f"Matador: {__version__}", records.write(SAVE.logs[-1]), "cannot show Chat("):
        assert wanted in text
    assert [word for word in ("meet me", "'4711'", "5e5e", LONG_NAME) if word in text] == []


def test_the_report_does_not_show_the_cards_of_people_still_playing(driver):
    deals = (SAVE.deals[0], SavedDeal(replace(SAVE.logs[1], moves=())))
    driver.ctx.saves.write(replace(SAVE, header=replace(SAVE.header, lan=True), deals=deals))
    assert records.write(SAVE.logs[0]) in report(driver.ctx.saves, {})


@pytest.mark.skipif(not menu_entry.POSSIBLE, reason="for Linux desktops")
def test_the_menu_entry_comes_and_goes(driver, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", '/home/Jürgen "M"/100%/Matador')
    for name in ("settings", "about", "menu_entry"):
        driver.tap(name)
    entry = configparser.ConfigParser()
    entry.read(tmp_path / "applications/matador.desktop", "utf-8")
    command = entry["Desktop Entry"].get("Exec", raw=True).replace("\\\\", "\\")
    assert shlex.split(command)[0].replace("%%", "%") == sys.executable
    assert pygame.image.load(entry["Desktop Entry"]["Icon"]).size == (256, 256)
    driver.tap("menu_entry")
    assert not menu_entry.location().exists()


def test_the_compiler_s_progress_shows_only_for_those_who_chose_strong(driver, monkeypatch):
    monkeypatch.setattr(driver.ctx.worker, "progress", lambda game: 0.425)
    for level, shown in (("medium", False), ("strong", True)):
        driver.ctx.change(setup=replace(driver.ctx.settings.setup, level=level))
        driver.step()
        assert any("42%" in text for text in driver.texts) == shown

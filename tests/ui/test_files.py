import os

import pygame
import pytest

from game.ui.files import FolderDialog, OpenFileDialog, SaveFileDialog


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "club"
    (folder / "old").mkdir(parents=True)
    for name in ("Evening 10.SGF", "evening 2.sgf", "notes.doc", ".hidden.sgf", "old/first.sgf"):
        (folder / name).write_text("kept")
    return folder


def listed(driver):
    return [name.removeprefix("files.") for name in driver.controls if name.startswith("files.")]


def type_path(driver, path):
    driver.click("path")
    driver.press(pygame.K_a, mod=pygame.KMOD_CTRL)
    driver.type(path)
    driver.press(pygame.K_RETURN)


def test_a_file_is_found_by_single_taps(driver, folder):
    picked = []
    driver.ctx.push(OpenFileDialog("Open", folder / "gone", [".sgf"], picked.append))
    assert listed(driver) == ["old", "evening 2.sgf", "Evening 10.SGF"]
    for name in ("up", "files.club", "files.old", "files.first.sgf"):
        driver.tap(name)
    assert picked == [folder / "old" / "first.sgf"]


def test_a_typed_path_is_opened_or_the_fault_is_named(driver, folder):
    picked = []
    driver.ctx.push(OpenFileDialog("Open", folder, [".sgf"], picked.append))
    type_path(driver, "nothing.sgf")
    assert "There is no nothing.sgf here." in driver.texts
    type_path(driver, "x" * 300)
    fault = "There is no xxx" if os.name == "nt" else "Cannot use xxx"  # as the system says
    assert any(text.startswith(fault) for text in driver.texts)
    type_path(driver, f' "{folder / "notes.doc"}" ')
    assert picked == [folder / "notes.doc"]


def test_a_file_whose_name_is_not_text_can_be_opened(driver, folder):
    try:
        path = folder / os.fsdecode(b"b\xe4r.sgf")
        path.touch()
    except (OSError, UnicodeError):
        pytest.skip("this file system takes only Unicode")
    picked = []
    driver.ctx.push(OpenFileDialog("Open", folder, [".sgf"], picked.append))
    driver.picture()
    driver.tap(f"files.{path.name}")
    assert picked == [path]


def test_a_folder_is_made_only_when_it_is_chosen(driver, folder):
    picked, wanted = [], folder / "exports"
    driver.ctx.push(FolderDialog("Export", wanted, picked.append))
    assert not wanted.exists()
    for name in ("new_folder", "key.m", "key.a", "key.y", "ok", "ok"):
        driver.tap(name)
    assert picked == [wanted / "May"]
    assert picked[0].is_dir()


def test_a_folder_that_cannot_be_made_is_refused_with_the_cause(driver, folder):
    picked = []
    driver.ctx.push(FolderDialog("Export", folder / "notes.doc" / "in", picked.append))
    driver.tap("ok")
    assert picked == []
    assert any(text.startswith("Cannot use in: ") for text in driver.texts)


def test_saving_asks_before_it_replaces_and_adds_the_suffix(driver, folder):
    picked = []
    driver.ctx.push(SaveFileDialog("Save", folder / "list.sgf", picked.append))
    for name in ("files.evening 2.sgf", "ok", "keep"):
        driver.tap(name)
    assert picked == []
    driver.wait(1)
    driver.click("name")
    for name in ("../up", "May 3"):
        driver.press(pygame.K_a, mod=pygame.KMOD_CTRL)
        driver.type(name)
        driver.press(pygame.K_RETURN)
    assert picked == [folder / "May 3.sgf"]

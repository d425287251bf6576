import pygame
import pytest

from game.ui.forms import ChoiceField, FormDialog, NumberField, SwitchField, TextField
from game.ui.keyboard import TextDialog
from game.ui.lists import ListDialog, Row


@pytest.fixture
def sent(driver):
    sent = []
    fields = [
        TextField("name", "Name", check=lambda name: None if name else "A name, please"),
        NumberField("points", "Points", 0, -2000, 2000),
        ChoiceField("table", "Table", 1, [(number, f"Table {number}") for number in range(1, 26)]),
        SwitchField("here", "Here", False),
    ]

    def take(values):
        return "That name is taken" if values["name"] == "Bo" else sent.append(values)

    driver.ctx.push(FormDialog("Member", fields, take))
    driver.wait(0.3)
    return sent


def test_a_form_is_filled_in_by_finger_alone(driver, sent):
    driver.tap("name")
    assert isinstance(driver.scene, TextDialog)
    for name in ("key.j", "key.o", "ok", "table", "list.3", "here", "ok"):
        driver.tap(name)
    assert sent == [{"name": "Jo", "points": 0, "table": 3, "here": True}]


def test_a_form_is_filled_in_by_keyboard_and_mouse_without_the_keys_on_the_screen(driver, sent):
    driver.click("points")
    driver.press(pygame.K_BACKSPACE)
    driver.type("7")
    driver.press(pygame.K_TAB, mod=pygame.KMOD_SHIFT)
    driver.type("Jo")
    driver.press(pygame.K_SPACE, pygame.K_RETURN)
    assert sent == [{"name": "Jo", "points": 7, "table": 1, "here": False}]


@pytest.mark.parametrize(
    ("typed", "points"),
    [("1.402", 1402), ("1,402", 1402), ("−96", -96), ("+7", 7)]
    + [(wrong, None) for wrong in ("", "-", "1,5", "0.500", "2001", "1-2")],
)
def test_a_number_is_read_as_people_write_it_or_refused(driver, sent, typed, points):
    driver.type("Jo")
    driver.press(pygame.K_TAB, pygame.K_BACKSPACE)
    driver.type(typed)
    driver.press(pygame.K_RETURN)
    assert [values["points"] for values in sent] == ([] if points is None else [points])
    assert ("Enter a whole number from −2000 to 2000." in driver.texts) == (points is None)


def test_a_refused_form_says_why_and_keeps_what_was_entered(driver, sent):
    driver.tap("here")
    driver.tap("ok")
    assert "A name, please" in driver.texts
    driver.type("Bo")
    driver.tap("ok")
    assert "That name is taken" in driver.texts
    for name in ("name", "key.b", "ok", "ok"):
        driver.tap(name)
    assert sent == [{"name": "Bob", "points": 0, "table": 1, "here": True}]


def test_typing_goes_to_the_first_line_when_a_button_has_the_focus(driver, sent):
    driver.tap("here")
    driver.type("Jo")
    driver.press(pygame.K_RETURN)
    assert [values["name"] for values in sent] == ["Jo"]


def test_a_long_list_scrolls_by_finger_and_by_its_bar(driver):
    picked = []
    driver.ctx.push(ListDialog("Who", [Row(n, f"Member {n}") for n in range(5000)], picked.append))
    driver.drag("list.4", "list.0")
    driver.settle()
    assert (picked, "list.0" in driver.controls) == ([], False)
    bar = driver.app.ui.named("list_bar").box
    driver.tap((bar.cx, bar.bottom - 0.01))
    driver.tap("list.4999")
    assert picked == [4999]


@pytest.mark.parametrize("size", [(800, 480), (1366, 768)])
def test_a_row_is_painted_where_it_takes_its_taps(driver, size):
    driver.resize(size)
    rows = [Row(n, "", selected=n == 777) for n in range(1000)]
    driver.ctx.push(ListDialog("Who", rows, print))
    driver.wait(0.5)
    picture, ui = driver.picture(), driver.app.ui
    row = ui.px(ui.named("list.777").box)
    lit = [
        y for y in range(picture.height) if picture.get_at((row.right - 30, y)) == ui.theme.paper
    ]
    assert (lit[0] + lit[-1]) / 2 == pytest.approx(row.centery, abs=2)

import random
import subprocess
import sys

import pygame
import pytest

from game.resources import ASSETS
from game.ui.keyboard import TextDialog

CTRL, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_SHIFT


@pytest.fixture
def clipboard(monkeypatch):
    held = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", lambda text: held.__setitem__(0, text))
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[0])
    return held


def ask(driver, value, **options):
    entered = []
    driver.ctx.push(TextDialog("Name", value, entered.append, **options))
    driver.wait(0.3)
    return entered


def compose(driver, text):
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text=text, start=0, length=0))
    driver.step()


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_a_name_can_be_entered_by_finger_alone(driver, size):
    driver.resize(size)
    entered = []
    driver.ctx.push(TextDialog("Name", "", entered.append))
    for name in (*(f"key.{letter}" for letter in "äöüßåx"), "erase", "key.space", "page", "key.2"):
        driver.tap(name)
    driver.tap("ok")
    assert entered == ["Äöüßå 2"]


def test_a_long_press_on_erase_clears_the_line(driver):
    driver.ctx.push(TextDialog("Address", "192.168.1.20", print, keys="address"))
    driver.hold("erase")
    assert driver.scene.value == ""


def test_the_space_that_opens_the_dialog_is_not_typed_into_it(driver):
    driver.ctx.push(TextDialog("Name", "Jo", print))
    driver.type(" ")
    driver.type("e")
    assert driver.scene.value == "Joe"


def test_a_real_keyboard_types_only_what_is_allowed(driver):
    entered = []
    driver.ctx.push(TextDialog("PIN", "", entered.append, length=4, keys="digits", secret=True))
    driver.type("1a2\0²3456")
    assert "••••" in driver.texts
    driver.press(pygame.K_BACKSPACE, pygame.K_RETURN)
    assert entered == ["123"]


def test_the_caret_moves_and_the_keys_on_the_screen_type_at_it(driver):
    ask(driver, "Ana")
    driver.press(pygame.K_LEFT)
    driver.tap("key.n")
    driver.press(pygame.K_HOME, pygame.K_DELETE)
    driver.type("Ha")
    assert driver.scene.value == "Hanna"


def test_the_caret_and_the_selection_are_painted_as_they_move(driver):
    ask(driver, "Anna")
    line = driver.app.ui.px(driver.app.ui.named("line").box)
    pictures = set()
    for mod in (0, 0, SHIFT, SHIFT):
        driver.press(pygame.K_LEFT, mod=mod)
        pictures.add(
            pygame.image.tobytes(driver.picture().subsurface(line.inflate(-12, -12)), "RGB")
        )
    assert len(pictures) == 4


def test_an_empty_line_has_a_caret(driver):
    ask(driver, "")
    picture, ui = driver.picture(), driver.app.ui
    line = ui.px(ui.named("line").box)
    assert ui.theme.ink in [picture.get_at((line.x + x, line.centery)) for x in range(8, 24)]


def test_the_title_and_the_table_do_not_wait_for_pygame_gui():
    check = (
        "import sys, game.scenes.launch, game.scenes.review; sys.exit('pygame_gui' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", check], cwd=ASSETS.parent).returncode == 0


def test_a_tap_sets_the_caret_and_a_drag_selects(driver):
    ask(driver, "Anna")
    box = driver.app.ui.named("line").box
    driver.tap((box.x + 3, box.cy))
    driver.type("Jo")
    assert driver.scene.value == "JoAnna"
    driver.drag((box.right - 9, box.cy), (box.x + 3, box.cy))
    driver.tap("erase")
    assert driver.scene.value == ""


def test_a_selection_is_cut_and_pasted(driver, clipboard):
    ask(driver, "Anna Lena")
    driver.press(*[pygame.K_LEFT] * 4, mod=SHIFT)
    driver.press(pygame.K_x, mod=CTRL)
    driver.press(pygame.K_HOME)
    driver.press(pygame.K_v, mod=CTRL)
    assert (clipboard, driver.scene.value) == (["Lena"], "LenaAnna ")


def test_what_is_pasted_becomes_one_line_that_fits(driver, clipboard):
    clipboard[0] = " Anna\r\nLena\u200b\0 Maria Luise\n"
    ask(driver, "")
    driver.press(pygame.K_v, mod=CTRL)
    assert driver.scene.value == "Anna Lena Maria "


def test_a_secret_cannot_be_copied(driver, clipboard):
    ask(driver, "1234", secret=True)
    driver.press(pygame.K_a, pygame.K_c, pygame.K_x, mod=CTRL)
    assert (clipboard, driver.scene.value) == ([""], "1234")


def test_what_an_input_method_composes_shows_but_counts_only_once_it_is_done(driver):
    entered = ask(driver, "Ren")
    compose(driver, "´")
    assert ("Ren´" in driver.texts, driver.scene.value) == (True, "Ren")
    driver.press(pygame.K_RETURN, pygame.K_ESCAPE)
    driver.type("é")
    compose(driver, "ni")
    compose(driver, "")
    driver.press(pygame.K_RETURN)
    assert entered == ["René"]


def test_an_accent_that_follows_its_letter_joins_it(driver):
    ask(driver, "Va")
    driver.type("\u0308")
    assert driver.scene.value == "Vä"


@pytest.mark.parametrize("name", ["pygame-gui.OK", "<b>Jo</b>", "%{count}", "山田 🙂"])
def test_a_name_stays_text(driver, name):
    entered = ask(driver, name)
    driver.picture()
    assert name in driver.texts
    driver.tap("ok")
    assert entered == [name]


def test_the_selection_survives_a_change_of_size(driver):
    ask(driver, "Anna")
    driver.press(pygame.K_LEFT, pygame.K_LEFT, mod=SHIFT)
    driver.resize((720, 1280))
    driver.press(pygame.K_LEFT, mod=SHIFT)
    driver.type("da")
    assert driver.scene.value == "Ada"


def test_the_arrow_keys_alone_reach_the_keys_on_the_screen(driver):
    ask(driver, "", keys="digits")
    driver.press(pygame.K_DOWN, pygame.K_LEFT, pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN)
    assert driver.scene.value == "12"


def test_a_text_that_is_refused_stays_with_the_reason(driver):
    entered = ask(driver, "x", check=lambda text: "Too short" if len(text) < 2 else None)
    driver.tap("ok")
    assert "Too short" in driver.texts
    driver.tap("key.y")
    driver.tap("ok")
    assert entered == ["xy"]


def test_any_editing_leaves_the_line_showing_its_value(driver, clipboard):
    ask(driver, "", length=70)
    driver.app.painting = True
    chance, box = random.Random(1), driver.app.ui.named("line").box
    keys = ["LEFT", "RIGHT", "HOME", "END", "BACKSPACE", "DELETE", "a", "c", "x", "v"]
    for _ in range(150):
        act = chance.random()
        if act < 0.35:
            driver.type(chance.choice(["WWWWWWWWWWWW ", "fi", " ", "שלום", "山", "🙂", "\u0308"]))
        elif act < 0.45:
            driver.click((box.x + chance.uniform(2, box.w - 2), box.cy))
        else:
            key = getattr(pygame, f"K_{chance.choice(keys)}")
            driver.press(key, mod=chance.choice([0, SHIFT, CTRL]))
        value = driver.scene.value
        assert len(value) <= 70
        assert not value or value in driver.texts

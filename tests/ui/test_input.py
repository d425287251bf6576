import pygame
import pytest

from game.ui.box import Box
from game.ui.controls import Control
from game.ui.dialog import Answer, Dialog
from game.ui.scene import Scene
from tools.drive.driver import Driver

DOWN, MOVE, UP = pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP


class Bench(Scene):
    """Two buttons, a card, a slider and a list."""

    def __init__(self):
        self.done = []
        self.level = 0.5
        self.offers_a = True

    def note(self, what):
        return lambda *details: self.done.append((what, *details) if details else what)

    def draw(self, ui):
        if self.offers_a:
            ui.button("a", Box(10, 10, 100, 50), "A", self.note("a"), key=pygame.K_a)
        ui.button("b", Box(120, 10, 100, 50), "B", self.note("b"))
        ui.button("off", Box(230, 10, 100, 50), "C", self.note("c"), enabled=False)
        card = Box(10, 100, 100, 140)
        ui.control(
            "card", card, self.note("tap"), on_drop=self.note("drop"), on_hold=self.note("hold")
        )
        ui.slider("level", Box(10, 300, 232, 48), self.level, lambda v: setattr(self, "level", v))
        for index, row in ui.rows("list", Box(400, 100, 300, 200), 50, 48):
            ui.button(f"row.{index}", row, str(index), self.note(index))

    def tapped(self, point):
        self.done.append("nothing")


@pytest.fixture
def bench(driver):
    driver.ctx.push(Bench())
    driver.settle()
    return driver.scene


def test_a_tap_that_is_reported_twice_is_one_action(driver, bench):
    driver.tap("a")
    assert bench.done == ["a"]


def test_a_ghost_click_after_a_tap_is_dropped_but_the_mouse_works_later(driver, bench):
    driver.tap("a")
    driver.click("a")
    assert bench.done == ["a"]
    driver.wait(1)
    driver.click("b")
    assert bench.done == ["a", "b"]


def test_a_second_finger_does_nothing(driver, bench):
    a, b = driver.place("a"), driver.place("b")
    for kind, point, finger in ((DOWN, a, 0), (DOWN, b, 1), (UP, b, 1), (UP, a, 0)):
        driver.finger(kind, point, finger)
    driver.step()
    assert bench.done == ["a"]


@pytest.mark.parametrize("palm", [(60, 35), (350, 420)], ids=["on a button", "on nothing"])
def test_a_resting_palm_neither_acts_nor_blocks(driver, bench, palm):
    driver.finger(DOWN, palm, 7)
    driver.wait(1)
    driver.tap("b")
    driver.finger(UP, palm, 7)
    driver.step()
    assert bench.done == ["b"]


def test_a_hand_laid_on_the_glass_does_nothing(driver, bench):
    for kind in (DOWN, UP):
        for finger, name in enumerate(("a", "b", "card")):
            driver.finger(kind, driver.place(name), finger)
        driver.step()
    assert bench.done == []


def test_a_finger_that_rests_or_slides_off_does_not_tap(driver, bench):
    driver.hold("a", 2)
    driver.drag("a", "b")
    driver.tap("off")
    assert bench.done == []


@pytest.mark.parametrize("path", [[(105, 35)], [(105, 35), (15, 35)]], ids=["across", "and back"])
def test_a_swipe_within_one_button_presses_nothing(driver, bench, path):
    driver.finger(DOWN, (15, 35))
    for point in path:
        driver.finger(MOVE, point)
    driver.finger(UP, path[-1])
    driver.step()
    assert bench.done == []


def test_a_finger_that_rolls_a_little_still_taps(driver, bench):
    driver.drag((40, 35), (58, 40))
    assert bench.done == ["a"]


def test_a_long_press_is_not_also_a_tap(driver, bench):
    driver.hold("card", 1)
    assert bench.done == ["hold"]


def test_a_drag_ends_in_one_drop(driver, bench):
    driver.drag("card", (300, 200))
    [(what, drag)] = bench.done
    assert (what, drag.pos, drag.cancelled) == ("drop", pytest.approx((300, 200)), False)


def test_a_dialog_cancels_a_drag_and_shields_the_scene(driver, bench):
    driver.finger(DOWN, driver.place("card"))
    driver.finger(MOVE, (300, 200))
    driver.step()
    driver.ctx.push(Dialog("Sure?", None, [Answer("yes", "Yes")]))
    driver.tap((60, 35))
    [(_, drag)] = bench.done
    assert drag.cancelled
    assert driver.controls == ["yes"]


def test_two_taps_in_one_frame_do_not_meet_a_control_that_the_first_removed(driver, bench):
    bench.note = lambda what: lambda: (bench.done.append(what), setattr(bench, "offers_a", False))
    driver.app.draw()
    for kind in (DOWN, UP, DOWN, UP):
        driver.finger(kind, (60, 35))
    driver.step()
    assert bench.done == ["a", "nothing"]


def test_a_double_tap_does_not_press_what_the_first_tap_opened(driver, bench):
    driver.ctx.push(Bench())
    driver.finger(DOWN, (60, 35))
    driver.finger(UP, (60, 35))
    driver.step()
    assert driver.scene.done == []


def test_dragging_a_list_scrolls_it_and_taps_no_row(driver, bench):
    driver.drag((500, 290), (500, 110))
    driver.settle()
    assert bench.done == []
    assert "row.0" not in driver.controls


def test_a_row_that_is_scrolled_out_of_sight_takes_no_tap(driver, bench):
    driver.tap((500, 345))
    assert "row.4" in driver.controls
    assert bench.done == ["nothing"]


def test_a_slider_follows_taps_drags_and_keys(driver, bench):
    driver.tap((26, 324))
    assert bench.level == 0
    driver.drag("level", (700, 324))
    assert bench.level == 1
    driver.press(pygame.K_TAB)
    bench.memory.focus = "level"
    driver.press(pygame.K_LEFT, pygame.K_LEFT)
    assert bench.level == 0.8


def test_a_control_that_is_disabled_takes_no_kind_of_input(driver, bench):
    note = bench.note("anything")
    control = Control("graph", Box(0, 0, 200, 200), note, note, note, note, on_point=note)
    control.enabled = False
    bench.draw = lambda ui: ui.add(control)
    driver.app.draw()
    driver.tap("graph")
    driver.hold("graph")
    driver.drag("graph", (300, 300))
    assert bench.done == []


def test_the_first_key_shows_the_focus_and_arrows_move_it(driver, bench):
    bench.memory.focus = "a"
    driver.press(pygame.K_RIGHT)
    assert driver.focus == "a"
    driver.press(pygame.K_RIGHT, pygame.K_RETURN, pygame.K_DOWN)
    assert (bench.done, driver.focus) == (["b"], "card")
    driver.tap("a")
    assert driver.focus is None


def test_the_keyboard_reaches_the_end_of_a_long_list(driver, bench):
    bench.memory.focus = "row.0"
    driver.press(*[pygame.K_DOWN] * 50, pygame.K_SPACE)
    assert bench.done == [49]


def test_the_focus_is_visible(driver, bench):
    before = pygame.image.tobytes(driver.picture(), "RGB")
    driver.press(pygame.K_TAB)
    assert pygame.image.tobytes(driver.picture(), "RGB") != before


def test_a_held_key_acts_once(driver, bench):
    for _ in range(3):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_a, mod=0))
    driver.step()
    assert bench.done == ["a"]


def test_a_dense_screen_gets_the_same_layout_and_takes_clicks():
    with Driver((1600, 960), density=2) as driver:
        driver.ctx.push(Bench())
        driver.click("b")
        assert (driver.app.ui.area, driver.scene.done) == (Box(0, 0, 800, 480), ["b"])

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ui.box import Box
from game.ui.scene import Scene
from game.ui.text import fit, render


class Sign(Scene):
    def __init__(self, draw):
        self.draw = draw


@given(st.text(max_size=60), st.integers(20, 300), st.booleans())
def test_any_text_fits_its_box_and_can_be_rendered(text, width, wrap):
    fitted = fit(text, (width, 60), (11, 20), "regular", wrap)
    assert fitted.width <= width
    for line in fitted.lines:
        assert render(line, fitted.size, "regular", (0, 0, 0)).width <= width


def test_text_shrinks_before_it_is_cut():
    whole = fit("Grand hand", (500, 30), (11, 20), "bold", False)
    smaller = fit("Grand hand", (whole.width - 10, 30), (11, 20), "bold", False)
    cut = fit("Grand hand", (40, 30), (11, 20), "bold", False)
    assert (smaller.lines, smaller.clipped) == (("Grand hand",), False)
    assert 11 < smaller.size < whole.size
    assert cut.clipped
    assert cut.lines[0].endswith("…")


def test_lines_break_at_spaces_and_hyphens():
    fitted = fit("Seeger-Fabian scoring", (80, 200), (20, 20), "regular", True)
    assert fitted.lines == ("Seeger-", "Fabian", "scoring")


@pytest.mark.parametrize(
    "name", ["title.play", "<img src=x>", "{count}", "a\0b", "\u200b", "\ud800"]
)
def test_what_a_player_types_stays_text(driver, name):
    driver.ctx.push(Sign(lambda ui: ui.text(name, Box(0, 0, 300, 40))))
    driver.picture()
    assert driver.texts == [name]


@pytest.mark.parametrize(
    ("draw", "fault"),
    [
        (lambda ui: ui.text("Schieberamsch", Box(0, 0, 30, 20)), "clipped"),
        (lambda ui: ui.text("Ramsch", Box(780, 0, 100, 20)), "off screen"),
        (lambda ui: ui.text("title.no_such_key", Box(0, 0, 300, 20)), "no translation"),
        (lambda ui: [ui.text(word, Box(0, 0, 99, 20)) for word in ("Re", "Bock")], "overlap"),
        (lambda ui: ui.control("a", Box(0, 0, 100, 40)), "too small"),
        (lambda ui: ui.control("a", Box(0, 440, 100, 48)), "off screen"),
        (lambda ui: [ui.control(name, Box(0, 0, 50, 50)) for name in "ab"], "overlap"),
        (lambda ui: [ui.control("a", Box(x, 0, 50, 50)) for x in (0, 60)], "named a"),
        (
            lambda ui: (ui.control("a", Box(0, 0, 50, 50)), ui.text("Kontra", Box(30, 9, 99, 20))),
            "crosses",
        ),
    ],
)
def test_the_audit_finds(driver, draw, fault):
    driver.ctx.push(Sign(draw))
    [found] = driver.faults()
    assert fault in found

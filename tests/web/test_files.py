"""What the page repeats of the rest of the program must agree with it."""

import json
import re

import pytest

from game.net.web.files import find
from game.resources import ASSETS
from game.table.requests import PHRASES
from game.ui.art.palette import DECKS, HIGH_CONTRAST, NORMAL, Look, suit_colour
from game.ui.art.svg import code, parts

WEB = ASSETS / "web"
SCRIPTS = "".join(path.read_text("utf-8") for path in WEB.rglob("*.js"))


def test_every_label_and_icon_of_the_page_is_served():
    keys = set(re.findall(r'\bword\(\s*"([^"]+)"', SCRIPTS))
    icons = set(re.findall(r'\bicon(?:\(|: )"(\w+)"', SCRIPTS))
    assert len(keys) > 30 and len(icons) > 3
    assert keys - json.loads(find("/words/fi.json").body).keys() == set()
    assert icons - parts("icons").keys() == set()


def test_the_page_offers_the_tables_phrases():
    listed = re.search(r"PHRASES = \[(.*?)\]", SCRIPTS, re.DOTALL)[1]
    assert tuple(re.findall(r"\w+", listed)) == PHRASES


@pytest.mark.parametrize(
    ("rule", "palette"), [(":root", NORMAL), (".high-contrast", HIGH_CONTRAST)]
)
def test_the_page_has_the_colours_of_the_window(rule, palette):
    block = (
        (WEB / "css" / "base.css").read_text("utf-8").partition(f"{rule} {{")[2].partition("}")[0]
    )
    wanted = {name: code(colour) for name, colour in vars(palette).items() if name != "seats"}
    given = {name.replace("-", "_"): one for name, one in re.findall(r"--([\w-]+): (#\w+)", block)}
    assert wanted.items() <= given.items()


def test_the_cards_have_the_inks_of_the_window():
    inks = {code(suit_colour(suit, Look(deck))) for suit in "CSHD" for deck in DECKS}
    assert inks <= set(re.findall(r"#\w{6}", (WEB / "art" / "cards.js").read_text("utf-8")))

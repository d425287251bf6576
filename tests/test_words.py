import ast
import re

import pytest

from game.logic.text import say
from game.resources import ASSETS
from game.words import BLANK, LANGUAGES, Words, english, entries, lookup, topics


@pytest.mark.parametrize("topic", sorted(topics()))
def test_every_entry_is_in_every_language(topic):
    lacking = {key: LANGUAGES.keys() ^ entry.keys() for key, entry in entries(topic).items()}
    assert {key: languages for key, languages in lacking.items() if languages} == {}


@pytest.mark.parametrize("topic", sorted(topics()))
def test_a_translation_adds_no_blank_of_its_own(topic):
    def blanks(words):
        return set(BLANK.findall(str(words)))

    assert [
        key for key, entry in entries(topic).items() if blanks(entry) > blanks(entry["en"])
    ] == []


def spoken_keys():
    for path in (ASSETS.parent / "game").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("say" | "english"), [ast.Constant(str(key)), *_]):
                    yield key


def test_every_key_in_the_code_has_words():
    keys = set(spoken_keys())
    assert len(keys) > 10
    assert sorted(key for key in keys if not lookup(key)) == []


def test_a_name_is_neither_translated_nor_filled_in():
    words = Words("de").at_table(["rules.lead", "{seat}"], reader=None)
    assert words(say("rules.waiting_for_card", seat=0)) == "rules.lead ist dran"
    assert words(say("rules.waiting_for_card", seat=1)) == "{seat} ist dran"


def test_a_count_of_one_takes_the_singular():
    assert english("rules.choose_cards", count=1) != english("rules.choose_cards", count=2)
    assert "2" in english("rules.choose_cards", count=2)


@pytest.mark.parametrize("key", ["no.such.key", "../../pyproject", "", "rules"])
def test_an_unknown_key_is_shown_as_it_is(key):
    assert english(key) == key


def test_a_seat_without_a_name_is_counted_from_one():
    assert english.named(["", "Aino", ""]) == ("seat 1", "Aino", "seat 3")


@pytest.mark.parametrize("topic", sorted(topics()))
def test_no_finnish_ending_is_stuck_to_a_blank(topic):
    """A name or a suit changes its stem, so no fixed ending fits them all."""
    stuck = re.compile(r"\}:?[a-zäö]")
    assert [key for key, entry in entries(topic).items() if stuck.search(str(entry["fi"]))] == []


@pytest.mark.parametrize(
    ("card", "deck", "name"),
    [("DA", "german", "kulkusässä"), ("CQ", "german", "terho-ober"), ("DA", "french", "ruutuässä")],
)
def test_a_finnish_card_name_is_a_proper_compound(card, deck, name):
    assert Words("fi", variants=(deck,))("table.card", card=card) == name


def test_the_german_says_du_and_keeps_to_the_words_of_the_skat_table():
    foreign = re.compile(r"Tourné|[Aa]blegen|abgelegt|Kartenpunkt|Vorderhand|\bIhnen\b|\w Sie\b")
    german = {key: entry["de"] for topic in topics() for key, entry in entries(topic).items()}
    assert {key: text for key, text in german.items() if foreign.search(str(text))} == {}

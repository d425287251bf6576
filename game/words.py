"""Translation. `assets/words/<topic>.toml` gives each `<topic>.…` key in every language.

    [choose_cards]
    en = ["Choose one card.", "Choose {count} cards."]    # singular and plural, by `count`
    de = …

A topic may also be a folder of such files, so that each game can bring its own share.
"""

import re
import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, TypeAlias

from game.logic.text import Text
from game.resources import ASSETS

LANGUAGES = {"en": "English", "de": "Deutsch", "fi": "Suomi"}
BLANK = re.compile(r"\{(\w+)\}")

Entry: TypeAlias = dict[str, str | list[str]]


@cache
def topics() -> frozenset[str]:
    return frozenset(path.stem for path in (ASSETS / "words").iterdir())


@cache
def entries(topic: str) -> dict[str, Entry]:
    """A topic's entries by their full keys."""
    folder = ASSETS / "words"
    paths = [*folder.glob(f"{topic}.toml"), *sorted(folder.glob(f"{topic}/*.toml"))]
    tables = [tomllib.loads(path.read_text("utf-8")) for path in paths]
    return {key: entry for table in tables for key, entry in _flatten(topic, table)}


def _flatten(key: str, table: dict[str, Any]) -> Iterator[tuple[str, Entry]]:
    entry = {name: value for name, value in table.items() if not isinstance(value, dict)}
    if entry:
        yield key, entry
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(f"{key}.{name}", value)


def lookup(key: str) -> Entry | None:
    topic = key.partition(".")[0]
    return entries(topic).get(key) if topic in topics() else None


@lru_cache(maxsize=4096)
def _parts(key: str, variants: tuple[str, ...], language: str, plural: bool) -> tuple[str, ...]:
    """An entry's text and the names of its blanks, in turn."""
    keys = [*(f"{key}.{variant}" for variant in variants), key]
    if (entry := next(filter(None, map(lookup, keys)), None)) is None:
        return (key,)
    form = entry.get(language) or entry["en"]
    return tuple(BLANK.split(form[plural] if isinstance(form, list) else form))


def numeral(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"+{number}" if number > 0 else numeral(number)


class Words:
    """Puts a `Text` into one language, for one reader.

    An entry may have variants, which are keys of its own: `<key>.you` is used when the value
    `seat` is the reader's, and `<key>.<variant>` for each of `variants`, such as `german` for
    the German-suited deck. A text may ask for one by the value `variant`: a guest whose release
    lacks it shows the plain entry.
    """

    def __init__(
        self,
        language: str = "en",
        names: Sequence[str] = (),
        reader: int | None = None,
        variants: tuple[str, ...] = (),
    ) -> None:
        self.language = language
        self.names = tuple(names)
        self.reader = reader
        self.variants = variants

    def at_table(self, names: Sequence[str], reader: int | None) -> "Words":
        """The same words for someone in seat `reader`, with the players' names by seat."""
        return Words(self.language, names, reader, self.variants)

    def named(self, names: Sequence[str]) -> tuple[str, ...]:
        """The names by seat, with “seat 1” and so on where a record has none."""
        return tuple(name or self("rules.seat", number=at) for at, name in enumerate(names, 1))

    def __call__(self, text: Text | str, /, **values: int | str | Text) -> str:
        """Translate a `Text`, or a key with its values. An unknown key is shown as it is."""
        key, values = (text, values) if isinstance(text, str) else (text.key, text.values)
        mine = ("you",) if self.reader is not None and values.get("seat") == self.reader else ()
        asked = (str(values["variant"]),) if "variant" in values else ()
        parts = _parts(key, mine + asked + self.variants, self.language, values.get("count") != 1)
        if len(parts) == 1:
            return parts[0]
        filled = list(parts)
        filled[1::2] = [self._value(name, values.get(name, "?")) for name in parts[1::2]]
        return "".join(filled)

    def _value(self, name: str, value: int | str | Text) -> str:
        kind = name.rpartition("_")[2]
        if isinstance(value, Text):
            return self(value)
        if kind == "seat" and isinstance(value, int):
            known = 0 <= value < len(self.names)
            return self.names[value] if known else self("rules.seat", number=value)
        if kind == "card" and isinstance(value, str) and len(value) == 2:
            suit, rank = Text(f"cards.suit.{value[0]}"), Text(f"cards.rank.{value[1]}")
            # Some names do not come out right from their parts.
            special = (
                f"cards.name.{part}.{v}" for part in (value, value[0]) for v in self.variants
            )
            return self(next(filter(lookup, special), "cards.name"), suit=suit, rank=rank)
        return numeral(value) if isinstance(value, int) else value


english = Words()
"""For the command line and the log."""

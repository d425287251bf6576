"""Names and chat as they arrive from people, made safe to show; and the computers' names."""

import unicodedata
from collections.abc import Collection
from itertools import count

NAME_LENGTH = 16
CHAT_LENGTH = 200
PIN_LENGTH = 16

NAMELESS = "Matador"
COMPUTERS = ("Helmi", "Aino", "Eero", "Kalle")
"""Clockwise from the host's own place."""
SPARE_NAMES = ("Lotte", "Otto", "Saara", "Veikko")
"""For a computer whose name a person has."""

_STACKED_MARKS = 2
# Letters and symbols by category, but drawn as nothing at all.
_BLANKS = frozenset("\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc")


def plain(text: str, length: int) -> str:
    """One line of visible text, with no control, zero-width or direction characters."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFC", text[: 8 * length]):
        kind = unicodedata.category(character)[0]
        if character.isspace():
            character = " "
        elif kind == "C" or character in _BLANKS or _selects_variant(character):
            continue
        if kind != "M":
            marks = 0
        elif not kept or kept[-1] == " " or (marks := marks + 1) > _STACKED_MARKS:
            continue
        kept.append(character)
    return " ".join("".join(kept).split())[:length].rstrip()


def _selects_variant(character: str) -> bool:
    return "VARIATION SELECTOR" in unicodedata.name(character, "")


def person_name(name: str) -> str:
    return plain(name, NAME_LENGTH) or NAMELESS


def distinct(name: str, taken: Collection[str]) -> str:
    """The name, with a number after it if somebody already has it."""
    used = {other.casefold() for other in taken}
    if name.casefold() not in used:
        return name
    numbered = (f"{name[: NAME_LENGTH - 3].rstrip()} {number}" for number in count(2))
    return next(other for other in numbered if other.casefold() not in used)


def usual_name(computer: str) -> str:
    """The name that a computer has when no person shares it."""
    return dict(zip(SPARE_NAMES, COMPUTERS, strict=True)).get(computer, computer)


def computer_name(index: int, taken: Collection[str]) -> str:
    name = COMPUTERS[index]
    return name if distinct(name, taken) == name else distinct(SPARE_NAMES[index], taken)

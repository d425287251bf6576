"""The envelope of every record: `(;GM[game]TAG[value]… ;)`, which may be wrapped anywhere."""

import re
from collections.abc import Mapping

from game.logic.records.format import fault

LONGEST = 64 * 1024
"""The most bytes that a record may have."""

_VALUE = r"(?:[^\]\\]++|\\.)*+"
_NAME = r"[A-Za-z][A-Za-z0-9\s]*+"
_TAG = re.compile(rf"({_NAME})\[({_VALUE})\]", re.DOTALL)

OPENING = re.compile(r"\(\s{0,16};\s{0,16}[A-Za-z][A-Za-z0-9\s]{0,40}\[")
RECORD = re.compile(rf"\(\s*+;\s*+(?:{_NAME}\[{_VALUE}\]\s*+)*+;?\s*+\)", re.DOTALL)


def read_tags(text: str) -> dict[str, str]:
    """A record's values by tag, in capitals. Line breaks within a value are kept."""
    text = text.strip()
    if not RECORD.fullmatch(text):
        raise fault("malformed" if text.endswith(")") else "cut_off")
    tags: dict[str, str] = {}
    for written, value in _TAG.findall(text):
        name = squeezed(written).upper()
        if name in tags:
            raise fault("doubled_tag", tag=excerpt(name))
        tags[name] = re.sub(r"\\\n?(.)", r"\1", value) if "\\" in value else value
    return tags


def write_tags(tags: Mapping[str, str]) -> str:
    """One line, whatever the values hold."""
    escaped = {name: re.sub(r"[][\\]", r"\\\g<0>", _one_line(v)) for name, v in tags.items()}
    return "(;" + "".join(f"{name}[{value}]" for name, value in escaped.items()) + " ;)"


def card_spelling(text: str) -> str:
    """Cards as we write them: `HT` for `h10`."""
    return re.sub(r"(?<=[CSHD])10(?![0-9])", "T", text.upper())


def squeezed(value: str) -> str:
    """A value in which white space means nothing."""
    return "".join(value.split())


def plain_text(value: str) -> str:
    """A name or id, fit to be shown."""
    return " ".join(_one_line(value).split())


def unwrapped(value: str) -> str:
    """An id without the line breaks, and their indents, that wrapping has put into it."""
    return plain_text("".join(line.strip() for line in value.split("\n")))


def excerpt(value: str) -> str:
    """Enough of something unreadable to find it by."""
    return plain_text(value[:40]) + "…" * (len(value) > 40)


def _one_line(value: str) -> str:
    return value if value.isprintable() else "".join(c if c.isprintable() else " " for c in value)

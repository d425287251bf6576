"""The operator's choices for a kiosk, from `kiosk.toml`.

The file is TOML, but it is typed by a publican in whatever editor there is. So it is read one
statement at a time, which forgives missing quotes and the like and knows each value's line.
The operator's screen writes it through tomlkit.
"""

import difflib
import os
import re
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import tomlkit
from tomlkit.items import Array

from game.logic.games import GAMES
from game.store.decoding import decode
from game.store.home import home

FILE = "kiosk.toml"
VERSION = 1
SHORTEST_PIN = 4
PIN_LENGTH = 12
_LARGEST_FILE = 64 * 1024

_LANGUAGES = {
    **dict.fromkeys(("en", "english", "englisch", "englanti"), "en"),
    **dict.fromkeys(("de", "german", "deutsch", "saksa"), "de"),
    **dict.fromkeys(("fi", "finnish", "finnisch", "suomi"), "fi"),
}
_SWITCH = {
    **dict.fromkeys(("true", "on", "yes", "1", "ja", "an", "ein", "kyllä"), True),
    **dict.fromkeys(("false", "off", "no", "0", "nein", "aus", "ei"), False),
}
_SPACES = str.maketrans("\u00a0", " ", "\ufeff\u200b")
_TYPOGRAPHY = _SPACES | str.maketrans("“”„‘’‚", "\"\"\"'''")
_LINE_END = re.compile(r"\r\n|\r|\n")
_NOT_IN_TOML = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")
_STATEMENT = re.compile(r"""["']?(?P<key>\w[\w .-]*?)["']?\s*[=:]\s*(?P<value>.*)""", re.DOTALL)
_BEFORE_COMMENT = re.compile(r"""(?:"(?:\\.|[^"\\])*"|'[^']*'|[^#])*""")


@dataclass(frozen=True)
class Choices:
    pin: str = ""
    """Without one there is no way to the operator's screen."""
    games: tuple[str, ...] = tuple(GAMES)
    language: Literal["en", "de", "fi"] = "en"
    idle_seconds: int = 90
    volume: int = 80
    """In per cent."""
    lan: bool = True
    name: str = ""
    """What a visitor is called until they choose, and so what other kiosks see."""


class KioskFileError(Exception):
    """One line that names the file, the line and the cause."""


def location() -> Path:
    """Where the file is. Notepad likes to add `.txt` to its name."""
    proper = home() / FILE
    renamed = proper.with_name(f"{FILE}.txt")
    return renamed if renamed.is_file() and not proper.exists() else proper


def load(path: Path | None = None) -> Choices:
    """What the file says, with the defaults for the rest. No file is no error."""
    path = path or location()
    return _choices(path, _content(path))


def save(changes: dict[str, Any], path: Path | None = None) -> Choices:
    """Change these keys, keep the others and every comment, and return what the file now says."""
    path = path or location()
    old = _content(path) or f"version = {VERSION}\n"
    _choices(path, old)
    document = tomlkit.parse(_as_toml(old))
    for key, value in changes.items():
        _assign(document, key, value.translate(_TYPOGRAPHY) if isinstance(value, str) else value)
    new = tomlkit.dumps(document)
    choices = _choices(path, new)
    try:
        _replace(path.resolve(), new.replace("\n", "\r\n") if "\r\n" in old else new)
    except OSError as error:
        raise KioskFileError(f"{path}: {error.strerror}") from error
    return choices


def _content(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise KioskFileError(f"{path}: {error.strerror}") from error
    if len(data) > _LARGEST_FILE:
        raise KioskFileError(f"{path}: larger than {_LARGEST_FILE // 1024} KB")
    return decode(data)


def _choices(path: Path, text: str) -> Choices:
    values: dict[str, Any] = {}
    lines: dict[str, int] = {}
    for number, _, statement in _statements(text):
        try:
            key, value = _read(statement)
            if key in lines:
                raise ValueError(f"{key} is already set on line {lines[key]}")
        except ValueError as error:
            raise KioskFileError(f"{path}, line {number}: {error}") from error
        values[key], lines[key] = value, number
    values.pop("version", None)
    return Choices(**values)


def _as_toml(text: str) -> str:
    """The same file, with what is only forgiven written properly."""
    lines = [_NOT_IN_TOML.sub("", line) for line in _LINE_END.split(text)]
    proper = [_comment(line) for line in lines]
    for first, last, statement in reversed(list(_statements(text))):
        key, value = _read(statement)
        written, typed = tomlkit.dumps({key: value}).rstrip(), lines[first - 1 : last]
        with suppress(tomllib.TOMLDecodeError):
            if tomllib.loads("\n".join(typed)) == tomllib.loads(written):
                proper[first - 1 : last] = typed
                continue
        proper[first - 1] = f"{written}  {proper[first - 1]}".rstrip()
    return "\n".join(proper).rstrip("\n") + "\n"


def _comment(line: str) -> str:
    line = line.translate(_SPACES).strip()
    code = _code(line)
    return f"# {line}" if _is_remark(code.strip()) else line[len(code) :]


def _assign(document: tomlkit.TOMLDocument, key: str, value: object) -> None:
    old = document.get(key)
    if isinstance(old, Array) and isinstance(value, tuple):
        # Changed in place, a list keeps the comments on the items that stay.
        old.extend(item for item in value if item not in old)
        for item in [item for item in old if item not in value]:
            old.remove(item)
    else:
        document[key] = value


def _replace(path: Path, text: str) -> None:
    """A power cut leaves the old file or the new one. The PIN is no more readable than it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    with draft.open("wb") as file:
        draft.chmod(path.stat().st_mode if path.exists() else 0o600)
        file.write(text.encode())
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _code(line: str) -> str:
    before = _BEFORE_COMMENT.match(line.translate(_TYPOGRAPHY))
    return before[0] if before else ""


def _is_remark(code: str) -> bool:
    return code.startswith((";", "//")) or code.casefold() == "[kiosk]"


def _statements(text: str) -> Iterator[tuple[int, int, str]]:
    """Each with the numbers of its first and last line. Only a list may go on over several."""
    pending, first, last = "", 0, 0
    for number, whole in enumerate(_LINE_END.split(text), 1):
        line = _code(whole).strip()
        if not line or _is_remark(line):
            continue
        if pending and "=" in line:
            break
        pending, first, last = f"{pending} {line}".strip(), first if pending else number, number
        if not re.fullmatch(r"[^=:]*[=:]\s*\[[^\]]*", pending):
            yield first, last, pending
            pending = ""
    if pending:
        yield first, last, pending


def _read(statement: str) -> tuple[str, object]:
    if statement.startswith("{\\rtf"):
        raise ValueError("this is rich text; save the file as plain text")
    if statement.startswith("["):
        raise ValueError(f"the file has no sections, so remove {statement[:40]!r}")
    parts = _STATEMENT.fullmatch(statement)
    if parts is None:
        raise ValueError('expected a key and its value, as in language = "en"')
    key = re.sub(r"[ -]+", "_", parts["key"].casefold())
    if key not in _READERS:
        raise ValueError(_unknown("key", parts["key"], _READERS))
    return key, _READERS[key](parts["value"].rstrip(";, "))


def _unknown(kind: str, word: str, known: Iterable[str]) -> str:
    close = difflib.get_close_matches(word.casefold(), list(known), 1, 0.5)
    advice = f"did you mean {close[0]}?" if close else f"choose from {', '.join(known)}"
    return f"unknown {kind} {word[:40]!r}; {advice}"


def _text(value: str) -> str:
    if value.startswith(("'", '"')):
        try:
            return str(tomllib.loads(f"value = {value}")["value"]).strip()
        except tomllib.TOMLDecodeError:
            return value.strip("\"' ")
    return value


def _pin(value: str) -> str:
    pin = _text(value)
    if not re.fullmatch(rf"([0-9]{{{SHORTEST_PIN},{PIN_LENGTH}}})?", pin):
        # A near miss stays out of logs.
        raise ValueError(f"pin must be {SHORTEST_PIN} to {PIN_LENGTH} digits")
    return pin


def _games(value: str) -> tuple[str, ...]:
    if value.startswith("[") != value.endswith("]"):
        raise ValueError("the list of games needs both [ and ]")
    words = [word.strip() for word in re.split(r"""[,;"']""", value.strip("[]"))]
    games = []
    for word in filter(None, words):
        name = re.sub(r"[ _]+", "-", word.casefold())
        for each in [name] if name in GAMES else word.casefold().split():
            if each not in GAMES:
                raise ValueError(_unknown("game", word, GAMES))
            games.append(each)
    if not games:
        raise ValueError(f"games must name at least one of {', '.join(GAMES)}")
    return tuple(dict.fromkeys(games))


def _language(value: str) -> str:
    word = re.split(r"[-_]", _text(value).casefold())[0]
    if word not in _LANGUAGES:
        raise ValueError(f"language must be en, de or fi, not {_text(value)[:40]!r}")
    return _LANGUAGES[word]


def _amount(key: str, value: str, units: dict[str, int], low: int, high: int) -> int:
    parts = re.fullmatch(r"\+?([0-9][0-9_]{0,8}(?:[.,][0-9]+)?)\s*(.*)", _text(value).casefold())
    if parts and parts[2] in units:
        amount = round(float(parts[1].replace("_", "").replace(",", ".")) * units[parts[2]])
        if low <= amount <= high:
            return amount
    raise ValueError(f"{key} must be a number from {low} to {high}, not {_text(value)[:40]!r}")


def _idle_seconds(value: str) -> int:
    units = {"": 1, "s": 1, "sec": 1, "seconds": 1, "min": 60, "minute": 60, "minutes": 60}
    return _amount("idle_seconds", value, units, 5, 3600)


def _volume(value: str) -> int:
    fraction = re.fullmatch(r"0[.,][0-9]+|1[.,]0+", _text(value))
    return _amount("volume", value, {"": 100 if fraction else 1, "%": 1}, 0, 100)


def _lan(value: str) -> bool:
    word = _text(value).casefold()
    if word not in _SWITCH:
        raise ValueError(f"lan must be true or false, not {word[:40]!r}")
    return _SWITCH[word]


def _name(value: str) -> str:
    name = _text(value)
    if len(name) > 16 or not name.isprintable():
        raise ValueError("name must be at most 16 printable characters")
    return name


def _version(value: str) -> int:
    if _text(value) != str(VERSION):
        raise ValueError(f"this release reads version {VERSION}, not {_text(value)[:40]!r}")
    return VERSION


_READERS: dict[str, Callable[[str], object]] = {
    "pin": _pin,
    "games": _games,
    "language": _language,
    "idle_seconds": _idle_seconds,
    "volume": _volume,
    "lan": _lan,
    "name": _name,
    "version": _version,
}

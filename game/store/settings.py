"""The player's choices, remembered in `settings.json`."""

import logging
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import DecodeError, Meta, Struct, ValidationError, convert, json, to_builtins

from game.logic.terms import Terms
from game.logic.text import Text, say
from game.store.decoding import decode
from game.store.home import aside, home
from game.store.locks import taking_turns

VERSION = 1
_Side = Annotated[int, Meta(ge=320, le=7680)]
_log = logging.getLogger(__name__)


class Setup(Struct, frozen=True):
    """The last set-up."""

    preset: str = "simple"
    level: Literal["easy", "medium", "strong"] = "medium"
    terms: dict[str, Terms] = {}
    """By preset, for those that the player has changed."""
    characters: dict[str, str] = {}
    """By the computer's name."""


class Settings(Struct, frozen=True):
    language: Literal["en", "de", "fi"] = "en"
    name: str = ""
    deck: Literal["french", "german"] = "french"
    four_colours: bool = True
    large_print: bool = False
    high_contrast: bool = False
    speed: Annotated[float, Meta(ge=0.25, le=4)] = 1.0
    reduced_motion: bool = False
    trick_pause: Annotated[float, Meta(ge=0, le=10)] = 1.0
    """Seconds for which a full trick stays on the table."""
    sort_order: Literal["trumps_left", "trumps_right", "suits"] = "trumps_left"
    volume: Annotated[float, Meta(ge=0, le=1)] = 0.8
    confirm_card: bool = False
    """The first tap lifts a card, and the second plays it."""
    play_forced: bool = False
    """A card that is the only choice plays itself."""
    count_points: bool = True
    stake: Annotated[int, Meta(ge=0, le=10_000)] = 100
    """For the score list's settlement, in hundredths of a cent a point."""
    fullscreen: bool = False
    window: tuple[_Side, _Side] | None = None
    """The size that the player last gave it."""
    setup: Setup = Setup()
    lessons: tuple[str, ...] = ()
    """Those that have been finished."""


class SettingsFile:
    """Never raises. A bad value falls back by itself, and unknown keys are kept."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or home() / "settings.json"
        self.warnings: list[Text] = []
        self._unsaved: dict[str, Any] = {}

    def load(self, defaults: Settings | None = None) -> Settings:
        stored = self._read()
        values = to_builtins(defaults or Settings())
        for name in values.keys() & stored.keys():
            typed = stored[name]
            if isinstance(typed, str) and name != "name":
                typed = typed.strip().lower()
            try:
                values[name] = to_builtins(convert({name: typed}, Settings, strict=False))[name]
            except ValidationError as error:
                _log.warning("%s: %s", self.path, error)
        return convert(values, Settings)

    def save(self, changes: dict[str, Any]) -> None:
        """Store these settings. The others stay as the file has them, for another window's sake."""
        with taking_turns(self.path.parent / "locks" / "settings"):
            self._merge(changes)

    def _merge(self, changes: dict[str, Any]) -> None:
        failing = bool(self._unsaved)
        self._unsaved |= to_builtins(changes)
        stored = {"version": VERSION, **self._read(), **self._unsaved}
        draft = self.path.with_suffix(".new")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(json.format(json.encode(stored)) + b"\n")
            draft.replace(self.path)
        except OSError as error:
            _log.warning("%s cannot be written: %s", self.path, error)
            if not failing:
                self.warnings.append(say("settings.not_saved"))
        else:
            self._unsaved.clear()

    def _read(self) -> dict[str, Any]:
        try:
            data = self.path.read_bytes()
        except OSError:
            return {}
        try:
            return json.decode(decode(data), type=dict[str, Any])
        except (DecodeError, RecursionError) as error:
            _log.warning("%s is damaged: %s", self.path, error)
        self.warnings.append(say("settings.damaged"))
        try:
            self.path.rename(aside(self.path))
        except OSError as error:
            _log.warning("%s cannot be set aside: %s", self.path, error)
        return {}

"""Colours, and the choices of the player that change how things are drawn."""

from dataclasses import dataclass, replace
from typing import TypeAlias

Colour: TypeAlias = tuple[int, int, int]
Paint: TypeAlias = Colour | tuple[int, int, int, int]
"""A colour that may be translucent."""

DECKS = ("four", "two", "german")


def rgb(code: int) -> Colour:
    return code >> 16, code >> 8 & 255, code & 255


def mix(start: Paint, end: Paint, part: float) -> Colour:
    red, green, blue = (round(a + (b - a) * part) for a, b in zip(start[:3], end[:3], strict=True))
    return red, green, blue


BLACK, WHITE = rgb(0x000000), rgb(0xFFFFFF)


@dataclass(frozen=True, eq=False)
class Palette:
    night: Colour
    panel: Colour
    raised: Colour
    hover: Colour
    line: Colour
    text: Colour
    muted: Colour
    faint: Colour
    gold: Colour
    gold_light: Colour
    gold_dark: Colour
    ink: Colour
    paper: Colour
    good: Colour
    bad: Colour
    warn: Colour
    focus: Colour
    felt: Colour
    felt_dark: Colour
    on_felt: Colour
    seats: tuple[Colour, ...]


NORMAL = Palette(
    night=rgb(0x07131A),
    panel=rgb(0x0D1F28),
    raised=rgb(0x1A3541),
    hover=rgb(0x264959),
    line=rgb(0x3F616C),
    text=rgb(0xFFF8E8),
    muted=rgb(0xA9C6C4),
    faint=rgb(0x6C878C),
    gold=rgb(0xF4B936),
    gold_light=rgb(0xFFDE85),
    gold_dark=rgb(0xB97C16),
    ink=rgb(0x18212F),
    paper=rgb(0xFFFBF1),
    good=rgb(0x6FE0A0),
    bad=rgb(0xFF8A80),
    warn=rgb(0xFFAE57),
    focus=rgb(0x8FE3FF),
    felt=rgb(0x1B7D5E),
    felt_dark=rgb(0x082E2C),
    on_felt=rgb(0xD9F3E6),
    seats=(rgb(0xF4B936), rgb(0x63C7F5), rgb(0xFF8F9E), rgb(0xB9F0C0)),
)
HIGH_CONTRAST = Palette(
    night=BLACK,
    panel=BLACK,
    raised=rgb(0x161616),
    hover=rgb(0x383838),
    line=WHITE,
    text=WHITE,
    muted=rgb(0xEEEEEE),
    faint=rgb(0x9C9C9C),
    gold=rgb(0xFFE01A),
    gold_light=rgb(0xFFF38A),
    gold_dark=rgb(0xE0B800),
    ink=BLACK,
    paper=WHITE,
    good=rgb(0x7DFFAE),
    bad=rgb(0xFFA8A0),
    warn=rgb(0xFFC470),
    focus=rgb(0x3DF2FF),
    felt=rgb(0x06301F),
    felt_dark=rgb(0x010F0A),
    on_felt=WHITE,
    seats=NORMAL.seats,
)

# The four-colour deck has the colours of the Skat tournament pack, which follow the German suits.
_FOUR = {"C": rgb(0x18212F), "S": rgb(0x14733C), "H": rgb(0xC81E2E), "D": rgb(0xCC6400)}
_TWO = {**_FOUR, "S": _FOUR["C"], "D": _FOUR["H"]}
_GERMAN = {**_FOUR, "C": rgb(0x4A2B14), "D": rgb(0xA86400)}
_INKS = {"four": _FOUR, "two": _TWO, "german": _GERMAN}


@dataclass(frozen=True)
class Look:
    deck: str = "four"
    language: str = "en"
    large_print: bool = False
    high_contrast: bool = False

    @property
    def palette(self) -> Palette:
        return HIGH_CONTRAST if self.high_contrast else NORMAL

    def french(self) -> "Look":
        """The same look for a pack of 52, which the German suits do not have."""
        return replace(self, deck="four") if self.deck == "german" else self


def suit_colour(suit: str, look: Look) -> Colour:
    """The colour of a suit's index on a card."""
    colour = _INKS.get(look.deck, _FOUR)[suit]
    return mix(colour, BLACK, 0.25) if look.high_contrast else colour

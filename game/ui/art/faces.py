"""The front and back of a card, composed of paper, pips, a figure and two indices."""

import pygame
from pygame import Surface

from game.logic.cards import HIDDEN, Card
from game.ui.art.cache import PictureCache
from game.ui.art.fonts import lettering
from game.ui.art.palette import BLACK, WHITE, Colour, Look, mix, rgb, suit_colour
from game.ui.art.shapes import disc, panel
from game.ui.art.svg import Box, blank, code, drawing, render
from game.ui.art.symbols import suit as suit_symbol
from game.words import Words

UNITS = 240
"""A card is drawn 240 units wide and 336 high, with the origin in its middle."""
VIEW = (-120, -168, 240, 336)
_BUST = (-44, -154, 94, 120)
SMALL = 64
"""A card narrower than this many pixels is always in large print."""

_faces = PictureCache(megabytes=9)

_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIDES = [(-1, 0), (1, 0)]
_EIGHT = [(x, y) for x in (-1.0, 1.0) for y in (-1, -1 / 3, 1 / 3, 1)]
_PIPS: dict[str, list[tuple[float, float]]] = {
    "2": [(0, -1), (0, 1)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": [*_CORNERS],
    "5": [*_CORNERS, (0, 0)],
    "6": [*_CORNERS, *_SIDES],
    "7": [*_CORNERS, *_SIDES, (0, -0.5)],
    "8": [*_CORNERS, *_SIDES, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}
# German pips stand in two rows beside a stem.
_GERMAN_PIPS: dict[str, list[tuple[float, float]]] = {
    "7": [(0, -1.08), *((x, y) for x in (-1, 1) for y in (-0.55, 0.2, 0.95))],
    "8": [*_EIGHT],
    "9": [(0, -1.15), *((x, y) for x in (-1, 1) for y in (-0.75, -0.17, 0.42, 1))],
    "T": [(x, y / 2) for x in (-1, 1) for y in range(-2, 3)],
}
_PIP_SIZES = {"7": 49, "8": 49, "9": 45, "T": 44}
_ROBES = {"C": rgb(0x2C4A86), "S": rgb(0x1F7F48), "H": rgb(0xC8283A), "D": rgb(0xDD7612)}


def card_height(width: int) -> int:
    return round(width * 1.4)


def corner_radius(width: int) -> int:
    return max(2, round(width * 0.07))


def index_width(width: int, look: Look) -> int:
    """How much of a covered card's left side has to show for its index to be read."""
    return round(width * (86 if _large(width, look) else 57) / UNITS)


def index(rank: str, look: Look) -> str:
    """The letter or number in a card's corner."""
    if rank in "AKQJ":
        variants = ("german",) if look.deck == "german" else ()
        return Words(look.language, variants=variants)(f"deck.index.{rank}")
    return "10" if rank == "T" else rank


def _large(width: int, look: Look) -> bool:
    return look.large_print or width < SMALL


@_faces
def card(name: Card, width: int, look: Look) -> Surface:
    """A card lying flat and upright. `HIDDEN` gives the back."""
    palette = look.palette
    size = width, card_height(width)
    edge = palette.ink if look.high_contrast else mix(palette.paper, palette.ink, 0.42)
    line = max(1, round(width / (90 if look.high_contrast else 220)))
    face = panel(size, palette.paper, corner_radius(width), edge, line).copy()
    if name == HIDDEN:
        face.blit(render(drawing("back"), size, VIEW))
        return face
    suit, rank = name[0], name[1]
    if rank in "23456":
        look = look.french()
    if _large(width, look):
        _large_print(face, suit, rank, look)
    else:
        _ordinary(face, suit, rank, look)
    return face


def _place(face: Surface, picture: Surface, x: float, y: float) -> None:
    unit = face.width / UNITS
    left = (face.width - picture.width) / 2 + x * unit
    face.blit(
        picture, (round(left), round((card_height(face.width) - picture.height) / 2 + y * unit))
    )


def _upside_down(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, True)


def _robe(suit: str, look: Look) -> Colour:
    """In two colours, no robe may hint at a third."""
    return _ROBES[{"S": "C", "D": "H"}.get(suit, suit) if look.deck == "two" else suit]


def _layer(name: str, size: tuple[int, int], tint: Colour, view: Box = VIEW) -> Surface:
    return render(drawing(name).replace("currentColor", code(tint)), size, view)


@_faces
def _shared(name: str, size: tuple[int, int], tint: Colour = BLACK) -> Surface:
    return _layer(name, size, tint)


def _figure(suit: str, rank: str, look: Look) -> str:
    return f"courts/{'german' if look.deck == 'german' else 'french'}/{suit}{rank}"


def _court(face: Surface, suit: str, rank: str, look: Look) -> None:
    unit, robe = face.width / UNITS, _robe(suit, look)
    high = round(face.height * 0.56)
    view = (*VIEW[:3], VIEW[3] * high / face.height)
    half = _layer(_figure(suit, rank, look), (face.width, high), robe, view)
    if look.deck == "german":
        # The Ober has his suit sign above, and the Unter below.
        if rank == "J":
            _place(half, disc(round(66 * unit), look.palette.paper, robe, 1), 71, -50)
        x, y = (71, -50) if rank == "J" else (76, -118)
        _place(half, suit_symbol(suit, round((56 if rank == "J" else 52) * unit), look), x, y)
    face.blit(_shared("frame", face.size, robe))
    face.blit(half)
    face.blit(_upside_down(half), (0, face.height - high))
    face.blit(_shared("sash", face.size))
    _place(face, suit_symbol(suit, round(22 * unit), look), 0, 0)


def _pips(face: Surface, suit: str, rank: str, look: Look) -> None:
    unit = face.width / UNITS
    if german := look.deck == "german":
        face.blit(_shared("vine", face.size))
    pip = suit_symbol(suit, round(_PIP_SIZES.get(rank, 54) * unit), look)
    for x, y in (_GERMAN_PIPS if german else _PIPS)[rank]:
        _place(face, _upside_down(pip) if y > 0 and not german else pip, 35 * x, 108 * y)


def _ordinary(face: Surface, suit: str, rank: str, look: Look) -> None:
    unit = face.width / UNITS
    if rank in "KQJ":
        _court(face, suit, rank, look)
    elif rank == "A":
        face.blit(_shared("wreath", face.size))
        _place(face, suit_symbol(suit, round(104 * unit), look), 0, 0)
    else:
        _pips(face, suit, rank, look)
    corner = _corner(suit, rank, look, unit, large=False)
    margin = round(8 * unit), round(13 * unit)
    face.blit(corner, margin)
    opposite = face.width - margin[0], face.height - margin[1]
    face.blit(_upside_down(corner), corner.get_rect(bottomright=opposite))


def _cameo(suit: str, rank: str, look: Look, unit: float) -> Surface:
    """Only the head of a court figure, in a frame."""
    size, radius = (max(1, round(130 * unit)), max(1, round(166 * unit))), round(14 * unit)
    robe, paper = _robe(suit, look), look.palette.paper
    cameo = panel(size, mix(paper, robe, 0.12), 0).copy()
    cameo.blit(_layer(_figure(suit, rank, look), size, robe, _BUST))
    cameo.blit(panel(size, WHITE, radius), special_flags=pygame.BLEND_RGBA_MIN)
    cameo.blit(panel(size, (*robe, 0), radius, robe, max(1, round(2 * unit))))
    return cameo


def _large_print(face: Surface, suit: str, rank: str, look: Look) -> None:
    unit = face.width / UNITS
    face.blit(_corner(suit, rank, look, unit, large=True), (round(9 * unit), round(14 * unit)))
    if rank in "KQJ":
        _place(face, _cameo(suit, rank, look, unit), 43, -72)
    _place(face, suit_symbol(suit, round(124 * unit), look), 41, 88)


def _corner(suit: str, rank: str, look: Look, unit: float, large: bool) -> Surface:
    """An index: the rank with the suit under it."""
    across, high = (74, 76) if large else (45, 43)
    width, height = max(1, round(across * unit)), max(1, round(high * unit))
    letter = lettering(index(rank, look), height, width, suit_colour(suit, look))
    symbol = suit_symbol(suit, width if large else round(width * 0.88), look)
    below = round(height * 1.22)
    corner = blank((width, below + width))
    corner.blit(letter, ((width - letter.width) // 2, 0))
    corner.blit(symbol, ((width - symbol.width) // 2, below))
    return corner

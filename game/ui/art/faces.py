"""The front and back of a card, composed of paper, pips, a figure and two indices."""

import pygame
from pygame import Surface

from game.logic.cards import HIDDEN, Card
from game.ui.art.cache import Shelf
from game.ui.art.fonts import lettering
from game.ui.art.palette import Look, mix, suit_colour
from game.ui.art.shapes import panel
from game.ui.art.svg import blank, drawing, render
from game.ui.art.symbols import suit as suit_symbol
from game.words import Words

UNITS = 240
"""A card is drawn 240 units wide and 336 high, with the origin in its middle."""
VIEW = (-120, -168, 240, 336)
SMALL = 64
"""A card narrower than this many pixels is always in large print."""

_faces = Shelf(megabytes=14)

_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIDES = [(-1, 0), (1, 0)]
_EIGHT = _CORNERS + [(x, y / 3) for x, y in _CORNERS]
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
    suit, rank = name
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
    face.blit(picture, (round(left), round((face.height - picture.height) / 2 + y * unit)))


def _upside_down(picture: Surface) -> Surface:
    return pygame.transform.flip(picture, True, True)


def _figure(suit: str, rank: str, look: Look) -> str:
    return drawing(f"courts/french/{suit}{rank}")


def _ordinary(face: Surface, suit: str, rank: str, look: Look) -> None:
    unit = face.width / UNITS
    if rank in "KQJ":
        face.blit(render(_figure(suit, rank, look), face.size, VIEW))
    elif rank == "A":
        _place(face, suit_symbol(suit, round(112 * unit), look), 0, 0)
    else:
        pip = suit_symbol(suit, round((48 if rank in "9T" else 54) * unit), look)
        for x, y in _PIPS[rank]:
            _place(face, _upside_down(pip) if y > 0 else pip, 37 * x, 106 * y)
    corner = _corner(suit, rank, look, unit, 44, 42)
    margin = round(8 * unit), round(13 * unit)
    face.blit(corner, margin)
    opposite = face.width - margin[0], face.height - margin[1]
    face.blit(_upside_down(corner), corner.get_rect(bottomright=opposite))


def _large_print(face: Surface, suit: str, rank: str, look: Look) -> None:
    unit = face.width / UNITS
    face.blit(_corner(suit, rank, look, unit, 74, 76), (round(9 * unit), round(14 * unit)))
    _place(face, suit_symbol(suit, round(128 * unit), look), 40, 86)


def _corner(suit: str, rank: str, look: Look, unit: float, across: int, high: int) -> Surface:
    """An index: the rank with the suit under it."""
    width, height = max(1, round(across * unit)), max(1, round(high * unit))
    letter = lettering(index(rank, look), height, width, suit_colour(suit, look))
    symbol = suit_symbol(suit, width, look)
    below = round(height * 1.22)
    corner = blank((width, below + width))
    corner.blit(letter, ((width - letter.width) // 2, 0))
    corner.blit(symbol, (0, below))
    return corner

"""Cards as they lie on the table: turned, with a shadow, dimmed or glowing."""

import pygame
from pygame import Surface

from game.logic.cards import HIDDEN, Card
from game.ui.art.cache import PictureCache
from game.ui.art.faces import card, card_height, corner_radius
from game.ui.art.palette import Look
from game.ui.art.shapes import panel, shadow

_upright = PictureCache(megabytes=9)
_turned = PictureCache(megabytes=18)
_DIM = (158, 168, 170)


def card_sprite(
    name: Card, width: int, look: Look, angle: float = 0, dim: bool = False, glow: bool = False
) -> Surface:
    """A card turned counter-clockwise by `angle` degrees. Its centre is the picture's."""
    # A back looks the same upside down.
    degrees = round(angle) % (180 if name == HIDDEN else 360)
    width = max(4, width)
    if degrees:
        return _turn(name, width, look, degrees, dim, glow)
    return _lay(name, width, look, dim, glow)


@_upright
def _lay(name: Card, width: int, look: Look, dim: bool, glow: bool) -> Surface:
    face = card(name, width, look)
    radius = corner_radius(width)
    if glow:
        rim = max(2, width // 45)
        size = face.width + 2 * rim, face.height + 2 * rim
        sprite = shadow(size, radius, max(2, width // 20), look.palette.gold).copy()
        frame = panel(size, look.palette.gold, radius + rim)
        sprite.blit(frame, frame.get_rect(center=sprite.get_rect().center))
    else:
        sprite = shadow(face.size, radius, max(1, width // 36), (0, 0, 0, 165)).copy()
    if dim:
        face = face.copy()
        veil = Surface(face.size, pygame.SRCALPHA)
        veil.fill(_DIM)
        face.blit(veil, special_flags=pygame.BLEND_RGBA_MULT)
    sprite.blit(face, face.get_rect(center=sprite.get_rect().center))
    return sprite


@_turned
def _turn(name: Card, width: int, look: Look, degrees: int, dim: bool, glow: bool) -> Surface:
    upright = _lay(name, width, look, dim, glow)
    if degrees % 90 == 0:
        return pygame.transform.rotate(upright, degrees)
    return pygame.transform.rotozoom(upright, degrees, 1)


def card_slot(width: int, look: Look) -> Surface:
    """The outline of where a card will lie."""
    line = (*look.palette.on_felt, 200 if look.high_contrast else 70)
    size = width, card_height(width)
    return panel(size, (0, 0, 0, 36), corner_radius(width), line, max(1, width // 60))

"""Paints card sprites within a frame's time.

Turning a picture smoothly costs seven times as much as turning it roughly. So a card in flight is
turned roughly, and only the pose that it comes to rest in smoothly, a few cards in each frame.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from time import perf_counter
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.logic.cards import HIDDEN, Card
from game.scenes.table.board.sprites import Sprite
from game.ui import art
from game.ui.widgets import Ui

BUDGET = 0.0006
"""When a frame has spent so many seconds on smooth turning, it starts on no other card."""
NEAR = 2.5
"""Degrees by which a moving card's picture may be out."""
FEW_PIXELS = 56
"""A picture narrower than this shows every jag, and is quick to turn smoothly."""
SMALL = 60
"""A card narrower than so many units gets a large index."""
DIM = (158, 168, 170)


class Face(NamedTuple):
    card: Card
    width: int
    look: art.Look
    glow: bool = False


class Turned(NamedTuple):
    face: Face
    angle: int
    dim: bool
    bright: Surface
    image: Surface


class Painter:
    def __init__(self) -> None:
        self._turned: WeakKeyDictionary[Sprite, Turned] = WeakKeyDictionary()
        self._ready: dict[Face, Surface | None] = {}
        self._left = BUDGET
        self.behind = False
        """Some card at rest still shows a makeshift picture, so another frame is due."""

    def expect(self, faces: Iterable[Face]) -> None:
        """Keep these, once they are drawn, and forget those expected before."""
        self._ready = {face: self._ready.get(face) for face in faces}

    def begin(self, hurried: bool) -> None:
        self._left = BUDGET if hurried else float("inf")
        self.behind = False

    def paint(self, ui: Ui, sprite: Sprite, dim: bool, glow: bool) -> None:
        pose, goal = sprite.pose, sprite.goal
        card = sprite.face if sprite.up > 0.5 else HIDDEN
        width = goal.width if card == HIDDEN else sprite.face_width
        look = _large(ui.look) if card != HIDDEN and width < SMALL else ui.look
        face = Face(card, round(width * ui.scale), look, glow)
        image = self._smooth(sprite, face, dim) if abs(pose.angle - goal.angle) < NEAR else None
        grown, narrowed = pose.width / width, abs(2 * sprite.up - 1)
        resized = abs(grown - 1) * face.width > 1 or narrowed < 1
        if image is None:
            # A card on its way to a pile is shrunk first, which leaves far less to turn.
            image = _scaled(self.upright(face), grown, narrowed) if resized else self.upright(face)
            if face.width < FEW_PIXELS:
                image = pygame.transform.rotozoom(image, -pose.angle, 1)
            else:
                image = pygame.transform.rotate(image, -pose.angle)
            image = _dimmed(image) if dim else image
        elif resized:
            image = _scaled(image, grown, narrowed)
        x = (pose.x + sprite.sway) * ui.scale - image.width / 2
        y = pose.y * ui.scale - image.height / 2
        ui.surface.blit(image, (round(x), round(y)), None, pygame.BLEND_PREMULTIPLIED)

    def _smooth(self, sprite: Sprite, face: Face, dim: bool) -> Surface | None:
        last, angle = self._turned.get(sprite), round(sprite.goal.angle)
        if last is None or (last.face, last.angle) != (face, angle):
            if self._left > 0:
                last = self._turn(face, angle)
            else:
                self.behind = True
                if last is None or last.face != face or abs(last.angle - angle) > NEAR:
                    return None
        if last.dim != dim:
            last = last._replace(dim=dim, image=_dimmed(last.bright) if dim else last.bright)
        self._turned[sprite] = last
        return last.image

    def _turn(self, face: Face, angle: int) -> Turned:
        # The backs of a fan are mostly at angles that others are at already.
        for other in self._turned.values():
            if other.angle == angle and other.face == face:
                return other
        start = perf_counter()
        image = self.upright(face)
        image = pygame.transform.rotozoom(image, -angle, 1) if angle else image
        self._left -= perf_counter() - start
        return Turned(face, angle, False, image, image)

    def upright(self, face: Face) -> Surface:
        """With premultiplied alpha, which is the quickest to blend."""
        if face.glow:
            return self._glowing(face)
        image = self._ready.get(face) or art.card_sprite(*face[:3]).premul_alpha()
        if face in self._ready or face.card == HIDDEN:
            self._ready[face] = image
        return image

    def _glowing(self, face: Face) -> Surface:
        """The face that is kept, laid on a glowing back, since drawing it anew takes too long."""
        image = art.card_sprite(HIDDEN, face.width, face.look, glow=True).premul_alpha()
        plain = self.upright(face._replace(glow=False))
        card = pygame.Rect(0, 0, face.width, art.card_height(face.width))
        place, part = (card.move_to(center=each.get_rect().center) for each in (image, plain))
        image.blit(plain, place, part, pygame.BLEND_PREMULTIPLIED)
        return image


@cache
def _large(look: art.Look) -> art.Look:
    return replace(look, large_print=True)


def _scaled(image: Surface, grown: float, narrowed: float) -> Surface:
    size = max(1, round(image.width * grown * narrowed)), round(image.height * grown)
    return pygame.transform.scale(image, size)


def _dimmed(image: Surface) -> Surface:
    copy = image.copy()
    copy.fill(DIM, special_flags=pygame.BLEND_RGB_MULT)
    return copy

"""Paints card sprites, turning only as many pictures in a frame as there is time for."""

from time import perf_counter
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame

from game.logic.cards import HIDDEN, Card
from game.scenes.table.sprites import Sprite
from game.ui import art
from game.ui.widgets import Ui

BUDGET = 0.002
"""Seconds a frame. A card beyond it keeps its last picture, a degree or so out, for a frame."""


class Picture(NamedTuple):
    card: Card
    width: int
    look: art.Look
    angle: int
    dim: bool
    glow: bool


class Painter:
    def __init__(self) -> None:
        self._last: WeakKeyDictionary[Sprite, tuple[Picture, pygame.Surface]] = WeakKeyDictionary()
        self._left = BUDGET
        self.behind = False
        """Some card still shows an older picture, so another frame is due."""

    def begin(self, hurried: bool) -> None:
        self._left = BUDGET if hurried else float("inf")
        self.behind = False

    def paint(self, ui: Ui, sprite: Sprite, dim: bool, glow: bool) -> None:
        pose, goal = sprite.pose, sprite.goal
        card = sprite.face if sprite.up > 0.5 else HIDDEN
        coarse = 6 if abs(pose.angle - goal.angle) > 6 else 1
        angle = -round(pose.angle / coarse) * coarse
        wanted = Picture(card, round(goal.width * ui.scale), ui.look, angle, dim, glow)
        picture, image = self._picture(sprite, wanted)
        grown = pose.width * ui.scale / picture.width
        narrowed = abs(2 * sprite.up - 1)
        if abs(grown - 1) * picture.width > 1 or narrowed < 1:
            size = max(1, round(image.width * grown * narrowed)), round(image.height * grown)
            image = pygame.transform.scale(image, size)
        ui.image(image, (pose.x + sprite.sway, pose.y))

    def _picture(self, sprite: Sprite, wanted: Picture) -> tuple[Picture, pygame.Surface]:
        last = self._last.get(sprite)
        if last and last[0] == wanted:
            return last
        if last and last[0].card == wanted.card and self._left <= 0:
            self.behind = True
            return last
        start = perf_counter()
        self._last[sprite] = made = wanted, art.card_sprite(*wanted)
        self._left -= perf_counter() - start
        return made

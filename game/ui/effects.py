"""Banners, confetti and sparks for the big moments."""

import math
import random
from dataclasses import dataclass

import pygame
from pygame import Rect, Surface, Vector2
from pygame.typing import Point

from game.ui import art
from game.ui.art.banners import FRAMES, confetto, ribbon, spark
from game.ui.art.palette import rgb

MOST_PARTICLES = 320
BANNER_SECONDS = 2.0
_ARRIVAL, _DEPARTURE = 0.3, 0.25
_FESTIVE = tuple(map(rgb, (0xF4B936, 0xFFF8E8, 0xF0485A, 0x63C7F5, 0x7FE3A0, 0xFFDE85)))


@dataclass(slots=True)
class _Particle:
    frames: tuple[Surface, ...]
    position: Vector2
    """Of its top left corner."""
    speed: Vector2
    fall: float
    drag: float
    life: float
    spin: float = 0
    """Turns a second. Without a spin the frames are shown once, over the particle's life."""
    age: float = 0
    """Below zero while it waits to appear."""

    def move(self, dt: float) -> None:
        self.age += dt
        if self.age > 0:
            self.speed *= math.exp(-self.drag * dt)
            self.speed.y += self.fall * dt
            self.position += self.speed * dt

    def sprite(self) -> tuple[Surface, Point]:
        phase = self.age * self.spin + self.life if self.spin else self.age / self.life
        return self.frames[int(phase * FRAMES) % FRAMES], self.position


@dataclass(slots=True)
class _Caption:
    """A picture that fades in and out while it travels from `start` to `rest`."""

    picture: Surface
    start: Vector2
    rest: Vector2
    life: float
    travel: float
    age: float = 0

    def draw(self, surface: Surface) -> None:
        left = 1 - min(1, self.age / self.travel)
        eased = 1 - 2.7 * left**3 + 1.7 * left**2  # Overshoots a little, then settles.
        opacity = min(1, 2 * self.age / _ARRIVAL, (self.life - self.age) / _DEPARTURE)
        self.picture.set_alpha(round(255 * opacity))
        centre = self.start + (self.rest - self.start) * eased
        surface.blit(self.picture, self.picture.get_rect(center=centre))


class Effects:
    """With `reduced_motion` there are no particles, and banners fade in where they stand."""

    def __init__(self, look: art.Look, reduced_motion: bool = False) -> None:
        self.look = look
        self.reduced_motion = reduced_motion
        self._particles: list[_Particle] = []
        self._banner: _Caption | None = None
        self._floating: list[_Caption] = []
        self._chance = random.Random(0)

    @property
    def active(self) -> bool:
        return bool(self._particles or self._banner or self._floating)

    def banner(self, text: str, area: Rect, kind: str = "win", detail: str = "") -> None:
        """A ribbon across the middle of `area`, for a `win`, a `lose` or a `call`."""
        picture = ribbon(text, detail, area.size, kind, self.look)
        rest = Vector2(area.center)
        drop = 0 if self.reduced_motion else picture.height * 0.7
        self._banner = _Caption(picture, rest - (0, drop), rest, BANNER_SECONDS, _ARRIVAL * 1.5)

    def float_text(self, text: str, centre: Point, px: int, colour: art.Colour) -> None:
        """A number that rises and fades, such as the points of a trick."""
        front = art.text(text, px, colour, "display")
        offset = max(1, px // 16)
        picture = Surface((front.width + offset, front.height + offset), pygame.SRCALPHA)
        picture.blit(art.text(text, px, self.look.palette.night, "display"), (offset, offset))
        picture.blit(front)
        start = Vector2(centre)
        rest = start if self.reduced_motion else start - (0, px * 1.2)
        self._floating = [*self._floating[-7:], _Caption(picture, start, rest, 1.3, 1.3)]

    def confetti(self, area: Rect) -> None:
        """Two cannons fire from the bottom corners."""
        between = self._chance.uniform
        px = max(6, min(area.size) // 42)
        kinds = [confetto(px, colour) for colour in _FESTIVE]
        for number in range(150):
            side = 1 if number % 2 else -1
            start = Vector2(area.centerx - side * area.width / 2, area.bottom)
            speed = Vector2(side * between(0.1, 1.5) * area.width, -between(1.3, 3) * area.height)
            frames = self._chance.choice(kinds)
            life, spin, wait = between(2.6, 3.6), between(0.8, 2.2), between(0, 0.3)
            self._add(_Particle(frames, start, speed, area.height * 0.9, 2.2, life, spin, -wait))

    def burst(self, centre: Point, radius: float) -> None:
        """Gold sparks round a point."""
        self._explode(Vector2(centre), radius, self.look.palette.gold_light, 22, 0)

    def fireworks(self, area: Rect) -> None:
        between = self._chance.uniform
        for number, across in enumerate((0.2, 0.8, 0.35, 0.68, 0.5)):
            down = between(0.15, 0.4)
            centre = Vector2(area.x + area.width * across, area.y + area.height * down)
            self._explode(centre, min(area.size) * 0.26, _FESTIVE[number], 44, number * 0.38)

    def skip(self) -> None:
        self._particles, self._floating, self._banner = [], [], None

    def update(self, dt: float) -> None:
        for particle in self._particles:
            particle.move(dt)
        for caption in self._captions():
            caption.age += dt
        self._particles = [each for each in self._particles if each.age < each.life]
        self._floating = [each for each in self._floating if each.age < each.life]
        if self._banner and self._banner.age >= self._banner.life:
            self._banner = None

    def draw(self, surface: Surface) -> None:
        surface.fblits([each.sprite() for each in self._particles if each.age > 0])
        for caption in self._captions():
            caption.draw(surface)

    def _captions(self) -> list[_Caption]:
        return [*self._floating, self._banner] if self._banner else self._floating

    def _add(self, particle: _Particle) -> None:
        if not self.reduced_motion and len(self._particles) < MOST_PARTICLES:
            self._particles.append(particle)

    def _explode(
        self, centre: Vector2, radius: float, colour: art.Colour, count: int, wait: float
    ) -> None:
        between = self._chance.uniform
        frames = spark(max(8, round(radius / 36) * 4), colour)
        corner = centre - frames[0].get_rect().center
        for number in range(count):
            speed = Vector2(radius * between(2, 4.2), 0).rotate(360 * number / count)
            life = between(0.7, 1.2)
            self._add(_Particle(frames, corner.copy(), speed, radius * 0.9, 3.6, life, 0, -wait))

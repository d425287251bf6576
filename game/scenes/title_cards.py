"""The title's fan of cards: it is dealt, floats, and turns over to one fine hand after another."""

import math

import pygame

from game.logic.cards import HIDDEN
from game.ui import art
from game.ui.box import Box
from game.ui.motion import Motion, Tween, ease_in_out, overshoot
from game.ui.widgets import Ui

HANDS = (
    ("CJ", "SJ", "HJ", "DJ", "CA"),
    ("HA", "HK", "HQ", "HJ", "HT"),
    ("CA", "SA", "HA", "DA", "SK"),
    ("SQ", "CK", "DQ", "DK", "CQ"),
)
_SPREAD = 13
"""Degrees from one card to the next."""
_SHOWN_SECONDS = 5.0


class Fan:
    def __init__(self, motion: Motion) -> None:
        self._motion = motion
        self._arrived = [Tween(motion) for _ in HANDS[0]]
        self._turns = [Tween(motion) for _ in HANDS[0]]
        """Half turns so far: a back shows at even numbers, and the next hand at odd ones."""
        self._afloat = Tween(motion)
        self._next_turn = 0.0

    def deal(self) -> None:
        for index, (arrived, turns) in enumerate(zip(self._arrived, self._turns, strict=True)):
            arrived.jump(0).to(1, 0.55, overshoot, delay=0.07 * index)
            turns.jump(0).to(1, 0.4, ease_in_out, delay=0.55 + 0.09 * index)
        self._next_turn = self._motion.now + _SHOWN_SECONDS

    def turn_over(self) -> None:
        if not any(turns.moving for turns in self._turns):
            for index, turns in enumerate(self._turns):
                turns.to(turns.target + 2, 0.8, ease_in_out, delay=0.1 * index)
        self._next_turn = self._motion.now + _SHOWN_SECONDS

    def update(self, lively: bool) -> bool:
        """Unless `lively` it comes to rest, and the window can sleep."""
        lively &= not self._motion.reduced
        self._afloat.to(float(lively), 1.2, ease_in_out)
        if lively and self._motion.now > self._next_turn:
            self.turn_over()
        return lively

    def draw(self, ui: Ui, box: Box) -> None:
        if not ui.painting:
            return
        width = min(box.w / 3.6, box.h / 1.82)
        radius = width * 2.25
        for index, (arrived, turns) in enumerate(zip(self._arrived, self._turns, strict=True)):
            angle = (index - len(self._turns) // 2) * _SPREAD
            turn = turns.value
            wave = 4 * self._afloat.value * math.sin(self._motion.now * 1.9 - index * 0.8)
            reach = radius + wave + width * 0.14 * abs(math.sin(turn * math.pi))
            x = box.cx + reach * math.sin(math.radians(angle)) * arrived.value
            y = box.cy - width * 0.11 + radius - reach * math.cos(math.radians(angle))
            y += (1 - arrived.value) * (ui.area.h - box.cy + width)
            halves = round(turn)
            card = HANDS[halves // 2 % len(HANDS)][index] if halves % 2 else HIDDEN
            ui.image(_sprite(card, round(width * ui.scale), -angle, turn, ui.look), (x, y))


def _sprite(card: str, width: int, angle: float, turn: float, look: art.Look) -> pygame.Surface:
    narrow = abs(math.cos(turn * math.pi))
    if narrow > 0.995:
        return art.card_sprite(card, width, look, angle)
    flat = art.card_sprite(card, width, look)
    edgewise = pygame.transform.scale(flat, (max(2, round(flat.width * narrow)), flat.height))
    return pygame.transform.rotate(edgewise, angle)

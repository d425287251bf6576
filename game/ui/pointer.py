"""One pointer, made from the mouse and however many fingers are on the glass."""

from typing import Literal, NamedTuple

import pygame

from game.ui.box import Point

GHOST_SECONDS = 0.5
"""Some systems repeat a tap as a plain mouse click. It comes within this time."""
RESTING_SECONDS = 0.7
"""A contact that has done nothing for so long gives way to a new one."""
PALM_SECONDS = 0.15
PALM_CONTACTS = 3
_NOT_A_SCREEN = -1  # SDL's number for a trackpad, and for touches that it makes from the mouse

FINGER_EVENTS = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
MOUSE_EVENTS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP)


class Contact(NamedTuple):
    phase: Literal["down", "move", "up", "cancel"]
    pos: Point
    """As shares of the window's width and height."""
    finger: bool


class Pointer:
    def __init__(self) -> None:
        self.engaged = False
        """Whether the leading contact is on something that answers. If not, any other may lead."""
        self._leader: tuple[int, int] | None = None
        self._active_at = 0.0
        self._touched_at = -GHOST_SECONDS
        self._landings: list[float] = []

    def moved(self, now: float) -> None:
        """The leading contact is dragging, so it is no resting palm."""
        self._active_at = now

    def read(self, event: pygame.Event, now: float, window: tuple[int, int]) -> list[Contact]:
        if event.type in FINGER_EVENTS:
            return self._finger(event, now) if event.touch_id != _NOT_A_SCREEN else []
        if getattr(event, "touch", False) or now - self._touched_at < GHOST_SECONDS:
            return []
        pos = (event.pos[0] / window[0], event.pos[1] / window[1])
        if event.type == pygame.MOUSEMOTION:
            return [] if self._leader else [Contact("move", pos, False)]
        if event.button != pygame.BUTTON_LEFT:
            return []
        self._leader = None
        return [Contact("down" if event.type == pygame.MOUSEBUTTONDOWN else "up", pos, False)]

    def _finger(self, event: pygame.Event, now: float) -> list[Contact]:
        finger, pos = (event.touch_id, event.finger_id), (event.x, event.y)
        if event.type == pygame.FINGERDOWN:
            self._touched_at = now
            return self._land(finger, pos, now)
        if event.type == pygame.FINGERUP:
            self._touched_at = now
        if finger != self._leader:
            return []
        if event.type == pygame.FINGERMOTION:
            return [Contact("move", pos, True)]
        self._leader = None
        self._landings.clear()
        return [Contact("up", pos, True)]

    def _land(self, finger: tuple[int, int], pos: Point, now: float) -> list[Contact]:
        self._landings = [at for at in self._landings if now - at < PALM_SECONDS] + [now]
        if len(self._landings) >= PALM_CONTACTS:
            self._leader = None
            return [Contact("cancel", pos, True)]
        busy = self.engaged and now - self._active_at < RESTING_SECONDS
        if self._leader not in (None, finger) and busy:
            return []
        self._leader, self._active_at = finger, now
        return [Contact("down", pos, True)]

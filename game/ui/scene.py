"""A screen, or an overlay on one."""

from functools import cached_property
from typing import Protocol

import pygame

from game.ui.box import Point
from game.ui.controls import Memory
from game.ui.widgets import Ui


class Stack(Protocol):
    scenes: list["Scene"]

    def push(self, scene: "Scene") -> None: ...

    def remove(self, scene: "Scene") -> None: ...


class Scene:
    overlay = False
    """Whether the scene beneath shows, dimmed and out of reach."""
    stack: Stack | None = None
    """Set while the scene is open."""

    @cached_property
    def memory(self) -> Memory:
        return Memory()

    @property
    def on_top(self) -> bool:
        return self.stack is not None and self.stack.scenes[-1] is self

    def push(self, scene: "Scene") -> None:
        """Open a scene over this one."""
        if self.stack:
            self.stack.push(scene)

    def close(self) -> None:
        """Close this scene, and any that lie on it."""
        if self.stack:
            self.stack.remove(self)

    def enter(self) -> None:
        """The scene has been opened."""

    def resume(self) -> None:
        """The scene is on top again."""

    def leave(self) -> None:
        """The scene has been closed, by whatever means."""

    def update(self, dt: float) -> bool:
        """Called many times a second, also while covered. True asks for a frame to be drawn."""
        return False

    def draw(self, ui: Ui) -> None:
        """Paint the whole scene and name its controls."""

    def back(self) -> None:
        """Escape was pressed."""
        self.close()

    def tapped(self, point: Point) -> None:
        """A tap met no control."""

    def key(self, event: pygame.Event) -> bool:
        """A key went down. True keeps it from the controls."""
        return False

    def typed(self, text: str) -> None:
        """Characters came from a real keyboard, and no text line took them."""

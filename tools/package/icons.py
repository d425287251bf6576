"""The window's icon in each system's format."""

from pathlib import Path

import pygame
from PIL import Image

from game.ui.art import window_icon


def write(folder: Path) -> None:
    surface = window_icon(1024)
    picture = Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
    for suffix in ("ico", "icns"):
        picture.save(folder / f"icon.{suffix}")

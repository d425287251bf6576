"""Contact sheets of the art: `python -m tools.art.sheets FOLDER`."""

import argparse
from pathlib import Path

import pygame
from pygame import Surface

from game.logic.cards import HIDDEN, RANKS, pack
from game.table.names import COMPUTERS, SPARE_NAMES
from game.ui import art

PEOPLE = ("You", "Du", "Sinä", "Ada", "Ben", "Cleo", "Dan")


def grid(rows: list[list[Surface]], look: art.Look, gap: int = 12) -> Surface:
    """Pictures in rows on the felt."""
    heights = [max(picture.height for picture in row) + gap for row in rows]
    width = max(sum(picture.width + gap for picture in row) for row in rows)
    sheet = art.felt((width + 6 * gap, sum(heights) + 6 * gap), look).copy()
    for number, row in enumerate(rows):
        x = 3 * gap
        for picture in row:
            x += sheet.blit(picture, (x, 3 * gap + sum(heights[:number]))).width + gap
    return sheet


def deck(look: art.Look) -> Surface:
    ranks = RANKS[:8] if look.deck == "german" else RANKS
    return grid([[art.card(suit + rank, 130, look) for rank in ranks] for suit in "CSHD"], look)


def fan(look: art.Look, width: int, across: int) -> Surface:
    """The longest hand there is, as tight as on the smallest screen."""
    hand = pack("AKQJT7")[::-1][3:19]
    picture = Surface((across, art.card_height(width)), pygame.SRCALPHA)
    for place, card in enumerate((HIDDEN, *hand)):
        picture.blit(art.card(card, width, look), (place * (across - width) // len(hand), 0))
    return picture


def sheets() -> dict[str, Surface]:
    plain = art.Look()
    looks = [
        art.Look(deck, language, large, contrast)
        for deck, language, contrast in (
            ("four", "en", False),
            ("two", "fi", True),
            ("german", "de", False),
        )
        for large in (False, True)
    ]
    faces = [
        [art.portrait(name, 110, mood) for name in COMPUTERS + SPARE_NAMES] for mood in art.MOODS
    ]
    for row, mood in zip(faces, art.MOODS, strict=True):
        row += [art.portrait(name, 110, mood, computer=False) for name in PEOPLE]
    emblems = [
        [art.logo(900), art.window_icon(256), art.window_icon(32), art.trophy(256)],
        [art.podium(place, (220, 250 - 40 * place), plain) for place in (1, 2, 3, 4)]
        + [art.logo(300)],
        [art.suit(suit, 48, look, on_dark=True) for look in looks[::2] for suit in "CSHD"],
        *([art.icon(name, 44, plain.palette.text) for name in art.ICONS[n::2]] for n in (0, 1)),
    ]
    return {
        **{f"deck-{look.deck}{'-large' * look.large_print}": deck(look) for look in looks},
        "fans": grid([[fan(look, 100, 780), fan(look, 72, 460)] for look in looks], plain),
        "portraits": grid(faces, plain),
        "emblems": grid(emblems, plain),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for name, sheet in sheets().items():
        pygame.image.save(sheet, folder / f"{name}.png")


if __name__ == "__main__":
    main()

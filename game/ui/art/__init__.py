"""Everything that is drawn, at any size.

The functions return pictures from bounded caches: blit them, and copy one before changing it.
"""

from game.ui.art.emblems import logo, medal, podium, rays, trophy, window_icon
from game.ui.art.faces import card, card_height, index_width
from game.ui.art.flags import flag
from game.ui.art.fonts import font, font_path, text
from game.ui.art.palette import DECKS, Colour, Look, Paint, Palette, mix, suit_colour
from game.ui.art.portraits import MOODS, portrait
from game.ui.art.scenery import backdrop, felt, rim_width
from game.ui.art.shapes import disc, panel, pointer, ring, shadow
from game.ui.art.sprites import card_slot, card_sprite
from game.ui.art.symbols import ICONS, icon, suit

__all__ = [
    "DECKS",
    "ICONS",
    "MOODS",
    "Colour",
    "Look",
    "Paint",
    "Palette",
    "backdrop",
    "card",
    "card_height",
    "card_slot",
    "card_sprite",
    "disc",
    "felt",
    "flag",
    "font",
    "font_path",
    "icon",
    "index_width",
    "logo",
    "medal",
    "mix",
    "panel",
    "podium",
    "pointer",
    "portrait",
    "rays",
    "rim_width",
    "ring",
    "shadow",
    "suit",
    "suit_colour",
    "text",
    "trophy",
    "window_icon",
]

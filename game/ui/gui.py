"""pygame_gui, in our colours and at the window's scale.

Each element has a manager of its own, as large as itself, and is built again when its size or the
look changes. Input reaches it through an ordinary `Control`, which is how it works by finger.
"""

from functools import lru_cache
from typing import Any

import i18n
import pygame
from pygame_gui import UIManager
from pygame_gui.core import BlockingThreadedResourceLoader, UIAppearanceTheme
from pygame_gui.elements import UISelectionList

from game.ui.art import font_path
from game.ui.box import Box
from game.ui.canvas import Canvas
from game.ui.theme import (
    BLACK,
    ICON_ROOM,
    ROW_HEIGHT,
    ROW_PADDING,
    ROW_TEXT,
    SCROLL_BAR,
    WHITE,
    Color,
    Theme,
    mix,
)

_CLEAR = "#00000000"


class Manager(UIManager):
    def __init__(self, ui: Canvas, box: Box, text_size: float) -> None:
        self.look = _look(ui, box, text_size)
        size, *style = self.look
        self._theme = _theme(*style)
        super().__init__(size, enable_live_theme_updates=False)
        # pygame_gui looks up every text as a key. Ours are translated already, or are names.
        i18n.load_path.clear()

    def create_new_theme(self, theme_path: object = None) -> UIAppearanceTheme:
        return self._theme

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect((0, 0), self.window_resolution)

    def suits(self, ui: Canvas, box: Box, text_size: float) -> bool:
        return self.look == _look(ui, box, text_size)

    def paint(self, ui: Canvas, box: Box) -> None:
        # `update` would read the real mouse and change its cursor.
        self.ui_group.update(0.0)
        picture = pygame.Surface(self.window_resolution, pygame.SRCALPHA)
        self.draw_ui(picture)
        ui.surface.blit(picture, ui.px(box), special_flags=pygame.BLEND_PREMULTIPLIED)


class ListElement:
    """Only the rows in view are given their texts, so a list may have thousands."""

    def __init__(self, ui: Canvas, box: Box, count: int, indented: bool) -> None:
        self._shape = count, indented
        self._manager = Manager(ui, box, ROW_TEXT)
        self._list = UISelectionList(self._manager.rect, [], self._manager)
        self._list.scroll_bar_width = round(SCROLL_BAR * ui.scale)
        self._list.set_item_list([("", "#row_with_icon" if indented else "#row")] * count)

    def suits(self, ui: Canvas, box: Box, count: int, indented: bool) -> bool:
        return self._shape == (count, indented) and self._manager.suits(ui, box, ROW_TEXT)

    def paint(
        self, ui: Canvas, box: Box, scrolled: float, rows: dict[int, tuple[str, str]]
    ) -> None:
        """`rows` has the text and the state of each that is in view."""
        items = self._list.item_list
        for index, (text, _) in rows.items():
            items[index]["text"] = text
        if bar := self._list.scroll_bar:
            bar.set_scroll_from_start_percentage(scrolled)
            self._list.update(0.0)
        for index, (text, state) in rows.items():
            if button := items[index]["button_element"]:
                button.set_text(text)
                button.drawable_shape.set_active_state(state)
        self._manager.paint(ui, box)


def _look(ui: Canvas, box: Box, text_size: float) -> tuple[tuple[int, int], Theme, float, float]:
    return ui.px(box).size, ui.theme, ui.scale, text_size


@lru_cache(maxsize=6)
def _theme(theme: Theme, scale: float, text_size: float) -> UIAppearanceTheme:
    # Its fonts do not outlive `pygame.quit`, which also forgets what was registered.
    if not _theme.cache_info().currsize:
        pygame.register_quit(_theme.cache_clear)
    pygame.font.init()
    loader = BlockingThreadedResourceLoader()
    built = UIAppearanceTheme(loader, "en")
    built.load_theme(_styles(theme, scale, text_size))
    loader.start()
    loader.update()
    return built


def _styles(theme: Theme, scale: float, text_size: float) -> dict[str, Any]:
    def px(units: float) -> str:
        return str(max(1, round(units * scale)))

    font = {"name": "lato", "size": px(text_size), "regular_path": str(font_path("bold"))}
    flat = {"shadow_width": "0", "border_width": "0"}
    row = {
        "font": font,
        "colours": {
            **_colours(
                normal_bg=theme.raised,
                hovered_bg=mix(theme.raised, WHITE, 0.1),
                active_bg=mix(theme.raised, BLACK, 0.16),
                selected_bg=theme.paper,
                selected_text=theme.ink,
                **dict.fromkeys(("normal_text", "hovered_text", "active_text"), theme.text),
            ),
            **{f"{state}_border": _CLEAR for state in ("normal", "hovered", "active", "selected")},
        },
        "misc": {
            **flat,
            "border_width": px(2),
            "shape": "rounded_rectangle",
            "shape_corner_radius": px(12),
            "text_horiz_alignment": "left",
            "text_horiz_alignment_padding": px(ROW_PADDING - 6),
        },
    }
    indented = {**row["misc"], "text_horiz_alignment_padding": px(ROW_PADDING + ICON_ROOM - 6)}
    return {
        "text_entry_line": {
            "font": font,
            "colours": _colours(
                dark_bg=theme.paper,
                normal_text=theme.ink,
                text_cursor=theme.ink,
                selected_bg=theme.gold,
                selected_text=theme.on_gold,
            ),
            "misc": {**flat, "shape_corner_radius": "0", "padding": f"{px(2)},0"},
        },
        "selection_list": {
            "colours": {"dark_bg": _CLEAR},
            "misc": {**flat, "list_item_height": px(ROW_HEIGHT)},
        },
        "selection_list.#row": row,
        "selection_list.#row_with_icon": {**row, "misc": indented},
        "selection_list.vertical_scroll_bar": {
            "colours": _colours(dark_bg=theme.night),
            "misc": {**flat, "enable_arrow_buttons": "0"},
        },
        "selection_list.vertical_scroll_bar.#sliding_button": {
            "colours": _colours(normal_bg=theme.gold),
            "misc": {**flat, "shape": "rounded_rectangle", "shape_corner_radius": px(4)},
        },
    }


def _colours(**colours: Color) -> dict[str, str]:
    return {name: "#" + bytes(colour).hex() for name, colour in colours.items()}

"""The version, the credits, where things are kept, and a report for a bug."""

import io
from pathlib import Path

import pygame

from game import __version__
from game.logic.text import say
from game.scenes.page import Page
from game.store import menu_entry
from game.store.export import export_folder
from game.store.home import home
from game.store.report import report, suggested_name
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog
from game.ui.files import SaveFileDialog
from game.ui.widgets import Ui

_GAP = 10
_TEXT = 16


class AboutScene(Page):
    widest = 860.0

    def enter(self) -> None:
        self._in_menu = menu_entry.POSSIBLE and menu_entry.is_current()

    def heading(self) -> Label:
        return say("about.title")

    def body(self, ui: Ui, box: Box) -> None:
        if self.ctx.policy.files:
            count = 1 + menu_entry.POSSIBLE
            foot, box = box.cut_bottom(64 * count - _GAP if ui.portrait else 54, _GAP)
            self._draw_buttons(
                ui, foot.rows(count, _GAP) if ui.portrait else foot.columns(count, 16)
            )
        ui.panel(box)
        top, box = box.inset(20, 14).cut_top(60, 8)
        icon, top = top.cut_left(60, 14)
        ui.picture(art.window_icon, icon)
        name, line = top.rows((34, 22))
        ui.text(f"Matador {__version__}", name, 27, ui.theme.gold, display=True)
        ui.text(say("title.tagline"), line, _TEXT, ui.theme.muted)
        self._draw_sections(ui, box)

    def _draw_sections(self, ui: Ui, box: Box) -> None:
        sections: list[tuple[str, Label]] = [
            ("folder", str(home())),
            ("credits", say("about.made_with")),
            ("privacy", say("about.stays_here")),
        ]
        if not self.ctx.policy.files:
            del sections[0]
        heights = [ui.text_height(text, box.w - 20, _TEXT) + 2 for _, text in sections]
        with ui.scroll("about", box, sum(heights) + (24 + _GAP) * len(heights)) as rest:
            for (name, text), height in zip(sections, heights, strict=True):
                caption, rest = rest.cut_top(24)
                place, rest = rest.cut_top(height, _GAP)
                ui.text(say(f"about.{name}"), caption, _TEXT, ui.theme.gold, bold=True)
                ui.text(text, place, _TEXT, valign="top", wrap=True)

    def _draw_buttons(self, ui: Ui, cells: list[Box]) -> None:
        ui.button("report", cells[0], say("about.report"), self._ask_where, icon="export")
        if menu_entry.POSSIBLE:
            label = say("about.remove_entry" if self._in_menu else "about.add_entry")
            icon = "minus" if self._in_menu else "plus"
            ui.button("menu_entry", cells[1], label, self._toggle_entry, icon=icon)

    def _ask_where(self) -> None:
        path = export_folder() / suggested_name()
        self.ctx.push(SaveFileDialog(say("about.report"), path, self._save_report))

    def _save_report(self, path: Path) -> None:
        facts = {
            "SDL": ".".join(map(str, pygame.get_sdl_version())),
            "Display": f"{pygame.display.get_driver()} {self.ctx.app.display.size}",
            "Language": self.ctx.settings.language,
        }
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(report(self.ctx.saves, facts), "utf-8", "replace")
        except OSError as error:
            self._complain(path, error)
            return
        done = say("about.report_holds", file=str(path))
        ok = Answer("ok", "OK", kind="primary")
        self.ctx.push(Dialog(say("about.report_saved"), done, [ok]))

    def _toggle_entry(self) -> None:
        try:
            if self._in_menu:
                menu_entry.remove()
            else:
                icon = io.BytesIO()
                pygame.image.save(art.window_icon(256), icon, "png")
                menu_entry.add(icon.getvalue())
        except OSError as error:
            self._complain(menu_entry.location(), error)
        self._in_menu = menu_entry.is_current()

    def _complain(self, path: Path, error: OSError) -> None:
        cause = error.strerror or str(error)
        self.ctx.toast(say("about.not_written", file=str(path), cause=cause), warning=True)

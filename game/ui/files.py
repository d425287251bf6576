"""Dialogs that choose a file or a folder, made of pygame_gui's list and text line.

Its own file dialog has buttons of 20 pixels, needs double clicks, can delete files, and changes the
locale of the whole process.
"""

import os
import re
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from string import ascii_uppercase

import pygame

from game.logic.text import say
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog, sheet
from game.ui.keyboard import TextDialog, keyboard_for
from game.ui.lists import Row, list_box
from game.ui.scene import Scene
from game.ui.text_line import TextLine
from game.ui.widgets import Ui

_PATH_LENGTH = 1024
_NOT_IN_NAMES = '<>:"/\\|?*'


class _FileDialog(Scene):
    """Its controls are `up`, `home`, `path`, `files.<name>`, `new_folder`, `ok` and `cancel`."""

    overlay = True
    ok = "ui.files.open"
    writes = False

    def __init__(
        self,
        title: Label,
        folder: Path,
        suffixes: Collection[str],
        on_pick: Callable[[Path], object],
    ) -> None:
        self.title = title
        self._suffixes = tuple(suffix.casefold() for suffix in suffixes)
        self._on_pick = on_pick
        self._path = TextLine(length=_PATH_LENGTH)
        self._shown_path = ""
        self._rows: list[Row[str]] = []
        self._fault: Label | None = None
        self.folder = folder.absolute()
        self._go(self.folder)

    def draw(self, ui: Ui) -> None:
        box = sheet(ui, 780, 760).inset(14, 12)
        top, box = box.cut_top(30, 6)
        ui.text(self.title, top, 22, ui.theme.gold, align="center", elide=True, display=True)
        bar, box = box.cut_top(48, 8)
        up, bar = bar.cut_left(52, 6)
        home, bar = bar.cut_left(52, 6)
        parent = self.folder.parent
        ui.button(
            "up", up, None, partial(self._go, parent), icon="up", enabled=parent != self.folder
        )
        ui.button("home", home, None, partial(self._go, _expanded("~")), icon="home")
        self._path.draw(ui, "path", bar, self._type_path, size=16)
        foot, box = box.cut_bottom(52, 10)
        if self._fault:
            line, box = box.cut_bottom(40, 4)
            ui.text(self._fault, line, 16, ui.theme.bad, True, "center", wrap=True, elide=True)
        box = self._draw_name(ui, box)
        if not self._rows:
            ui.text(say("ui.files.empty"), box, 17, ui.theme.muted, align="center", wrap=True)
        list_box(ui, "files", box, self._rows, self._tapped)
        if self.writes:
            new, foot = foot.cut_left(56 if ui.portrait else 200, 8)
            label = None if ui.portrait else say("ui.files.new_folder")
            ui.button("new_folder", new, label, self._ask_folder_name, icon="plus", size=17)
        cancel, ok = foot.cut_right(min(foot.w, 440))[0].columns(2, 8)
        ui.button("cancel", cancel, say("ui.cancel"), self.back)
        ui.button("ok", ok, say(self.ok), self._ok, "primary", key=pygame.K_RETURN, default=False)

    def _draw_name(self, ui: Ui, box: Box) -> Box:
        return box

    def _confirm(self) -> None:
        raise NotImplementedError

    def _choose_file(self, path: Path) -> None:
        self._finish(path)

    def _finish(self, path: Path) -> None:
        self.close()
        self._on_pick(path)

    def _go(self, folder: Path) -> None:
        """A folder to write in need not be there yet."""
        try:
            rows = listing(folder, self._suffixes)
        except OSError as error:
            if not (self.writes and isinstance(error, FileNotFoundError)):
                self._complain(folder, error)
                return
            rows = []
        self.folder, self._rows, self._fault = folder, rows, None
        self._path.set(str(folder))
        self._shown_path = self._path.value
        self.memory.scrollers.pop("files", None)

    def _complain(self, path: Path, error: OSError) -> None:
        causes = {FileNotFoundError: "missing", PermissionError: "forbidden"}
        key = causes.get(type(error), "failed")
        name, cause = path.name or str(path), error.strerror or str(error)
        self._fault = say(f"ui.files.{key}", name=name, cause=cause)

    def _tapped(self, name: str) -> None:
        self._visit(self.folder / name)

    def _visit(self, path: Path) -> None:
        if self._suffixes and os.path.isfile(path):  # noqa: PTH113, as `is_file` may raise
            self._choose_file(path)
        else:
            self._go(path)

    def _ok(self) -> None:
        """A path that was typed is first gone to, so that the player sees where it leads."""
        if self._path.value == self._shown_path:
            self._confirm()
        else:
            self._follow_path()

    def _follow_path(self) -> None:
        # Windows puts quotes round a path that is copied.
        typed = _expanded(self._path.value.strip().strip('"'))
        self._visit(Path(os.path.normpath(self.folder / typed)))

    def _type_path(self) -> None:
        def follow(text: str) -> None:
            self._path.set(text)
            self._follow_path()

        self.push(TextDialog(say("ui.files.path"), self._path.value, follow, _PATH_LENGTH))

    def _ask_folder_name(self) -> None:
        def enter(name: str) -> None:
            if self._make(self.folder / name):
                self._go(self.folder / name)

        self.push(TextDialog(say("ui.files.new_folder"), "", enter, 60, check=_name_fault))

    def _make(self, folder: Path) -> bool:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            self._complain(folder, error)
            return False
        return True


class OpenFileDialog(_FileDialog):
    """It lists the files with these suffixes, in any letter case. A typed path may have another."""

    def __init__(
        self,
        title: Label,
        folder: Path,
        suffixes: Collection[str],
        on_pick: Callable[[Path], object],
    ) -> None:
        folder = folder.absolute()
        nearest = next(filter(os.path.isdir, (folder, *folder.parents)), folder)
        super().__init__(title, nearest, suffixes or [""], on_pick)

    def _confirm(self) -> None:
        self._fault = say("ui.files.choose_one")


class FolderDialog(_FileDialog):
    """The folder that it gives exists."""

    ok = "ui.files.this_folder"
    writes = True

    def __init__(self, title: Label, folder: Path, on_pick: Callable[[Path], object]) -> None:
        super().__init__(title, folder, (), on_pick)

    def _confirm(self) -> None:
        if self._make(self.folder):
            self._finish(self.folder)


class SaveFileDialog(_FileDialog):
    """The path that it gives has the suggested suffix. It asks before a file is replaced."""

    ok = "ui.files.save"
    writes = True

    def __init__(self, title: Label, suggested: Path, on_pick: Callable[[Path], object]) -> None:
        self._suffix = suggested.suffix
        self._name = TextLine(suggested.name, 120)
        super().__init__(title, suggested.parent, [suggested.suffix], on_pick)

    def _draw_name(self, ui: Ui, box: Box) -> Box:
        row, box = box.cut_bottom(48, 8)
        caption, row = row.cut_left(110, 6)
        label = say("ui.files.name")
        ui.text(label, caption, 17, bold=True, wrap=True)
        self._name.draw(
            ui, "name", row, lambda: self.push(keyboard_for(self._name, label)), default=True
        )
        return box

    def _choose_file(self, path: Path) -> None:
        self._name.set(path.name)
        self._go(path.parent)

    def _follow_path(self) -> None:
        typed = self.folder / _expanded(self._path.value.strip().strip('"'))
        if self._suffix and typed.suffix.casefold() == self._suffix.casefold():
            self._choose_file(typed)
        else:
            super()._follow_path()

    def _confirm(self) -> None:
        name = self._name.value.strip()
        self._fault = _name_fault(name)
        if self._fault or not self._make(self.folder):
            return
        has_suffix = name.casefold().endswith(self._suffix.casefold())
        path = self.folder / (name if has_suffix else name + self._suffix)
        if not os.path.lexists(path):
            self._finish(path)
            return
        answers = [
            Answer("keep", say("ui.cancel"), kind="primary"),
            Answer("replace", say("ui.files.replace"), partial(self._finish, path), "danger"),
        ]
        self.push(Dialog(say("ui.files.exists", name=path.name), None, answers))


def _expanded(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111, as `Path` raises for an unknown user


def _name_fault(name: str) -> Label | None:
    """By the rules of Windows everywhere, since the file may go there on a stick."""
    if name.strip(". ") and not set(name) & set(_NOT_IN_NAMES):
        return None
    return say("ui.files.bad_name", signs=" ".join(_NOT_IN_NAMES))


def listing(folder: Path, suffixes: tuple[str, ...]) -> list[Row[str]]:
    """Folders first, in the order that people count in: `evening 2` before `evening 10`."""
    found = []
    with os.scandir(folder) as entries:
        for entry in entries:
            name, is_folder = entry.name, os.path.isdir(entry)  # noqa: PTH112
            if not name.startswith(".") and (is_folder or name.casefold().endswith(suffixes)):
                order = re.sub(r"\d+", lambda digits: digits[0].zfill(12), name.casefold())
                found.append((not is_folder, order, name))
    rows = [Row(name, name, icon="file" if file else "folder") for file, _, name in sorted(found)]
    return _other_drives(folder) + rows


def _other_drives(folder: Path) -> list[Row[str]]:
    """Windows has no folder above its drives."""
    if not folder.drive or folder.parent != folder:
        return []
    roots = (f"{letter}:\\" for letter in ascii_uppercase if f"{letter}:" != folder.drive)
    return [Row(root, root, icon="computer") for root in filter(os.path.isdir, roots)]

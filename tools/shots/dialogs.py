"""The toolkit's forms, lists and file dialogs."""

from collections.abc import Iterator

import pygame

from game.logic.text import say
from game.store.home import home
from game.ui.files import FolderDialog, OpenFileDialog, SaveFileDialog
from game.ui.forms import ChoiceField, FormDialog, NumberField, SwitchField, TextField
from game.ui.keyboard import TextDialog
from game.ui.lists import Column, ListDialog, Row
from game.words import LANGUAGES
from tools.drive.driver import Driver

_NAMES = ("Anna Müller", "Väinö Mäkelä", "Łukasz", "Maximiliane von und zu Hohenberg-Lichtenau")


def shots_forms(d: Driver) -> Iterator[str]:
    d.ctx.push(TextDialog(say("settings.name"), "Väinö Mäkelä", print))
    d.press(*[pygame.K_LEFT] * 4, mod=pygame.KMOD_SHIFT)
    yield "selection"
    fields = [
        TextField("name", say("settings.name"), _NAMES[0]),
        NumberField("volume", say("settings.volume"), 140, 0, 100),
        ChoiceField("language", say("settings.language"), "en", list(LANGUAGES.items())),
        ChoiceField("declarer", say("export.declarer"), 1, list(enumerate(_NAMES))),
        SwitchField("contrast", say("settings.high_contrast"), True),
    ]
    d.ctx.replace(FormDialog(say("settings.title"), fields, print))
    d.tap("ok")
    yield "form"
    rows = [Row(n, _NAMES[n % 4], [str(n * 37)], None, n % 3 == 0, n == 5) for n in range(40)]
    d.ctx.replace(ListDialog(say("export.declarer"), rows, print, [Column("Σ", 60)]))
    yield "list"


def shots_files(d: Driver) -> Iterator[str]:
    folder = home() / "Skat"
    (folder / "Verein").mkdir(parents=True)
    for number in range(1, 12):
        (folder / f"Abend {number}.sgf").touch()
    d.ctx.push(OpenFileDialog(say("ui.files.open_record"), folder, [".sgf"], print))
    yield "open"
    d.ctx.replace(FolderDialog(say("export.button"), folder / "Verein", print))
    yield "folder"
    d.ctx.replace(SaveFileDialog(say("export.button"), folder / "a:b.sgf", print))
    d.tap("ok")
    yield "save"

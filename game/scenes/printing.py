"""Printing: a PDF is saved where the player says, and opened in the system's own viewer."""

import webbrowser
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.logic.club.grid import Grid
from game.logic.text import say
from game.scenes.context import Context
from game.store.export import export_folder
from game.ui.dialog import Answer, Dialog
from game.ui.files import SaveFileDialog
from game.words import Words


def print_grids(ctx: Context, grids: Sequence[Grid], stem: str, words: Words) -> None:
    save = partial(_save, ctx, grids, words)
    ctx.push(SaveFileDialog(say("quick.print"), export_folder() / f"{stem}.pdf", save))


def _save(ctx: Context, grids: Sequence[Grid], words: Words, path: Path) -> None:
    from game.printing.pdf import as_pdf, unprintable  # fpdf2 is slow to load

    try:
        path.write_bytes(as_pdf(grids, words))
    except OSError as error:
        cause = error.strerror or str(error)
        ctx.toast(say("export.failed", folder=str(path.parent), cause=cause), warning=True)
        return
    if letters := unprintable(grids, words):
        ctx.toast(say("quick.unprintable", letters=letters), warning=True)
    view = Answer("open", say("quick.open"), partial(webbrowser.open, path.as_uri()), "primary")
    where = say("export.written", files=path.name, folder=str(path.parent))
    ctx.push(Dialog(say("quick.saved"), where, [Answer("ok", say("ui.ok")), view]))

"""Printing: a file is saved where the player says, and opened in the system's own viewer."""

import webbrowser
from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from game.logic.club.grid import Grid
from game.logic.text import say
from game.printing.files import rendered
from game.scenes.context import Context
from game.store.export import export_folder
from game.ui.dialog import Answer, Dialog
from game.ui.files import SaveFileDialog
from game.words import Words


def print_grids(
    ctx: Context, grids: Sequence[Grid], stem: str, words: Words, format: str = "pdf"
) -> None:
    def make(path: Path) -> None:
        ctx.push(_Making(ctx, path, ctx.worker.run(rendered, grids, words, format)))

    ctx.push(SaveFileDialog(say("quick.print"), export_folder() / f"{stem}.{format}", make))


class _Making(Dialog):
    """The worker makes the file, since a PDF of a whole club's lists takes seconds."""

    def __init__(self, ctx: Context, path: Path, made: "Future[tuple[bytes, str]]") -> None:
        super().__init__(path.name, say("club.print.making"), [Answer("cancel", say("ui.cancel"))])
        self._ctx, self._path, self._made = ctx, path, made

    def enter(self) -> None:
        self.update(0)

    def update(self, dt: float) -> bool:
        if not self._made.done():
            return False
        ctx, path = self._ctx, self._path
        self.close()
        try:
            data, letters = self._made.result()
            path.write_bytes(data)
        except Exception as error:
            cause = getattr(error, "strerror", None) or str(error)
            ctx.toast(say("export.failed", folder=str(path.parent), cause=cause), warning=True)
            return True
        if letters:
            ctx.toast(say("quick.unprintable", letters=letters), warning=True)
        view = Answer("open", say("quick.open"), partial(webbrowser.open, path.as_uri()), "primary")
        where = say("export.written", files=path.name, folder=str(path.parent))
        ctx.push(Dialog(say("quick.saved"), where, [Answer("ok", say("ui.ok")), view]))
        return True

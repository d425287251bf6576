"""The About screen, the compiler's progress, and the advice that depends on the system."""

from collections.abc import Iterator
from unittest.mock import patch

from msgspec.structs import replace

from game.store.export import export_folder
from tools.drive.driver import Driver


def shots_about(d: Driver) -> Iterator[str]:
    d.tap("settings")
    d.tap("about")
    yield "about"
    export_folder().mkdir(parents=True, exist_ok=True)
    d.tap("report")
    d.tap("ok")
    yield "report-saved"


def shots_warming(d: Driver) -> Iterator[str]:
    d.ctx.change(setup=replace(d.ctx.settings.setup, level="strong"))
    with patch.object(d.ctx.worker, "progress", return_value=0.42):
        d.wait(1.5)
        yield "title-warming"
        d.tap("setup")
        yield "setup-warming"


def shots_no_tables(d: Driver) -> Iterator[str]:
    d.ctx.change(name="Anna")
    d.tap("join")
    d.wait(3)
    for system in ("win32", "darwin"):
        with patch("game.scenes.lan.finder.sys") as seen:
            seen.platform = system
            d.ctx.app.redraw()
            yield f"no-tables-{system}"

"""The records of a file, to choose one for review."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from game.logic.log import DealLog
from game.logic.records import Record
from game.logic.text import Text, say
from game.scenes.context import Context
from game.scenes.page import Page
from game.scenes.review.scene import ReviewScene
from game.store.export import export_folder
from game.store.record_files import BadRecord, read_records
from game.table.names import NAME_LENGTH, plain
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Control
from game.ui.files import OpenFileDialog
from game.ui.widgets import Ui

_READ_AHEAD = 30
_SUFFIXES = (".sgf", ".txt", ".gz", ".bz2", ".xz", ".zip")


class _Row(NamedTuple):
    id: str
    log: DealLog
    names: tuple[str, ...]
    headline: Text


def open_records(ctx: Context) -> None:
    def review(path: Path) -> None:
        review_records(ctx, path.name, read_records(path))

    ctx.push(OpenFileDialog(say("ui.files.open_record"), export_folder(), _SUFFIXES, review))


def review_records(ctx: Context, title: str, records: Iterator[Record | BadRecord]) -> None:
    """A file with one record opens in the review at once."""
    scene = RecordsScene(ctx, title, records)
    if len(scene.rows) == 1 and isinstance(only := scene.rows[0], _Row):
        scene.open(only)
    else:
        ctx.push(scene)


class RecordsScene(Page):
    """It reads only as far as the list has been scrolled, so a file may be of any length."""

    def __init__(self, ctx: Context, title: str, records: Iterator[Record | BadRecord]) -> None:
        super().__init__(ctx)
        self._title = plain(title, 40)
        self._records = records
        self._seen = 0
        self.rows = [_row(record) for record in islice(records, _READ_AHEAD)]

    def heading(self) -> Label:
        return self._title

    def open(self, row: _Row) -> None:
        self.ctx.push(ReviewScene(self.ctx, row.log, row.names, None))

    def update(self, dt: float) -> bool:
        wanted = min(5, max(0, self._seen + _READ_AHEAD - len(self.rows)))
        more = [_row(record) for record in islice(self._records, wanted)]
        self.rows += more
        return bool(more)

    def body(self, ui: Ui, box: Box) -> None:
        for index, cell in ui.rows("records", box, len(self.rows), 60):
            self._seen, row = max(self._seen, index), self.rows[index]
            if isinstance(row, BadRecord):
                ui.panel(cell)
                sign, cell = cell.inset(12, 6).cut_left(26, 12)
                ui.icon("warning", sign, ui.theme.bad)
                fault = say("review.bad_record", line=row.line or "–", reason=row.reason)
                ui.text(fault, cell, 15, ui.theme.muted, wrap=True, elide=True)
            else:
                self._draw_record(ui, cell, index, row)

    def _draw_record(self, ui: Ui, box: Box, index: int, row: _Row) -> None:
        state = ui.add(Control(f"record.{index}", box, partial(self.open, row), clicks=True))
        arrow, box = ui.face(box, state).inset(12, 7).cut_right(22, 8)
        ui.icon("next", arrow, ui.theme.muted)
        top, foot = box.rows((25, 19))
        names = ui.words.named(row.names)
        words = self.ctx.words_for(row.log.terms.game).at_table(names, None)
        ui.text(words(row.headline), top, 17, bold=True, elide=True)
        ui.text(f"{row.id} · {', '.join(names)}", foot, 14, ui.theme.muted, elide=True)


def _row(record: Record | BadRecord) -> _Row | BadRecord:
    if isinstance(record, BadRecord):
        return record
    log, result = record.position.log, record.position.deal.result
    names = (*record.names, *[""] * len(log.plan.players))[: len(log.plan.players)]
    return _Row(
        plain(record.id, NAME_LENGTH),
        log,
        tuple(plain(name, NAME_LENGTH) for name in names),
        result.headline if result else say("review.cut_short"),
    )

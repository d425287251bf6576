"""What outlasts an evening: the club's settings, its past evenings, and its backup."""

from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

from game.club import reports
from game.club.club import Club
from game.club.overview import Overview
from game.logic.club.evening import NAME_LENGTH, Charter, Evening
from game.logic.text import Text, say
from game.scenes.club.desk import Desk
from game.scenes.club.printing import Printer
from game.scenes.club.standings import draw_grid
from game.scenes.page import Page
from game.store.club.store import BACKUP_SUFFIX, ClubStoreError
from game.store.export import export_folder
from game.table.names import plain
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.files import OpenFileDialog, SaveFileDialog
from game.ui.forms import ChoiceField, Field, FormDialog, NumberField, TextField
from game.ui.lists import Column, ListDialog, Row
from game.ui.widgets import Ui


def resume_last(desk: Desk) -> None:
    """Open the organiser's latest evening. One that runs without a window is left to itself."""

    def resume(club: Club) -> None:
        if own := [evening for evening in club.store.evenings() if not evening.headless]:
            club.resume(own[-1])

    if desk.act(resume) and desk.open_evening:
        desk.listen()


def edit_charter(desk: Desk) -> None:
    charter = desk.overview.charter
    days = {evening.date for evening in _evenings(desk)} | {
        date.today().isoformat(),
        charter.season_start,
    }
    starts = [
        (day, reports.day(day) if day else say("club.charter.all"))
        for day in sorted(days | {""}, reverse=True)
    ]
    fields: list[Field] = [
        TextField("name", say("club.charter.name"), charter.name, NAME_LENGTH),
        ChoiceField("season_start", say("club.charter.season_start"), charter.season_start, starts),
        NumberField("least_series", say("club.charter.least_series"), charter.least_series, 1, 999),
    ]

    def done(values: dict[str, Any]) -> Text | None:
        changed = Charter(
            plain(values["name"], NAME_LENGTH), values["season_start"], values["least_series"]
        )
        return desk.hosted.do(lambda club: club.set_charter(changed))

    desk.ctx.push(FormDialog(say("club.desk.charter"), fields, done))


def pick_evening(desk: Desk, printer: Printer) -> None:
    past = [evening for evening in _evenings(desk) if evening.over][::-1]

    def show(at: int) -> None:
        try:
            desk.ctx.push(
                PastEveningScene(desk, printer, desk.hosted.do(lambda club: club.past(past[at])))
            )
        except ClubStoreError as error:
            desk.tell(say("club.desk.past"), error.reason)

    if not past:
        desk.tell(say("club.desk.past"), say("club.standings.none"))
        return
    rows = [
        Row(at, reports.day(e.date), [say(f"game.{e.programme.game}.label")])
        for at, e in enumerate(past)
    ]
    desk.ctx.push(ListDialog(say("club.desk.past"), rows, show, [Column("", 200)]))


class PastEveningScene(Page):
    def __init__(self, desk: Desk, printer: Printer, overview: Overview) -> None:
        super().__init__(desk.ctx)
        self._print = partial(printer.ask, overview)
        self._overview = overview

    def heading(self) -> Label:
        assert self._overview.evening
        return reports.day(self._overview.evening.date)

    def tools(self, ui: Ui, bar: Box) -> Box:
        place, bar = bar.cut_right(150, 8)
        ui.button("print", place, say("club.desk.print"), self._print, icon="export", size=16)
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        draw_grid(ui, "standings", box, reports.standings_grid(self._overview, ui.portrait), 2)


def back_up(desk: Desk) -> None:
    def write(path: Path) -> None:
        if desk.act(lambda club: club.store.back_up(path)):
            desk.ctx.toast(say("club.print.saved", file=path.name))

    suggested = export_folder() / f"{date.today().isoformat()}{BACKUP_SUFFIX}"
    desk.ctx.push(SaveFileDialog(say("club.desk.back_up"), suggested, write))


def restore(desk: Desk) -> None:
    title = say("club.desk.restore")

    def replace_all(path: Path) -> None:
        desk.hosted.reload()
        try:
            kept = desk.hosted.do(lambda club: club.store.restore(path))
            outcome = say("club.charter.restored", file=str(kept))
        except ClubStoreError as error:
            outcome = error.reason
        desk.hosted.reload()
        resume_last(desk)
        desk.tell(title, outcome)

    def ask(path: Path) -> None:
        body = say("club.charter.restore_body", file=path.name)
        desk.confirm(title, body, say("club.charter.replace"), partial(replace_all, path))

    desk.ctx.push(OpenFileDialog(title, export_folder(), [BACKUP_SUFFIX], ask))


def _evenings(desk: Desk) -> list[Evening]:
    return desk.hosted.do(lambda club: club.store.evenings())

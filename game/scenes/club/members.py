"""The members, and who of them is here."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.club import check_in
from game.club.club import Club
from game.club.roster import alphabetical
from game.logic.club.evening import NAME_LENGTH, Member
from game.logic.text import Text, say
from game.scenes.club.desk import Desk
from game.scenes.lan.phone_code import draw_phone_code
from game.store.club.members_file import NUMBER_LENGTH, read_members
from game.store.club.spreadsheet import SpreadsheetError
from game.store.export import export_folder
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Menu
from game.ui.files import OpenFileDialog
from game.ui.forms import Field, FormDialog, TextField
from game.ui.keyboard import keyboard_for
from game.ui.lists import Column, Row, list_box
from game.ui.text_line import TextLine
from game.ui.widgets import Ui


class MembersTab:
    def __init__(self, desk: Desk) -> None:
        self._desk = desk
        self._search = TextLine()
        self._editing = False

    def draw(self, ui: Ui, box: Box) -> None:
        desk, evening = self._desk, self._desk.open_evening
        if evening and desk.hosted.urls:
            code, box = (
                box.cut_bottom(190, 8) if ui.portrait else box.cut_right(max(270, box.w * 0.3), 12)
            )
            draw_phone_code(ui, code, desk.hosted.urls[0])
        bar, box = box.cut_top(48, 6)
        self._draw_bar(ui, bar)
        overview, wanted = desk.overview, self._search.value.casefold()
        members = [m for m in overview.members.values() if not m.former]
        if not members:
            ui.panel(box)
            ui.text(say("club.members.none"), box.inset(24), 18, align="center", wrap=True)
            return
        ticking = evening and not self._editing
        rows = [
            Row(
                member.id,
                overview.name(member.id),
                [self._status(member)],
                ticked=member.id in evening.present if evening and ticking else None,
            )
            for member in sorted(members, key=lambda member: alphabetical(member.name))
            if wanted in member.name.casefold() or wanted == member.number.casefold()
        ]
        heading = say("club.members.count", count=len(members))
        if evening:
            key = "club.members.here" if ticking else "club.members.editing"
            heading = say(key, here=len(evening.present), count=len(members))
        list_box(
            ui,
            "members",
            box,
            rows,
            self._tick if ticking else self._edit,
            [Column("", 130)],
            heading,
        )

    def _draw_bar(self, ui: Ui, bar: Box) -> None:
        ctx = self._desk.ctx
        if self._desk.open_evening:
            place, bar = bar.cut_right(48, 6)
            flip = partial(setattr, self, "_editing", not self._editing)
            ui.button("edit", place, None, flip, icon="settings", selected=self._editing)
        for name, icon, action in (("import", "folder", self._import), ("add", "plus", self._add)):
            place, bar = bar.cut_right(48 if ui.portrait else 128, 6)
            label = None if ui.portrait else say(f"club.members.{name}")
            ui.button(name, place, label, action, icon=icon, size=15)
        sign, bar = bar.cut_left(24, 6)
        ui.icon("search", sign.centered(22, 22), ui.theme.on_felt)
        keys = partial(keyboard_for, self._search, say("club.members.search"))
        self._search.draw(ui, "search", bar, lambda: ctx.push(keys()))

    def _status(self, member: Member) -> Label:
        overview, evening = self._desk.overview, self._desk.open_evening
        if not evening:
            return member.number
        if member.id in overview.unseated:
            return say("club.members.no_chair")
        if evening.series and (chair := evening.series[-1].chair_of(member.id)):
            return say("club.table.number", number=chair[0] + 1)
        return say("club.members.connected") if member.id in overview.connected else ""

    def _tick(self, member: int) -> None:
        desk, evening = self._desk, self._desk.open_evening
        if evening is None:
            return
        here = member in evening.present
        flip = partial(desk.act, lambda club: club.set_present(member, not here))
        playing = (
            evening.series and evening.series[-1].started and evening.series[-1].chair_of(member)
        )
        if here and playing and not desk.overview.lists[-1][playing[0]].done:
            question = say("club.members.leaves_ask", name=desk.overview.name(member))
            desk.confirm(
                question, say("club.members.leaves_body"), say("club.members.leaves"), flip
            )
        else:
            flip()

    def _add(self) -> None:
        def add(values: dict[str, Any], club: Club) -> Text | None:
            member = club.roster.add(values["name"], values["number"])
            if isinstance(member, Text):
                return member
            return club.set_present(member.id, True) if self._desk.open_evening else None

        self._ask(say("club.members.new"), Member(0, self._search.value.strip()), add)

    def _edit(self, id: int) -> None:
        desk, member = self._desk, self._desk.overview.members[id]

        def rename(values: dict[str, Any], club: Club) -> Text | None:
            return club.roster.edit(replace(member, **values))

        def remove(club: Club) -> Text | None:
            refusal = desk.open_evening and (
                club.set_present(id, False) or check_in.forget(club, id)
            )
            return refusal or club.roster.edit(replace(member, former=True))

        question, label = (
            say("club.members.remove_ask", name=member.name),
            say("club.members.remove"),
        )
        ask = partial(
            desk.confirm,
            question,
            say("club.members.remove_body"),
            label,
            partial(desk.act, remove),
        )
        change = say("club.members.change")
        answers = [Answer("change", change, partial(self._ask, change, member, rename), "primary")]
        if (evening := desk.open_evening) and id in evening.seals.values():
            forget = partial(desk.act, lambda club: check_in.forget(club, id))
            answers.append(Answer("forget", say("club.members.forget"), forget))
        desk.ctx.push(
            Menu(desk.overview.name(id), [*answers, Answer("remove", label, ask, "danger")])
        )

    def _ask(
        self, title: Text, member: Member, job: Callable[[dict[str, Any], Club], Text | None]
    ) -> None:
        def done(values: dict[str, Any]) -> Text | None:
            refusal = self._desk.hosted.do(partial(job, values))
            if not refusal:
                self._search.set("")
            return refusal

        fields: list[Field] = [
            TextField("name", say("club.report.name"), member.name, NAME_LENGTH),
            TextField("number", say("club.members.number"), member.number, NUMBER_LENGTH),
        ]
        self._desk.ctx.push(FormDialog(title, fields, done))

    def _import(self) -> None:
        title = say("club.members.import_title")
        self._desk.ctx.push(
            OpenFileDialog(title, export_folder(), (".csv", ".txt", ".tsv"), self._read)
        )

    def _read(self, path: Path) -> None:
        title = say("club.members.import_title")
        try:
            listed = read_members(path)
        except SpreadsheetError as error:
            self._desk.tell(title, error.reason)
            return
        done = self._desk.hosted.do(lambda club: club.roster.merge(listed))
        if not isinstance(done, Text):
            done = say("club.members.imported", rows=len(listed), new=done[0], changed=done[1])
        self._desk.tell(title, done)

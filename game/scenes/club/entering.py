"""The organiser writes in a list: one deal of real cards, or the foot of a list on paper."""

import secrets
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from game.club import reports
from game.logic.club.entries import Writing, entries_of, form_for
from game.logic.club.form import Entry, asked
from game.logic.club.sheet import MOST_POINTS, Foot
from game.logic.text import Text, say
from game.scenes.club.desk import Desk
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.forms import ChoiceField, Field, FormDialog, NumberField, Push
from game.ui.widgets import Ui

_OPEN, _STRIKE = "", "strike"


class EntryDialog(FormDialog):
    """Its fields are the questions that the answers so far call for."""

    def __init__(self, desk: Desk, series: int, index: int, row: int) -> None:
        overview = desk.overview
        state = overview.lists[series][index]
        entries = entries_of(state.table.writings)
        self._desk, self._where = desk, (series, index)
        self._row, self._correction = row, row < len(state.outcomes)
        self._may_strike = row == len(entries) - 1
        self._words = reports.at_seats(
            overview, state, row, desk.ctx.words_for(state.sheet.terms.game)
        )
        plan = state.outcomes[row].plan if self._correction else state.plan
        assert plan
        self._questions = form_for(state.sheet.terms, plan)
        self._entry: Entry = entries[row] if self._correction else {}
        key = "club.page.correcting" if self._correction else "club.page.deal"
        title = say(
            key, number=plan.number, of=plan.of, dealer=self._words.names[plan.dealer], notes=""
        )
        super().__init__(title, self._fields(), self._write, say("phone.club.save"))

    def draw(self, ui: Ui) -> None:
        answers = {field.name: field.value for field in self.form.fields if field.value != _OPEN}
        if answers != self._entry or self._words.language != ui.words.language:
            self._entry, self._words.language = answers, ui.words.language
            self.form.fields = self._fields()
        super().draw(ui)

    def _fields(self) -> list[Field]:
        fields: list[Field] = []
        words, kept = self._words, dict[str, str]()
        for question in self._questions:
            if not asked([question], kept):
                continue
            options = [
                (c.value, c.label if isinstance(c.label, str) else words(c.label))
                for c in question.choices
                if not c.barred
            ]
            if question.optional:
                options.insert(0, (_OPEN, "–"))
            if self._may_strike and not fields:
                options.append((_STRIKE, words("phone.club.strike")))
            if (value := self._entry.get(question.name, _OPEN)) != _OPEN and value in dict(options):
                kept[question.name] = value
            fields.append(
                ChoiceField(
                    question.name, words(question.label), kept.get(question.name, _OPEN), options
                )
            )
        self._entry = kept
        return fields

    def _write(self, values: dict[str, Any]) -> str | None:
        entry = {name: value for name, value in values.items() if value != _OPEN}
        struck = _STRIKE in entry.values()
        writing = Writing(
            secrets.token_hex(8), self._row, None if struck else entry, self._correction
        )
        refusal = self._desk.hosted.do(lambda club: club.write(*self._where, writing))
        return self._words(refusal) if refusal else None


class _FootField(Field):
    """One player's sums side by side, as `<part>.<place>`."""

    def __init__(
        self, place: int, label: Label, parts: Sequence[str], foot: Foot | None, deals: int
    ) -> None:
        super().__init__(f"{parts[0]}.{place}", label)
        self.value = None
        self._parts = {
            part: NumberField(
                f"{part}.{place}",
                say(f"club.list.{part}"),
                getattr(foot, part, None),
                *((-MOST_POINTS, MOST_POINTS) if part == "points" else (0, deals)),
            )
            for part in parts
        }

    @property
    def foot(self) -> Foot:
        return Foot(**{part: field.value for part, field in self._parts.items()})

    def fault(self) -> Label | None:
        wrong = next((field for field in self._parts.values() if field.fault()), None)
        return (
            say("club.tables.foot_part", part=wrong.label, fault=wrong.fault() or "")
            if wrong
            else None
        )

    def draw(self, ui: Ui, box: Box, push: Push) -> None:
        widths = [2 if part == "points" else 1 for part in self._parts]
        for field, cell in zip(self._parts.values(), box.columns(widths, 6), strict=True):
            field.draw(ui, cell, push)


def type_feet(desk: Desk, series: int, index: int) -> None:
    overview = desk.overview
    assert overview.evening
    state, parts = overview.lists[series][index], overview.evening.programme.tables.FOOT
    table, deals = state.table, state.sheet.terms.deals
    fields = [
        _FootField(place, reports.chair_name(overview, table, member), parts, foot, deals)
        for place, (member, foot) in enumerate(zip_longest(table.seats, table.feet))
    ]

    def done(values: dict[str, Any]) -> Text | None:
        return desk.hosted.do(lambda club: club.type_feet(series, index, [f.foot for f in fields]))

    title = say("club.list.sums" if len(parts) > 1 else "club.list.total")
    desk.ctx.push(FormDialog(title, fields, done, say("phone.club.save")))

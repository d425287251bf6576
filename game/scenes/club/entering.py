"""The organiser writes in a list: one deal of real cards, or the foot of a list on paper."""

import secrets
from typing import Any

from game.club import reports
from game.logic.club.entries import Writing, entries_of, form_for
from game.logic.club.form import Entry, asked
from game.logic.club.sheet import MOST_POINTS, Foot
from game.logic.text import Text, say
from game.scenes.club.desk import Desk
from game.ui.forms import ChoiceField, Field, FormDialog, NumberField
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
        if answers != self._entry:
            self._entry = answers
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


def type_feet(desk: Desk, series: int, index: int) -> None:
    overview = desk.overview
    assert overview.evening
    state, parts = overview.lists[series][index], overview.evening.programme.tables.FOOT
    table, fields = state.table, list[Field]()
    for place, member in enumerate(table.seats):
        for part in parts:
            label = say(
                "club.tables.foot_part",
                name=reports.chair_name(overview, table, member),
                part=say(f"club.list.{part}"),
            )
            low, high = (
                (-MOST_POINTS, MOST_POINTS) if part == "points" else (0, state.sheet.terms.deals)
            )
            value = getattr(table.feet[place], part) if table.feet else None
            fields.append(NumberField(f"{part}.{place}", label, value, low, high))

    def done(values: dict[str, Any]) -> Text | None:
        feet = [
            Foot(**{part: values[f"{part}.{place}"] for part in parts})
            for place in range(len(table.seats))
        ]
        return desk.hosted.do(lambda club: club.type_feet(series, index, feet))

    desk.ctx.push(FormDialog(say("club.tables.type_foot"), fields, done, say("phone.club.save")))

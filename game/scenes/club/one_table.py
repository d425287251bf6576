"""One table: its chairs, its way of playing, and its list."""

from functools import partial

from game.club import reports
from game.club.overview import ListState, Overview
from game.club.roster import alphabetical
from game.logic.club.evening import WAYS, Way
from game.logic.text import Text, say
from game.scenes.club import entering
from game.scenes.club.desk import Desk
from game.scenes.club.printing import Printer
from game.scenes.club.table_cards import status
from game.scenes.page import Page
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Do
from game.ui.dialog import Answer, Menu
from game.ui.lists import Column, ListDialog, Row, list_box
from game.ui.widgets import Ui
from game.words import numeral


class OneTableScene(Page):
    def __init__(self, desk: Desk, printer: Printer, series: int, index: int) -> None:
        super().__init__(desk.ctx)
        self._desk = desk
        self._printer = printer
        self._series, self._index = series, index

    @property
    def _state(self) -> ListState:
        return self._desk.overview.lists[self._series][self._index]

    @property
    def _started(self) -> bool:
        return self._series < len(self._desk.overview.sheets)

    @property
    def _is_latest(self) -> bool:
        """Chairs and ways change only in the latest series of an open evening."""
        return bool(self._desk.open_evening) and self._series == len(self._desk.overview.lists) - 1

    def heading(self) -> Label:
        return say("club.tables.heading", table=self._index + 1, series=self._series + 1)

    def tools(self, ui: Ui, bar: Box) -> Box:
        place, bar = bar.cut_right(52, 8)
        ui.button("more", place, None, self._open_menu, icon="menu")
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        overview, state = self._desk.overview, self._state
        left, right = box.cut_top(356, 10) if ui.portrait else box.cut_left(box.w * 0.48, 12)
        if self._is_latest:
            way, left = left.cut_top(48, 8)
            ui.choice(
                "way",
                way,
                [(w, say(f"club.way.{w}")) for w in WAYS],
                state.table.way,
                self._set_way,
                15,
            )
        self._draw_chairs(ui, left, overview, state)
        if step := self._step():
            place, right = right.cut_bottom(52, 8)
            ui.button(step[0], place, say(f"club.tables.{step[0]}"), step[1], "primary")
        words, alarm = status(overview, self._series, state)
        line, right = right.cut_top(48, 8)
        ui.panel(line)
        ui.text(
            state.fault or words,
            line.inset(12, 3),
            17,
            ui.theme.bad if alarm else None,
            True,
            wrap=True,
            elide=True,
        )
        corrected = {w.row for w in state.table.writings if w.correction and w.entry}
        rows = [
            Row(
                at,
                say(
                    "club.tables.row",
                    number=row.number,
                    line=reports.row_line(overview, state.table, row, at),
                ),
                icon="warning" if at in corrected else None,
            )
            for at, row in enumerate(state.sheet.rows)
        ]
        list_box(ui, "rows", right, rows[::-1], self._enter)

    def _draw_chairs(self, ui: Ui, box: Box, overview: Overview, state: ListState) -> None:
        assert overview.evening
        table = state.table
        rows: list[Row[int]] = [
            Row(
                place,
                reports.chair_name(overview, table, member),
                [numeral(state.sheet.feet[place].total) if state.rows else ""],
                "computer"
                if member is None
                else "offline"
                if member in state.missing
                else "book"
                if member == table.scorer and table.way == "cards"
                else "person",
            )
            for place, member in enumerate(table.sitters())
        ]
        if (
            self._is_latest
            and not state.begun
            and len(rows) < overview.evening.programme.tables.SIZES[1]
        ):
            rows.append(Row(len(rows), say("club.tables.add_chair"), icon="plus"))
        heading = say("club.tables.tap_chair") if self._is_latest and not state.done else ""
        list_box(ui, "chairs", box, rows, self._pick_sitter, [Column("", 64)], heading)

    def _step(self) -> tuple[str, Do] | None:
        state = self._state
        if not (self._desk.open_evening and self._started):
            return None
        if state.table.way == "paper":
            return "type_foot", partial(entering.type_feet, self._desk, self._series, self._index)
        if state.done:
            return None
        if state.table.way == "cards":
            return "enter", partial(self._enter, len(state.outcomes))
        go_on = partial(self._desk.act, lambda club: club.go_on(self._index))
        return ("go_on", go_on) if state.missing else None

    def _enter(self, row: int) -> None:
        if self._state.table.way == "cards" and self._desk.open_evening:
            self.push(entering.EntryDialog(self._desk, self._series, self._index, row))

    def _set_way(self, way: Way) -> None:
        change = partial(self._desk.act, lambda club: club.set_way(self._index, way))
        if way == "paper" != self._state.table.way and self._state.begun:
            self._desk.confirm(
                say("club.tables.paper_ask"),
                say("club.tables.paper_body"),
                say("club.way.paper"),
                change,
            )
        else:
            change()

    def _pick_sitter(self, place: int) -> None:
        overview, evening, table = self._desk.overview, self._desk.open_evening, self._state.table
        if not (evening and self._is_latest) or self._state.done:
            return

        def where(member: int) -> Text:
            chair = evening.series[-1].chair_of(member)
            return (
                say("club.table.number", number=chair[0] + 1)
                if chair
                else say("club.members.no_chair")
            )

        unseated = set(overview.unseated)
        order = sorted(
            evening.present, key=lambda m: (m not in unseated, alphabetical(overview.name(m)))
        )
        rows: list[Row[int | None]] = [
            Row(m, overview.name(m), [where(m)], "person") for m in order
        ]
        if place < len(table.seats):
            rows.insert(
                len(unseated), Row(None, reports.chair_name(overview, table, None), icon="computer")
            )

        def seat(member: int | None) -> None:
            self._desk.act(lambda club: club.seat(self._index, place, member))

        self.push(
            ListDialog(say("club.report.seat", number=place + 1), rows, seat, [Column("", 120)])
        )

    def _pick_scorer(self) -> None:
        def pick(member: int) -> None:
            self._desk.act(lambda club: club.set_scorer(self._index, member))

        table, name = self._state.table, self._desk.overview.name
        rows = [
            Row(m, name(m), selected=m == table.scorer) for m in table.sitters() if m is not None
        ]
        self.push(ListDialog(say("club.tables.scorer"), rows, pick))

    def _open_menu(self) -> None:
        desk, state = self._desk, self._state
        entries: list[tuple[str, Do]] = [
            ("print", partial(self._printer.ask_for_list, self._series, self._index))
        ]
        if lines := reports.corrections(desk.overview, state):
            body = "\n".join(map(self.ctx.words, lines))
            entries.append(
                ("corrections", partial(desk.tell, say("club.tables.corrections"), body))
            )
        if self._is_latest and state.table.way == "cards":
            entries.append(("scorer", self._pick_scorer))
        if self._is_latest and self._started:
            flip = partial(
                desk.act, lambda club: club.set_closed(self._index, not state.table.closed)
            )
            if state.table.closed:
                entries.append(("reopen", flip))
            elif not state.done:
                close = say("club.tables.close")
                entries.append(
                    (
                        "close",
                        partial(desk.confirm, close, say("club.tables.close_body"), close, flip),
                    )
                )
                if state.table.way == "screens":
                    entries.append(
                        ("go_on", partial(desk.act, lambda club: club.go_on(self._index)))
                    )
        answers = [Answer(name, say(f"club.tables.{name}"), action) for name, action in entries]
        self.push(Menu(self.heading(), answers))

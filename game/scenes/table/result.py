"""The result of a deal, with its score built up line by line."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from game.logic.result import Line, running_totals
from game.logic.text import say
from game.scenes.table.addon import Entry
from game.scenes.table.marks import card_row, portrait, score_colour, snug
from game.scenes.table.sheets import Sheet
from game.scenes.table.style import Meter
from game.table.requests import Ready, Rematch
from game.ui.box import Box
from game.ui.motion import clamp, ease_out
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import numeral, signed

if TYPE_CHECKING:
    from game.scenes.table.scene import TableScene

FIRST_LINE = 0.5
EACH_LINE = 0.4


class ResultSheet(Sheet):
    place = "result"

    def __init__(self, table: "TableScene", slides: bool) -> None:
        super().__init__(table, slides)
        assert self.view.result
        self.result = self.view.result
        self.sitters = table.board.sitters
        self.meter = table.board.style.meter(self.view)
        self._built = -FIRST_LINE / EACH_LINE
        """How many lines have come. One more stands for the score."""
        if not slides or table.ctx.settings.reduced_motion:
            self.skip()

    @property
    def _length(self) -> int:
        return len(self.result.lines) + 2

    def skip(self) -> None:
        self._built = self._length

    def update(self, dt: float) -> bool:
        super().update(dt)
        before = self._built
        self._built = min(before + dt * self.table.ctx.settings.speed / EACH_LINE, self._length)
        if before // 1 < self._built // 1 <= len(self.result.lines) and self._built >= 0:
            self.table.show.sound("count")
        return before < self._length

    def onward(self) -> Entry | None:
        room, state = self.table.state.room, self.table.state
        if room and room.stage == "over" and not room.practice:
            return Entry(say("table.final_standings"), self.go_on)
        if state.closed:
            return Entry(say("table.leave"), self.table.leave_table)
        key = (
            "again" if room and room.practice else "deal_again" if self.result.void else "next_deal"
        )
        return Entry(say(f"table.{key}"), self.go_on)

    def go_on(self) -> None:
        room = self.table.state.room
        if room and room.stage == "over" and not room.practice:
            self.table.open_standings()
        else:
            self.send(Rematch(self.number) if room and room.practice else Ready(self.number))

    def body(self, ui: Ui, box: Box) -> None:
        theme, plan, players = ui.theme, self.view.plan, len(self.sitters)
        top, box = box.cut_top(84 if ui.portrait else 54, 8)
        deal, top = top.cut_top(16)
        if self.table.board.numbered:
            number = say("table.deal_of", number=plan.number, of=plan.of)
            ui.text(number, deal, 13, theme.muted, bold=True, align="center")
        ui.text(self.result.headline, top, 27, theme.gold, align="center", wrap=True, display=True)
        if ui.portrait:
            side, working = box.cut_bottom(players * 44 + 112 * bool(self.result.exhibits), 10)
        elif self.result.lines or self.result.notes or self.notes():
            side, working = box.cut_right(box.w * 0.41, 18)
        else:
            side, working = box.centered(box.w * 0.5, box.h), box._replace(w=0)
        shown = min(side.h - players * 44, 150) if self.result.exhibits else 0
        cards, people = side.cut_bottom(shown)
        contract = self.view.contract
        if self.meter and contract and len(self.result.lines) * 30 + 160 < working.h:
            bar, working = working.cut_top(46, 8)
            sides = [self._names(side) for side in contract.sides]
            _draw_meter(ui, bar, self.meter, sides, ease_out(clamp((self._built + 0.5) / 2)))
        if working.w:
            self._draw_working(ui, working)
        self._draw_players(ui, people.cut_top(min(people.h, players * 58))[0])
        for exhibit, cell in zip(
            self.result.exhibits, cards.columns(len(self.result.exhibits), 8), strict=True
        ):
            label, row = cell.cut_top(24, 2)
            ui.text(exhibit.label, label, 14, theme.muted, bold=True, align="center")
            card_row(ui, exhibit.cards, row.inset(2))

    def _draw_working(self, ui: Ui, box: Box) -> None:
        theme, lines = ui.theme, self.result.lines
        notes = [(note, theme.text) for note in self.result.notes]
        notes += [(note, theme.gold_light) for note in self.notes()]
        heights = [ui.text_height(note, box.w - 30, 17) + 8 for note, _ in notes]
        foot = sum(heights) + (52 if lines else 0)
        pitch = clamp((box.h - foot) / max(len(lines), 1), 22, 38)
        with ui.scroll("working", box, pitch * len(lines) + foot) as rest:
            for number, (line, total) in enumerate(zip(lines, running_totals(lines), strict=True)):
                row, rest = rest.cut_top(pitch)
                if self._built > number:
                    _draw_line(ui, row, line, total, number, clamp((self._built - number) * 1.6))
            if lines:
                row, rest = rest.moved(0, 4).cut_top(42, 6)
                if self._built > len(lines):
                    self._draw_score(ui, row)
            for (note, colour), height in zip(notes, heights, strict=True):
                row, rest = rest.cut_top(height)
                if self._built > len(lines):
                    ui.text(note, row.inset(9, 0), 17, colour, wrap=True)

    def _draw_score(self, ui: Ui, box: Box) -> None:
        score = self.result.scores[self.result.subject]
        ui.plate(box, ui.theme.night, ui.theme.gold, radius=10)
        figure, label = box.inset(10, 0).cut_right(110)
        sides = self.view.contract.sides if self.view.contract else ()
        side = next((s for s in sides if self.result.subject in s), (self.result.subject,))
        alike = [seat for seat in side if self.result.scores[seat] == score]
        ui.text(self._names(alike), label, 19, bold=True, elide=True)
        ui.text(signed(score), figure, 28, score_colour(ui, score), align="right", display=True)

    def _names(self, seats: Iterable[int]) -> str:
        return " & ".join(self.sitters[seat].name for seat in seats)

    def _draw_players(self, ui: Ui, box: Box) -> None:
        theme, result = ui.theme, self.result
        counted = ease_out(clamp((self._built - len(result.lines)) / 2))
        before = self.table.totals_before()
        for seat, row in enumerate(box.rows(len(self.sitters), 4)):
            sitter, score = self.sitters[seat], result.scores[seat]
            edge = theme.gold if seat == self.view.seat else None
            ui.plate(row, theme.raised, edge, radius=row.h / 2)
            face, rest = row.inset(3).cut_left(row.h - 6, 8)
            mood = (
                "calm" if not any(result.scores) else "happy" if seat in result.winners else "sad"
            )
            portrait(
                ui,
                face,
                sitter.name,
                sitter.computer,
                mood if seat in self.view.plan.active else "calm",
            )
            rest = rest.cut_right(12)[1]
            if sitter.total is not None:
                right, rest = rest.cut_right(72, 4)
                start = before[self.view.plan.players[seat]]
                total = round(start + (sitter.total - start) * counted)
                label, figure = right.centered(right.w, 36).rows((14, 22))
                ui.text(say("table.total"), label, 11, theme.muted, align="right")
                ui.text(signed(total), figure, 19, theme.gold, bold=True, align="right")
            change, name = rest.cut_right(58, 4)
            ui.text(sitter.name, name, 18, bold=True, elide=True)
            if score and counted:
                ui.text(signed(score), change, 18, score_colour(ui, score), True, "right")


def _draw_meter(ui: Ui, box: Box, meter: Meter, sides: list[str], come: float) -> None:
    theme, taken = ui.theme, meter.taken * come
    left, rest = box.cut_left(52, 6)
    right, rest = rest.cut_right(52, 6)
    ui.text(str(round(taken)), left, 28, theme.gold, align="center", display=True)
    ui.text(str(round((meter.of - meter.taken) * come)), right, 28, align="center", display=True)
    label, bar, foot = rest.rows((17, 12, 17))
    unit = ui.text(meter.unit, label, 13, theme.muted, bold=True, align="center")
    room = unit.x - label.x - 8
    ui.text(sides[0], label.cut_left(room)[0], 13, theme.gold, elide=True)
    ui.text(sides[-1], label.cut_right(room)[0], 13, align="right", elide=True)
    ui.plate(bar, theme.raised, radius=6)
    ui.plate(bar._replace(w=round(bar.w * taken / meter.of / 4) * 4), theme.gold, radius=6)
    if meter.target is not None:
        x = bar.x + bar.w * meter.target / meter.of
        ui.line([(x, bar.y - 1), (x, bar.bottom + 2)], theme.text, 2)
        ui.text(
            str(meter.target),
            Box.around((x, foot.cy + 2), 30, foot.h),
            12,
            bold=True,
            align="center",
        )


def _draw_line(ui: Ui, box: Box, line: Line, total: int, number: int, come: float) -> None:
    theme, size = ui.theme, min(box.h * 0.7, 19)
    if number % 2 == 0:
        ui.plate(box, faded(theme.raised, 0.55), radius=7)
    right, rest = box.inset(10, 0).cut_right(56)
    step, reason = rest.cut_right(64, 6)
    snug(
        ui,
        line.reason,
        reason.moved(-10 * (1 - ease_out(come)), 0),
        size,
        theme.text,
        False,
        "left",
    )
    figure = numeral(line.number)
    sign = {"add": signed(line.number), "times": f"× {figure}", "becomes": "→"}[line.operation]
    if number:
        ui.text(sign, step, size, theme.muted, align="right")
    ui.text(numeral(total), right, size, theme.gold_light, bold=True, align="right")

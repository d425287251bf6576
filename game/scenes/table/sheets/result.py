"""The result of a deal, with its score built up line by line."""

from collections.abc import Callable

from game.logic.text import say
from game.present.model import Meter, ResultModel, WorkingLine
from game.scenes.context import Context
from game.scenes.table.board.frame_cache import FrameCache
from game.scenes.table.board.marks import card_row, portrait, score_colour, snug
from game.scenes.table.screen import TableScreen
from game.scenes.table.sheets.sheet import Sheet
from game.ui.box import Box
from game.ui.motion import clamp, ease_out
from game.ui.theme import faded
from game.ui.widgets import Ui
from game.words import numeral, signed

FIRST_LINE = 0.5
EACH_LINE = 0.4


class ResultSheet(Sheet):
    location = "result"

    def __init__(
        self,
        ctx: Context,
        screen: TableScreen,
        frames: FrameCache,
        model: ResultModel,
        slides: bool,
        on_line: Callable[[], None],
    ) -> None:
        super().__init__(ctx, screen, frames, model, slides)
        self._on_line = on_line
        self._built = -FIRST_LINE / EACH_LINE
        """How many lines have come. One more stands for the score."""
        if not slides or ctx.settings.reduced_motion:
            self.skip()

    @property
    def _length(self) -> int:
        return len(self.model.lines) + 2

    def skip(self) -> None:
        self._built = self._length

    def update(self, dt: float) -> bool:
        super().update(dt)
        before = self._built
        self._built = min(before + dt * self.ctx.settings.speed / EACH_LINE, self._length)
        if before // 1 < self._built // 1 <= len(self.model.lines) and self._built >= 0:
            self._on_line()
        return before < self._length

    def body(self, ui: Ui, box: Box) -> None:
        theme, players = ui.theme, len(self.model.scores)
        top, box = box.cut_top(84 if ui.portrait else 54, 8)
        deal, top = top.cut_top(16)
        if self.model.caption:
            ui.text(self.model.caption, deal, 13, theme.muted, bold=True, align="center")
        ui.text(self.model.headline, top, 27, theme.gold, align="center", wrap=True, display=True)
        if ui.portrait:
            side, working = box.cut_bottom(players * 44 + 112 * bool(self.model.exhibits), 10)
        elif self.model.lines or self.model.notes or self.notes():
            side, working = box.cut_right(box.w * 0.41, 18)
        else:
            side, working = box.centered(box.w * 0.5, box.h), box._replace(w=0)
        shown = min(side.h - players * 44, 150) if self.model.exhibits else 0
        cards, people = side.cut_bottom(shown)
        if self.model.meter and len(self.model.lines) * 30 + 160 < working.h:
            bar, working = working.cut_top(46, 8)
            _draw_meter(ui, bar, self.model.meter, ease_out(clamp((self._built + 0.5) / 2)))
        if working.w:
            self._draw_working(ui, working)
        self._draw_players(ui, people.cut_top(min(people.h, players * 58))[0])
        for exhibit, cell in zip(
            self.model.exhibits, cards.columns(len(self.model.exhibits), 8), strict=True
        ):
            label, row = cell.cut_top(24, 2)
            ui.text(exhibit.label, label, 14, theme.muted, bold=True, align="center")
            card_row(ui, exhibit.cards, row.inset(2))

    def _draw_working(self, ui: Ui, box: Box) -> None:
        theme, lines = ui.theme, self.model.lines
        notes = [(note, theme.text) for note in self.model.notes]
        notes += [(note, theme.gold_light) for note in self.notes()]
        heights = [ui.text_height(note, box.w - 30, 17) + 8 for note, _ in notes]
        foot = sum(heights) + (52 if lines else 0)
        pitch = clamp((box.h - foot) / max(len(lines), 1), 22, 38)
        with ui.scroll("working", box, pitch * len(lines) + foot) as rest:
            for number, line in enumerate(lines):
                row, rest = rest.cut_top(pitch)
                if self._built > number:
                    _draw_line(ui, row, line, number, clamp((self._built - number) * 1.6))
            if lines:
                row, rest = rest.moved(0, 4).cut_top(42, 6)
                if self._built > len(lines):
                    self._draw_score(ui, row)
            for (note, colour), height in zip(notes, heights, strict=True):
                row, rest = rest.cut_top(height)
                if self._built > len(lines):
                    ui.text(note, row.inset(9, 0), 17, colour, wrap=True)

    def _draw_score(self, ui: Ui, box: Box) -> None:
        score = self.model.score
        ui.plate(box, ui.theme.night, ui.theme.gold, radius=10)
        figure, label = box.inset(10, 0).cut_right(110)
        ui.text(self.model.scored_by, label, 19, bold=True, elide=True)
        ui.text(signed(score), figure, 28, score_colour(ui, score), align="right", display=True)

    def _draw_players(self, ui: Ui, box: Box) -> None:
        theme, result = ui.theme, self.model
        counted = ease_out(clamp((self._built - len(result.lines)) / 2))
        for scored, row in zip(result.scores, box.rows(len(result.scores), 4), strict=True):
            person, score = scored.person, scored.score
            ui.plate(row, theme.raised, theme.gold if scored.own else None, radius=row.h / 2)
            face, rest = row.inset(3).cut_left(row.h - 6, 8)
            portrait(ui, face, person.name, person.computer, scored.mood)
            rest = rest.cut_right(12)[1]
            if person.total is not None:
                right, rest = rest.cut_right(72, 4)
                total = round(scored.before + (person.total - scored.before) * counted)
                label, figure = right.centered(right.w, 36).rows((14, 22))
                ui.text(say("table.total"), label, 11, theme.muted, align="right")
                ui.text(signed(total), figure, 19, theme.gold, bold=True, align="right")
            change, name = rest.cut_right(58, 4)
            ui.text(person.name, name, 18, bold=True, elide=True)
            if score and counted:
                ui.text(signed(score), change, 18, score_colour(ui, score), True, "right")


def _draw_meter(ui: Ui, box: Box, meter: Meter, come: float) -> None:
    theme, taken = ui.theme, meter.taken * come
    left, rest = box.cut_left(52, 6)
    right, rest = rest.cut_right(52, 6)
    ui.text(str(round(taken)), left, 28, theme.gold, align="center", display=True)
    ui.text(str(round((meter.of - meter.taken) * come)), right, 28, align="center", display=True)
    label, bar, foot = rest.rows((17, 12, 17))
    unit = ui.text(meter.unit, label, 13, theme.muted, bold=True, align="center")
    room = unit.x - label.x - 8
    ui.text(meter.sides[0], label.cut_left(room)[0], 13, theme.gold, elide=True)
    ui.text(meter.sides[-1], label.cut_right(room)[0], 13, align="right", elide=True)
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


def _draw_line(ui: Ui, box: Box, line: WorkingLine, number: int, come: float) -> None:
    theme, size = ui.theme, min(box.h * 0.7, 19)
    if number % 2 == 0:
        ui.plate(box, faded(theme.raised, 0.55), radius=7)
    right, rest = box.inset(10, 0).cut_right(56)
    step, reason = rest.cut_right(64, 6)
    reason = reason.moved(-10 * (1 - ease_out(come)), 0)
    snug(ui, line.reason, reason, size, theme.text, False, "left")
    if line.step:
        ui.text(line.step, step, size, theme.muted, align="right")
    ui.text(numeral(line.total), right, size, theme.gold_light, bold=True, align="right")

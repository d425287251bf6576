"""The training screen: today's puzzle and the drills beside the rating."""

from datetime import date
from functools import partial

from game.ai.coach.skat.drills import FRESH_KINDS
from game.ai.coach.skat.rating import FEWEST, over_time, rating, replayed
from game.logic.drill import AREAS, RECENT, Area, Study
from game.logic.text import Text, say
from game.scenes.context import Context
from game.scenes.page import Page
from game.scenes.progress.drill import DailyScene, DrillScene, FreshDrillScene
from game.scenes.progress.rating import decimal, draw_course, with_margin
from game.scenes.studies import studies_of
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog
from game.ui.widgets import Ui

_GAP = 8
_POINTS = 40
"""In the chart, at most."""
_REREAD = 2.0
"""Seconds between two readings of the studies while more are coming in."""


class ProgressScene(Page):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.studies = studies_of(ctx)
        self.progress = self.studies.progress
        self.area: Area | None = None
        self._age = 0.0
        self._read()

    def enter(self) -> None:
        self.studies.look_again()

    def resume(self) -> None:
        self._read()

    def update(self, dt: float) -> bool:
        self._age += dt
        changed = self._state != (self.studies.version, self.studies.busy, date.today())
        if due := changed and self.on_top and (self._age > _REREAD or not self.studies.busy):
            self._read()
        return due

    def _read(self) -> None:
        self.today, self._age = date.today(), 0.0
        self._state = self.studies.version, self.studies.busy, self.today
        headers = sorted(self.ctx.saves.headers(), key=lambda header: header.started)
        self.rated: list[Study] = [
            study
            for header in headers
            if not header.assisted
            for study in self.progress.studies(header.id).values()
            if study
        ]
        self._ratings = {area: rating(self.rated, area) for area in (None, *AREAS)}
        self._courses = {area: over_time(self.rated, area, _POINTS) for area in (None, *AREAS)}
        self._streak = self.progress.streak(self.today)
        self._tried = self.progress.daily_result(self.today)
        self._unsolved = self.progress.unsolved

    def heading(self) -> Label:
        return say("title.progress")

    def tools(self, ui: Ui, bar: Box) -> Box:
        place, bar = bar.cut_right(56, _GAP)
        ui.button("about", place, None, self._explain, icon="info")
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        box = box.centered(box.w, 760 if ui.portrait else 560)
        drills, figures = box.rows((4, 6), 12) if ui.portrait else box.columns((5, 7), 12)
        self._draw_drills(ui, drills)
        self._draw_rating(ui, figures)

    def _draw_drills(self, ui: Ui, box: Box) -> None:
        ctx, progress = self.ctx, self.progress
        daily, mistakes, fresh = box.rows((5, 4, 9), _GAP)
        ui.button(
            "daily",
            daily,
            say("drills.kind.daily"),
            lambda: ctx.push(DailyScene(ctx, progress, self.today)),
            "primary" if self._tried is None else "plain",
            icon="check" if self._tried else "star",
            detail=self._about_daily(),
            size=22,
        )
        ui.button(
            "mistakes",
            mistakes,
            say("drills.kind.mistakes"),
            lambda: ctx.push(DrillScene(ctx, progress)),
            icon="refresh",
            detail=say(
                "progress.unsolved" if self._unsolved else "progress.all_solved",
                count=self._unsolved,
            ),
            enabled=self._unsolved > 0,
        )
        for kind, cell in zip(FRESH_KINDS, fresh.grid(2, 2, _GAP), strict=True):
            start = partial(ctx.push, FreshDrillScene(ctx, progress, kind))
            ui.button(kind, cell, say(f"drills.kind.{kind}"), start, size=17)

    def _about_daily(self) -> Text:
        current, best = self._streak
        if self._tried is False:
            return say("progress.tomorrow")
        if current:
            return say("progress.streak_and_best", count=current, best=best)
        return say("progress.one_try")

    def _draw_rating(self, ui: Ui, box: Box) -> None:
        theme = ui.theme
        ui.panel(box)
        top, box = box.inset(12, 10).cut_top(22, 6)
        ui.text(say("progress.rating"), top, 17, theme.gold, bold=True)
        tabs, box = box.cut_top(58, 8)
        for area, cell in zip((None, *AREAS), tabs.columns(4, 5), strict=True):
            found = self._ratings[area]
            ui.button(
                f"area.{area or 'all'}",
                cell,
                decimal(found.mean) if found else "–",
                partial(setattr, self, "area", area),
                detail=say(f"progress.area.{area or 'all'}"),
                selected=area == self.area,
                size=21,
            )
        foot, box = box.cut_bottom(54, 4)
        ui.text(" ".join(map(ui.say, self._remarks())), foot, 14, theme.muted, wrap=True)
        if course := self._courses[self.area]:
            draw_course(ui, box, course)
        else:
            needs = say(
                "progress.too_few" if self.area is None else "progress.too_few_here", count=FEWEST
            )
            ui.text(needs, box.inset(16, 0), 18, theme.muted, align="center", wrap=True)

    def _remarks(self) -> list[Text]:
        remarks = []
        if found := self._ratings[self.area]:
            count = sum(self.area in (None, *study.losses) for study in self.rated[-RECENT:])
            remarks.append(say("progress.summary", rating=with_margin(found), count=count))
        if self.studies.busy:
            remarks.append(say("progress.working"))
        elif self.area is None and (gap := replayed(self.rated)):
            remarks.append(say("progress.replayed", gap=with_margin(gap)))
        return remarks

    def _explain(self) -> None:
        ok = Answer("ok", say("ui.ok"), kind="primary")
        self.ctx.push(Dialog(say("progress.rating"), say("progress.about", count=RECENT), [ok]))

"""The saved sessions, and the deals of each."""

from datetime import datetime
from functools import partial

from game.logic.games import GAMES
from game.logic.result import Outcome, Standing
from game.logic.text import Text, say
from game.scenes import starting
from game.scenes.context import Context
from game.scenes.page import Page, draw_nothing_yet
from game.scenes.studies import can_be_studied
from game.scenes.terms_text import headline
from game.store.saves import Header, Save
from game.store.statistics import totals_by_deal
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.chart import draw_chart
from game.ui.controls import Control
from game.ui.dialog import Answer, Dialog
from game.ui.widgets import Ui
from game.words import signed


def date_of(header: Header) -> Text:
    try:
        at = datetime.fromtimestamp(header.started)
    except (OverflowError, OSError, ValueError):
        return say("history.no_date")
    month = say(f"history.month.{at.month}")
    return say("history.date", day=at.day, month=month, year=at.year, time=f"{at:%H:%M}")


class HistoryScene(Page):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._headers: list[Header] = []
        self._standings: dict[str, tuple[Standing, ...]] = {}

    def enter(self) -> None:
        self.resume()

    def resume(self) -> None:
        self._headers = self.ctx.saves.headers()

    def heading(self) -> Label:
        return say("title.history")

    def tools(self, ui: Ui, bar: Box) -> Box:
        if self.ctx.policy.files:
            cell, bar = bar.cut_right(56 if ui.portrait else 250, 8)
            label = None if ui.portrait else say("ui.files.open_record")
            ui.button("open", cell, label, self._open_file, icon="folder")
        return bar

    def _open_file(self) -> None:
        from game.scenes.review import open_records

        open_records(self.ctx)

    def body(self, ui: Ui, box: Box) -> None:
        if not self._headers:
            draw_nothing_yet(ui, box, "history", say("history.empty"))
        for index, row in ui.rows("sessions", box, len(self._headers), 104 if ui.portrait else 66):
            self._draw_session(ui, row, index)

    def _standings_of(self, header: Header) -> tuple[Standing, ...]:
        if header.id not in self._standings:
            outcomes = self.ctx.saves.outcomes(header.id)
            self._standings[header.id] = GAMES[header.terms.game].standings(header.terms, outcomes)
        return self._standings[header.id]

    def _draw_session(self, ui: Ui, box: Box, index: int) -> None:
        header, theme = self._headers[index], ui.theme
        standings = self._standings_of(header)
        state = ui.add(Control(f"session.{index}", box, partial(self._open, header), clicks=True))
        box = ui.face(box, state).inset(12, 8)
        arrow, box = box.cut_right(20, 6)
        ui.icon("next", arrow, theme.muted)
        about, scores = box.rows(2, 4) if ui.portrait else box.columns(2, 10)
        badge, about = about.cut_left(42, 10)
        place = next((s.place for s in standings if s.player == header.place), None)
        if header.finished and place:
            ui.picture(partial(art.medal, place), badge.centered(42, 42))
        else:
            ui.icon("eye" if header.finished else "pause", badge.centered(26, 26), theme.gold)
        top, foot = about.centered(about.w, 42).rows((23, 19))
        ui.text(headline(header.terms, ui.words), top, 18, bold=True)
        marks = {"history.unfinished": not header.finished, "title.lan": header.lan}
        notes = [ui.words(date_of(header)), *(ui.words(key) for key, on in marks.items() if on)]
        ui.text(" · ".join(notes), foot, 14, theme.muted)
        for standing, cell in zip(standings, scores.columns(len(standings), 6), strict=True):
            name, total = cell.centered(cell.w, 40).rows((17, 23))
            ink = theme.gold if standing.player == header.place else theme.text
            ui.text(
                header.names[standing.player], name, 13, theme.muted, align="center", elide=True
            )
            ui.text(signed(standing.total), total, 18, ink, bold=True, align="center")

    def _open(self, header: Header) -> None:
        if save := self.ctx.saves.read(header.id):
            self.ctx.push(SessionScene(self.ctx, save))
        else:
            self.resume()


class SessionScene(Page):
    """The chart of one session, and its deals, each of which opens in the review."""

    def __init__(self, ctx: Context, save: Save) -> None:
        super().__init__(ctx)
        self.save = save
        self._totals = totals_by_deal(save.header, save.outcomes)
        self._deals = [
            (index, deal.outcome)
            for index, deal in enumerate(save.deals)
            if deal.outcome and not deal.outcome.result.void
        ]

    def heading(self) -> Label:
        return say(f"game.{self.save.header.terms.game}.label")

    def tools(self, ui: Ui, bar: Box) -> Box:
        place, bar = bar.cut_right(56, 10)
        ui.button("delete", place, None, self._ask_to_delete, icon="trash")
        if self.ctx.policy.files and self._deals:
            place, bar = bar.cut_right(56 if ui.portrait else 170, 10)
            label = None if ui.portrait else say("history.export")
            ui.button("export", place, label, self._export, icon="export")
        if self._deals and can_be_studied(self.save.header) and not self.ctx.policy.kiosk:
            place, bar = bar.cut_right(56 if ui.portrait else 150, 10)
            label = None if ui.portrait else say("review.button")
            ui.button("costliest", place, label, self._show_costliest, icon="hint")
        return bar

    def _show_costliest(self) -> None:
        from game.scenes.progress import CostliestScene

        self.ctx.push(CostliestScene(self.ctx, self.save))

    def body(self, ui: Ui, box: Box) -> None:
        header = self.save.header
        ui.words = self.ctx.words_for(header.terms.game)
        side, box = box.cut_top(290, 12) if ui.portrait else box.cut_left(box.w * 0.47, 12)
        if starting.can_continue(self.ctx, header):
            place, side = side.cut_bottom(52, 10)
            resume = partial(starting.resume, self.ctx, header)
            ui.button("continue", place, say("title.continue"), resume, "primary", icon="play")
        ui.panel(side)
        top, side = side.inset(12).cut_top(20, 6)
        ui.text(date_of(header), top, 15, ui.theme.muted, bold=True)
        draw_chart(ui, side, header.names, self._totals)
        if not self._deals:
            draw_nothing_yet(ui, box, "cards", say("history.no_deals"))
        for number, row in ui.rows("deals", box, len(self._deals), 56):
            self._draw_deal(ui, row, *self._deals[number])

    def _draw_deal(self, ui: Ui, box: Box, index: int, outcome: Outcome) -> None:
        plan, result, theme = outcome.plan, outcome.result, ui.theme
        state = ui.add(Control(f"deal.{index}", box, partial(self._review, index), clicks=True))
        number, box = ui.face(box, state).inset(10, 6).cut_left(30, 8)
        ui.text(str(plan.number), number, 18, theme.muted, bold=True, align="center")
        arrow, box = box.cut_right(22, 8)
        if self.save.deals[index].log:
            ui.icon("search", arrow, theme.muted)
        score, box = box.cut_right(62, 8)
        seat = result.subject if result.declarer is None else result.declarer
        label = ui.words(result.label)
        if any(result.scores):
            top, foot = box.rows((24, 18))
            ui.text(label[:1].upper() + label[1:], top, 17, bold=True)
            ui.text(self.save.header.names[plan.players[seat]], foot, 14, theme.muted, elide=True)
            ink = theme.bad if result.scores[seat] < 0 else theme.good
            ui.text(signed(result.scores[seat]), score, 19, ink, bold=True, align="right")
        else:
            ui.text(label[:1].upper() + label[1:], box, 17, theme.muted, bold=True)

    def _review(self, index: int) -> None:
        from game.scenes.review import review_saved

        if self.save.deals[index].log:
            review_saved(self.ctx, self.save, index)
        else:
            self.ctx.toast(say("history.not_shown"))

    def _export(self) -> None:
        from game.scenes.review import export_saved

        export_saved(self.ctx, self.save)

    def _ask_to_delete(self) -> None:
        answers = [
            Answer("keep", say("history.keep"), kind="primary"),
            Answer("delete", say("history.delete"), self._delete, "danger", "trash"),
        ]
        self.ctx.push(Dialog(say("history.delete_title"), say("history.delete_body"), answers))

    def _delete(self) -> None:
        self.ctx.saves.delete(self.save.header.id)
        self.close()

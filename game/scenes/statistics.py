"""Each player's figures: games, win rate by contract, and the course of each session."""

from functools import partial

from game.logic.text import say
from game.scenes.context import Context
from game.scenes.history import date_of
from game.scenes.page import Page, draw_nothing_yet
from game.store.saves import Header
from game.store.statistics import Career, Rate, Statistics, Who, totals_by_deal
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.chart import draw_chart
from game.ui.dialog import Answer, Menu
from game.ui.widgets import Ui

_SESSIONS_A_FRAME = 20
_GAP = 10


class StatisticsScene(Page):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._statistics = Statistics(ctx.words)
        self._unread = ctx.saves.headers()[::-1]
        self._who: Who | None = None
        self._family = ""
        self._session = 0
        self._charted: tuple[Header, list[list[int]]] | None = None

    def enter(self) -> None:
        self.update(0)

    def update(self, dt: float) -> bool:
        """A long history is read a little at a time, the latest sessions first."""
        reading = bool(self._unread)
        for _ in range(min(len(self._unread), _SESSIONS_A_FRAME)):
            header = self._unread.pop()
            self._statistics.add(header, self.ctx.saves.outcomes(header.id))
        return reading

    def heading(self) -> Label:
        return say("title.statistics")

    def tools(self, ui: Ui, bar: Box) -> Box:
        if ui.portrait or not self._statistics.players:
            return bar
        place, bar = bar.cut_right(bar.w * 0.68, _GAP)
        self._draw_pickers(ui, place)
        return bar

    def _selection(self) -> tuple[Who, str]:
        who = self._who or self._statistics.players[0]
        families = self._statistics.careers[who]
        return who, self._family if self._family in families else next(iter(families))

    def body(self, ui: Ui, box: Box) -> None:
        if not self._statistics.players:
            draw_nothing_yet(ui, box, "chart", say("statistics.empty"))
            return
        if ui.portrait:
            top, box = box.cut_top(48, _GAP)
            self._draw_pickers(ui, top)
        who, family = self._selection()
        career = self._statistics.careers[who][family]
        top, box = box.cut_top(88, _GAP)
        self._draw_figures(ui, top, career)
        contracts, chart = box.rows(2, _GAP) if ui.portrait else box.columns((9, 11), _GAP)
        self._draw_contracts(ui, contracts, career)
        self._draw_session(ui, chart, career)

    def _draw_pickers(self, ui: Ui, box: Box) -> None:
        who, family = self._selection()
        left, right = box.columns((6, 5), _GAP)
        portrait = partial(art.portrait, who.name, computer=who.level is not None)
        ui.button("player", left, f"{self._name(who)}  ›", self._ask_who, icon=portrait, elide=True)
        families = sorted(self._statistics.careers[who])
        labels = [(name, say(f"game.{name}.label")) for name in families]
        ui.choice("family", right, labels, family, lambda name: self._show(who, name))

    def _name(self, who: Who) -> str:
        level = self.ctx.words(f"level.{who.level}.label")
        return f"{who.name} ({level})" if who.level else who.name

    def _ask_who(self) -> None:
        answers = [
            Answer(
                f"player.{index}",
                self._name(who),
                partial(self._show, who, self._family),
                "primary" if who == self._selection()[0] else "plain",
                "computer" if who.level else "person",
            )
            for index, who in enumerate(self._statistics.players)
        ]
        self.ctx.push(Menu(say("statistics.player"), answers))

    def _show(self, who: Who, family: str) -> None:
        self._who, self._family, self._session = who, family, 0

    def _draw_figures(self, ui: Ui, box: Box, career: Career) -> None:
        figures: dict[str, tuple[Label, Label]] = {
            "matches": (
                str(career.matches.played),
                say("statistics.won", count=career.matches.won),
            ),
            "deals": (str(career.deals), ""),
            "declared": (_percent(career.declared), _share(career.declared)),
            "defended": (_percent(career.defended), _share(career.defended)),
        }
        for (name, (figure, note)), cell in zip(figures.items(), box.columns(4, 8), strict=True):
            ui.panel(cell)
            top, middle, foot = cell.inset(6).rows((20, 36, 18))
            ui.text(say(f"statistics.{name}"), top, 15, bold=True, align="center")
            ui.text(figure, middle, 30, ui.theme.gold, align="center", display=True)
            ui.text(note, foot, 13, ui.theme.muted, align="center")

    def _draw_contracts(self, ui: Ui, box: Box, career: Career) -> None:
        theme = ui.theme
        ui.panel(box)
        top, box = box.inset(12).cut_top(22, 8)
        ui.text(say("statistics.by_contract"), top, 16, theme.gold, bold=True)
        rates = sorted(career.contracts.items(), key=lambda item: (-item[1].played, item[0]))
        if not rates:
            ui.text(say("statistics.no_contracts"), box, 16, theme.muted, align="center", wrap=True)
        words = self.ctx.words_for(career.sessions[0].terms.game)
        for index, row in ui.rows("contracts", box, len(rates), 32, 6):
            code, rate = rates[index]
            line, bar = row.cut_top(22, 2)
            percent, line = line.cut_right(54, 4)
            count, line = line.cut_right(64, 4)
            label = words(career.labels[code])
            ui.text(label[:1].upper() + label[1:], line, 16)
            ui.text(f"{rate.won} / {rate.played}", count, 14, theme.muted, align="right")
            ui.text(_percent(rate), percent, 16, bold=True, align="right")
            ui.plate(bar._replace(h=6), theme.hover, radius=3)
            ui.plate(bar._replace(h=6, w=bar.w * rate.won / rate.played), theme.gold, radius=3)

    def _draw_session(self, ui: Ui, box: Box, career: Career) -> None:
        header = career.sessions[self._session]
        if self._charted is None or self._charted[0] != header:
            self._charted = header, totals_by_deal(header, self.ctx.saves.outcomes(header.id))
        ui.panel(box)
        top, box = box.inset(10).cut_top(48, 6)
        for name, icon, way in (("earlier", "back", 1), ("later", "next", -1)):
            place, top = top.cut_left(48, 6) if way == 1 else top.cut_right(48, 6)
            there = self._session + way
            turn = partial(setattr, self, "_session", there)
            ui.button(name, place, None, turn, icon=icon, enabled=0 <= there < len(career.sessions))
        title, date = top.inset(0, 3).rows(2)
        ui.text(say("statistics.totals"), title, 16, ui.theme.gold, bold=True, align="center")
        ui.text(date_of(header), date, 14, ui.theme.muted, align="center")
        draw_chart(ui, box, header.names, self._charted[1])


def _percent(rate: Rate) -> Label:
    return "–" if rate.percent is None else say("ui.percent", number=rate.percent)


def _share(rate: Rate) -> Label:
    return say("statistics.share", won=rate.won, played=rate.played) if rate.played else ""

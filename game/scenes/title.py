"""The title screen, which lies at the bottom of the stack."""

from functools import partial

import pygame

from game.logic.text import Text, say
from game.scenes import presets, sections, starting
from game.scenes.context import Context, Screen
from game.scenes.history import HistoryScene
from game.scenes.naming import with_name
from game.scenes.settings import SettingsScene
from game.scenes.setup import SetupScene
from game.scenes.statistics import StatisticsScene
from game.scenes.terms_text import headline
from game.scenes.title_cards import Fan
from game.scenes.warming import Warming
from game.store.saves import Header
from game.store.tickets import Ticket, Tickets
from game.ui import art
from game.ui.box import Box, Point
from game.ui.canvas import Label
from game.ui.controls import Do
from game.ui.dialog import Answer, Menu
from game.ui.motion import Tween, lerp, overshoot
from game.ui.widgets import Ui
from game.words import LANGUAGES

LIVELY_SECONDS = 20
"""How long after the last input the cards keep moving."""
_WARM_UP_AFTER = 1.2
"""Starting the worker sooner would make the opening stutter."""
_GAP = 10

Link = tuple[str, str, Do]
"""A button's name, its icon and what it does. Its words are `title.<name>`."""


class TitleScene(Screen):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._fan = Fan(ctx.app.motion)
        self._fan_box = Box(0, 0, 0, 0)
        self._logo = Tween(ctx.app.motion)
        self._unfinished: list[Header] = []
        self._ticket: Ticket | None = None
        self._shown_for = 0.0
        self._warmed = False
        self._warming = Warming(ctx)

    def enter(self) -> None:
        self._fan.deal()
        self._logo.to(1, 0.6, overshoot)
        self.resume()

    def resume(self) -> None:
        self._unfinished = self.ctx.saves.headers(finished=False, limit=20)
        self._ticket = None if self.ctx.policy.kiosk else Tickets().latest()

    def update(self, dt: float) -> bool:
        if not self.on_top:
            return False
        self._shown_for += dt
        _, terms = presets.chosen(self.ctx.settings.setup, self.ctx.policy.games)
        if not self._warmed and self._shown_for > _WARM_UP_AFTER:
            self._warmed = True
            self.ctx.worker.warm_up(terms.game)
        moved = self._fan.update(lively=self.ctx.app.idle < LIVELY_SECONDS)
        return self._warming.update(terms.game) or moved

    def tapped(self, point: Point) -> None:
        if self._fan_box.contains(point):
            self.ctx.sound.play("flip")
            self._fan.turn_over()

    def draw(self, ui: Ui) -> None:
        ui.backdrop()
        box = ui.area.inset(14)
        box = box.centered(620 if ui.portrait else 1000, box.h)
        foot, box = box.cut_bottom(58 if ui.portrait else 48, 12)
        if ui.portrait:
            top, box = box.cut_top(48)
            self._draw_corners(ui, top)
            menu, stage = box.cut_bottom(self._menu_height(), 18)
        else:
            foot = self._draw_corners(ui, foot)
            menu, stage = box.cut_right(max(350, box.w * 0.41), 14)
        self._draw_stage(ui, stage)
        stretch = min(1.2, ui.area.h / 480)
        self._draw_menu(ui, menu.centered(menu.w, self._menu_height() * stretch))
        self._draw_records(ui, foot)

    def _draw_stage(self, ui: Ui, box: Box) -> None:
        width = min(box.w * 0.92, box.h * 1.04)
        top, rest = box.centered(box.w, width * 0.98).cut_top(width / 3.2)
        line, self._fan_box = rest.cut_top(26, 2)
        self._fan.draw(ui, self._fan_box)
        if ui.painting:
            y = lerp(-top.h, top.cy, self._logo.value)
            ui.image(art.logo(round(width * ui.scale)), (top.cx, y))
        ui.text(say("title.tagline"), line, 19, ui.theme.on_felt, align="center")

    def _saved(self) -> Header | None:
        return next((h for h in self._unfinished if starting.can_continue(self.ctx, h)), None)

    def _pairs(self) -> list[list[Link]]:
        ctx = self.ctx
        lan: list[Link] = [
            ("host", "network", partial(with_name, ctx, lambda: ctx.push(SetupScene(ctx, True)))),
            ("join", "people", partial(with_name, ctx, partial(starting.join, ctx))),
        ]
        if ctx.policy.files and not ctx.policy.kiosk:
            lan.append(("club", "crown", partial(sections.club, ctx)))
        solo: list[Link] = [
            ("learn", "book", partial(sections.learn, ctx)),
            ("challenge", "flag", partial(sections.challenge, ctx)),
        ]
        if not ctx.policy.kiosk:
            solo.insert(1, ("progress", "star", partial(sections.progress, ctx)))
        return [lan, solo] if ctx.policy.lan else [solo]

    def _heights(self) -> list[float]:
        return [
            *([74, 62] if self._saved() or self._ticket else [88]),
            62,
            *[60 if len(row) > 2 else 54 for row in self._pairs()],
        ]

    def _menu_height(self) -> float:
        return sum(height + _GAP for height in self._heights()) - _GAP

    def _draw_menu(self, ui: Ui, box: Box) -> None:
        ctx, saved = self.ctx, self._saved() or self._ticket
        rows = iter(box.rows(self._heights(), _GAP))
        if saved:
            self._draw_unfinished(ui, next(rows))
        _, terms = presets.chosen(ctx.settings.setup, ctx.policy.games)
        level = ctx.settings.setup.level
        ui.button(
            "play",
            next(rows),
            say("title.new_game" if saved else "title.play"),
            partial(starting.play, ctx, terms, level),
            "plain" if saved else "primary",
            icon="plus" if saved else "play",
            detail=self._warming.label(
                f"{headline(terms, ui.words)} · {ui.words(f'level.{level}.label')}"
            ),
            size=19 if saved else 32,
            key=None if saved else pygame.K_RETURN,
        )
        names = [presets.preset_text(name, "label") for name in presets.offered(ctx.policy.games)]
        ui.button(
            "setup",
            next(rows),
            say("title.setup"),
            lambda: ctx.push(SetupScene(ctx)),
            icon="cards",
            detail=", ".join(map(ui.say, names)),
            size=19,
        )
        for pair, row in zip(self._pairs(), rows, strict=True):
            for (name, icon, action), cell in zip(pair, row.columns(len(pair), _GAP), strict=True):
                label, stacked = say(f"title.{name}"), len(pair) > 2
                ui.button(
                    name,
                    cell,
                    label,
                    action,
                    icon=icon,
                    size=14 if stacked else 17,
                    stacked=stacked,
                )

    def _draw_unfinished(self, ui: Ui, box: Box) -> None:
        """A seat at another's table comes first, since people may be waiting there."""
        offers: list[tuple[str, Text, Label, Do]] = []
        if (ticket := self._ticket) and ticket.whereabouts:
            table = say("lan.table_of", name=ticket.whereabouts.host)
            rejoin = partial(starting.rejoin, self.ctx, ticket)
            offers.append(("rejoin", say("lobby.rejoin"), table, rejoin))
        if saved := self._saved():
            where = ui.words("title.lan") + " · " if saved.lan else ""
            about = where + headline(saved.terms, ui.words)
            offers.append(
                ("continue", say("title.continue"), about, partial(self._continue, saved))
            )
        alone = len(offers) == 1
        for index, cell in enumerate(box.columns(len(offers), _GAP)):
            name, label, detail, run = offers[index]
            ui.button(
                name,
                cell,
                label,
                run,
                "plain" if index else "primary",
                icon="play" if alone else None,
                detail=detail,
                size=26 if alone else 19,
                key=None if index else pygame.K_RETURN,
                elide=not alone,
            )

    def _continue(self, saved: Header) -> None:
        starting.resume(self.ctx, saved)
        self.resume()  # in case the save turned out to be damaged

    def _draw_corners(self, ui: Ui, box: Box) -> Box:
        """The language, the settings and the way out. Returns the room between them."""
        ctx = self.ctx
        place, box = box.cut_left(132, _GAP)
        language = LANGUAGES[ctx.settings.language]
        ui.button("language", place, language, self._ask_language, "quiet", icon="globe", size=16)
        if ctx.policy.can_quit and ctx.app.display.fullscreen:
            place, box = box.cut_right(56, _GAP)
            ui.button("quit", place, None, ctx.app.quit, "quiet", icon="close")
        place, box = box.cut_right(56, _GAP)
        ui.button(
            "settings", place, None, lambda: ctx.push(SettingsScene(ctx)), "quiet", icon="settings"
        )
        return box

    def _draw_records(self, ui: Ui, box: Box) -> None:
        ctx = self.ctx
        links: list[Link] = [
            ("high_scores", "trophy", partial(sections.high_scores, ctx)),
            ("statistics", "chart", lambda: ctx.push(StatisticsScene(ctx))),
            ("history", "history", lambda: ctx.push(HistoryScene(ctx))),
        ]
        cells = box.centered(260 * len(links), box.h).columns(len(links), _GAP)
        for (name, icon, action), cell in zip(links, cells, strict=True):
            ui.button(name, cell, say(f"title.{name}"), action, "quiet", icon=icon, size=16)

    def _ask_language(self) -> None:
        ctx = self.ctx
        answers = [
            Answer(f"language.{code}", name, partial(ctx.change, language=code))
            for code, name in LANGUAGES.items()
        ]
        at = list(LANGUAGES).index(ctx.settings.language)
        answers[at] = answers[at]._replace(kind="primary", icon="check")
        ctx.push(Menu(say("settings.language"), answers))

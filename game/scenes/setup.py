"""Set-up: a preset, its length and the computers' level, with the switches one level down."""

from functools import partial

import pygame
from msgspec.structs import replace

from game.ai.player import LEVELS, characters_of
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.logic.text import say
from game.scenes import presets, starting
from game.scenes.characters import CharactersScene
from game.scenes.context import Context
from game.scenes.page import Page
from game.scenes.terms_text import describe, particulars
from game.scenes.warming import Warming
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Control
from game.ui.widgets import Ui

_EMBLEMS = {
    "simple": ("HA",),
    "tournament": ("SJ", "CJ"),
    "pub": ("DT", "HK", "CA"),
    "historic": ("SK", "HQ"),
}
_OTHER_EMBLEM = ("S2", "C5", "DQ", "HA")
_MOST_ROUNDS = 30
_OPEN_END = 0
_GAP = 10


class _SetupPage(Page):
    """Every change goes straight into the settings."""

    @property
    def preset(self) -> str:
        return presets.chosen(self.ctx.settings.setup, self.ctx.policy.games)[0]

    @property
    def terms(self) -> Terms:
        return presets.chosen(self.ctx.settings.setup, self.ctx.policy.games)[1]

    def keep(self, terms: Terms) -> None:
        setup = self.ctx.settings.setup
        self.ctx.change(setup=replace(setup, terms=setup.terms | {self.preset: terms}))

    def amend(self, field: str, value: object) -> None:
        self.keep(replace(self.terms, **{field: value}))


class SetupScene(_SetupPage):
    def __init__(self, ctx: Context, hosting: bool = False) -> None:
        super().__init__(ctx)
        self.hosting = hosting
        self._warming = Warming(ctx)

    def update(self, dt: float) -> bool:
        return self.on_top and self._warming.update(self.terms.game)

    def heading(self) -> Label:
        return say("setup.host_title" if self.hosting else "setup.title")

    def body(self, ui: Ui, box: Box) -> None:
        foot, box = box.cut_bottom(58, 14)
        choices, box = box.cut_bottom(158 if ui.portrait else 74, _GAP)
        about, box = box.cut_bottom(78 if ui.portrait else 52, 12)
        names = presets.offered(self.ctx.policy.games)
        across = 2 if box.w < 600 else 3 if box.h > 340 else len(names)
        counts = [len(names[first : first + across]) for first in range(0, len(names), across)]
        rows = box.centered(320 * max(counts), 290 * len(counts)).rows(len(counts), _GAP)
        cells = [cell for n, row in zip(counts, rows, strict=True) for cell in row.columns(n, _GAP)]
        for name, cell in zip(names, cells, strict=True):
            self._draw_preset(ui, name, cell)
        self._draw_about(ui, about)
        self._draw_choices(ui, *(choices.rows(2, _GAP) if ui.portrait else choices.columns(2, 16)))
        self._draw_foot(ui, foot)

    def _draw_preset(self, ui: Ui, name: str, box: Box) -> None:
        chosen = name == self.preset
        state = ui.add(
            Control(f"preset.{name}", box, partial(self._set, "preset", name), clicks=True)
        )
        box = ui.face(box, state)
        if chosen:
            ui.plate(box, ui.theme.felt, ui.theme.gold, edge_width=3.5)
        caption, stage = box.inset(6).cut_bottom(28)
        label = ui.words(presets.preset_text(name, "label"))
        ui.text(label, caption, 19, bold=True, align="center")
        family = ui.words(f"game.{GAMES[presets.all_presets()[name].game].family}.label")
        if family != label:
            ui.text(family, stage.inset(5, 3), 13, ui.theme.on_felt, bold=True, valign="top")
        cards = _EMBLEMS.get(name, _OTHER_EMBLEM)
        look = self.ctx.look_for(presets.all_presets()[name].game)
        if name == "historic":
            look = art.Look("german", look.language, look.large_print, look.high_contrast)
        width = min(stage.h / 1.68, stage.w / 2, stage.w / (1.5 + len(cards) / 4))
        spread = ui.ease(f"spread.{name}", 1.0 if chosen else 0.7, 0.25)
        for index, card in enumerate(cards if ui.painting else ()):
            side = (index - (len(cards) - 1) / 2) * spread
            sprite = art.card_sprite(card, round(width * ui.scale), look, -9 * side)
            ui.image(sprite, (stage.cx + side * width * 0.34, stage.cy + side**2 * width * 0.03))
        if chosen:
            tick = Box(box.right - 31, box.y + 7, 24, 24)
            ui.plate(tick, ui.theme.gold, radius=12)
            ui.icon("check", tick.inset(4), ui.theme.ink)

    def _draw_about(self, ui: Ui, box: Box) -> None:
        terms, usual = self.terms, presets.tidied(presets.all_presets()[self.preset])
        about: Label = presets.preset_text(self.preset, "help")
        if terms != usual:
            same_rules = (terms.rules, terms.scoring) == ((), usual.scoring)
            about = say(f"game.{terms.game}.help") if same_rules else describe(terms, ui.words)
        ui.panel(box)
        ui.text(about, box.inset(14, 5), 17, align="center", wrap=True, elide=True)

    def _draw_choices(self, ui: Ui, left: Box, right: Box) -> None:
        terms, setup = self.terms, self.ctx.settings.setup
        game = GAMES[terms.game]
        lengths = [(n, str(n)) for n in sorted({*game.lengths(terms.rules), terms.deals})]
        lengths += [(_OPEN_END, "∞")] if game.open_ends else []
        deals = _OPEN_END if game.is_open_ended(terms) else terms.deals
        left = _captioned(ui, left, say("setup.length"))
        ui.choice("deals", left, lengths, deals, self._set_length, 19)
        right = _captioned(ui, right, self._warming.label(say("setup.level")))
        levels = [(level, say(f"level.{level}.label")) for level in LEVELS]
        ui.choice("level", right, levels, str(setup.level), partial(self._set, "level"))

    def _draw_foot(self, ui: Ui, box: Box) -> None:
        left, right = box.columns(2, _GAP if ui.portrait else 16)
        if characters_of(self.terms.game):
            left, middle = left.columns(2, _GAP)
            self._draw_characters(ui, middle)
        count = len(particulars(self.terms, ui.words))
        ui.button(
            "rules",
            left,
            say("setup.rules"),
            lambda: self.ctx.push(RulesScene(self.ctx)),
            icon=None if ui.portrait else "settings",
            detail=say("setup.rules_on", count=count) if count else None,
        )
        label = say("setup.open_table" if self.hosting else "setup.start")
        icon = "network" if self.hosting else "play"
        ui.button(
            "start", right, label, self._start, "primary", icon=icon, size=22, key=pygame.K_RETURN
        )

    def _draw_characters(self, ui: Ui, box: Box) -> None:
        scene = partial(CharactersScene, self.ctx, self.terms)
        label, icon = say("character.title"), None if ui.portrait else "people"
        ui.button("characters", box, label, lambda: self.ctx.push(scene()), icon=icon)

    def _set(self, field: str, value: str) -> None:
        self.ctx.change(setup=replace(self.ctx.settings.setup, **{field: value}))

    def _set_length(self, deals: int) -> None:
        terms, game = self.terms, GAMES[self.terms.game]
        if deals != _OPEN_END:
            rules = tuple(rule for rule in terms.rules if rule not in game.open_ends)
            self.keep(presets.tidied(replace(terms, deals=deals, rules=rules)))
        elif not game.is_open_ended(terms):
            self.keep(presets.switched(terms, game.open_ends[0], True))

    def _start(self) -> None:
        begin = starting.host if self.hosting else starting.play
        begin(self.ctx, self.terms, self.ctx.settings.setup.level)


class RulesScene(_SetupPage):
    """The scoring, the exact length, and the switches that apply."""

    def heading(self) -> Label:
        return say("setup.rules_of", preset=presets.preset_text(self.preset, "label"))

    def body(self, ui: Ui, box: Box) -> None:
        foot, box = box.cut_bottom(52, 12)
        terms, usual = self.terms, presets.tidied(presets.all_presets()[self.preset])
        game = GAMES[terms.game]
        columns = 1 if ui.portrait or len(game.switches) < 3 else 2
        if len(game.switches) < 3:
            about, box = box.centered(620, box.h).cut_top(56, _GAP)
            ui.text(say(f"game.{game.name}.help"), about, 18, align="center", wrap=True)
        heads = [self._draw_scoring] if len(game.scorings) > 1 else []
        if self._by_rounds(1) or self._by_rounds(-1) or game.is_open_ended(terms):
            heads.append(self._draw_length)
        switches = presets.switches_for(terms)
        head_height = -(-len(heads) // columns) * (74 + 14)
        rows = -(-len(switches) // columns)
        with ui.scroll("rules", box, head_height + rows * (80 + _GAP) - _GAP + 4) as content:
            top, rest = content.cut_top(head_height)
            cells = top.grid(columns, -(-len(heads) // columns), _GAP)
            for draw, cell in zip(heads, cells, strict=False):
                draw(ui, cell._replace(h=74))
            cells = rest._replace(h=rest.h - 4).grid(columns, rows, _GAP)
            for switch, cell in zip(switches, cells, strict=False):
                name = switch.name
                label, detail = say(f"switch.{name}.label"), say(f"switch.{name}.help")
                change = partial(self._switch, name)
                ui.switch(f"rule.{name}", cell, label, name in terms.rules, change, detail)
        left, right = foot.centered(560, foot.h).columns(2, _GAP)
        reset = partial(self.keep, usual)
        ui.button("reset", left, say("setup.reset"), reset, icon="refresh", enabled=terms != usual)
        ui.button("done", right, say("ui.done"), self.close, "primary", icon="check", default=False)

    def _draw_scoring(self, ui: Ui, box: Box) -> None:
        options = [(name, say(f"scoring.{name}.label")) for name in GAMES[self.terms.game].scorings]
        box = _captioned(ui, box, say("setup.scoring"))
        ui.choice("scoring", box, options, self.terms.scoring, self._set_scoring)

    def _draw_length(self, ui: Ui, box: Box) -> None:
        less, more = (
            partial(self.keep, terms) if (terms := self._by_rounds(way)) else None
            for way in (-1, 1)
        )
        box = _captioned(ui, box, say("setup.rounds"))
        ui.stepper("rounds", box, GAMES[self.terms.game].length_text(self.terms), less, more)

    def _by_rounds(self, way: int) -> Terms | None:
        """The terms with one round more or less, if the game allows that."""
        terms = self.terms
        game = GAMES[terms.game]
        seats = game.seats(terms.rules)
        other = replace(terms, deals=terms.deals + way * seats)
        fits = not (game.objection(other) or game.is_open_ended(terms))
        return other if fits and other.deals <= _MOST_ROUNDS * seats else None

    def _set_scoring(self, scoring: str) -> None:
        if objection := GAMES[self.terms.game].rules_objection(
            replace(self.terms, scoring=scoring)
        ):
            self.ctx.toast(objection, warning=True)
        else:
            self.amend("scoring", scoring)
            self.ctx.toast(say(f"scoring.{scoring}.help"))

    def _switch(self, rule: str, on: bool) -> None:
        self.keep(presets.switched(self.terms, rule, on))


def _captioned(ui: Ui, box: Box, caption: Label) -> Box:
    top, rest = box.cut_top(20, 3)
    ui.text(caption, top.inset(4, 0), 15, ui.theme.on_felt, bold=True)
    return rest

"""Setting up an evening: the game, its rules, the series, and the money."""

from typing import Any

import pygame
from msgspec.structs import asdict, replace

from game.ai.player import LEVELS
from game.club.club import Club
from game.logic.club.evening import MOST_SERIES, WAYS, Programme
from game.logic.club.money import CENT, Stakes
from game.logic.club.tables import club_games
from game.logic.games import GAMES
from game.logic.text import Text, say
from game.scenes.club.desk import Desk
from game.scenes.page import Page
from game.table.names import PIN_LENGTH
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.forms import ChoiceField, Field, Form, NumberField, SwitchField, TextField
from game.ui.widgets import Ui

_STAKES = {10: "1/10", 25: "1/4", 50: "1/2", **{n * CENT: str(n) for n in (1, 2, 3, 5, 10)}}
_MOST_CENTS = 999


class ProgrammeScene(Page):
    """Changes the open evening, or begins a new one like the last."""

    widest = 760.0

    def __init__(self, desk: Desk, pin: str | None = None) -> None:
        super().__init__(desk.ctx)
        self._desk = desk
        self._new = desk.open_evening is None
        last = desk.overview.evening
        self._programme = last.programme if last else Programme()
        self._form = self._form_for(self._programme, pin or (last.pin if last else ""))

    def heading(self) -> Label:
        return say("club.desk.new" if self._new else "club.desk.programme")

    def tools(self, ui: Ui, bar: Box) -> Box:
        place, bar = bar.cut_right(120 if ui.portrait else 200, 8)
        label = say("club.programme.open" if self._new else "ui.ok")
        ui.button("ok", place, label, self._done, "primary", key=pygame.K_RETURN, default=False)
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        now = {field.name: field.value for field in self._form.fields}
        if now["game"] != self._programme.game:
            usual = Programme.usual(now["game"])
            self._programme = replace(
                _read(now), rules=(), deals=usual.deals, deals_at_three=usual.deals_at_three
            )
            self._form = self._form_for(self._programme, now["pin"])
        ui.panel(box)
        self._form.draw(ui, box.inset(14, 10))

    def _form_for(self, programme: Programme, pin: str) -> Form:
        def label(name: str) -> Text:
            return say(f"club.programme.{name}")

        tables, stakes = programme.tables, programme.stakes
        length = programme.deals, programme.deals_at_three
        lengths = [(pair, _length(*pair)) for pair in dict.fromkeys((*tables.LENGTHS, length))]
        per_point = [(0, label("no_stake"))]
        per_point += [(n, say("club.programme.cents", amount=text)) for n, text in _STAKES.items()]
        fields: list[Field] = [
            ChoiceField(
                "game",
                say("club.entry.game"),
                programme.game,
                [(g, say(f"game.{g}.label")) for g in club_games()],
            ),
            ChoiceField(
                "series",
                label("series"),
                programme.series,
                [(n, str(n)) for n in range(1, MOST_SERIES + 1)],
            ),
            ChoiceField("length", label("length"), length, lengths),
            ChoiceField(
                "way", label("way"), programme.way, [(w, say(f"club.way.{w}")) for w in WAYS]
            ),
            SwitchField("duplicate", label("duplicate"), programme.duplicate),
            ChoiceField(
                "level",
                label("level"),
                programme.level,
                [(n, say(f"level.{n}.label")) for n in LEVELS],
            ),
            ChoiceField("per_point", label("stake"), stakes.per_point, per_point),
            SwitchField("on_totals", label("on_totals"), stakes.on_totals),
            NumberField("fee", label("fee"), stakes.fee, 0, _MOST_CENTS),
            NumberField("cheap_losses", label("cheap_losses"), stakes.cheap_losses, 0, 99),
            NumberField("later_fee", label("later_fee"), stakes.later_fee, 0, _MOST_CENTS),
            TextField("pin", label("pin"), pin, PIN_LENGTH, "pin"),
        ]
        fields += [
            SwitchField(
                f"rule.{switch.name}",
                say(f"switch.{switch.name}.label"),
                switch.name in programme.rules,
            )
            for switch in GAMES[programme.game].switches
            if switch.name not in tables.UNFIT_RULES
        ]
        return Form(fields, self.push)

    def _done(self) -> None:
        if (values := self._form.values()) is None:
            return
        programme, pin, desk = _read(values), values["pin"], self._desk

        def change(club: Club) -> Text | None:
            return club.set_programme(programme) or club.change(pin=pin)

        if not self._new:
            if desk.act(change):
                self.close()
        elif objection := programme.objection:
            desk.tell(say("club.desk.not_done"), objection)
        else:
            self.close()
            desk.hosted.stop_listening()
            if desk.act(lambda club: club.begin(programme, pin=pin)):
                desk.listen()


def _length(deals: int, at_three: int) -> Text:
    key = "club.programme.deals" if deals == at_three else "club.programme.deals_by_size"
    return say(key, deals=deals, at_three=at_three)


def _read(values: dict[str, Any]) -> Programme:
    rules = tuple(name[5:] for name, on in values.items() if name.startswith("rule.") and on)
    stakes = Stakes(
        **{name: values[name] or type(usual)() for name, usual in asdict(Stakes()).items()}
    )
    plain = {name: values[name] for name in ("series", "duplicate", "way", "level")}
    deals, at_three = values["length"]
    return Programme(
        values["game"], rules, deals=deals, deals_at_three=at_three, stakes=stakes, **plain
    )

"""The way in for the operator, and the operator's screen."""

import logging
import math
from collections.abc import Callable
from functools import partial

from game.logic.text import say
from game.scenes.context import Context
from game.scenes.high_scores.tables import HighScoresScene
from game.scenes.page import Page
from game.store import kiosk
from game.store.kiosk import Choices, KioskFileError
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.controls import Do
from game.ui.dialog import Answer, Dialog
from game.ui.keyboard import Entry
from game.ui.widgets import Ui
from game.words import LANGUAGES

FREE_TRIES = 3
LONGEST_WAIT = 600

_log = logging.getLogger(__name__)


class Gate:
    """Asks for the PIN. After a few wrong ones, each further try has a longer wait."""

    def __init__(self, ctx: Context, on_open: Do) -> None:
        self._ctx = ctx
        self._on_open = on_open
        self._wrong = 0
        self._wait = 0.0
        self._pad: Entry | None = None

    def update(self, dt: float) -> None:
        self._wait = max(0.0, self._wait - dt)

    def knock(self, pin: str) -> None:
        if self._wait:
            self._ctx.toast(say("cabinet.wait", count=math.ceil(self._wait)), warning=True)
        elif self._pad not in self._ctx.app.scenes:
            check = partial(self._check, pin)
            self._pad = Entry(
                say("cabinet.pin"), "", check, kiosk.PIN_LENGTH, "digits", secret=True
            )
            self._ctx.push(self._pad)

    def _check(self, pin: str, given: str) -> None:
        if given == pin:
            self._wrong = 0
            self._on_open()
        elif given:
            self._wrong += 1
            if self._wrong >= FREE_TRIES:
                self._wait = min(LONGEST_WAIT, 30 * (self._wrong - FREE_TRIES + 1))
            _log.warning("a wrong PIN was entered (%d in a row)", self._wrong)
            self._ctx.sound.play("illegal")
            self._ctx.toast(say("cabinet.wrong_pin"), warning=True)


class OperatorScene(Page):
    def __init__(self, ctx: Context, choices: Choices, adopt: Callable[[Choices], object]) -> None:
        super().__init__(ctx)
        self._choices = choices
        self._adopt = adopt

    def heading(self) -> Label:
        return say("cabinet.operator")

    def body(self, ui: Ui, box: Box) -> None:
        ctx = self.ctx
        actions, facts = box.cut_bottom(290, 14) if ui.portrait else box.cut_right(300, 14)
        self._draw_facts(ui, facts)
        scores, reread, leave, resume = actions.rows(4, 10)
        ui.button("scores", scores, say("cabinet.clear_scores"), self._edit_scores, icon="trophy")
        ui.button("reread", reread, say("cabinet.reread"), self._reread, icon="refresh")
        ui.button("exit", leave, say("cabinet.exit"), ctx.app.quit, "danger", icon="close")
        ui.button("resume", resume, say("cabinet.resume"), self.close, "primary", icon="lock")

    def _draw_facts(self, ui: Ui, box: Box) -> None:
        choices = self._choices
        facts: dict[str, Label] = {
            "games": ", ".join(ui.words(f"game.{game}.label") for game in choices.games),
            "language": LANGUAGES[choices.language],
            "idle": say("cabinet.seconds", count=choices.idle_seconds),
            "volume": f"{choices.volume} %",
            "lan": say("cabinet.on" if choices.lan else "cabinet.off"),
            "name": choices.name or "–",
            "file": str(kiosk.location()),
        }
        ui.panel(box)
        rows = box.inset(16, 10).rows((1.4, 1, 1, 1, 1, 1, 1.6))
        for (name, value), row in zip(facts.items(), rows, strict=True):
            label, rest = row.cut_left(130, 8)
            ui.text(say(f"cabinet.fact.{name}"), label, 16, ui.theme.muted)
            ui.text(
                value,
                rest,
                14 if name == "file" else 17,
                bold=name != "file",
                wrap=True,
                elide=True,
            )

    def _edit_scores(self) -> None:
        self.ctx.push(HighScoresScene(self.ctx, editing=True))

    def _reread(self) -> None:
        try:
            self._choices = kiosk.load()
        except KioskFileError as error:
            answers = [Answer("ok", say("scores.done"), kind="primary")]
            self.ctx.push(Dialog(say("cabinet.bad_file"), str(error), answers))
        else:
            self._adopt(self._choices)
            self.ctx.toast(say("cabinet.read"))

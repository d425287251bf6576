"""One drill after another: a question, the answer, and why."""

import logging
import secrets
from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial

import pygame

from game.ai.coach.decisions import is_same
from game.ai.coach.skat import drills
from game.logic.actions import Action, Give, Play
from game.logic.cards import Card, Cards, without
from game.logic.drill import Drill, Kind
from game.logic.text import say
from game.scenes.context import Context
from game.scenes.page import Page, draw_nothing_yet
from game.scenes.progress.position import Position
from game.scenes.table.board.marks import badge
from game.store.progress import Progress
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.widgets import Ui

GAME = "skat"
_MISTAKE_EVERY = 4
"""Among fresh drills, every so many is one that was missed before."""
_log = logging.getLogger(__name__)


class DrillScene(Page):
    """It shows the mistakes that are still unsolved. The others bring drills of their own."""

    def __init__(self, ctx: Context, progress: Progress) -> None:
        super().__init__(ctx)
        self.progress = progress
        self.position: Position | None = None
        self.given: Action | None = None
        self.asked = self.solved = 0
        self._chosen: Cards = ()
        self._job: Future[Drill] | None = None
        self._notice = "drills.dealing"

    def enter(self) -> None:
        self.ask_next()

    def leave(self) -> None:
        if self._job:
            self._job.cancel()

    def heading(self) -> Label:
        return say("drills.kind.mistakes")

    def ask_next(self) -> None:
        self._notice = "drills.none_left"
        self.show(self.progress.next_unsolved())

    def note(self, drill: Drill, right: bool) -> None:
        self.progress.answered(drill, right)

    def onward(self) -> tuple[Label, Callable[[], None]]:
        return say("drills.next"), self.ask_next

    def show(self, drill: Drill | None) -> None:
        self.position = Position(drill) if drill else None
        self.given, self._chosen = None, ()

    def wait_for(self, job: "Future[Drill]") -> None:
        self.show(None)
        self._job, self._notice = job, "drills.dealing"

    def update(self, dt: float) -> bool:
        if not (self._job and self._job.done()):
            return False
        job, self._job = self._job, None
        if error := job.exception():
            _log.error("no drill could be made: %s", error)
            self._notice = "review.failed"
        else:
            self.show(job.result())
        return True

    @property
    def is_right(self) -> bool:
        if self.position is None or self.given is None:
            return False
        prompt, answers = self.position.view.prompt, self.position.drill.answers
        return any(is_same(answer, self.given, prompt) for answer in answers) if prompt else False

    def tools(self, ui: Ui, bar: Box) -> Box:
        if self.asked:
            place, bar = bar.cut_right(70, 8)
            ui.text(f"{self.solved} / {self.asked}", place, 20, bold=True, align="right")
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        if self.position is None:
            icon = "check" if self._notice == "drills.none_left" else "cards"
            draw_nothing_yet(ui, box, icon, say(self._notice))
            return
        drill, game = self.position.drill, self.position.drill.log.terms.game
        ui.words, ui.look = self.position.words(self.ctx.words_for(game)), self.ctx.look_for(game)
        foot, box = box.cut_bottom(184 if ui.portrait else 104 if drill.options else 84, 8)
        right = self._right_cards(drill) if self.given else ()
        on_card = None if self.given or drill.options else self._pick
        self.position.draw(ui, box.centered(box.w, 520), self._chosen, right, on_card)
        ui.panel(
            foot, edge=(ui.theme.good if self.is_right else ui.theme.bad) if self.given else None
        )
        (self._draw_verdict if self.given else self._draw_question)(ui, foot.inset(12, 8), drill)

    def _draw_question(self, ui: Ui, box: Box, drill: Drill) -> None:
        if drill.options:
            across = 2 if ui.portrait else len(drill.options)
            lines = -(-len(drill.options) // across)
            row, box = box.cut_bottom(54 * lines - 6, 4)
            for (action, label), cell in zip(
                drill.options, row.grid(across, lines, 6), strict=False
            ):
                name = f"option.{getattr(action, 'code', '')}"
                ui.button(name, cell, label, partial(self._answer, action), size=20)
        elif drill.kind == "discard":
            place, box = self._cut_button(ui, box)
            lay_away = partial(self._answer, Give(self._chosen))
            ready = len(self._chosen) == 2
            ui.button("confirm", place, say("drills.confirm"), lay_away, "primary", enabled=ready)
        ui.text(drill.question, box, 20, bold=True, align="center", wrap=True)

    def _draw_verdict(self, ui: Ui, box: Box, drill: Drill) -> None:
        place, box = self._cut_button(ui, box)
        label, go_on = self.onward()
        ui.button("next", place, label, go_on, "primary", key=pygame.K_RETURN)
        mark, box = box.cut_left(34, 8)
        right = self.is_right
        badge(
            ui,
            "check" if right else "close",
            mark.center,
            ui.theme.good if right else ui.theme.bad,
            32,
        )
        why = ui.say(drill.explanation)
        verdict = ui.say(say("drills.right" if right else "drills.wrong"))
        ui.text(f"{verdict} {why[:1].upper()}{why[1:]}", box, 18, wrap=True)

    def _cut_button(self, ui: Ui, box: Box) -> tuple[Box, Box]:
        place, box = box.cut_bottom(52, 6) if ui.portrait else box.cut_right(150, 12)
        return place.centered(place.w, 56), box

    def _right_cards(self, drill: Drill) -> Cards:
        """A discard that is as good as the best is shown as it was made."""
        best = self.given if self.is_right else drill.answers[0]
        if isinstance(best, Give):
            return best.cards
        return tuple(answer.card for answer in drill.answers if isinstance(answer, Play))

    def _pick(self, card: Card) -> None:
        self.ctx.sound.play("flip")
        if self.position and self.position.drill.kind == "card":
            self._chosen = (card,)
            self._answer(Play(card))
        elif card in self._chosen:
            self._chosen = without(self._chosen, (card,))
        else:
            self._chosen = (*self._chosen[-1:], card)

    def _answer(self, action: Action) -> None:
        if self.position and not self.given:
            self.given = action
            self.asked, self.solved = self.asked + 1, self.solved + self.is_right
            self.ctx.sound.play("win" if self.is_right else "illegal")
            self.note(self.position.drill, self.is_right)


class FreshDrillScene(DrillScene):
    def __init__(
        self, ctx: Context, progress: Progress, kind: Kind, seed: int | None = None
    ) -> None:
        super().__init__(ctx, progress)
        self.kind = kind
        self._seed = secrets.randbelow(2**30) if seed is None else seed

    def heading(self) -> Label:
        again = self.position and self.position.drill.kind != self.kind
        return say("drills.kind.mistakes" if again else f"drills.kind.{self.kind}")

    def ask_next(self) -> None:
        due = self.asked % _MISTAKE_EVERY == _MISTAKE_EVERY - 1
        if due and (missed := self.progress.next_unsolved()):
            self.show(missed)
            return
        if self.kind == "discard":
            self.ctx.worker.warm_up(GAME)
        self.wait_for(self.ctx.worker.run(drills.fresh, self.kind, self._seed + self.asked))


class DailyScene(DrillScene):
    """Once the day's puzzle has been tried, it can be looked at again but changes nothing."""

    def __init__(self, ctx: Context, progress: Progress, day: date) -> None:
        super().__init__(ctx, progress)
        self.day = day

    def heading(self) -> Label:
        return say("drills.kind.daily")

    def tools(self, ui: Ui, bar: Box) -> Box:
        return bar

    def ask_next(self) -> None:
        self.wait_for(self.ctx.worker.run(drills.daily, self.day))

    def note(self, drill: Drill, right: bool) -> None:
        super().note(drill, right)
        first_try = self.progress.daily_result(self.day) is None
        self.progress.answered_daily(self.day, right)
        if first_try and right:
            self.ctx.toast(say("progress.streak", count=self.progress.streak(self.day).current))

    def onward(self) -> tuple[Label, Callable[[], None]]:
        return say("ui.done"), self.close

"""What makes a kiosk: it watches for idleness, and starts afresh for each visitor."""

import logging
from functools import partial

from msgspec import convert

from game.scenes.context import Context, Policy, Screen
from game.scenes.kiosk.back_room import Gate, OperatorScene
from game.scenes.kiosk.still_there import StillThereScene
from game.store.database import Database
from game.store.home import home
from game.store.kiosk import Choices, load
from game.store.saves import Saves
from game.store.settings import Settings
from game.table.requests import Leave
from game.ui import art
from game.ui.box import Box, Point
from game.ui.controls import Control
from game.ui.scene import Scene
from game.ui.widgets import Ui

TITLE_SECONDS = 25
"""An untouched title gives way to the attract mode after so long at most."""
HOLD_SECONDS = 3.0
CORNER = 72
KEPT_SESSIONS = 20
"""For a kiosk so busy that it is never idle."""

_log = logging.getLogger(__name__)


def install(ctx: Context, choices: Choices | None = None, language: str | None = None) -> "Cabinet":
    """Turn the window into a kiosk. `language` overrides the operator's file."""
    cabinet = Cabinet(ctx, choices or load(), language)
    ctx.app.layers.append(cabinet)
    return cabinet


class Cabinet(Screen):
    """A layer over all scenes."""

    def __init__(self, ctx: Context, choices: Choices, language: str | None) -> None:
        super().__init__(ctx)
        self._language = language
        self._gate = Gate(ctx, self._open)
        self._held = 0.0
        self._asking: Scene | None = None
        self._show: Scene | None = None
        self._back_room: Scene | None = None
        self._at_title = True
        # Visitors' games are thrown away, so they stay apart from the machine's own.
        self._visits = Database(home() / "visits")
        ctx.on_exit(self._visits.close)
        ctx.saves = Saves(self._visits)
        ctx.app.locked = True
        self.adopt(choices)
        self._forget_visitor()

    def adopt(self, choices: Choices) -> None:
        self.choices = choices
        self.ctx.policy = Policy(
            kiosk=True,
            games=choices.games,
            lan=choices.lan,
            files=False,
            can_quit=False,
            volume=choices.volume / 100,
        )

    def next_visitor(self) -> None:
        """End whatever is going on, and put everything back as the operator wants it."""
        for scene in self.ctx.app.scenes:
            if connection := getattr(scene, "connection", None):
                connection.send(Leave())
        self.ctx.home()
        self._forget_visitor()

    def attract(self, seed: int | None = None) -> None:
        from game.scenes.kiosk.attract import AttractScene

        self.ctx.app.idle = 0.0  # If the show fails, the title stays for a while.
        self.next_visitor()
        self._show = AttractScene(self.ctx, seed)
        self.ctx.push(self._show)

    def update(self, dt: float) -> bool:
        app = self.ctx.app
        for warning in self._visits.take_warnings():
            _log.warning("visitors' games are not being saved: %s", warning.key)
        self._gate.update(dt)
        self._watch_idleness()
        was_at_title, self._at_title = self._at_title, len(app.scenes) == 1
        if self._at_title and not was_at_title:
            self.ctx.saves.prune(KEPT_SESSIONS)
        holding = (app.attention.pressed or "").startswith("corner.")
        held, self._held = self._held, self._held + dt if holding else 0.0
        return held != self._held

    def draw(self, ui: Ui) -> None:
        if not self.choices.pin:
            return
        others = list(ui.controls)
        for side, x in (("left", 0.0), ("right", ui.area.w - CORNER)):
            corner = Box(x, 0, CORNER, CORNER)
            state = ui.control(
                f"corner.{side}",
                corner,
                partial(self.ctx.app.scene.tapped, corner.center),
                on_hold=lambda: self._gate.knock(self.choices.pin),
                hold_seconds=HOLD_SECONDS,
                hit=partial(_is_free, corner, others),
                loose=True,
                focusable=False,
            )
            if state.pressed and self._held > 1:
                part = (self._held - 1) / (HOLD_SECONDS - 1)
                ring = art.ring(round(60 * ui.scale), ui.theme.gold, round(5 * ui.scale), part)
                ui.image(ring, corner.center)

    def _watch_idleness(self) -> None:
        app, patience = self.ctx.app, self.choices.idle_seconds
        if app.scene is self._show or self._asking in app.scenes:
            return
        if len(app.scenes) == 1:
            if app.idle >= min(patience, TITLE_SECONDS):
                self.attract()
        elif app.idle >= patience and self._back_room in app.scenes:
            self.attract()  # Whoever answered a question here might not be the operator.
        elif app.idle >= patience:
            self._asking = StillThereScene(self.ctx, self.attract)
            self.ctx.push(self._asking)

    def _forget_visitor(self) -> None:
        language = self._language or self.choices.language
        self.ctx.reset(
            convert({"language": language, "name": self.choices.name, "volume": 1}, Settings)
        )
        self.ctx.saves.prune(0)
        self.ctx.app.scenes[0].resume()

    def _open(self) -> None:
        self.next_visitor()
        self._back_room = OperatorScene(self.ctx, self.choices, self._reread)
        self.ctx.push(self._back_room)

    def _reread(self, choices: Choices) -> None:
        self.adopt(choices)
        self._forget_visitor()


def _is_free(corner: Box, others: list[Control], point: Point) -> bool:
    """A button that lies in the corner keeps its taps."""
    return corner.contains(point) and not any(control.covers(point) for control in others)

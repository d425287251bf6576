"""What makes a kiosk: it watches for idleness, and starts afresh for each visitor."""

import logging
from functools import partial
from pathlib import Path

from msgspec import convert

from game.logic.text import say
from game.net.hosting import Hosted
from game.scenes.addon import Addon
from game.scenes.context import Context, Policy, Screen
from game.scenes.high_scores import HighScoreAddon
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.end import SessionAddon
from game.scenes.kiosk.first_game import FirstGameCoach
from game.scenes.kiosk.offer import Offer
from game.scenes.kiosk.operator import OperatorScene
from game.scenes.kiosk.pin import PinPrompt, choose_pin
from game.scenes.kiosk.still_there import StillThereScene
from game.scenes.kiosk.welcome import WelcomeScene
from game.scenes.lan import LobbyScene
from game.scenes.table import TableScene
from game.store.database import Database
from game.store.home import home
from game.store.kiosk import Choices, load
from game.store.saves import Saves
from game.store.settings import Settings
from game.table.names import NAMELESS
from game.table.requests import Leave
from game.table.room import Room
from game.ui import art
from game.ui.box import Box, Point
from game.ui.controls import Control
from game.ui.dialog import Answer, Dialog
from game.ui.scene import Scene
from game.ui.widgets import Ui

TITLE_SECONDS = 25
"""An untouched title gives way to the attract mode after so long at most."""
HOLD_SECONDS = 3.0
CORNER = 72
KEPT_SESSIONS = 20
"""For a kiosk so busy that it is never idle."""

_log = logging.getLogger(__name__)


def install(
    ctx: Context, choices: Choices | None = None, language: str | None = None
) -> "KioskMode":
    """Turn the window into a kiosk. `language` overrides the operator's file."""
    mode = KioskMode(ctx, choices or load(), language)
    ctx.app.layers.append(mode)
    return mode


class KioskMode(Screen):
    """A layer over all scenes."""

    def __init__(self, ctx: Context, choices: Choices, language: str | None) -> None:
        super().__init__(ctx)
        self._language = language
        self._pin = PinPrompt(ctx, self._open)
        self._held = 0.0
        self._asking: Scene | None = None
        self._attract: Scene | None = None
        self._operator: Scene | None = None
        self._at_title = True
        self._setting_up = False
        # Visitors' games are thrown away, so they stay apart from the machine's own.
        self._first_start = _make(home() / "visits")
        self._visits = Database(home() / "visits")
        ctx.on_exit(self._visits.close)
        ctx.saves = Saves(self._visits)
        self._guests_did: object = None
        self.offer = Offer(ctx, partial(FirstGameCoach, ctx), self.next_visitor)
        ctx.on_exit(self.offer.phones.close)
        self._usual_addons, ctx.table_addons = ctx.table_addons, self._table_addons
        ctx.app.locked = True
        self.adopt(choices)
        ctx.app.close_all()
        ctx.push(WelcomeScene(ctx, self.offer))
        self._forget_visitor()

    def adopt(self, choices: Choices) -> None:
        self.choices = choices
        self.offer.phones.name = choices.name or NAMELESS
        self.ctx.policy = Policy(
            kiosk=True,
            games=choices.games,
            lan=choices.lan,
            files=False,
            can_quit=False,
            volume=choices.volume / 100,
        )

    def offer_pin(self) -> None:
        """Only at the first start: later it would be a visitor who is asked."""
        first, self._first_start = self._first_start, False
        if self.choices.pin or not first:
            return
        choose = partial(choose_pin, self.ctx, self._set_first_pin)
        answers = [
            Answer("none", say("kiosk.first_start.none")),
            Answer("choose", say("kiosk.first_start.choose"), choose, "primary"),
        ]
        self._setting_up = True
        self.ctx.push(
            Dialog(say("kiosk.first_start.title"), say("kiosk.first_start.body"), answers)
        )

    def next_visitor(self) -> None:
        """End whatever is going on, and put everything back as the operator wants it."""
        for scene in self.ctx.app.scenes:
            if connection := getattr(scene, "connection", None):
                connection.send(Leave())
        self.ctx.home()
        self.ctx.app.toasts.queue.clear()
        self._forget_visitor()

    def attract(self, seed: int | None = None) -> None:
        self._setting_up = False
        self.ctx.app.idle = 0.0  # If it fails, the title stays for a while.
        self.next_visitor()
        self._attract = AttractScene(self.ctx, self.offer, seed)
        self.ctx.push(self._attract)

    def update(self, dt: float) -> bool:
        app = self.ctx.app
        for warning in self._visits.take_warnings():
            _log.warning("visitors' games are not being saved: %s", warning.key)
        self._pin.update(dt)
        self._watch_guests()
        self._watch_idleness()
        new_code = self.offer.phones.update(dt, self.offer.terms if self._is_free() else None)
        was_at_title, self._at_title = self._at_title, len(app.scenes) == 1
        self._setting_up &= not self._at_title
        if self._at_title and not was_at_title:
            self.ctx.saves.prune(KEPT_SESSIONS)
        holding = (app.attention.pressed or "").startswith("corner.")
        held, self._held = self._held, self._held + dt if holding else 0.0
        return new_code or held != self._held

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
                on_hold=lambda: self._pin.ask(self.choices.pin),
                hold_seconds=HOLD_SECONDS,
                hit=partial(_is_bare, corner, others),
                loose=True,
                focusable=False,
            )
            if state.pressed and self._held > 1:
                part = (self._held - 1) / (HOLD_SECONDS - 1)
                ring = art.ring(round(60 * ui.scale), ui.theme.gold, round(5 * ui.scale), part)
                ui.image(ring, corner.center)

    def _table_addons(self, ctx: Context) -> list[Addon]:
        others = [addon for addon in self._usual_addons(ctx) if type(addon) is not HighScoreAddon]
        return [*others, SessionAddon(ctx, self.offer)]

    def _is_free(self) -> bool:
        """Whether a guest who arrives may have the screen."""
        scenes = self.ctx.app.scenes
        return self.choices.lan and (len(scenes) == 1 or scenes[-1] is self._attract)

    def _hosted(self) -> tuple[Hosted, Room] | None:
        for scene in self.ctx.app.scenes:
            if isinstance(scene, LobbyScene | TableScene) and isinstance(scene.connection, Hosted):
                return (scene.connection, scene.state.room) if scene.state.room else None
        return None

    def _watch_guests(self) -> None:
        """Whatever a guest does, and a new guest, counts as a touch."""
        if table := self._hosted():
            hosted, room = table
            did = hosted.server.last_request, max(player.person or 0 for player in room.players)
            if did != self._guests_did:
                self._guests_did, self.ctx.app.idle = did, 0.0
                if self._asking:
                    self._asking.close()

    def _watch_idleness(self) -> None:
        app, patience = self.ctx.app, self.choices.idle_seconds
        if app.scene is self._attract or self._asking in app.scenes:
            return
        if len(app.scenes) == 1:
            if app.idle >= min(patience, TITLE_SECONDS):
                self.attract()
        elif app.idle >= patience and (self._setting_up or self._operator in app.scenes):
            self.attract()  # Whoever answered a question here might not be the operator.
        elif app.idle >= patience:
            self._asking = StillThereScene(self.ctx, self.attract)
            self.ctx.push(self._asking)
            if table := self._hosted():
                table[0].warn_phones(say("kiosk.touch_to_stay"))

    def _forget_visitor(self) -> None:
        language = self._language or self.choices.language
        self.ctx.reset(
            convert({"language": language, "name": self.choices.name, "volume": 1}, Settings)
        )
        self.ctx.saves.prune(0)
        self.offer.family = None

    def _open(self) -> OperatorScene:
        self.next_visitor()
        self._operator = OperatorScene(self.ctx, self.choices, self._reread)
        self.ctx.push(self._operator)
        return self._operator

    def _set_first_pin(self, pin: str) -> None:
        self._open().set_pin(pin)

    def _reread(self, choices: Choices) -> None:
        self.adopt(choices)
        self._forget_visitor()


def _make(folder: Path) -> bool:
    """False if it was there, and on a disk where each start would pass for the first."""
    try:
        folder.mkdir(parents=True)
    except OSError:
        return False
    return True


def _is_bare(corner: Box, others: list[Control], point: Point) -> bool:
    """A button that lies in the corner keeps its taps."""
    return corner.contains(point) and not any(control.covers(point) for control in others)

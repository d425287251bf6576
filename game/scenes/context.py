"""What every scene is given."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Any

from msgspec import convert
from msgspec.structs import replace

from game.ai.worker import Thinker
from game.logic.games import GAMES
from game.present import wording
from game.present.reader import Preferences
from game.scenes.addon import Addon
from game.store.database import Database
from game.store.saves import Saves
from game.store.settings import Settings, SettingsFile
from game.ui.app import App
from game.ui.art import Look
from game.ui.canvas import Label
from game.ui.scene import Scene
from game.ui.sound import Sounds
from game.words import Words


@dataclass(frozen=True)
class Policy:
    """What this machine offers. A kiosk's operator narrows it."""

    kiosk: bool = False
    """Visitors come and go: their settings are not stored."""
    games: tuple[str, ...] = field(default_factory=lambda: tuple(GAMES))
    lan: bool = True
    files: bool = True
    can_quit: bool = True
    volume: float = 1.0
    """It multiplies the player's own."""


class Context:
    def __init__(
        self,
        app: App,
        settings: Settings,
        settings_file: SettingsFile,
        database: Database,
        worker: Thinker,
        table_addons: Callable[["Context"], list[Addon]],
    ) -> None:
        self.app = app
        self.settings = settings
        self.settings_file = settings_file
        self.database = database
        self.saves = Saves(database)
        self.worker = worker
        self.table_addons = table_addons
        """What other screens add to every table. They open tables in turn, so it is passed in."""
        self.sound = Sounds()
        self._policy = Policy()
        self._exits = ExitStack()
        for close in (database.close, worker.close, self.sound.close):
            self.on_exit(close)
        app.on_click = lambda: self.sound.play("tap")
        app.layers.append(_Warnings(self))
        self._apply()

    @property
    def policy(self) -> Policy:
        return self._policy

    @policy.setter
    def policy(self, policy: Policy) -> None:
        self._policy = policy
        self._apply()

    @property
    def words(self) -> Words:
        """With French suit names. `words_for` knows the deck."""
        return self.app.words

    @property
    def look(self) -> Look:
        return self.app.look

    def look_for(self, game: str) -> Look:
        if self.look.deck == "german" and not wording.has_german_suits(game):
            return self._look("french")
        return self.look

    def words_for(self, game: str) -> Words:
        return wording.words_for(game, self.settings.language, self.settings.deck)

    @property
    def name(self) -> str:
        return self.settings.name or self.words("ui.default_name")

    def change(self, **changes: Any) -> None:
        """Change settings, and remember them."""
        self.reset(replace(self.settings, **changes))
        if not self.policy.kiosk:
            self.settings_file.save(changes)

    def reset(self, settings: Settings) -> None:
        """Use these settings without remembering them."""
        self.settings = settings
        self._apply()

    def push(self, scene: Scene) -> None:
        self.app.push(scene)

    def replace(self, scene: Scene) -> None:
        self.app.replace(scene)

    def home(self) -> None:
        """Close everything above the title."""
        self.app.home()

    def toast(self, label: Label, warning: bool = False) -> None:
        self.app.toasts.add(label, warning)

    def on_exit(self, close: Callable[[], object]) -> None:
        """These are called after the scenes have closed, the latest first."""
        self._exits.callback(close)

    def close(self) -> None:
        with self._exits:
            self.app.close_all()

    def _look(self, deck: str) -> Look:
        settings = self.settings
        if deck != "german":
            deck = "four" if settings.four_colours else "two"
        return Look(deck, settings.language, settings.large_print, settings.high_contrast)

    def _apply(self) -> None:
        app, settings = self.app, self.settings
        self.preferences = convert(settings, Preferences, from_attributes=True)
        app.words = Words(settings.language)
        app.look = self._look(settings.deck)
        app.motion.speed, app.motion.reduced = settings.speed, settings.reduced_motion
        self.sound.volume = settings.volume * self.policy.volume
        app.redraw()


class Screen(Scene):
    """A scene with the context."""

    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx


class _Warnings(Screen):
    """Shows what the stores have to report, whichever scene is up."""

    def update(self, dt: float) -> bool:
        file = self.ctx.settings_file
        for warning in (*self.ctx.database.take_warnings(), *file.warnings):
            self.ctx.toast(warning, warning=True)
        file.warnings.clear()
        return False

"""The operator's screen. Each change is written to `kiosk.toml` and takes effect at once."""

from collections.abc import Callable, Sequence
from functools import partial

from game.logic.games import GAMES
from game.logic.text import Text, say
from game.scenes.context import Context
from game.scenes.high_scores.tables import HighScoresScene, ask_to_clear
from game.scenes.kiosk.games_per_day import DAYS, draw_games_per_day
from game.scenes.kiosk.pin import choose_pin
from game.scenes.page import Page
from game.store import kiosk
from game.store.kiosk import Choices, KioskFileError
from game.store.kiosk_games import KioskGames
from game.table.names import NAME_LENGTH
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog, Menu
from game.ui.keyboard import TextDialog
from game.ui.lists import Column, ListDialog, Row
from game.ui.widgets import Ui
from game.words import LANGUAGES, numeral

_IDLE_SECONDS = (5, 15, 30, 45, 60, 90, 120, 180, 300, 600, 1200, 1800, 3600)
_VOLUMES = range(0, 101, 10)
_WIDE = (("language", "name"), ("idle_seconds", "volume"), ("lan", "pin"))
_UPRIGHT = (("language",), ("name",), ("idle_seconds", "volume"), ("lan",), ("pin",))
_CAPTION = 22
_GAP = 8


class OperatorScene(Page):
    def __init__(self, ctx: Context, choices: Choices, adopt: Callable[[Choices], object]) -> None:
        super().__init__(ctx)
        self._choices = choices
        self._adopt = adopt
        self._tab = "settings"
        self._games = KioskGames(ctx.database)
        self._days = self._games.days(DAYS)

    def heading(self) -> Label:
        return say("kiosk.operator")

    def tools(self, ui: Ui, bar: Box) -> Box:
        if ui.portrait:
            return bar
        tabs, bar = bar.cut_right(400, 10)
        self._draw_tabs(ui, tabs)
        return bar

    def body(self, ui: Ui, box: Box) -> None:
        if ui.portrait:
            tabs, box = box.cut_top(48, _GAP)
            self._draw_tabs(ui, tabs)
        foot, box = box.cut_bottom(104 if ui.portrait else 52, _GAP)
        ui.panel(box)
        if self._tab == "settings":
            self._draw_settings(ui, box.inset(12, 8))
        else:
            draw_games_per_day(ui, box.inset(14, 10), self._days)
        scores, reread, leave, resume = foot.grid(*((2, 2) if ui.portrait else (4, 1)), _GAP)
        button = partial(ui.button, size=16)
        button("scores", scores, say("kiosk.clear_scores"), self._edit_scores)
        button("reread", reread, say("kiosk.reread"), self._reread)
        button("exit", leave, say("kiosk.exit"), self.ctx.app.quit, "danger")
        button("resume", resume, say("kiosk.resume"), self.close, "primary")

    def _change(self, key: str, value: object) -> None:
        self._take(partial(kiosk.save, {key: value}), say("kiosk.not_saved"))

    def _draw_tabs(self, ui: Ui, box: Box) -> None:
        tabs = [(name, say(f"kiosk.tab.{name}")) for name in ("settings", "days")]
        ui.choice("tab", box, tabs, self._tab, partial(setattr, self, "_tab"))

    def _draw_settings(self, ui: Ui, box: Box) -> None:
        across, layout = (2, _UPRIGHT) if ui.portrait else (4, _WIDE)
        lines = -(-len(GAMES) // across)
        heights = [_CAPTION + 54 * lines - 6, *[_CAPTION + 48] * len(layout)]
        with ui.scroll("settings", box, sum(heights) + 6 * len(layout)) as content:
            games, *rows = content.rows(heights, 6)
            self._draw_games(ui, _captioned(ui, games, "games").grid(across, lines, 6))
            cells = [
                _captioned(ui, cell, key)
                for keys, row in zip(layout, rows, strict=True)
                for key, cell in zip(keys, row.columns(len(keys), 16), strict=True)
            ]
            self._draw_others(ui, cells)

    def _draw_games(self, ui: Ui, cells: Sequence[Box]) -> None:
        for game, cell in zip(GAMES, cells, strict=False):
            on, label = game in self._choices.games, say(f"game.{game}.label")
            toggle = partial(self._toggle_game, game)
            icon = "check" if on else None
            ui.button(f"game.{game}", cell, label, toggle, icon=icon, selected=on, size=16)

    def _draw_others(self, ui: Ui, cells: Sequence[Box]) -> None:
        choices, (language, name, idle, volume, lan, pin) = self._choices, cells
        languages = list(LANGUAGES.items())
        ui.choice(
            "language", language, languages, choices.language, partial(self._change, "language")
        )
        ui.field("name", name, choices.name, self._ask_name, say("ui.default_name"))
        seconds = say("kiosk.seconds", count=choices.idle_seconds)
        self._draw_stepper(ui, "idle_seconds", idle, seconds, _IDLE_SECONDS)
        self._draw_stepper(ui, "volume", volume, say("ui.percent", number=choices.volume), _VOLUMES)
        state = say("kiosk.on" if choices.lan else "kiosk.off")
        ui.switch("lan", lan, state, choices.lan, partial(self._change, "lan"))
        new, remove = pin.columns(2, 6)
        choose = partial(choose_pin, self.ctx, self.set_pin)
        ui.button("pin", new, say("kiosk.new_pin"), choose, size=16)
        label, has_pin = say("kiosk.remove_pin"), bool(choices.pin)
        ui.button("no_pin", remove, label, self._ask_to_remove_pin, enabled=has_pin, size=16)

    def _draw_stepper(self, ui: Ui, key: str, box: Box, label: Label, steps: Sequence[int]) -> None:
        now = getattr(self._choices, key)
        less = max((step for step in steps if step < now), default=None)
        more = min((step for step in steps if step > now), default=None)
        down, up = (None if to is None else partial(self._change, key, to) for to in (less, more))
        ui.stepper(key, box, label, down, up)

    def _toggle_game(self, game: str) -> None:
        offered = self._choices.games
        games = tuple(g for g in offered if g != game) if game in offered else (*offered, game)
        if games:
            self._change("games", games)
        else:
            self.ctx.toast(say("kiosk.one_game"))

    def _ask_name(self) -> None:
        rename = partial(self._change, "name")
        self.ctx.push(TextDialog(say("kiosk.key.name"), self._choices.name, rename, NAME_LENGTH))

    def set_pin(self, pin: str) -> None:
        self._change("pin", pin)
        if self._choices.pin == pin:
            answers = [Answer("done", say("ui.ok"), kind="primary")]
            self.ctx.push(Dialog(say("kiosk.pin_saved"), say("kiosk.way_in"), answers))

    def _ask_to_remove_pin(self) -> None:
        remove = Answer(
            "remove", say("kiosk.remove_pin"), partial(self._change, "pin", ""), "danger"
        )
        answers = [Answer("keep", say("ui.cancel"), kind="primary"), remove]
        self.ctx.push(Dialog(say("kiosk.remove_pin"), say("kiosk.without_pin"), answers))

    def _edit_scores(self) -> None:
        ctx = self.ctx
        all_time = partial(ctx.push, HighScoresScene(ctx, editing=True))
        answers = [Answer("all_time", say("title.high_scores"), all_time, icon="trophy")]
        if self._games.ranked_today():
            today = Answer("today", say("kiosk.best_today"), self._edit_today, icon="clock")
            ctx.push(Menu(say("kiosk.clear_scores"), [*answers, today]))
        else:
            all_time()

    def _edit_today(self) -> None:
        games = self._games
        scores = [score for terms in games.ranked_today() for score in games.today("real", terms)]
        rows = [Row(n, score.initials, [numeral(score.total)]) for n, score in enumerate(scores)]

        def ask(number: int) -> None:
            ask_to_clear(self.ctx, scores[number], partial(games.clear, scores[number].id))

        self.ctx.push(ListDialog(say("kiosk.clear_scores"), rows, ask, [Column("", 90)]))

    def _reread(self) -> None:
        if self._take(kiosk.load, say("kiosk.bad_file")):
            self.ctx.toast(say("kiosk.read", file=str(kiosk.location())))

    def _take(self, source: Callable[[], Choices], failure: Text) -> bool:
        try:
            self._choices = source()
        except KioskFileError as error:
            self.ctx.push(Dialog(failure, str(error), [Answer("ok", say("ui.ok"), kind="primary")]))
            return False
        self._adopt(self._choices)
        return True


def _captioned(ui: Ui, box: Box, key: str) -> Box:
    caption, rest = box.cut_top(_CAPTION)
    ui.text(say(f"kiosk.key.{key}"), caption.inset(2, 0), 15, ui.theme.muted)
    return rest

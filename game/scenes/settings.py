"""The settings. Each change takes effect at once and is remembered."""

from collections.abc import Callable, Sequence
from functools import partial

from game.logic.text import say
from game.scenes.context import Context
from game.scenes.page import Page
from game.table.names import NAME_LENGTH, plain
from game.ui import art
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.keyboard import TextDialog
from game.ui.motion import clamp
from game.ui.widgets import Ui
from game.words import LANGUAGES

Row = Callable[[Ui, Box], None]

_SPEEDS = {0.6: "slow", 1.0: "normal", 1.6: "fast", 2.5: "swift"}
_PREVIEW = ("CJ", "SQ", "HT", "DK")
_GAP = 8


def ask_name(ctx: Context) -> None:
    def rename(name: str) -> None:
        ctx.change(name=plain(name, NAME_LENGTH))

    ctx.push(TextDialog(say("settings.name"), ctx.settings.name, rename, NAME_LENGTH))


class SettingsScene(Page):
    widest = 860.0

    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self._tab = "general"

    def heading(self) -> Label:
        return say("settings.title")

    def tools(self, ui: Ui, bar: Box) -> Box:
        cell, bar = bar.cut_right(56 if ui.portrait else 200, 12)
        label = None if ui.portrait else say("about.title")
        ui.button("about", cell, label, self._about, "quiet", icon="info", size=16)
        return bar

    def _about(self) -> None:
        from game.scenes.about import AboutScene

        self.ctx.push(AboutScene(self.ctx))

    def body(self, ui: Ui, box: Box) -> None:
        tabs = {"general": self._general, "cards": self._cards, "play": self._play}
        top, box = box.cut_top(48, 12)
        labels = [(name, say(f"settings.tab.{name}")) for name in tabs]
        ui.choice("tab", top, labels, self._tab, partial(setattr, self, "_tab"), 18)
        if self._tab == "cards":
            preview, box = box.cut_top(170, 10) if ui.portrait else box.cut_right(box.w * 0.3, 12)
            self._draw_preview(ui, preview)
        rows = tabs[self._tab]()
        height = 90 if ui.portrait else clamp((box.h + _GAP) / len(rows) - _GAP, 60, 80)
        for index, cell in ui.rows(self._tab, box, len(rows), height, _GAP):
            rows[index](ui, cell)

    def _general(self) -> list[Row]:
        rows = [
            self._name,
            self._choice("language", list(LANGUAGES.items())),
            self._volume,
            self._switch("high_contrast"),
        ]
        return rows if self.ctx.policy.kiosk else [*rows, self._fullscreen]

    def _cards(self) -> list[Row]:
        decks = [(name, say(f"settings.deck.{name}")) for name in ("french", "german")]
        orders = ("trumps_left", "trumps_right", "suits")
        return [
            self._choice("deck", decks),
            self._switch("four_colours"),
            self._switch("large_print"),
            self._switch("count_points"),
            self._choice("sort_order", [(o, say(f"settings.sort_order.{o}")) for o in orders]),
        ]

    def _play(self) -> list[Row]:
        speeds = [(speed, say(f"settings.speed.{name}")) for speed, name in _SPEEDS.items()]
        return [
            self._choice("speed", speeds),
            self._trick_pause,
            self._switch("reduced_motion"),
            self._switch("confirm_card"),
            self._switch("play_forced"),
        ]

    def _set(self, name: str, value: object) -> None:
        self.ctx.change(**{name: value})

    def _choice(self, name: str, options: Sequence[tuple[object, Label]]) -> Row:
        def draw(ui: Ui, box: Box) -> None:
            current = getattr(self.ctx.settings, name)
            ui.choice(
                name, _labelled(ui, box, name), options, current, partial(self._set, name), 16
            )

        return draw

    def _switch(self, name: str) -> Row:
        def draw(ui: Ui, box: Box) -> None:
            label, about = say(f"settings.{name}"), say(f"settings.{name}.help")
            on = getattr(self.ctx.settings, name)
            ui.switch(name, box, label, on, partial(self._set, name), about)

        return draw

    def _name(self, ui: Ui, box: Box) -> None:
        ctx = self.ctx
        cell = _labelled(ui, box, "name")
        ui.field("name", cell, ctx.settings.name, partial(ask_name, ctx), say("ui.default_name"))

    def _fullscreen(self, ui: Ui, box: Box) -> None:
        display = self.ctx.app.display
        label, about = say("settings.fullscreen"), say("settings.fullscreen.help")
        ui.switch("fullscreen", box, label, display.fullscreen, display.set_fullscreen, about)

    def _volume(self, ui: Ui, box: Box) -> None:
        volume = self.ctx.settings.volume
        figure, track = _labelled(ui, box, "volume").cut_right(64, 4)
        ui.slider("volume", track, volume, self._set_volume)
        shown = say("ui.percent", number=round(volume * 100)) if volume else say("settings.off")
        ui.text(shown, figure.inset(4), 17, bold=True, align="right")

    def _set_volume(self, volume: float) -> None:
        self.ctx.change(volume=volume)
        self.ctx.sound.play("play")

    def _trick_pause(self, ui: Ui, box: Box) -> None:
        pause = self.ctx.settings.trick_pause
        figure, track = _labelled(ui, box, "trick_pause").cut_right(64, 4)
        ui.slider("trick_pause", track, pause, partial(self._set, "trick_pause"), 0.2, 4, 0.2)
        whole, tenths = divmod(round(pause * 10), 10)
        shown = say("settings.seconds", whole=whole, tenths=tenths)
        ui.text(shown, figure.inset(4), 17, bold=True, align="right")

    def _draw_preview(self, ui: Ui, box: Box) -> None:
        if not ui.painting:
            return
        cells = box.columns(4, _GAP) if ui.portrait else box.grid(2, 2, _GAP)
        for card, cell in zip(_PREVIEW, cells, strict=True):
            width = round(min(cell.w, cell.h * 5 / 7) * ui.scale)
            ui.image(art.card_sprite(card, width, ui.look), cell.center)


def _labelled(ui: Ui, box: Box, name: str) -> Box:
    """Draw a setting's row with its label, and return the box for its control."""
    ui.panel(box, radius=12)
    if ui.portrait:
        cell, caption = box.inset(7).cut_bottom(48, 2)
    else:
        caption, cell = box.centered(box.w - 14, 48).cut_left(box.w * 0.27, 8)
    ui.text(say(f"settings.{name}"), caption.inset(7, 0), 17, bold=True, wrap=True)
    return cell

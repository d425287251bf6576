"""What the result and the standings share: a sheet that slides over the table, and its buttons."""

from functools import partial

from game.logic.text import Text, say
from game.present.model import Button, ResultModel, TableModel
from game.scenes.addon import AddonButton, Location
from game.scenes.context import Context
from game.scenes.table.board.board import draw_felt
from game.scenes.table.board.frame_cache import FrameCache
from game.scenes.table.screen import TableScreen
from game.ui import art
from game.ui.box import Box
from game.ui.controls import held_control
from game.ui.dialog import Answer, Menu
from game.ui.motion import Tween
from game.ui.widgets import Ui

BUTTON = 52
GAP = 8
CORNER = 20


class Sheet:
    location: Location

    def __init__(
        self,
        ctx: Context,
        screen: TableScreen,
        frames: FrameCache,
        model: ResultModel,
        slides: bool,
    ) -> None:
        self.ctx = ctx
        self.screen = screen
        self.model = model
        self.age = 0.0
        self._frames = frames
        self._risen = Tween(ctx.app.motion, float(not slides)).to(1, 0.4)

    def show(self, table: TableModel) -> None:
        """It keeps what it has when the table has already gone on."""
        self.model = (table.result if self.location == "result" else table.standings) or self.model

    @property
    def covers_table(self) -> bool:
        return not self._risen.moving

    def update(self, dt: float) -> bool:
        self.age += dt
        return False

    def skip(self) -> None:
        """Show at once what is still being built up."""

    def go_on(self) -> None:
        self.screen.press(self.model.onward)

    def body(self, ui: Ui, box: Box) -> None:
        raise NotImplementedError

    def draw(self, ui: Ui) -> None:
        ui.forget()
        box = ui.area.inset(8).centered(1060, 1060).moved(0, ui.area.h * (1 - self._risen.value))

        def paint() -> None:
            if self.covers_table:
                draw_felt(ui)
            _draw_paper(ui, box)

        if self.covers_table:
            with self._frames.keeping(ui):
                self._frames.draw(ui, "sheet", paint)
        else:
            paint()
        body = box.inset(14, 12)
        if not self.screen.watch_only:
            foot, body = body.cut_bottom(2 * BUTTON + GAP if ui.portrait else BUTTON, 10)
            self._draw_buttons(ui, foot)
        self.body(ui, body)

    def notes(self) -> list[Text]:
        """What add-ons have to say, and who is being waited for."""
        return [*self.screen.notes(self.location), *self.model.waiting]

    def _draw_buttons(self, ui: Ui, box: Box) -> None:
        screen, extras = self.screen, self.screen.buttons(self.location)
        chosen = next((extra for extra in extras if extra.primary), None)
        name, main = ("next", chosen) if chosen else self._named(self.model.onward)
        last, rest = box.cut_bottom(BUTTON, GAP) if ui.portrait else box.cut_right(210, 16)
        enabled = bool(chosen) or self.model.onward.enabled
        ui.button(name, last, main.label, main.run, "primary", enabled=enabled, size=20)
        menu, rest = rest.cut_left(BUTTON, GAP)
        ui.button("menu", menu, None, screen.open_menu, icon="menu")
        for extra in extras:
            if extra.held:
                cell, rest = rest.cut_left(BUTTON, GAP)
                cell = ui.face(cell, ui.add(held_control(extra.held, cell, extra.run)))
                ui.icon(extra.icon or "star", cell.centered(26, 26))
        extras = [extra for extra in extras if not extra.held]
        others = list(map(self._named, self.model.buttons))
        others += [(f"entry.{n}", extra) for n, extra in enumerate(extras) if not extra.primary]
        room = max(int((rest.w + GAP) // 118), 1)
        if len(others) > room:
            answers = [Answer(name, b.label, b.run, icon=b.icon) for name, b in others[room - 1 :]]
            more = partial(self.ctx.push, Menu(say("table.more"), answers))
            others = [*others[: room - 1], ("more", AddonButton(say("table.more"), more))]
        row = rest if ui.portrait else rest.cut_left(min(rest.w, 170 * len(others)))[0]
        for (name, button), cell in zip(others, row.columns(len(others), GAP), strict=True):
            ui.button(name, cell, button.label, button.run, size=16)

    def _named(self, button: Button) -> tuple[str, AddonButton]:
        return button.name, AddonButton(button.label, partial(self.screen.press, button))


def _draw_paper(ui: Ui, box: Box) -> None:
    """In bands, since one picture of nearly the whole screen is slow to make and to blend."""
    rect, band, theme = ui.px(box), round(CORNER * ui.scale) + 1, ui.theme
    edge = max(1, round(2 * ui.scale))
    short = art.panel((rect.w, 3 * band), theme.panel, band - 1, theme.gold, edge)
    foot = rect.bottom - band
    ui.surface.blit(short, rect.topleft, (0, 0, rect.w, band))
    for y in range(rect.y + band, foot, band):
        ui.surface.blit(short, (rect.x, y), (0, band, rect.w, min(band, foot - y)))
    ui.surface.blit(short, (rect.x, foot), (0, 2 * band, rect.w, band))

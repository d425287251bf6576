"""The games with their worth, one to a tile, and the button that names the chosen one."""

from functools import partial

from game.present.model import Choice, GamePicker, Pick
from game.scenes.table.board.geometry import BAR, Layout
from game.scenes.table.board.marks import alarm, emblem, halo
from game.scenes.table.controls.turn import Turn
from game.ui.box import Box
from game.ui.widgets import Ui

GAP = 6


class GamesControl:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self.tab = self.model.tabs[0].key if self.model.tabs else ""
        self.tile: str | None = None
        self._followed: Pick | None = None

    @property
    def model(self) -> GamePicker:
        """It follows the cards that are picked for a packet."""
        chooser = self.turn.model.chooser
        assert isinstance(chooser, GamePicker)
        return chooser

    def draw(self, ui: Ui, layout: Layout) -> None:
        self._follow_advice()
        tabs, tiles = self.model.tabs, self.model.tiles
        rows, foot = (2, 104) if layout.portrait else (1, 54)
        height = 16 + bool(tabs) * (BAR + GAP) + rows * (94 + GAP) + foot
        box = choice_panel(ui, layout, self.turn, height)
        bottom, rest = box.inset(8).cut_bottom(foot if box.h >= height else min(foot, 96), GAP)
        if tabs:
            top, rest = rest.cut_top(BAR, GAP)
            options = [(tab.key, tab.label) for tab in tabs]
            ui.choice("variant", top, options, self.tab, self._open_tab, size=16)
        cells = rest.grid(-(-len(tiles) // rows), rows, GAP)
        for tile, cell in zip(tiles, cells, strict=False):
            self._draw_tile(ui, cell, tile, first=tile is tiles[0] and not self.turn.picked)
        self._draw_foot(ui, bottom, layout.portrait)

    def _draw_tile(self, ui: Ui, box: Box, tile: Choice, first: bool) -> None:
        pick, theme = self.model.pick(self.tab, tile.key), ui.theme
        usable = pick is not None and pick.confirm.enabled
        chosen, choose = usable and tile.key == self.tile, partial(self._choose, tile.key)
        state = ui.control(f"game.{tile.key}", box, choose, enabled=bool(pick), default=first)
        inner = ui.face(box, state, enabled=usable, selected=chosen).inset(4)
        ink = theme.ink if chosen else theme.text if usable else theme.faint
        spare = min(max(inner.h - 92, 0), 36)
        sign, name, worth = inner.centered(inner.w, 92 + spare).rows((30 + spare, 24, 38))
        side = min(sign.h - 4, 24 + spare * 0.7)
        if tile.emblem:
            ui.picture(emblem(ui, tile.emblem, on_dark=not chosen), sign.centered(side, side))
        too_long = ui.text_width(tile.label, 12, True) > name.w
        label = tile.short_label if tile.short_label and too_long else tile.label
        ui.text(label, name, 17, ink, bold=True, align="center")
        if pick is None:
            return
        if pick.confirm.detail:
            soft = theme.gold_light if usable and not chosen else ink
            lines = ui.say(pick.confirm.detail).replace(", ", "\n")
            ui.text(lines, worth, 15, soft, True, "center", wrap=True)
        if pick.confirm.warning:
            alarm(ui, (box.x + 14, box.y + 14))
        if self.turn.advises(pick.confirm):
            halo(ui, box)

    def _draw_foot(self, ui: Ui, box: Box, portrait: bool) -> None:
        pick, theme = self.model.pick(self.tab, self.tile), ui.theme
        button, words = box.cut_bottom(52, 4) if portrait else box.cut_right(box.w * 0.36, 12)
        caution = bool(pick and (pick.confirm.barred or pick.confirm.warning))
        remark = pick.remark if pick and pick.remark else self.model.help
        colour = theme.warn if caution else theme.muted
        ui.text(remark, words.inset(4, 0), 15, colour, caution, "center", wrap=True)
        label = pick.confirm.label if pick else self.model.unpicked
        ready = pick is not None and pick.confirm.enabled
        if packet := self.turn.model.packet:
            missing = self.turn.picked.count(None)
            label = label if ready and not missing else packet.labels[-1 - missing]
            send = partial(self.turn.send_packet, pick.confirm.order if pick and ready else None)
            ui.button("send", button, label, send, "primary", enabled=not missing, on_refused=send)
            return
        ui.button("declare", button, label, self._declare, "primary", enabled=ready, default=False)

    def _follow_advice(self) -> None:
        advised = next((p for p in self.model.picks if self.turn.advises(p.confirm)), None)
        if advised and advised != self._followed:
            self.tab = advised.tab
        self._followed = advised

    def _open_tab(self, tab: str) -> None:
        self.tab = tab

    def _choose(self, tile: str) -> None:
        self.tile = tile
        if pick := self.model.pick(self.tab, tile):
            self.turn.held = pick.hand
        self.turn.ctx.sound.play("select")
        self.turn.ctx.app.scene.memory.focus = "send" if self.turn.picked else "declare"

    def _declare(self) -> None:
        if pick := self.model.pick(self.tab, self.tile):
            self.turn.press(pick.confirm, warned=True)


def choice_panel(ui: Ui, layout: Layout, turn: Turn, height: float) -> Box:
    """Draw a panel above the hand, clear of a coach's note, and return its box."""
    sheet = layout.sheet
    if turn.advice.note:
        cut = sheet.cut_top if layout.portrait else sheet.cut_left
        sheet = cut(layout.note.bottom - sheet.y if layout.portrait else layout.note.w, 6)[1]
    fills = not layout.portrait and sheet.h < 330
    box = sheet if fills else sheet.cut_bottom(min(height, sheet.h))[0].centered(1100, height)
    if box.y < layout.chairs[1].plate.bottom:
        box = sheet  # rather than cut the name plates in half
    ui.cover(box)
    ui.panel(box, edge=ui.theme.gold)
    return box

"""The button that is held to talk, and the list in which people are muted."""

from functools import partial

import pygame

from game.logic.text import say
from game.present.lobby import talkers
from game.scenes.context import Context, Screen
from game.scenes.lan.connected import Changes, Connected
from game.scenes.lan.voice import VoiceChat
from game.ui.box import Box, Point
from game.ui.controls import held_control
from game.ui.dialog import sheet
from game.ui.widgets import Ui

TALK = "talk"
TALK_KEY = pygame.K_v
_ROW = 56


def talk_is_held(ctx: Context) -> bool:
    """Only where the button is in reach, so that typing a V opens no microphone."""
    app = ctx.app
    held = app.attention.pressed == TALK or TALK_KEY in app.keys_down
    return held and app.ui.named(TALK) is not None


def draw_talk_button(ui: Ui, box: Box, ctx: Context, voice: VoiceChat) -> None:
    control = held_control(TALK, box, partial(explain_talking, ctx, voice))
    box = ui.face(box, ui.add(control), "primary" if voice.talking else "plain", glossy=True)
    ink = ui.theme.on_gold if voice.talking else ui.theme.text
    if box.w < 120:
        ui.icon("microphone", box.centered(28, 28), ink)
        return
    icon, label = box.inset(8, 4).cut_left(24, 4)
    ui.icon("microphone", icon.centered(24, 24), ink)
    ui.text(say("voice.talk"), label, 15, ink, bold=True, align="center", wrap=True)


def explain_talking(ctx: Context, voice: VoiceChat) -> None:
    if voice.was_only_tapped:
        ctx.toast(say("voice.how"))


class MuteScene(Screen):
    overlay = True

    def __init__(self, ctx: Context, table: Connected, voice: VoiceChat) -> None:
        super().__init__(ctx)
        self._table = table
        self._voice = voice
        self._changes = Changes(table)
        self._speaking = voice.speaking
        self._box = Box(0, 0, 0, 0)

    def update(self, dt: float) -> bool:
        before, self._speaking = self._speaking, self._voice.speaking
        return self._changes.happened() or before != self._speaking

    def tapped(self, point: Point) -> None:
        if not self._box.contains(point):
            self.close()

    def draw(self, ui: Ui) -> None:
        room, voice = self._table.state.room, self._voice
        others = talkers(room) if room else ()
        self._box = sheet(ui, 420, 190 + len(others) * (_ROW + 8))
        title, box = self._box.inset(16).cut_top(30, 2)
        how, box = box.cut_top(44, 8)
        done, box = box.cut_bottom(52, 12)
        ui.text(say("voice.listen_to"), title, 22, ui.theme.gold, align="center", display=True)
        ui.text(say("voice.how"), how, 15, ui.theme.muted, align="center", wrap=True)
        for index, row in ui.rows("people", box, len(others), _ROW):
            person, name = others[index].person, others[index].name
            heard = person not in voice.mixer.muted
            ui.switch(f"hear.{person}", row, name, heard, partial(voice.hear, person))
            if person in voice.speaking:
                ui.plate(row, None, ui.theme.good, edge_width=3)
        ui.button("done", done, say("ui.done"), self.close, "primary")

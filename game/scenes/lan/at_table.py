"""What a LAN table adds to the table's scene: chat, voice, clocks, and who is waited for."""

from collections.abc import Mapping, Sequence
from functools import partial

from game.logic.text import say
from game.present.lobby import people_by_number
from game.present.waiting import Countdown, Waiting, waiting
from game.scenes.addon import Addon, AddonButton, AtTable, Location
from game.scenes.context import Context
from game.scenes.lan.chat import ChatScene
from game.scenes.lan.room_page import RoomPage
from game.scenes.lan.seats import offer, press
from game.scenes.lan.turn_alert import TurnAlert
from game.scenes.lan.voice import VoiceChat
from game.scenes.lan.voice_controls import TALK, MuteScene, explain_talking, talk_is_held
from game.table.requests import GiveSeat, StandIn, WaitLonger
from game.ui.box import Box
from game.ui.widgets import Ui


class LanAddon(Addon):
    def __init__(self, ctx: Context, voice: VoiceChat) -> None:
        self._ctx = ctx
        self.voice = voice
        self._alert = TurnAlert(ctx)
        self._waiting = Waiting()
        self._state: object = None

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        ctx, voice = self._ctx, self.voice
        chat = AddonButton(say("lan.chat.title"), lambda: ctx.push(ChatScene(ctx, table)), "chat")
        explain = partial(explain_talking, ctx, voice)
        talk = [AddonButton(say("voice.talk_short"), explain, "microphone", held=TALK)] * voice.on
        if location == "tools":
            return talk or [chat]
        if location == "beside":
            return self._remedy(table)
        if location in ("result", "standings"):
            return [*talk, *self._remedy(table)]
        if location != "menu":
            return ()
        people = AddonButton(
            say("lan.people"), lambda: ctx.push(RoomPage(ctx, table, voice)), "people"
        )
        mute = AddonButton(
            say("voice.mute"), lambda: ctx.push(MuteScene(ctx, table, voice)), "mute"
        )
        return [people, chat, mute] if voice.on else [people]

    def update(self, table: AtTable) -> bool:
        if table.state is not self._state:
            self._state, self._waiting = table.state, waiting(table.state)
        self._alert.update(self._waiting, table.state)
        return self.voice.update(table.state.room, talk_is_held(self._ctx))

    def left(self, table: AtTable) -> None:
        self.voice.close()
        self._alert.close()

    def draw(self, table: AtTable, ui: Ui, plates: Mapping[int, Box]) -> None:
        room = table.state.room
        if room is None:
            return
        unseen = set(self.voice.speaking)
        for place in self.voice.places_speaking(room) & plates.keys():
            _light(ui, plates[place])
            unseen.discard(room.players[place].person)
        for countdown in self._waiting.countdowns:
            if plate := plates.get(countdown.place):
                _draw_countdown(ui, plate, countdown)
        if names := [name for number, name in people_by_number(room).items() if number in unseen]:
            _draw_speakers(ui, ", ".join(names))

    def _remedy(self, table: AtTable) -> list[AddonButton]:
        """There is room for one button, so two choices open a menu."""
        ctx, room, about_others = self._ctx, table.state.room, GiveSeat | WaitLonger | StandIn
        choices = [one for one in self._waiting.buttons if isinstance(one.request, about_others)]
        if not choices or room is None:
            return []
        name = room.players[getattr(choices[0].request, "place", 0)].name
        if len(choices) == 1:
            only = choices[0]
            return [AddonButton(only.label, partial(press, ctx, table.connection, only, name))]
        choose = partial(offer, ctx, table.connection, name, choices)
        return [AddonButton(say("waiting.choose"), choose)]


def _light(ui: Ui, plate: Box) -> None:
    ui.plate(plate.inset(-3), None, ui.theme.good, radius=plate.h / 2 + 3, edge_width=5)
    disc = Box.around((plate.x + 8, plate.y + 8), 22, 22)
    ui.plate(disc, ui.theme.good, ui.theme.night, radius=11)
    ui.icon("sound", disc.inset(4), ui.theme.ink)


def _draw_countdown(ui: Ui, plate: Box, countdown: Countdown) -> None:
    """Over the portrait."""
    disc, theme = plate.inset(5).cut_left(plate.h - 10)[0], ui.theme
    ui.plate(disc, theme.danger if countdown.urgent else theme.night, radius=disc.h / 2)
    ui.text(countdown.label, disc.inset(1), 14, bold=True, align="center", elide=True)


def _draw_speakers(ui: Ui, names: str) -> None:
    """For those whose plate is not on screen."""
    width = min(ui.text_width(names, 14, True) + 46, ui.area.w / 2)
    box = Box(ui.area.cx - width / 2, 0, width, 22)
    ui.cover_text(box)
    ui.plate(box, ui.theme.good, ui.theme.night, radius=11)
    icon, rest = box.inset(10, 2).cut_left(16, 6)
    ui.icon("sound", icon, ui.theme.ink)
    ui.text(names, rest, 14, ui.theme.ink, bold=True, elide=True)

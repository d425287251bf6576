"""Where people wait for a new table to start, or for a continued one to gather."""

from collections.abc import Sequence
from functools import partial

import pygame

from game.logic.terms import Terms
from game.logic.text import Text, say
from game.net.hosting import CannotHostError, Hosted
from game.present.lobby import lobby
from game.present.waiting import waiting
from game.scenes.context import Context
from game.scenes.lan.at_table import LanAddon
from game.scenes.lan.room_page import RoomPage
from game.scenes.lan.voice import VoiceChat
from game.scenes.lan.voice_controls import talk_is_held
from game.store.saves import Save
from game.table.connection import Connection, TableState
from game.table.ledger import Ledger
from game.table.messages import Closed, LaidOpen, Message, Notice, Refused, Said, Snapshot, Told
from game.table.requests import Leave, Start
from game.table.room import Room
from game.table.saving import Kept, load
from game.table.seating import new_seating
from game.ui.box import Box
from game.ui.dialog import Answer, Dialog
from game.ui.widgets import Ui

_WELCOME = ("net.notice.arrived", "net.notice.back")


def host_table(ctx: Context, terms: Terms, level: str) -> None:
    seating = new_seating(terms, ctx.name, level, characters=ctx.settings.setup.characters)
    _open(ctx, Kept(Ledger(terms, seating), []))


def resume_table(ctx: Context, save: Save) -> None:
    _open(ctx, load(ctx.saves, save.header.id))


def _open(ctx: Context, kept: Kept | Text) -> None:
    if isinstance(kept, Text):
        _tell(ctx, say("lan.lobby.cannot_open"), kept)
        return
    kept.ledger.headless = False
    try:
        ctx.push(LobbyScene(ctx, Hosted(kept.ledger, ctx.worker, ctx.saves, kept.logs)))
    except CannotHostError as error:
        _tell(ctx, say("lan.lobby.cannot_open"), error.reason)


def _tell(ctx: Context, title: Text, reason: Text) -> None:
    ctx.push(Dialog(title, reason, [Answer("ok", say("ui.ok"), kind="primary")]))


class LobbyScene(RoomPage):
    """It gives its connection to the table's scene as soon as there is play to show."""

    def __init__(
        self, ctx: Context, connection: Connection, backlog: Sequence[Message] = ()
    ) -> None:
        self.connection = connection
        self.state = TableState()
        self.voice = VoiceChat(ctx, connection)
        super().__init__(ctx, self, self.voice)
        self._backlog = list(backlog)
        self._cards: list[Message] = []
        """What has been said of the deal since the last snapshot, for the table's scene."""
        self._handed_over = False

    def enter(self) -> None:
        self.update(0)

    def leave(self) -> None:
        if not self._handed_over:
            self.voice.close()
            self.connection.close()

    def update(self, dt: float) -> bool:
        messages, self._backlog = [*self._backlog, *self.connection.poll()], []
        for index, message in enumerate(messages):
            if isinstance(message, Room) and message.stage != "lobby" and not message.gathering:
                self._go_to_table([message, *self._cards, *messages[index + 1 :]])
                return True
            self._take(message)
        heard = bool(self.stack) and self.voice.update(self.state.room, talk_is_held(self.ctx))
        return super().update(dt) or heard

    def _take(self, message: Message) -> None:
        self.state = self.state.after(message)
        match message:
            case Snapshot():
                self._cards = [message]
            case Told() | LaidOpen():
                self._cards.append(message)
            case Notice(text, warning) if warning:
                self.ctx.toast(text, warning=True)
            case Notice(text):
                self.ctx.sound.play("join" if text.key in _WELCOME else "leave")
            case Said(name, _, words, phrase):
                if self.on_top and not self.shows_chat:
                    self.ctx.toast(f"{name}: {self.ctx.words(phrase) if phrase else words}")
                self.ctx.sound.play("chat")
            case Refused(reason):
                self.ctx.toast(reason, warning=True)
            case Closed(reason):
                self.close()
                _tell(self.ctx, say("lan.lobby.closed"), reason)

    def _go_to_table(self, backlog: list[Message]) -> None:
        from game.scenes.table import TableScene

        self._handed_over = True
        self.close()
        self.ctx.push(
            TableScene(
                self.ctx,
                self.connection,
                addons=[LanAddon(self.ctx, self.voice)],
                state=TableState(chat=self.state.chat),
                backlog=backlog,
            )
        )

    def draw_main(self, ui: Ui, box: Box, room: Room) -> None:
        if start := lobby(room).start:
            run = partial(self.connection.send, Start())
            key = pygame.K_RETURN if start.kind == "primary" else None
            size = 22 if key else 18
            ui.button("start", box, start.label, run, start.kind, icon="play", size=size, key=key)
        elif line := waiting(self.state).line:
            ink = ui.theme.bad if self.state.reconnecting else ui.theme.gold
            ui.text(
                line, box.inset(10, 4), 17, ink, bold=True, align="center", wrap=True, elide=True
            )

    def back(self) -> None:
        room = self.state.room
        if room is None or room.gathering:
            self.close()
        elif room.host and _has_company(room):
            close = Answer("close", say("lan.lobby.close"), self._get_up, "danger")
            answers = [Answer("cancel", say("ui.cancel")), close]
            self.ctx.push(
                Dialog(say("lan.lobby.close_title"), say("lan.lobby.close_body"), answers)
            )
        else:
            self._get_up()

    def _get_up(self) -> None:
        self.connection.send(Leave())
        self.close()


def _has_company(room: Room) -> bool:
    return sum(player.person is not None for player in room.players) + len(room.watchers) > 1

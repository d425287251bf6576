"""What a LAN table adds to the table's scene: chat, and the list of people."""

from collections.abc import Sequence

from game.logic.text import say
from game.scenes.context import Context
from game.scenes.lan.chat import ChatScene
from game.scenes.lan.room_page import RoomPage
from game.scenes.table.addon import Addon, AtTable, Entry, Place


class LanAddon(Addon):
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def entries(self, table: AtTable, place: Place) -> Sequence[Entry]:
        ctx = self._ctx
        if place == "menu":
            return [Entry(say("lan.people"), lambda: ctx.push(RoomPage(ctx, table)), "people")]
        if place == "tools":
            return [Entry(say("lan.chat.title"), lambda: ctx.push(ChatScene(ctx, table)), "chat")]
        return ()

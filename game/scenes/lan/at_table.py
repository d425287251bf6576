"""What a LAN table adds to the table's scene: chat, and the list of people."""

from collections.abc import Sequence

from game.logic.text import say
from game.scenes.addon import Addon, AddonButton, AtTable, Location
from game.scenes.context import Context
from game.scenes.lan.chat import ChatScene
from game.scenes.lan.room_page import RoomPage


class LanAddon(Addon):
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        ctx = self._ctx
        if location == "menu":
            return [
                AddonButton(say("lan.people"), lambda: ctx.push(RoomPage(ctx, table)), "people")
            ]
        if location == "tools":
            return [
                AddonButton(say("lan.chat.title"), lambda: ctx.push(ChatScene(ctx, table)), "chat")
            ]
        return ()

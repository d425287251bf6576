"""Asks for the player's name before their first LAN table."""

from collections.abc import Callable

from game.logic.text import Text, say
from game.scenes.context import Context
from game.table.names import NAME_LENGTH, plain
from game.ui.keyboard import TextDialog


def with_name(ctx: Context, go_on: Callable[[], object]) -> None:
    """Go on at once if the player has a name, and otherwise once they have given one."""

    def check(text: str) -> Text | None:
        return None if plain(text, NAME_LENGTH) else say("lobby.name.needed")

    def named(text: str) -> None:
        ctx.change(name=plain(text, NAME_LENGTH))
        go_on()

    if ctx.settings.name:
        go_on()
    else:
        ctx.push(TextDialog(say("lobby.name.title"), "", named, NAME_LENGTH, check=check))

"""Asks for the player's name before their first LAN table."""

from collections.abc import Callable

from game.logic.text import say
from game.scenes.context import Context
from game.table.names import NAME_LENGTH, plain
from game.ui.keyboard import Entry


def with_name(ctx: Context, go_on: Callable[[], object]) -> None:
    """Go on at once if the player has a name, and otherwise once they have given one."""

    def named(text: str) -> None:
        ctx.change(name=plain(text, NAME_LENGTH))
        with_name(ctx, go_on)

    if ctx.settings.name:
        go_on()
    else:
        ctx.push(Entry(say("lobby.name.title"), "", named, NAME_LENGTH))

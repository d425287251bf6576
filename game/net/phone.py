"""A guest in a browser. The host puts into words all that it is shown."""

from typing import Any

from msgspec import Struct, to_builtins

from game.logic.text import Text
from game.net.peer import Peer, PeerServer
from game.words import Words


class Custom(Struct, frozen=True, tag="custom"):
    """A screen that a module of the page draws in place of the lobby and the table."""

    module: str
    data: Any


class Phone(Peer):
    is_phone = True

    def __init__(self, server: PeerServer, address: str) -> None:
        super().__init__(server, address)
        self.words = Words()

    @property
    def language(self) -> str:
        return self.words.language

    def show(self, module: str, data: object) -> None:
        """Have `assets/web/<module>` draw `data`, in which each `Text` becomes a string."""
        self.send(Custom(module, worded(data, self.words)))


def worded(value: object, words: Words) -> Any:
    """Plain data for JSON, with every `Text` put into words."""
    if isinstance(value, Text):
        return words(value)
    if isinstance(value, Struct):
        fields = {name: worded(getattr(value, name), words) for name in value.__struct_fields__}
        tag = value.__struct_config__.tag
        return fields if tag is None else {"type": tag, **fields}
    if isinstance(value, dict):
        return {key: worded(item, words) for key, item in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [worded(item, words) for item in value]
    return value if isinstance(value, str | int | float | None) else to_builtins(value)

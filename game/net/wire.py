"""Messages as bytes: one JSON object that names its `type`."""

import re
from typing import Annotated, Any, TypeAlias, TypeVar, cast

import msgspec
from msgspec import Meta, Struct

from game.net.limits import NESTING, VERSION
from game.table.messages import Closed, LaidOpen, Notice, Recap, Refused, Said, Snapshot, Told
from game.table.requests import Request
from game.table.room import Room

TableId: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
Token: TypeAlias = Annotated[str, Meta(pattern=r"^[0-9a-f]{32}\Z")]
Shape = TypeVar("Shape")


class WireError(ValueError):
    """The peer has broken the protocol."""


class OtherVersionError(WireError):
    def __init__(self, version: int) -> None:
        super().__init__(f"the peer speaks version {version}")
        self.version = version


class Greeting(Struct, frozen=True, tag="greeting"):
    """The host's first message."""

    version: int
    table: TableId


class Hello(Struct, frozen=True, tag="hello"):
    """The guest's first message. The guest makes up the token, so no answer can lose it."""

    version: int
    token: Token
    name: str
    pin: str = ""
    watch: bool = False
    recap_from: Annotated[int, Meta(ge=0)] | None = None
    """Asks for a `Recap` of each finished deal from this index on."""
    revision: int = 0
    """`limits.REVISION`, which release 0.1.0 does not send."""


class Ping(Struct, frozen=True, tag="ping"):
    number: int


class Pong(Struct, frozen=True, tag="pong"):
    """It repeats the ping's number, which shows that the guest still reads."""

    number: int


FromTable: TypeAlias = Room | Snapshot | Told | LaidOpen | Recap | Refused | Notice | Said | Closed
FromHost: TypeAlias = Greeting | Ping | FromTable
FromGuest: TypeAlias = Hello | Pong | Request

_ESCAPE = re.compile(rb"\\.", re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def parse(frame: bytes) -> dict[str, Any]:
    """The frame's JSON object, before anything is known of its type."""
    _check_nesting(frame)
    try:
        return msgspec.json.decode(frame, type=dict[str, Any])
    except (msgspec.DecodeError, ValueError) as error:
        raise WireError(str(error)) from None


def shaped(fields: object, shape: type[Shape]) -> Shape:
    try:
        return msgspec.convert(fields, shape)
    except (msgspec.ValidationError, OverflowError) as error:
        raise WireError(str(error)) from None


def from_host(fields: dict[str, Any]) -> FromHost:
    _check_version(fields, "greeting")
    return shaped(fields, cast("type[FromHost]", FromHost))


def from_guest(fields: dict[str, Any]) -> FromGuest:
    _check_version(fields, "hello")
    return shaped(fields, cast("type[FromGuest]", FromGuest))


def _check_version(fields: dict[str, Any], first: str) -> None:
    """Only `type` and `version` are promised to be the same in every version."""
    version = fields.get("version")
    if fields.get("type") == first and type(version) is int and version != VERSION:
        raise OtherVersionError(max(-1, min(version, 9999)))


def _check_nesting(frame: bytes) -> None:
    """Before parsing, because the parser recurses."""
    outside_strings = b"".join(_ESCAPE.sub(b"", frame).split(b'"')[::2])
    depth = 0
    for bracket in outside_strings.translate(None, _NOT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > NESTING:
            raise WireError("a message is nested too deeply")

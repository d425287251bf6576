"""Write what the host sends a phone as TypeScript types, so that `tsc` checks the page by them."""

import json
import sys
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from msgspec import Struct

from game.logic.text import Text
from game.net.club.page import Page
from game.net.phone_wire import ToPhone
from game.present.model import StandingOrder
from game.table.requests import Request

TARGET = Path(__file__).resolve().parent.parent / "build" / "page-types" / "model.d.ts"

_PLAIN: dict[object, str] = {
    str: "string",
    Text: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    NoneType: "null",
    Any: "any",
    StandingOrder: "object",
    **dict.fromkeys(get_args(Request), "Request"),
}
_REQUEST = "interface Request { type: string; state?: number; [field: string]: any }"


def declarations(namespace: str, root: Any) -> str:
    interfaces: dict[str, str] = {}

    def named(hint: Any) -> str:
        origin, parts = get_origin(hint), get_args(hint)
        if hint in _PLAIN:
            return _PLAIN[hint]
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(map(named, parts)))
        if origin in (tuple, list):
            return f"({named(parts[0])})[]"
        if origin is dict:
            return f"Record<string, {named(parts[1])}>"
        return interface(hint)

    def interface(struct: type[Struct]) -> str:
        name, tag = struct.__name__, struct.__struct_config__.tag
        if name not in interfaces:
            interfaces[name] = ""
            fields = [f"{field}: {named(hint)}" for field, hint in get_type_hints(struct).items()]
            tagged = [f'type: "{tag}"'] if tag else []
            interfaces[name] = f"interface {name} {{ {'; '.join(tagged + fields)} }}"
        return name

    named(root)
    return (
        "\n  ".join([f"declare namespace {namespace} {{", _REQUEST, *interfaces.values()]) + "\n}\n"
    )


def main() -> int:
    TARGET.parent.mkdir(parents=True, exist_ok=True)
    TARGET.write_text(declarations("Model", ToPhone) + declarations("Club", Page), "utf-8")
    return 0


if __name__ == "__main__":
    sys.exit(main())

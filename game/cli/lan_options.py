"""The argument types that `host` and `join` share."""

import argparse

from game.net.addresses import is_numeric
from game.table.names import NAME_LENGTH, PIN_LENGTH, plain

_DAY = 86_400


def seconds(text: str) -> float:
    try:
        number = float(text)
    except ValueError:
        number = -1
    if not 0 <= number <= _DAY:
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of seconds from 0 to {_DAY}")
    return number


def pin(text: str) -> str:
    if len(text) > PIN_LENGTH or not all("!" <= character <= "~" for character in text):
        raise argparse.ArgumentTypeError(f"a PIN has up to {PIN_LENGTH} digits or letters a to z")
    return text


def name(text: str) -> str:
    if not (shown := plain(text, NAME_LENGTH)):
        raise argparse.ArgumentTypeError("a name needs something that can be seen")
    return shown


def own_address(text: str) -> str:
    address = "127.0.0.1" if text == "localhost" else text
    if not is_numeric(address):
        raise argparse.ArgumentTypeError(f"{text!r} is not an address such as 192.168.1.20")
    return address

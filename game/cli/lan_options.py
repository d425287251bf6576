"""The argument types that `host` and `join` share."""

import argparse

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
    if text != plain(text, PIN_LENGTH):
        raise argparse.ArgumentTypeError(f"a PIN has at most {PIN_LENGTH} visible characters")
    return text


def name(text: str) -> str:
    if not (shown := plain(text, NAME_LENGTH)):
        raise argparse.ArgumentTypeError("a name needs something that can be seen")
    return shown

"""How a command fails: with one line that names the cause, and an exit status."""

import argparse
import sys
from typing import NoReturn


class CommandError(Exception):
    """Bad data or a failed connection."""

    status = 1


class UsageError(CommandError):
    """A wrong call."""

    status = 2


class Parser(argparse.ArgumentParser):
    def __init__(self, name: str, purpose: str, epilog: str | None = None) -> None:
        # An abbreviation that works today would break when a later release adds a flag.
        super().__init__(
            name,
            description=purpose,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        raise UsageError(message)


def complain(message: str) -> None:
    """Print an error on one line, whatever a file or a peer has put into it."""
    line = "".join(c if c.isprintable() else " " for c in message)
    print(f"matador: {line}", file=sys.stderr, flush=True)

"""The command line. Each command is a module with `add_arguments(parser)` and `run(args)`."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game import __version__
from game.ai.worker import PlayerError
from game.cli import streams
from game.cli.errors import CommandError, Parser, UsageError, complain

__all__ = ["main"]

_COMMANDS = {
    "play": "go straight to a table against computers",
    "host": "open a LAN table",
    "join": "join a LAN table",
    "match": "let computers play each other, with no window",
    "replay": "play records through the rules and work out each result",
    "solve": "find the best play with open cards for Skat records",
    "review": "open records in the review screen",
    "bot": "answer Skat questions on standard input and output",
    "club": "run a club's evening",
    "standings": "rank an evening from the feet of its Skat lists",
}
_PRINT_ONLY = ("match", "replay", "solve", "bot")
_INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run Matador as the command line does, and return its exit status."""
    streams.prepare()
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except CommandError as error:
        complain(str(error))
        return error.status
    except PlayerError as error:
        complain(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except streams.ReaderGoneError:
        return 0
    except OSError as error:
        complain(": ".join(str(part) for part in (error.filename, error.strerror or error) if part))
        return 1
    finally:
        streams.drop_unwritten()


def _run(arguments: list[str]) -> int:
    if len(arguments) == 1 and arguments[0] not in _COMMANDS and os.path.isfile(arguments[0]):  # noqa: PTH113
        arguments.insert(0, "review")  # a file was dropped on the program's icon
    command = next((word for word in arguments if word in _COMMANDS), None)
    if arguments and not arguments[0].startswith("-") and arguments[0] != command:
        raise UsageError(f"no command {arguments[0]!r}; choose from {', '.join(_COMMANDS)}")
    if command:
        arguments.remove(command)
        purpose = _COMMANDS[command]
        parser = Parser(f"matador {command}", f"{purpose[0].upper()}{purpose[1:]}.")
    else:
        listed = "\n".join(f"  {name:11}{purpose}" for name, purpose in _COMMANDS.items())
        epilog = f"commands (each has its own --help):\n{listed}"
        parser = Parser("matador [COMMAND]", "A card table for Skat and Skruuvi.", epilog)
    # Only the chosen command is imported, which keeps pygame, Twisted and numba out of the rest.
    module = import_module(f"game.cli.{command or 'window'}")
    module.add_arguments(parser)
    parser.add_argument("--version", action="version", version=f"matador {__version__}")
    try:
        args = parser.parse_args(arguments)
    except SystemExit:  # after --help or --version
        return 0
    # A command that also writes a file or serves a table finishes that, whoever reads its output.
    with streams.piped(stop=command in _PRINT_ONLY and not getattr(args, "out", None)):
        return int(module.run(args))

"""With no command: the title screen. The other commands with a window open it through here."""

import argparse
import os
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.cli.options import CommandError, add_window
from game.store import kiosk

if TYPE_CHECKING:
    from game.scenes.context import Context


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_window(parser)


def run(args: argparse.Namespace) -> int:
    return open_window(args)


def open_window(
    args: argparse.Namespace, first: "Callable[[Context], object] | None" = None
) -> int:
    """Run the window that `add_window`'s options describe. `first` may open a scene in it."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from game.scenes.launch import BrokenTitleError, launch
    from game.ui.display import DisplayError

    try:
        choices = kiosk.load() if args.kiosk else None
    except kiosk.KioskFileError as error:
        raise CommandError(str(error)) from error

    def begin(ctx: "Context") -> None:
        if choices:
            from game.scenes.kiosk import install, watch

            install(ctx, choices, language=args.lang).offer_pin()
            watch(ctx)
        if first:
            first(ctx)

    fullscreen = True if args.kiosk and args.fullscreen is None else args.fullscreen
    try:
        launch(begin, args.size, fullscreen, args.lang)
    except DisplayError as error:
        raise CommandError(f"cannot open a window: {error}") from error
    except BrokenTitleError as error:
        raise CommandError(f"cannot go on after {error}") from error
    return 0

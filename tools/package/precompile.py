"""Compile every `strong` player for the common processor, into the folder given."""

import sys
from pathlib import Path

from game.ai.search import processors


def main(folder: Path) -> None:
    processors.aim_at(processors.common())
    from game.ai.player import level_module
    from game.ai.search.compiler import entry_points
    from game.logic.games import GAMES

    for game in {game.family: name for name, game in GAMES.items()}.values():
        level_module(game, "strong").warm_up()
    folder.mkdir(parents=True)
    for function in entry_points:
        for signature in function.signatures:
            function._cache.export(signature, function.targetctx.codegen(), folder)


if __name__ == "__main__":
    main(Path(sys.argv[1]))

"""Answers Skruuvi positions with the players of another checkout, such as an earlier release.

`Rival` runs this file with that checkout first on the path. It uses only what release 0.1.0 has.
"""

import os
import subprocess
import sys
from pathlib import Path

import msgspec

from game.ai.worker import checked_move
from game.logic.actions import Action
from game.logic.log import DealLog, replay

Question = tuple[str, DealLog, int, int]
"""A level, the deal so far, the seat to act and a seed."""


class Rival:
    def __init__(self, checkout: Path) -> None:
        self._process = subprocess.Popen(
            [sys.executable, __file__],
            env=os.environ | {"PYTHONPATH": str(checkout.resolve())},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def ask(self, question: Question) -> Action:
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(msgspec.json.encode(question) + b"\n")
        self._process.stdin.flush()
        action: Action = msgspec.json.decode(self._process.stdout.readline(), type=Action)
        return action


def main() -> None:
    for line in sys.stdin:
        level, log, seat, seed = msgspec.json.decode(line, type=Question)
        action = checked_move(level, replay(log).view(seat), seed)
        print(msgspec.json.encode(action).decode(), flush=True)


if __name__ == "__main__":
    main()

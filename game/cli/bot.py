"""`bot`: a Skat player that answers one question a line."""

import argparse
import sys
from collections.abc import Iterator
from typing import BinaryIO

from msgspec.structs import replace

from game.ai.skat.medium import lay_away_for
from game.ai.worker import PlayerError, checked_move
from game.cli.options import add_level, complain
from game.logic.actions import Action, Call, Give, Play
from game.logic.log import Position
from game.logic.records import RecordError
from game.logic.records.format import fault
from game.logic.records.question import Question, read_question
from game.logic.records.tags import LONGEST
from game.logic.shuffle import derive
from game.logic.skat.calls import HAND
from game.store.decoding import decode
from game.words import english


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")


def run(args: argparse.Namespace) -> int:
    status = 0
    for line in _lines(sys.stdin.buffer):
        try:
            if len(line) > LONGEST:
                raise fault("too_long", limit=LONGEST // 1024)
            question = read_question(decode(line))
            reply = answer(question, args.level, args.seed)
        except RecordError as error:
            reply = f"error {english(error.reason)}"
        except PlayerError as error:
            reply, status = f"error {error}", 1
            complain(str(error))
        print(reply.encode("ascii", "replace").decode(), flush=True)
    return status


def answer(question: Question, level: str, seed: int) -> str:
    """The seat's next ISS move, which may be two of our actions."""
    action = _decide(question, level, seed)
    if isinstance(action, Play):
        return action.card
    if isinstance(action, Call) and action.code != HAND:
        return action.code
    position = question.position.after(question.seat, action)
    assert isinstance(position, Position)
    game = answer(Question(question.seat, position), level, seed)
    if isinstance(question.named, Call) and game != question.named.code:
        game = question.named.code
        action = Give(lay_away_for(question.view, game))
    return ".".join((game, *action.cards)) if isinstance(action, Give) else game


def _decide(question: Question, level: str, seed: int) -> Action:
    view = question.view
    # The protocol has no claims or concessions of the bot's own.
    view = view.prompted(replace(view.question, anytime=()))
    action = checked_move(level, view, derive(seed, len(view.events), *sorted(view.hand)) % 2**31)
    if view.prompt and isinstance(action, Call) and action.code.isdigit():
        return Call(view.prompt.codes[0])  # never a jump
    return action


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of an overlong line, only the start is kept."""
    while line := stream.readline(LONGEST + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST)
        yield line

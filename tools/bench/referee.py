"""What `duel` and `xskat` share: Skat's rules, written apart from the game's own, and the bots."""

import argparse
import json
import random
import statistics
import subprocess
import sys
from pathlib import Path
from typing import Any, TypeAlias

Entry: TypeAlias = dict[str, Any]
"""A line of a log."""

CARDS = [suit + rank for suit in "DHSC" for rank in "ATKQJ987"]  # XSkat's numbering
POINTS = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}
BASES = {"D": 9, "H": 10, "S": 11, "C": 12, "G": 24}
NULLS = {"": 23, "H": 35, "O": 46, "HO": 59}
LADDER = sorted(
    {base * n for base in (9, 10, 11, 12) for n in range(2, 19)}
    | {24 * n for n in range(2, 12)}
    | set(NULLS.values())
)


def trumps(game: str) -> list[str]:
    jacks = [] if game == "N" else ["CJ", "SJ", "HJ", "DJ"]
    return jacks + ([game + rank for rank in "ATKQ987"] if game in "CSHD" else [])


def suit(card: str, game: str) -> str:
    return "trump" if card in trumps(game) else card[0]


def winning_card(trick: list[str], game: str) -> str:
    ranks = "AKQJT987" if game == "N" else "ATKQ987"
    order = trumps(game) + [trick[0][0] + rank for rank in ranks]
    return next(card for card in order if card in trick)


def announced(code: str) -> int:
    """0 for nothing, 1 for schneider, 2 for schwarz, 3 for an open trump game."""
    levels = [level for level, letter in enumerate("SZO", 1) if letter in code[1:]]
    return 0 if code[0] == "N" else max(levels, default=0)


def score(code: str, twelve: list[str], bid: int, points: int, tricks: int) -> int:
    game, extras = code[0], code[1:]
    if game == "N":
        return NULLS["".join(sorted(extras))] * (-2 if tricks else 1)
    held = [card in twelve for card in trumps(game)]
    matadors = next((i for i, has in enumerate(held) if has != held[0]), len(held))
    promise = announced(code)
    won = tricks == 10 if promise > 1 else points >= (90 if promise else 61)
    if won:
        reached = (points >= 90) + (tricks == 10)
    else:
        reached = min(promise, 2) or (points <= 30) + (tricks == 0)
    value = BASES[game] * (matadors + 1 + bool(extras) + promise + reached)
    if value < bid:
        return -2 * BASES[game] * -(-bid // BASES[game])
    return value if won else -2 * value


class Bot:
    """A program that speaks the `bot` protocol."""

    def __init__(self, command: list[str]) -> None:
        pipe = subprocess.PIPE
        self._process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def ask(self, question: str) -> str:
        assert self._process.stdout
        print(question, file=self._process.stdin, flush=True)
        return str(self._process.stdout.readline().strip())

    def close(self) -> None:
        self._process.communicate()


def new_parser(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--deals", type=int, default=300, help="each is played three times")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--log", type=Path, help="JSON lines; an existing log is continued")
    parser.add_argument("command", nargs="+", help="the bot to measure")
    return parser


def shuffles(seed: int, number: int) -> list[list[str]]:
    """Forehand's cards, middlehand's, rearhand's and the skat."""
    shuffler = random.Random(seed)
    return [shuffler.sample(CARDS, 32) for _ in range(number)]


def read_log(log: Path | None, first: list[str]) -> list[Entry]:
    lines = log.read_text().splitlines() if log and log.exists() else []
    entries = [json.loads(line) for line in lines]
    if entries and entries[0]["cards"] != ".".join(first):
        sys.exit(f"{log} was played with another seed")
    return entries


def extend_log(log: Path | None, entries: list[Entry]) -> None:
    if log:
        with log.open("a") as file:
            file.write("".join(json.dumps(entry) + "\n" for entry in entries))


def print_summary(seconds: list[float], leads: list[float]) -> None:
    """`leads` has one figure for each deal, since its three plays share their luck."""
    seconds = sorted(seconds) or [0.0]
    print(
        f"bot seconds a move: mean {statistics.mean(seconds):.3f}, "
        f"p95 {seconds[len(seconds) * 95 // 100]:.3f}, max {seconds[-1]:.3f}"
    )
    lead = statistics.mean(leads)
    margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5 if leads[1:] else float("inf")
    print(f"lead {lead:+.1f} ± {margin:.1f} points a deal (95%, {3 * len(leads)} plays)")

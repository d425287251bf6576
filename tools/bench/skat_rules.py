"""Measure the Skat rules and the reading of records: `python -m tools.bench.skat_rules`."""

import argparse
import gzip
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from random import Random

from game.logic import records
from game.logic.actions import Action, Call, Give, Play, Prompt
from game.logic.log import Position
from game.logic.session import Session
from game.logic.skat import PRESETS
from game.logic.skat.calls import PASS
from game.logic.terms import Terms
from game.store.record_files import read_records

DEALS_A_SECOND = 500
_STOPS_EARLY = re.compile(r"N.*|.H[SZ]|.O")


def random_action(prompt: Prompt, dice: Random) -> Action:
    """Bids go up by steps, and every game is one that is played to its last trick."""
    if prompt.packet:
        return Give(tuple(dice.sample(prompt.packet.choices, 2)))
    if prompt.playable:
        return Play(dice.choice(prompt.playable))
    if prompt.phase in ("bid", "hold"):
        return Call(prompt.calls[0].code if dice.random() < 0.6 else PASS)
    played_out = [code for code in prompt.codes if not _STOPS_EARLY.fullmatch(code)]
    return Call(dice.choice(played_out))


def random_deals(terms: Terms) -> Iterator[Position]:
    """Through `Session`, as a table plays them: with every prompt, check, event and log entry."""
    dice, session = Random(1), Session(terms)
    while True:
        session = (Session(terms) if session.over else session).deal(dice.getrandbits(32))
        while session.position and (turn := session.position.deal.turn) is not None:
            after = session.after(turn, random_action(session.position.deal.prompt(turn), dice))
            assert isinstance(after, Session)
            session = after
        assert session.position
        yield session.position


def measure_rules(deals: int) -> None:
    for name, terms in PRESETS.items():
        start = time.process_time()
        moves = sum(len(end.log.moves) for end in islice(random_deals(terms), deals))
        rate = deals / (time.process_time() - start)
        print(
            f"{name:11}{rate:6.0f} random deals a second, {moves / deals:.0f} moves each "
            f"(target: at least {DEALS_A_SECOND})"
        )


def measure_records(count: int) -> None:
    """A leak would show as a growing number of live memory blocks."""
    lines = [records.write(end.log) + "\n" for end in islice(random_deals(PRESETS["pub"]), 500)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "records.sgf.gz"
        with gzip.open(path, "wt", compresslevel=1) as file:
            file.writelines(islice(cycle(lines), count))
        start, blocks = time.process_time(), []
        for number, record in enumerate(read_records(path), 1):
            assert isinstance(record, records.Record), record
            if number % (count // 10) == 0:
                blocks.append(sys.getallocatedblocks())
        rate = count / (time.process_time() - start)
    print(
        f"{'records':11}{rate:6.0f} a second; memory blocks after a tenth and after all "
        f"{count}: {blocks[0]}, {blocks[-1]} (target: flat)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=2000, help="for each preset")
    parser.add_argument("--records", type=int, default=10_000)
    args = parser.parse_args()
    measure_rules(args.deals)
    measure_records(max(10, args.records))


if __name__ == "__main__":
    main()

"""Each computer level's rating after the same seeded deals, against two `medium` players."""

import argparse
import time

from msgspec.structs import replace

from game.ai.coach.skat.rating import rating, replayed
from game.ai.coach.skat.study import strongs_lead, study
from game.ai.matches import play_out
from game.ai.player import LEVELS, level_module
from game.logic.drill import AREAS, RECENT, Study
from game.logic.log import deal_out
from game.logic.shuffle import shuffled
from game.logic.skat import rule_set
from game.logic.terms import Terms

TERMS = Terms("skat", 3)


def studies(seed: int) -> dict[str, list[Study]]:
    rules, found = rule_set(TERMS.game), {level: list[Study]() for level in LEVELS}
    for number in range(1, RECENT + 1):
        dealt = deal_out(TERMS, rules.fresh_plan(TERMS, number), shuffled(rules.pack, seed, number))
        strongs = strongs_lead(dealt.log, 0, ["medium"] * 3)
        for level in LEVELS:
            log = play_out(dealt, [level, "medium", "medium"], seed).log
            found[level].append(replace(study(log, 0)[0], strongs_lead=strongs))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    seeds = parser.parse_args().seeds
    level_module(TERMS.game, "strong").warm_up()
    for seed in seeds:
        started = time.process_time()
        for level, found in studies(seed).items():
            areas = ", ".join(f"{area} {rating(found, area)}" for area in AREAS)
            print(f"seed {seed}, {level}: {rating(found)}; {areas}; replayed {replayed(found)}")
        print(f"{time.process_time() - started:.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()

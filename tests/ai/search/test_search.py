import subprocess
import sys

import numpy as np

from game.ai.search import spread, use_cores
from game.ai.search.bits import count, highest, lowest, members
from game.ai.search.compiler import compiled
from game.ai.search.splitmix import new_dice, some_of


@compiled
def draws(dice, cards):
    rows = np.empty((3000, 4), np.int64)
    for row in range(len(rows)):
        pair = some_of(dice, cards, 2)
        rows[row, 0], rows[row, 1] = pair, count(pair)
        rows[row, 2], rows[row, 3] = lowest(pair), highest(pair)
    return rows


CARDS = 1 | 1 << 31 | 1 << 51


def test_compiled_bit_helpers_agree_with_python():
    for pair, number, low, high in draws(new_dice(1), CARDS)[:50].tolist():
        assert (number, low, high) == (count(pair), lowest(pair), highest(pair))
        assert members(pair) == [low, high]


def test_every_choice_is_equally_likely():
    _, times = np.unique(draws(new_dice(2), CARDS)[:, 0], return_counts=True)
    assert len(times) == 3
    assert all(900 < each < 1100 for each in times)


def test_answers_are_the_same_on_any_number_of_cores():
    def work(job):
        return draws(new_dice(3, job), CARDS)[:20, 0].tolist()

    alone = spread(work, range(8))
    use_cores(3)
    try:
        assert spread(work, range(8)) == alone
    finally:
        use_cores(1)
    assert alone[0] != alone[1]


def test_choosing_the_cores_does_not_load_numba():
    code = "import sys, game.ai.search; sys.exit('numba' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0

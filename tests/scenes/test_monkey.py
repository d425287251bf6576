import random

import pytest

from game.ui.scene import Scene
from tools.drive.monkey import DeadEndError, Monkey, episode


@pytest.mark.parametrize("seed", [1, 2])
def test_a_monkey_meets_no_exception_and_no_dead_end(seed):
    assert episode(seed, events=200).total() == 200


def test_the_monkey_knows_a_dead_end(driver):
    driver.ctx.push(Scene())
    with pytest.raises(DeadEndError):
        Monkey(driver, random.Random(0)).check_the_way_home()

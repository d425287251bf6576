import pytest

from game.ai.search.pace import SECONDS, Pace


def share_after(moves):
    """Each move is given as the seconds that it would take at full effort."""
    now = [0.0]
    pace = Pace((lambda: now[0],))
    for seconds in moves:
        with pace.timing():
            now[0] += seconds * pace.share
    return pace.share


def test_a_quick_machine_keeps_the_full_effort_in_spite_of_the_compiler():
    assert share_after([30, 10, 0.05, 8, 0.05, 0.05]) == 1


def test_a_slow_machine_thinks_less_until_a_move_takes_its_usual_time():
    assert share_after([4 * SECONDS] * 20) == pytest.approx(1 / 4)


def test_the_effort_has_a_floor_and_comes_back():
    assert share_after([100] * 9) == 1 / 8
    assert share_after([100] * 9 + [0.1] * 5) == 1

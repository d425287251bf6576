import pygame
import pytest

from game.logic.terms import Terms
from tools.drive.driver import Driver
from tools.drive.table_player import find, join_at, play_until, sit_down


class Typist(Driver):
    """Presses Tab until the focus is on a control and then Enter, and never touches the screen."""

    def tap(self, target):
        for _ in range(len(self.controls) + 2):
            if self.focus == target:
                self.press(pygame.K_RETURN)
                return
            self.press(pygame.K_TAB)
        raise LookupError(f"the keyboard does not reach {target}")


@pytest.mark.parametrize(("terms", "seed"), [(Terms("skat", 3), 3), (Terms("skruuvi", 4), 1)])
def test_a_deal_is_played_by_keyboard_alone(terms, seed):
    with Typist() as typist:
        table = sit_down(typist, terms, seed, "easy")
        play_until(typist, table, lambda: table.sheet and not table.state.view.result.void)
        assert table.state.view.tricks


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_left_and_right_go_through_the_whole_hand_in_order(size):
    lead = find(Terms("skruuvi", 4), lambda view: len(view.prompt.playable) == 13)
    with Driver(size) as driver:
        join_at(driver, lead)
        cards = [name for name in driver.controls if name.startswith("card.")]
        for key, expected in [(pygame.K_RIGHT, cards), (pygame.K_LEFT, cards[-2::-1])]:
            visited = []
            for _ in expected:
                driver.press(key)
                visited.append(driver.focus)
            assert visited == expected

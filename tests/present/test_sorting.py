"""The order in which a hand is held."""

import pytest

from game.logic.skat.cards import order_of
from game.present.sorting import arranged

HAND = ("D7", "SA", "HT", "CJ", "C9", "HA", "DJ", "ST")


@pytest.mark.parametrize(
    ("trump", "style", "expected"),
    [
        ("H", "trumps_left", "CJ DJ HA HT C9 D7 SA ST"),
        ("S", "trumps_left", "CJ DJ SA ST HA HT C9 D7"),
        ("G", "trumps_left", "CJ DJ C9 HA HT SA ST D7"),
        ("N", "trumps_left", "CJ C9 HA HT SA ST DJ D7"),
        ("H", "trumps_right", "ST SA D7 C9 HT HA DJ CJ"),
        ("S", "suits", "C9 HA HT CJ DJ SA ST D7"),
    ],
)
def test_a_hand_is_sorted_for_the_contract_with_colours_in_turn(trump, style, expected):
    assert " ".join(arranged(HAND, order_of(trump), style)) == expected

import numpy as np
import pytest

from game.ai.skat import strong
from game.ai.skat.solver.layout import cards_of
from game.ai.skat.strong import inference, playout
from game.ai.skat.strong.customs import customary
from game.ai.skat.strong.worlds import scene_of
from game.logic.skat.knowledge import know
from tests.logic.skat.deals import after, dealt

CARDS = """
    SA ST S9 S8 CK C7 DQ DJ H7 H8
    CJ SJ HA HT HK H9 CA C8 DA D7
    HJ HQ CT CQ C9 SK SQ DT DK D9
    S7 D8
"""
IN_THE_MIDDLE, LAST = "18 p p h", "p 18 p h"


def view_after(moves):
    position = after(moves, dealt(cards=CARDS))
    return position.view(position.deal.turn)


@pytest.mark.parametrize(
    ("moves", "called_for", "ruled_out"),
    [
        pytest.param(f"{IN_THE_MIDDLE} HH", "SA", "ST S9 S8", id="the long suit, and its ace"),
        pytest.param(f"{LAST} HH", "DQ", "ST S9 S8", id="the short suit"),
        pytest.param(f"{IN_THE_MIDDLE} HH CK C8 CT", "CQ C9", "", id="the partner's suit"),
        pytest.param(f"{IN_THE_MIDDLE} HH DQ D7", "DT", "DK", id="a smear"),
        pytest.param(f"{IN_THE_MIDDLE} HH DQ DA", "", "DT", id="nothing for the declarer"),
        pytest.param(f"{IN_THE_MIDDLE} HH DQ DA D9 C8 CQ", "CK", "", id="overtaking"),
        pytest.param(f"{IN_THE_MIDDLE} NH", "", "", id="no singleton"),
        pytest.param(f"{IN_THE_MIDDLE} NH DJ D7 D9", "DQ", "", id="a singleton"),
    ],
)
def test_what_the_customs_call_for(moves, called_for, ruled_out):
    assert customs_after(moves) == (set(called_for.split()), set(ruled_out.split()))


def test_no_lead_in_a_suit_that_the_null_player_lacks():
    assert customs_after(f"{IN_THE_MIDDLE} NH S9 SJ SK SQ SA HA")[1] == {"ST", "S8"}


def customs_after(moves):
    view = view_after(moves)
    scene, deal = scene_of(view, know(view)), np.zeros(playout.SIZE, np.int64)
    inference.lay_out(deal, scene.setup, scene.known)
    for card in scene.history:
        playout.play(deal, card)
    return tuple(set(cards_of(scene.setup[inference.GAME], cards)) for cards in customary(deal))


@pytest.mark.parametrize("seed", range(4))
def test_strong_leads_the_ace_before_the_ten(seed):
    cards = [v.action.card for v in strong.weigh(view_after(f"{IN_THE_MIDDLE} HH"), seed)]
    assert cards.index("SA") < cards.index("ST")

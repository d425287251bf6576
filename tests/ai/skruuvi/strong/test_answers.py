import pytest

from game.ai.search.splitmix import new_dice
from game.ai.skruuvi import claims, strong
from game.ai.skruuvi.solver.bitboards import bits_of
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.reading import read
from game.ai.skruuvi.strong.sampling import sample
from game.logic.actions import Call
from tests.logic.skruuvi.deals import after, view
from tests.logic.skruuvi.test_claims import playing

pytestmark = pytest.mark.xdist_group("skruuvi-compiled")


def test_it_accepts_a_true_claim_in_the_middle_of_a_trick():
    asked = view(playing(cards="SA DA").after(0, Call("claim")))
    assert claims.answer(asked) == "play_on"
    assert strong.choose(asked, 1) == Call("accept")


def test_it_refuses_a_false_claim_and_a_concession_that_would_cost_points():
    refused = strong.weigh(playing().after(3, Call("claim")).view(0), 1)
    assert [(verdict.action.code, verdict.score) for verdict in refused] == [
        ("play_on", 37),
        ("accept", -65),
    ]
    assert strong.choose(view(playing().after(2, Call("concede"))), 1) == Call("play_on")


def test_every_sample_has_the_hand_that_a_refused_claim_left_open():
    seen = view(after(playing().after(0, Call("claim")), "play_on"))
    worlds = sample(trained(), read(seen), 20, new_dice(1))
    assert set(worlds["hands"][:, 0].tolist()) == {bits_of(seen.hands[0])}

import pytest

from game.ai.skruuvi import claims, easy, medium
from game.logic.actions import Call, Play
from tests.logic.skruuvi.deals import act, dealt, holding, view
from tests.logic.skruuvi.test_claims import playing


@pytest.mark.parametrize(
    ("hand", "against", "wins"),
    [
        ("H:AK2 S:A", "H:Q3 S:K2", True),
        ("H:AK2 S:A", "H:Q43 S:K", False),
        ("H:A S:AK", "H:32 S:Q", False),
        ("H:AK", "H:432", True),
        ("S:A32", "S:K D:AK", True),
        ("S:AQ2", "S:K3 D:A", False),
    ],
)
def test_the_rest_is_certain_only_if_no_lie_of_the_cards_can_spoil_it(hand, against, wins):
    assert claims.wins_the_rest(holding(hand), holding(against), "H") == wins


def test_medium_claims_on_lead_and_concedes_a_misere_that_it_cannot_get_out_of():
    assert medium.choose(view(playing(cards="SA DA CA H2")), 0) == Call("claim")
    assert medium.choose(view(playing("6M", "SA DA CA HA")), 0) == Call("concede")


@pytest.mark.parametrize("level", [easy, medium])
def test_a_true_claim_is_accepted_and_a_false_one_refused(level):
    assert level.choose(view(playing().after(0, Call("claim"))), 0) == Call("accept")
    assert level.choose(playing().after(3, Call("claim")).view(0), 0) == Call("play_on")


def test_it_does_not_let_partner_concede_its_trumps():
    assert medium.choose(view(playing().after(2, Call("concede"))), 0) == Call("play_on")
    assert medium.choose(view(playing().after(1, Call("concede"))), 0) == Call("play_on")


def test_every_claim_of_mediums_would_have_come_true():
    made = 0
    for seed in range(12):
        position, claimer = dealt(seed=seed), None
        while position.deal.turn is not None:
            seen = view(position)
            if seen.prompt.playable and claimer is None and claims.proposal(seen):
                claimer, tricks = seen.seat, len(seen.tricks)
            if seen.prompt.playable and claimer is not None:
                trumps = [card for card in seen.prompt.playable if card in seen.order.trumps]
                position = act(position, Play((trumps or seen.prompt.playable)[0]))
            else:
                position = act(position, medium.choose(seen, 0))
        if claimer is not None:
            assert set(position.view(0).winners[tricks:]) == {claimer}
            made += 1
    assert made

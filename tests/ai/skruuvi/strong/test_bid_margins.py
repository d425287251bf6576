import numpy as np
import pytest

from game.ai.search.splitmix import new_dice
from game.ai.skruuvi.strong import bid_margins
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import play_out
from game.ai.skruuvi.strong.reading import plan_of, read
from game.logic.actions import Call
from game.logic.events import ALL_SEEING
from tests.ai.skruuvi.strong.deals import after, with_hands

pytestmark = pytest.mark.xdist_group("skruuvi-compiled")

WON = " pass" * 8
SPADES = ("S2", "S3", "S4", "S5")


def second_auction(bid):
    """Seat 0 has won with this bid and holds all spades. Its partner holds all hearts."""
    hands = "SAKQJT98765432", "DAKQJT98765432", "HAKQJT98765432"
    return after(with_hands("kotka", *hands), bid + WON, SPADES, SPADES)


def cost(position, code):
    deal = read(position.view(position.deal.turn)).view(np.recarray)[0]
    return bid_margins.cost(deal, plan_of(Call(code))[0])


@pytest.mark.parametrize(
    ("calls", "code", "points"),
    [
        ("", "pass", 0),
        ("", "1H", 0.4),
        ("4S pass", "4H", 0.4),
        ("4H", "5S", 0.4),
        ("5S pass", "6S", 2),
        ("5S pass", "5H", 6),
        ("5S pass", "pass", 0),
    ],
)
def test_a_bid_in_the_first_auction_must_gain_more_the_more_it_asks_of_partner(calls, code, points):
    assert cost(after(with_hands("kitty", ""), calls), code) == points


def test_changing_partners_contract_must_gain_more_than_raising_it_or_changing_ones_own():
    own = second_auction("6S")
    partners = after(own, "pass")
    assert [cost(own, "6H"), cost(partners, "7S"), cost(partners, "6H")] == [0.4, 2, 6]


def test_only_the_double_of_a_bid_contract_has_a_cost():
    asked = after(second_auction("6S"), "pass " * 4)
    assert [cost(asked, "double"), cost(after(asked, "double"), "redouble")] == [1.5, 0]


def played_out(position, code):
    plans = np.array([plan_of(Call(code))])
    return play_out(trained(), read(position.view(ALL_SEEING)), plans, new_dice(1))[1].item()


def test_a_contract_that_it_names_is_judged_without_a_rescue_by_partner():
    assert played_out(second_auction("6M"), "6D") == 0


def test_partners_contract_is_judged_as_it_stands():
    assert played_out(after(second_auction("6D"), "pass"), "pass") == 0


def test_partner_may_still_answer_a_first_pass():
    assert played_out(second_auction("6D"), "pass") == 13

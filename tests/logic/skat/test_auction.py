import pytest

from game.logic.events import DECK, STOCK, Moved
from game.logic.skat import rule_set
from game.logic.skat.knowledge import know
from game.words import english
from tests.logic.skat.deals import after, dealt, offers, prompt, refusal

LADDERS = {
    "skat-simple": """
        18 20 22 23 24 27 30 33 35 36 40 44 45 48 50 54 55 60 63 66 70 72 77 80 81 84 88 90 96
        99 100 108 110 117 120 121 126 130 132 135 140 143 144 150 154 156 165 168 180 192
    """,
    "skat": """
        18 20 22 23 24 27 30 33 35 36 40 44 45 46 48 50 54 55 59 60 63 66 70 72 77 80 81 84 88
        90 96 99 100 108 110 117 120 121 126 130 132 135 140 143 144 150 153 154 156 160 162 165
        168 170 176 180 187 192 198 204 216 240 264
    """,
    "skat-historic": """
        10 12 14 15 16 18 20 21 22 24 25 27 28 30 32 33 35 36 40 42 44 45 48 49 50 54 55 56 60
        63 64 65 66 70 72 77 78 80 81 84 88 90 91 96 98 99 100 104 108 110 112 117 120 121 126
        130 132 135 140 143 144 150 154 156 160 165 168 176 180 192 216
    """,
}


@pytest.mark.parametrize("game", LADDERS)
def test_the_ladder_holds_every_value_that_a_game_can_have(game):
    assert rule_set(game).ladder == tuple(map(int, LADDERS[game].split()))


def test_the_deal_goes_three_skat_four_three():
    moves = [e for e in dealt().view(0).events if isinstance(e, Moved) and e.source == DECK]
    assert [move.target for move in moves] == [0, 1, 2, STOCK, 0, 1, 2, 0, 1, 2]
    assert [len(move.cards) for move in moves] == [3, 3, 3, 2, 4, 4, 4, 3, 3, 3]


@pytest.mark.parametrize(
    ("moves", "declarer", "bid"),
    [
        ("18 p p", 1, 18),
        ("18 y p p", 0, 18),
        ("18 y 20 p 22 y p", 1, 22),
        ("18 y p 20 p", 2, 20),
        ("p 18 y 20 p", 2, 20),
        ("p p 18", 0, 18),
        ("48 y p 264 y p", 0, 264),
    ],
)
def test_the_last_player_in_declares_at_the_highest_bid(moves, declarer, bid):
    position = after(moves)
    assert (position.deal.turn, prompt(position).phase) == (declarer, "choose")
    assert know(position.view(2)).bid == bid


def test_a_bid_must_be_on_the_ladder_and_higher_and_the_holder_never_raises():
    assert refusal(dealt(), "19") == refusal(after("20 y"), "20") == "That cannot be done now."
    assert prompt(after("18")).codes == ["y", "p"]


def test_simple_skat_has_no_jumps():
    assert prompt(dealt("skat-simple")).codes == ["18", "p"]
    assert prompt(dealt()).codes[:3] == ["18", "p", "20"]


def test_all_pass():
    assert after("p p p", dealt("skat-simple")).deal.result.void
    result = after("p p p").deal.result
    assert (result.contract, result.scores, result.void) == ("passed", (0, 0, 0), False)


def test_the_games_on_offer():
    assert prompt(after("p p 18 s H7.D7")).codes == ["D", "H", "S", "C", "G", "N", "NO"]
    assert len(prompt(after("p p 18 h")).codes) == 22
    simple = after("p p 18 h", dealt("skat-simple"))
    assert prompt(simple).codes == ["DH", "HH", "SH", "CH", "GH", "NH"]


def test_an_offer_counts_the_matadors_that_the_declarer_has_seen():
    assert english(offers(after("p p 18 h"))["CH"].detail) == "without 1: 36"
    assert english(offers(after("p p 18 s CJ.D7"))["C"].detail) == "with 3: 48"


def test_an_offer_warns_of_an_overbid_and_of_what_ouvert_demands():
    games = offers(after("50 y p p s H7.D7"))
    assert games["G"].warning is None
    assert "unless you make schneider" in english(games["C"].warning)
    assert "unless you take every trick" in english(games["D"].warning)
    assert "lost however it goes" in english(offers(after("99 y p p s H7.D7"))["C"].warning)
    assert "face up, and you must take every" in english(offers(after("p p 18 h"))["CO"].warning)
    assert "A jack in the skat" in english(offers(after("40 p p h"))["HH"].warning)


def test_a_null_below_the_bid_is_refused_except_in_simple_skat():
    assert refusal(after("24 p p s HA.HT"), "N") == "Worth only 23, and you bid 24."
    simple = after("18 y 20 y 22 y 23 y 24 p p s HA.HT", dealt("skat-simple"))
    assert "Overbid" in english(offers(simple)["N"].warning)
    assert after("N", simple).view(0).contract.code == "N"

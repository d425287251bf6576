from game.logic.result import Outcome, Result
from game.logic.terms import Plan, Terms
from game.logic.text import say
from game.store.saves import Header
from game.store.statistics import Rate, Statistics, Who, totals_by_deal

SKAT = Header(Terms("skat", 3), ("Ida", "Helmi", "Aino"), (None, "easy", "easy"), finished=True)


def outcome(contract, declarer, winners, scores, players=(0, 1, 2), active=None, void=False):
    plan = Plan(1, 3, 0, players, active or tuple(range(len(players))))
    return Outcome(plan, Result(scores, say("x"), contract, say("x"), declarer, winners, void=void))


DEALS = [
    outcome("H", 0, (0,), (20, 0, 0)),
    outcome("passed", None, (), (0, 0, 0), void=True),
    outcome("H", 0, (1, 2), (-40, 0, 0)),
    outcome("G", 1, (1,), (0, 48, 0)),
]


def test_games_and_win_rates_are_counted_for_each_player():
    statistics = Statistics()
    statistics.add(SKAT, DEALS)
    ida, helmi, _ = (statistics.careers[who]["skat"] for who in statistics.players)
    assert (ida.matches, ida.deals, ida.contracts) == (Rate(1, 0), 3, {"H": Rate(2, 1)})
    assert (ida.declared.percent, ida.defended) == (50, Rate(1, 0))
    assert (helmi.matches, helmi.declared, helmi.defended) == (Rate(1, 1), Rate(1, 1), Rate(2, 1))


def test_figures_follow_the_player_to_another_seat_and_a_partner_does_not_defend():
    statistics = Statistics()
    header = Header(Terms("skruuvi", 4), ("A", "B", "C", "D"), (None,) * 4)
    statistics.add(header, [outcome("5H", 1, (1, 3), (-9, 9, -9, 9), players=(0, 2, 1, 3))])
    careers = {who.name: career["skruuvi"] for who, career in statistics.careers.items()}
    assert careers["C"].contracts == {"5H": Rate(1, 1)}
    assert (careers["B"].defended, careers["D"].defended) == (Rate(1, 0), Rate(0, 0))
    assert careers["C"].matches == Rate(0, 0)


def test_a_dealer_who_sits_out_has_not_played():
    statistics = Statistics()
    header = Header(Terms("skat", 4, rules=("four-players",)), tuple("ABCD"), (None,) * 4)
    statistics.add(header, [outcome("G", 1, (1,), (0, 48, 0, 0), (0, 1, 2, 3), active=(1, 2, 3))])
    assert statistics.careers[Who("A", None)]["skat"].deals == 0


def test_the_chart_has_a_point_for_each_deal_that_counted():
    assert totals_by_deal(SKAT, DEALS) == [[0, 20, -20, -20], [0, 0, 0, 48], [0, 0, 0, 0]]


def test_a_player_with_no_name_keeps_one_record_across_languages():
    statistics = Statistics()
    for name in ("Spieler", "Pelaaja"):
        statistics.add(Header(SKAT.terms, (name, "Aino", "Eero"), SKAT.levels), DEALS)
    assert statistics.careers[Who("Player", None)]["skat"].deals == 6

from datetime import date
from itertools import combinations

import pytest

from game.ai import coach
from game.ai.coach.skat import drills
from game.ai.coach.skat.rating import over_time, rating, replayed
from game.ai.coach.skat.study import strongs_lead, study
from game.ai.coach.skat.sure_cards import points_so_far
from game.ai.player import Verdict
from game.logic.actions import Call, Give, objection
from game.logic.cards import without
from game.logic.drill import Study
from game.logic.events import ALL_SEEING
from game.logic.log import replay
from game.logic.skat.cards import points
from game.logic.skat.knowledge import know
from game.logic.tricks import playable, winning
from game.words import english
from tests.logic.skat.deals import after, dealt, offers, played_out
from tests.logic.test_playouts import check_words_exist

compiled = pytest.mark.xdist_group("skat-compiled")


@pytest.mark.parametrize("seed", range(6))
def test_a_hands_worth_is_what_the_rules_offer(seed):
    drill = drills.fresh("worth", seed)
    place = drill.log.plan.active.index(drill.seat)
    declaring = after(["p p 18", "18 p p", "p 18 p"][place] + " h", replay(drill.log))
    game = drill.question.values["game"]
    trump = game.values["trump"].key[-1]
    from_hand = offers(declaring)[trump + "H"].detail.values["value"]
    base = know(drill.view).rules.named(trump).base
    assert drill.answers == (Call(str(from_hand - base * game.key.endswith("plain"))),)
    assert len({action for action, _ in drill.options} | {*drill.answers}) == 4


@pytest.mark.parametrize("seed", range(4))
def test_the_defenders_points_are_those_of_the_deal(seed):
    drill = drills.fresh("points", seed)
    taken = replay(drill.log).deal.taken
    assert drill.answers == (Call(str(sum(taken) - taken[drill.seat])),)
    check_words_exist(drill)


def wins_with_open_cards(view, hands, trick, seat, needed, ours):
    if needed <= 0 or not hands[seat]:
        return needed <= 0

    def wins(card):
        left, played = {**hands, seat: without(hands[seat], (card,))}, (*trick, (seat, card))
        if len(played) < 3:
            return wins_with_open_cards(view, left, played, (seat + 1) % 3, needed, ours)
        winner = winning(played, view.order)[0]
        gain = points(card for _, card in played) * (winner in ours)
        return wins_with_open_cards(view, left, (), winner, needed - gain, ours)

    cards = playable(hands[seat], trick, view.order)
    if len(view.hand) == len(hands[seat]) and seat == view.seat:
        return {card for card in cards if wins(card)}
    return (any if seat == view.seat else all)(map(wins, cards))


@pytest.mark.parametrize("seed", [2, 3, 5, 6])
def test_the_card_to_find_wins_in_every_deal_that_fits_the_view(seed):
    drill = drills.fresh("card", seed)
    view, known = drill.view, know(drill.view)
    left, right = (view.seat + 1) % 3, (view.seat + 2) % 3
    ours = next(side for side in view.contract.sides if view.seat in side)
    taken, target = points_so_far(view)

    def hands_for(seat, cards):
        allowed = [card for card in cards if view.order.suit[card] not in known.voids[seat]]
        return combinations(allowed, len(view.hands[seat]))

    worlds = [
        {view.seat: view.hand, left: one, right: other}
        for one in hands_for(left, known.unseen)
        for other in hands_for(right, without(known.unseen, one))
    ]
    real = replay(drill.log).view(ALL_SEEING).hands
    assert any(
        set(w[left]) == set(real[left]) and set(w[right]) == set(real[right]) for w in worlds
    )
    for hands in worlds[:: 1 + len(worlds) // 40]:
        winners = wins_with_open_cards(view, hands, view.trick, view.seat, target - taken, ours)
        assert {answer.card for answer in drill.answers} <= winners
    assert 2 * len(drill.answers) <= len(view.prompt.playable)
    check_words_exist(drill)


def test_the_daily_puzzle_is_the_same_all_day_and_offers_four_cards():
    today = drills.daily(date(2027, 1, 4))
    assert drills.daily(date(2027, 1, 5)) != today == drills.daily(date(2027, 1, 4))
    assert len(today.view.prompt.playable) == 4


@compiled
def test_a_discard_drill_accepts_what_another_search_would_lay_away():
    drill = drills.fresh("discard", 1)
    assert coach.hint(drill.view, 5).action in drill.answers
    assert len(drill.answers) < 4


class Scripted:
    def __init__(self, *searches):
        self.searches = searches

    def weigh(self, view, seed):
        return [Verdict(action, score) for action, score in self.searches[seed]]


@pytest.mark.parametrize(
    ("second", "cost", "mistake"), [((12, 0), 12, True), ((1, 0), 1, False), ((0, 3), -3, False)]
)
def test_one_search_chooses_and_another_gives_the_cost(second, cost, mistake):
    view, calls = dealt().view(1), (Call("p"), Call("18"))
    search = Scripted(list(zip(calls, (9, 0), strict=True)), list(zip(calls, second, strict=True)))
    found = coach.assess(view, Call("24"), search)
    assert (found.better, found.cost, found.is_mistake) == (Call("p"), cost, mistake)
    assert coach.assess(view, Call("p"), search) == coach.Assessment()


def test_the_order_of_a_discard_does_not_matter():
    search = Scripted([(Give(("H7", "D7")), 5)])
    assert coach.assess(after("p p 18 s").view(0), Give(("D7", "H7")), search).better is None


@compiled
def test_a_bad_pass_discard_and_game_are_priced_and_come_back_as_drills():
    passed, _ = study(after("p p p").log, 0)
    assert passed.losses.keys() == {"bidding"}
    assert [(m.move, m.cost > 20) for m in passed.mistakes] == [(2, True)]
    log = played_out(after("p p 18 s CJ.CA D")).log
    found, asked = study(log, 0)
    assert {4, 5} <= {m.move for m in found.mistakes}
    assert found.losses["bidding"] == pytest.approx(
        sum(m.cost for m in found.mistakes if m.move < 6), abs=30
    )
    assert {drill.kind for drill in asked} >= {"discard", "call"}
    for drill in asked:
        assert log.moves[len(drill.log.moves)].action not in drill.answers
        assert objection(drill.view.prompt, drill.answers[0]) is None
        assert "?" not in english(drill.explanation)
    assert strongs_lead(log, 0, [None, "easy", "easy"]) > found.lead


def test_a_rating_rests_on_the_last_hundred_deals_and_an_areas_on_its_own():
    old = [Study({"bidding": 50.0})] * 30
    recent = [
        Study({"bidding": 1.0, "declaring": 8.0}),
        Study({"bidding": 3.0, "defending": 2.0}),
    ] * 50
    studies = old + recent
    assert rating(studies).mean == -7
    assert rating(studies).margin == pytest.approx(0.4, abs=0.01)
    assert [rating(studies, area).mean for area in ("bidding", "declaring")] == [-2, -8]
    assert rating(studies[:9]) is replayed(studies) is None
    assert over_time(studies, None, 20)[-1] == (130, rating(studies))

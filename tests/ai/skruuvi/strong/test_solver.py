import random
from functools import cache

import pytest

from game.ai.skruuvi import strong
from game.ai.skruuvi.solver import Position, Solver, Stakes
from game.ai.skruuvi.solver.bitboards import bits_of, index_of
from game.logic.actions import Play
from game.logic.cards import RANKS, ranking, without
from game.logic.events import ALL_SEEING
from game.logic.skruuvi.bids import BIDS
from game.logic.skruuvi.scoring import score
from game.logic.tricks import playable, winning
from tests.ai.skruuvi.strong.deals import PACK, random_positions

pytestmark = pytest.mark.xdist_group("skruuvi-compiled")


def minimax(deal, side, figure):
    if deal.result:
        return figure(deal.result)
    seat = deal.turn
    values = (
        minimax(deal.advance(seat, Play(card)).deal, side, figure)
        for card in deal.prompt(seat).playable
    )
    return max(values) if seat in side else min(values)


@pytest.mark.parametrize("seed", range(30))
def test_open_values_are_plain_minimax_over_the_real_rules(seed):
    position = random_positions(seed)[-10 - seed % 3]
    view, seat, deal = position.view(ALL_SEEING), position.deal.turn, position.deal
    side, misere = view.contract.sides[0], view.contract.code[1:] in ("M", "ll-pass")

    def figure(result):
        return result.scores[side[0]] if misere else result.facts["tricks"]

    value = strong.open_value(view, seat)
    assert value.exact
    assert value.values == {
        card: minimax(deal.advance(seat, Play(card)).deal, side, figure)
        for card in deal.prompt(seat).playable
    }


@pytest.mark.parametrize("seed", range(12))
def test_misere_with_aces_is_plain_minimax_where_positions_repeat(seed):
    rng, order = random.Random(seed), ranking((), RANKS)
    cards = rng.sample([card for card in PACK if card[1] in "AK432"], 16)
    hands = tuple(tuple(cards[seat::4]) for seat in range(4))
    bid, rules = (None, BIDS["5M"], BIDS["6M"])[seed % 3], ("no-aces-if-failed",) * (seed % 2)
    side = (0,) if seed % 4 == 3 else (0, 2)

    def value(hands, seat, trick, taken, aces, card):
        hands = tuple(without(hand, (card,)) for hand in hands)
        trick = (*trick, (seat, card))
        if len(trick) < 4:
            return best(hands, (seat + 1) % 4, trick, taken, aces)
        winner = winning(trick, order)[0]
        cost = (13 - len(hands[0])) * sum(card[1] == "A" for _, card in trick)
        ours = winner in side
        return best(hands, winner, (), taken + ours, aces + (-cost if ours else cost))

    @cache
    def best(hands, seat, trick, taken, aces):
        if not hands[seat]:
            return score(bid, taken, 2, 0, aces, rules)
        cards = playable(hands[seat], trick, order)
        values = [value(hands, seat, trick, taken, aces, card) for card in cards]
        return max(values) if seat in side else min(values)

    worth = tuple(score(bid, tricks, 2) for tricks in range(14))
    seats = sum(1 << seat for seat in side)
    stakes = Stakes(seats, 0, worth, bid.target if bid else -1, bool(bid and rules))
    found = Solver(stakes, 4).values(Position(tuple(map(bits_of, hands)), 1, (), 0, 5))
    for card in hands[1]:
        assert found[index_of(card)] == value(hands, 1, (), 0, 5, card)


def test_trumps_and_grand_agree_with_dds():
    pytest.importorskip("endplay", reason="DDS has no wheel for this platform")
    from tools.bench import dds

    rng = random.Random(1)
    for number in range(150):
        tricks, name, leader = 5 + number % 6, rng.choice("SCDHG"), rng.randrange(4)
        cards = rng.sample(PACK, 4 * tricks)
        hands = [cards[seat::4] for seat in range(4)]
        solver = Solver(Stakes(5 << leader % 2, bits_of(BIDS[f"5{name}"].trumps)), tricks)
        found = solver.values(Position(tuple(map(bits_of, hands)), leader))
        expected = dds.card_values(hands, name, leader)
        assert {card: found[index_of(card)] for card in hands[leader]} == expected


def test_cards_that_are_not_wanted_cost_nothing_and_change_nothing():
    cards = random.Random(4).sample(PACK, 32)
    position = Position(tuple(bits_of(cards[seat::4]) for seat in range(4)), 0)
    every, one = Solver(Stakes(5), 8), Solver(Stakes(5), 8)
    values = every.values(position)
    assert len(set(values[[index_of(card) for card in cards[::4]]])) > 1
    for card in cards[::4]:
        before, index = one.nodes, index_of(card)
        assert one.values(position, wanted=1 << index)[index] == values[index]
        assert one.nodes - before < every.nodes


def test_a_search_that_runs_out_of_nodes_says_so():
    hands = tuple(bits_of(PACK[seat::4]) for seat in range(4))
    assert Solver(Stakes(5)).values(Position(hands, 0), budget=50) is None


def test_hands_of_unequal_length_are_refused():
    with pytest.raises(ValueError, match="one length"):
        Solver(Stakes(5), 2).values(Position((1, 2, 4, 24), 0))


def test_an_early_misere_is_valued_by_an_estimate_that_says_so():
    position = random_positions(7)[-53]
    value = strong.open_value(position.view(ALL_SEEING), position.deal.turn)
    assert not value.exact
    assert len(value.values) == 13
    assert all(abs(figure) <= 4 * 13 + 52 for figure in value.values.values())

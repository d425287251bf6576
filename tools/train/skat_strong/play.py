"""Teaches the policy: try every card, play each out by the policy, and learn the differences."""

import math

from game.ai.search.bits import count, lowest
from game.ai.search.compiler import compiled, helper
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.search.splitmix import Dice, below, uniform
from game.ai.skat.solver.layout import NULL, RAMSCH
from game.ai.skat.strong.playout import (
    DECLARER,
    GONE,
    HAND,
    KIND,
    SKAT,
    TURN,
    WON,
    begin,
    choices,
    copy,
    declarer_points,
    ending,
    is_over,
    play,
    ramsch_points,
    ramsch_score,
)
from game.ai.skat.strong.policy import (
    UNIT,
    describe_card,
    describe_table,
    play_out,
    rate,
    situation,
)
from tools.train.skat_strong.contracts import (
    any_auction,
    any_null,
    auction,
    best_game,
    lay_out,
    shuffle,
    with_other_discard,
)
from tools.train.skat_strong.learning import backward


@helper
def _reward(deal: Ints, seat: int, cards_left: int) -> float:
    """What a finished deal gives a seat, in won games."""
    if deal[KIND] == RAMSCH:
        others = ramsch_score(deal, (seat + 1) % 3) + ramsch_score(deal, (seat + 2) % 3)
        return (ramsch_score(deal, seat) - others / 2) / 200 - 0.002 * ramsch_points(deal, seat)
    if deal[KIND] == NULL:
        reward = (ending(deal) == WON) + 0.005 * count(deal[GONE])
    else:
        # Early on a near miss is nearly as good a sign as a narrow win, and far less noisy.
        points, blur = declarer_points(deal), max(3.0 * cards_left - 7, 1.0)
        reward = _past(points - 60.5, blur) + 0.002 * points
        reward += 0.07 * _past(points - 89.5, blur) + 0.1 * _past(points - 30.5, blur)
    return reward if seat == deal[DECLARER] else -reward


@helper
def _past(margin: float, blur: float) -> float:
    return min(max(0.5 + margin / blur, 0.0), 1.0)


@helper
def _new_deal(dice: Dice, chances: Floats, bidder: Floats, deal: Ints) -> None:
    dealt, bids, lot = scratch_ints(), scratch_ints(), below(dice, 100)
    if lot < 7:
        shuffle(dice, dealt)
        while auction(dice, bidder, dealt, bids) >= 0 and below(dice, 8):
            shuffle(dice, dealt)
        deal[HAND], deal[HAND + 1], deal[HAND + 2] = dealt[0], dealt[1], dealt[2]
        deal[SKAT] = dealt[3]
        begin(deal, RAMSCH, 0, 0)
        return
    if lot < 22:
        contract = any_null(dice, chances, dealt, bids)
    else:
        seat = any_auction(dice, bidder, dealt, bids)
        contract = best_game(dice, chances, dealt, bids, seat, below(dice, 10) > 0, 20.0)
    if contract.laid and not below(dice, 6):
        contract = with_other_discard(dice, chances, contract)
    lay_out(deal, dealt, contract)


@helper
def _explore(dice: Dice, cards: int, ratings: Floats) -> int:
    """A card drawn so that better ones are likelier."""
    best, most = 0, -math.inf
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        rating = ratings[0, card] - 0.05 * math.log(-math.log(uniform(dice)))
        if rating > most:
            best, most = card, rating
    return best


@compiled
def gather_choices(
    dice: Dice, nets: Floats, chances: Floats, bidder: Floats, deals: Ints, rewards: Floats
) -> None:
    """Fill `deals` with positions, and `rewards` with what each choice led to, lowest first."""
    deal, trial, ratings = scratch_ints(), scratch_ints(), scratch_floats()
    filled = 0
    _new_deal(dice, chances, bidder, deal)
    while filled < len(deals):
        if is_over(deal):
            _new_deal(dice, chances, bidder, deal)
        cards = left = choices(deal)
        if count(cards) == 1:
            play(deal, lowest(cards))
            continue
        copy(deal, deals[filled])
        for index in range(count(cards)):
            copy(deal, trial)
            play(trial, lowest(left))
            play_out(nets, trial)
            rewards[filled, index] = _reward(trial, deal[TURN], count(deal[HAND + deal[TURN]]))
            left &= left - 1
        filled += 1
        rate(nets, deal, cards, ratings)
        play(deal, _explore(dice, cards, ratings))


@compiled
def study_choices(nets: Floats, slopes: Floats, deals: Ints, rewards: Floats) -> float:
    """Add the gradient of a squared error in which the cards now favoured count most.

    Returns how much the favourite card gained over an average one.
    """
    ratings, weights, error = scratch_floats(), scratch_floats(), scratch_floats()
    rows, gain = scratch_ints(), 0.0
    for example in range(len(deals)):
        deal, reward = deals[example], rewards[example]
        cards = left = choices(deal)
        best, number = rate(nets, deal, cards, ratings), count(cards)
        top, total, level = ratings[0, best], 0.0, 0.0
        for index in range(number):
            card = lowest(left)
            left &= left - 1
            weights[0, index] = math.exp((ratings[0, card] - top) / 0.25) + 0.08
            ratings[0, 32 + index] = ratings[0, card] - reward[index] / UNIT
            total += weights[0, index]
            level += weights[0, index] * ratings[0, 32 + index]
            gain += reward[index] * ((card == best) - 1 / number)
        at, net = describe_table(deal, rows), situation(deal)
        shared = rows[0]
        for index in range(number):
            rows[0] = shared
            describe_card(deal, lowest(cards), rows, at)
            cards &= cards - 1
            error[0, 0] = weights[0, index] / total * (ratings[0, 32 + index] - level / total)
            backward(nets[net], slopes[net], rows, error, 1)
    return gain / len(deals)

"""The policy's examples: positions of self-play, with the likely cards each played to the end."""

import math

from game.ai.search.bits import count, lowest
from game.ai.search.compiler import compiled, helper
from game.ai.search.policy import Policy
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.search.splitmix import Dice, below, uniform
from game.ai.skat.solver.layout import NULL, RAMSCH, points_of
from game.ai.skat.strong.playout import (
    DECLARER,
    GONE,
    HAND,
    KIND,
    SKAT,
    TAKEN,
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
from game.ai.skat.strong.policy import play_out, rate
from tools.train.skat_strong.contracts import (
    any_auction,
    any_null,
    auction,
    best_game,
    lay_out,
    shuffle,
    with_other_discard,
)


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
def new_deal(dice: Dice, chances: Floats, bidder: Floats, deal: Ints) -> None:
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


@helper
def _worth_trying(dice: Dice, deal: Ints, cards: int, ratings: Floats, best: int) -> int:
    """The favourite, and other cards the less often the further behind they are."""
    declarers = points_of(deal[TAKEN + deal[DECLARER]])
    decided = declarers > 60 or points_of(deal[GONE]) - declarers >= 60
    if deal[KIND] < NULL and decided and below(dice, 3):
        return 0
    tried = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if uniform(dice) < math.exp((ratings[0, card] - ratings[0, best]) / 0.25) + 0.08:
            tried |= 1 << card
    return tried


@compiled
def gather_choices(
    dice: Dice,
    policy: Policy,
    chances: Floats,
    bidder: Floats,
    deals: Ints,
    tried: Ints,
    rewards: Floats,
) -> None:
    """Fill in positions, the cards tried in each, and what those led to, the lowest card first."""
    deal, trial, ratings = scratch_ints(), scratch_ints(), scratch_floats()
    # Where the deal ends if all play their favourites from here, once that has been played out.
    end, next_end, filled, known = scratch_ints(), scratch_ints(), 0, False
    new_deal(dice, chances, bidder, deal)
    while filled < len(deals):
        if is_over(deal):
            new_deal(dice, chances, bidder, deal)
            known = False
        cards = choices(deal)
        if count(cards) == 1:
            play(deal, lowest(cards))
            continue
        best = rate(policy, deal, cards, ratings)
        left = _worth_trying(dice, deal, cards, ratings, best)
        chosen = _explore(dice, cards, ratings)
        if count(left) < 2:
            known = known and chosen == best
            play(deal, chosen)
            continue
        copy(deal, deals[filled])
        tried[filled] = left = left | 1 << chosen
        for index in range(count(left)):
            card = lowest(left)
            left &= left - 1
            if known and card == best:
                copy(end, trial)
            else:
                copy(deal, trial)
                play(trial, card)
                play_out(policy, trial)
            rewards[filled, index] = _reward(trial, deal[TURN], count(deal[HAND + deal[TURN]]))
            if card == chosen:
                copy(trial, next_end)
        copy(next_end, end)
        filled, known = filled + 1, True
        play(deal, chosen)

"""Teaches the three networks of `value` from self-played contracts."""

import math

from game.ai.search.compiler import compiled, helper
from game.ai.search.policy import Policy
from game.ai.search.simd import Floats, Ints, scratch_floats, scratch_ints
from game.ai.search.splitmix import Dice, any_of, below
from game.ai.skat.solver.layout import NULL, NULL_GAME, PACK, arranged, kind_of
from game.ai.skat.strong.playout import ENDINGS, LOST, WON, ending
from game.ai.skat.strong.policy import play_out
from game.ai.skat.strong.trials import SWEPT, reaches
from game.ai.skat.strong.value import (
    OPEN_NULL,
    RUNGS,
    appetite,
    chances,
    describe_game,
    describe_hand,
    level,
    plausibility,
)
from tools.train.learning import backward
from tools.train.skat_strong.contracts import (
    HOPELESS,
    Contract,
    any_auction,
    any_null,
    best_game,
    declared,
    is_thinkable,
    lay_out,
    shuffle,
    with_other_discard,
    worth,
)

KIND, HAND, LAID, WHERE, END, LEVEL = range(6)
"""The columns of a game's record. `LEVEL` is -1 for a game that was only tried out."""
COLUMNS = 6

_PASSING = -20.0
"""About what a defender's lead is."""


@helper
def _record(policy: Policy, dealt: Ints, it: Contract, height: int, record: Ints) -> None:
    deal = scratch_ints()
    lay_out(deal, dealt, it)
    play_out(policy, deal)
    record[KIND], record[HAND], record[LAID] = kind_of(it.game), it.hand, it.laid
    record[WHERE], record[END], record[LEVEL] = it.where, ending(deal), height


@helper
def _record_open_null(dealt: Ints, it: Contract, stack: Ints, memory: Ints, record: Ints) -> None:
    """Defenders who see the declarer's hand play nearly as well as the solver."""
    deal = scratch_ints()
    lay_out(deal, dealt, it)
    record[KIND], record[HAND], record[LAID] = OPEN_NULL, it.hand, it.laid
    record[WHERE], record[LEVEL] = it.where, -1
    record[END] = WON if reaches(deal, SWEPT, stack, memory)[0] else LOST


@compiled
def gather_games(
    dice: Dice,
    policy: Policy,
    nets: Floats,
    bidder: Floats,
    stack: Ints,
    memory: Ints,
    games: Ints,
) -> None:
    """Fill `games` in fours: a hand game, the contract, another discard, and something unusual."""
    dealt, bids = scratch_ints(), scratch_ints()
    for row in range(0, len(games), 4):
        seat, lot = any_auction(dice, bidder, dealt, bids), below(dice, 12)
        it = best_game(dice, nets, dealt, bids, seat, False, 20.0)
        sure = worth(nets, it.game, it.hand, 0, it.where, it.bid) > 55
        _record(policy, dealt, it, level(it.game, seat, it.bid) if sure else -1, games[row])
        it = best_game(dice, nets, dealt, bids, seat, True, 12.0)
        _record(policy, dealt, it, level(it.game, seat, it.bid), games[row + 1])
        _record(policy, dealt, with_other_discard(dice, nets, it), -1, games[row + 2])
        if lot < 4:
            it = any_null(dice, nets, dealt, bids)
        elif lot < 7:
            shuffle(dice, dealt)
            it = declared(nets, dealt, bids, seat, below(dice, NULL_GAME + 1), below(dice, 4) > 0)
        else:
            it = best_game(dice, nets, dealt, bids, seat, True, 80.0)
        if it.laid and not below(dice, 4):
            it = with_other_discard(dice, nets, it)
        if it.game == NULL_GAME and below(dice, 2):
            _record_open_null(dealt, it, stack, memory, games[row + 3])
        else:
            _record(policy, dealt, it, -1, games[row + 3])


@compiled
def study_endings(nets: Floats, slopes: Floats, games: Ints) -> float:
    """Add the gradient of the cross-entropy of `chances`, and return its mean."""
    shares, rows, loss = scratch_floats(), scratch_ints(), 0.0
    for game in games:
        kind = game[KIND]
        chances(nets, kind, game[HAND], game[LAID], game[WHERE], shares)
        loss -= math.log(shares[0, game[END]] + 1e-9)
        shares[0, game[END]] -= 1
        describe_game(min(kind, NULL), game[HAND], game[LAID], game[WHERE], rows)
        backward(nets[kind], slopes[kind], rows, shares, ENDINGS)
    return loss / len(games)


@helper
def _swapped(dice: Dice, hand: int, laid: int) -> tuple[int, int]:
    """The cards after a few exchanges, each as likely as the one that undoes it."""
    for _ in range(1 + below(dice, 3)):
        one = 1 << any_of(dice, laid if laid and not below(dice, 3) else hand)
        pair = one | 1 << any_of(dice, PACK & ~(laid if one & laid else hand))
        hand ^= pair if hand & pair else 0
        laid ^= pair if laid & pair else 0
    return hand, laid


@compiled
def study_declarations(dice: Dice, nets: Floats, slopes: Floats, games: Ints) -> float:
    """Teach `plausibility` to tell declared cards from nearly the same ones; the mean loss."""
    error, rows, loss = scratch_floats(), scratch_ints(), 0.0
    for game in games:
        kind, height = game[KIND], game[LEVEL]
        hand, laid = _swapped(dice, game[HAND], game[LAID])
        real = plausibility(nets, kind, game[HAND], game[LAID], height)
        doubt = 1 / (1 + math.exp(real - plausibility(nets, kind, hand, laid, height)))
        loss -= math.log(1 - doubt + 1e-9)
        for sign in (-1, 1):
            error[0, 0] = sign * doubt
            cards, skat = (game[HAND], game[LAID]) if sign < 0 else (hand, laid)
            describe_game(kind, cards, skat, height, rows)
            backward(nets[kind], slopes[kind], rows, error, 1)
    return loss / len(games)


@compiled
def gather_hands(dice: Dice, nets: Floats, hands: Ints, gains: Floats) -> None:
    """Fill `hands` with cards and seats, and `gains` with what each rung gave with one skat."""
    dealt, bids = scratch_ints(), scratch_ints()
    bids[0] = bids[1] = bids[2] = 0
    for row in range(len(hands)):
        shuffle(dice, dealt)
        seat = below(dice, 3)
        hands[row, 0], hands[row, 1] = dealt[seat], seat
        gains[row] = HOPELESS / 200
        for game in range(NULL_GAME + 1):
            if is_thinkable(game, arranged(game, dealt[seat] | dealt[3])):
                it = declared(nets, dealt, bids, seat, game, True)
                for rung in range(len(RUNGS)):
                    # Above 18 a rival has bid, presumably for another suit.
                    where = seat + (6 if rung else 0)
                    lead = worth(nets, game, it.hand, it.laid, where, RUNGS[rung])
                    gains[row, rung] = max(gains[row, rung], (lead - _PASSING * (rung > 0)) / 100)


@compiled
def study_hands(nets: Floats, slopes: Floats, hands: Ints, gains: Floats) -> float:
    """Add the gradient of the squared error of `appetite`, and return its mean."""
    errors, rows, loss = scratch_floats(), scratch_ints(), 0.0
    for row in range(len(hands)):
        appetite(nets, hands[row, 0], hands[row, 1], errors)
        for rung in range(len(RUNGS)):
            errors[0, rung] -= gains[row, rung]
            loss += errors[0, rung] ** 2
        describe_hand(hands[row, 0], hands[row, 1], rows)
        backward(nets[0], slopes[0], rows, errors, len(RUNGS))
    return loss / len(hands) / len(RUNGS)

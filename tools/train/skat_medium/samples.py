"""Examples from self-play: which card did better, and which hands won."""

import math
from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from game.ai.skat.heuristics import hands
from game.ai.skat.heuristics.card_play import maxims_for
from game.ai.skat.heuristics.hands import Setting, Stage, chance
from game.ai.skat.heuristics.memory import Memory
from game.ai.skat.heuristics.prospects import Prospects, spare_cards
from game.ai.skat.heuristics.weights import Reasons
from game.logic.cards import Cards, without
from game.logic.skat import rule_set
from game.logic.skat.calls import RAMSCH
from game.logic.skat.cards import JACKS, NULL, PACK, points
from game.logic.skat.reckoning import reckon_pub
from tools.train.skat_medium.table import SEATS, Table

RULES = rule_set("skat")
WIN = 25
"""What winning adds to the card points, and losing takes away, in judging a card."""
WORTH_A_TRY = 0.35


class Example(NamedTuple):
    decision: str
    reasons: Reasons
    good: bool
    weight: float = 1.0


def shuffle(dice: Random) -> Table:
    cards = tuple(dice.sample(PACK, len(PACK)))
    return Table((cards[:10], cards[10:20], cards[20:30]), cards[30:])


def bid_game(dice: Random) -> Table:
    """A trump game that the keenest of the three would play."""
    while True:
        table = shuffle(dice)
        scores = [_prospects(seat).best_line(table.hands[seat]).score for seat in SEATS]
        seat = scores.index(max(scores))
        if scores[seat] < -10:
            continue
        best = _prospects(seat).after_skat(table.hands[seat] + table.skat)
        if not best.game.is_null:
            return _exchanged(table, seat, best.laid_away)._replace(declarer=seat, game=best.game)


def null_game(dice: Random) -> Table:
    """A null, open or not, that is worth a try and can still be lost."""
    game = RULES.declarations[dice.choice(("N", "N", "NO"))]
    while True:
        table, seat = shuffle(dice), dice.choice(SEATS)
        if chance("before skat", NULL, table.hands[seat], Setting(seat, 1)) > WORTH_A_TRY:
            best = _prospects(seat).after_skat(table.hands[seat] + table.skat, [game])
            if best.chance < 0.97:
                return _exchanged(table, seat, best.laid_away)._replace(declarer=seat, game=game)


def card_examples(table: Table) -> Iterator[Example]:
    """At each turn, every playable card is tried and the deal played out from there."""
    end = table.played_out()
    while not table.is_over:
        following = table.after_medium()
        if len(table.playable) > 1:
            play = maxims_for(Memory(table.seen()))
            tried = [
                (play.reasons(card), end if after == following else after.played_out())
                for card, after in ((card, table.after(card)) for card in table.playable)
            ]
            for (first, one), (second, other) in combinations(tried, 2):
                if gain := _merit(one, table.turn) - _merit(other, table.turn):
                    contrast = [*first, *((name, -strength) for name, strength in second)]
                    yield Example(play.decision, contrast, gain > 0, abs(gain) / 5 / len(tried))
        table = following


def declarer_examples(dice: Random, trump: str) -> Iterator[Example]:
    """One game with a hand that is worth a try, seen before, during and after the exchange."""
    while True:
        table, seat = shuffle(dice), dice.choice(SEATS)
        hand = table.hands[seat]
        if chance("before skat", trump, hand, Setting(seat, 1)) > WORTH_A_TRY * (
            0.3 + dice.random()
        ):
            break
    rivals = sum(_prospects(s).best_line(table.hands[s]).score > -5 for s in SEATS if s != seat)
    from_hand, is_open = dice.random() < 0.15, trump == NULL and dice.random() < 0.3
    setting = Setting(seat, rivals, open=is_open)
    game = RULES.declarations[trump + "O" * is_open + "H" * from_hand]
    stages: list[tuple[Stage, Cards, Setting]] = [("kept", hand, setting)]
    if not from_hand:
        twelve = hand + table.skat
        pair = _lay_away(dice, trump, twelve, spare_cards(twelve, game), setting)
        stages = [
            ("before skat", hand, setting),
            *(("one card turned", (*hand, card), setting) for card in table.skat if trump != NULL),
            ("kept", without(twelve, pair), setting._replace(laid_away=pair)),
        ]
        table = _exchanged(table, seat, pair)
    won = table._replace(declarer=seat, game=game).declarer_wins()
    for stage, cards, setting in stages:
        yield Example(hands.decision(stage, trump), hands.reasons(trump, cards, setting), won)


def defender_examples(dice: Random) -> Iterator[Example]:
    table = bid_game(dice)
    assert table.game
    trump, beaten = table.game.trump, not table.declarer_wins()
    for seat in set(SEATS) - {table.declarer}:
        reasons = hands.reasons(trump, table.hands[seat], Setting(seat))
        yield Example(hands.decision("defending", trump), reasons, beaten)


def pushed_ramsch(dice: Random) -> tuple[Table, list[Setting]]:
    """A Ramsch in which each player has either left the skat or passed on two cards."""
    table, settings = shuffle(dice), [Setting(seat) for seat in SEATS]
    for seat in SEATS:
        if dice.random() < 0.5:
            twelve = table.hands[seat] + table.skat
            pair = _lay_away(dice, RAMSCH, twelve, without(twelve, JACKS), settings[seat])
            table, settings[seat] = _exchanged(table, seat, pair), Setting(seat, laid_away=pair)
    return table, settings


def ramsch_examples(dice: Random) -> Iterator[Example]:
    table, settings = pushed_ramsch(dice)
    for seat, score in enumerate(_ramsch_scores(table.played_out())):
        reasons = hands.reasons(RAMSCH, table.hands[seat], settings[seat])
        yield Example(hands.decision("kept", RAMSCH), reasons, score >= 0)


def _prospects(seat: int) -> Prospects:
    return Prospects(RULES, Setting(seat, 0.9), RULES.ladder[0], 50)


def _exchanged(table: Table, seat: int, pair: Cards) -> Table:
    kept = without(table.hands[seat] + table.skat, pair)
    return table._replace(hands=(*table.hands[:seat], kept, *table.hands[seat + 1 :]), skat=pair)


def _lay_away(dice: Random, trump: str, twelve: Cards, spare: Cards, setting: Setting) -> Cards:
    """Nearly the best pair: a little noise lets the fit learn what it has not yet tried."""

    def merit(pair: Cards) -> float:
        odds = chance("kept", trump, without(twelve, pair), setting._replace(laid_away=pair))
        return math.log(odds / (1.0001 - odds)) + dice.gauss(0, 0.15)

    return max(combinations(spare, 2), key=merit)


def _ramsch_scores(end: Table) -> tuple[int, ...]:
    return reckon_pub(end.taken, end.winners, points(end.skat)).scores


def _merit(end: Table, seat: int) -> float:
    if end.game is None:
        scores = _ramsch_scores(end)
        return (1.5 * scores[seat] - sum(scores) / 2) / 6 - end.taken[seat] / 2
    if end.game.is_null:
        merit = -WIN if end.declarer in end.winners else float(WIN)
    else:
        merit = end.declarers_points + WIN * math.tanh((end.declarers_points - 60.5) / 8)
    return merit if seat == end.declarer else -merit

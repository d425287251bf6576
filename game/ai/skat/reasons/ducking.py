"""Reasons for a card where tricks are not wanted: in null and in Ramsch."""

from collections.abc import Iterator

from game.ai.skat.reasons.situation import Situation, suit_name, why
from game.logic.cards import Card
from game.logic.skat.cards import POINTS
from game.logic.text import Text


def in_null(at: Situation, card: Card) -> Iterator[Text]:
    if at.declares:
        yield from _avoiding(at, card)
        return
    (declarer,), trick, own = at.opponents, at.view.trick, at.own(card)
    suit = suit_name(card[0])
    if not trick:
        assert at.partner is not None
        if card[0] in at.known.voids[at.partner] and card[0] not in at.known.voids[declarer]:
            yield why("partner_discards", partner_seat=at.partner, suit=suit)
        if own == (card,):
            yield why("null_void", suit=suit)
        elif card == own[-1] and at.of_suit(at.may_hold(declarer), card[0]):
            yield why("null_lead_low", declarer_seat=declarer)
        elif card != own[-1]:
            yield why("null_keep_low")
    elif at.holder(card) == declarer:
        yield why("null_under", declarer_seat=declarer)
    elif own == (card,) and card[0] != trick[0][1][0]:
        yield why("null_void", suit=suit)
    elif card == own[0]:
        yield why("null_keep_low")
    elif declarer in at.later and card == own[-1]:
        yield why("null_stay_low", declarer_seat=declarer)


def in_ramsch(at: Situation, card: Card) -> Iterator[Text]:
    takes = at.holder(card) == at.view.seat
    if not takes and POINTS[card] >= POINTS["CT"]:
        yield why("shed_points", points=POINTS[card])
    if takes and at.view.trick and not at.later and at.on_table + POINTS[card] < POINTS["CT"]:
        yield why("cheap_trick")
    yield from _avoiding(at, card)


def _avoiding(at: Situation, card: Card) -> Iterator[Text]:
    trick, own = at.view.trick, at.own(card)
    under = [other for other in own if at.holder(other) != at.view.seat]
    lower_out = [other for other in at.out(at.suit[card]) if at.order.beats(card, other)]
    if trick and at.suit[card] != at.suit[trick[0][1]]:
        if under and card == own[0] and lower_out:
            yield why("shed_danger")
    elif under and card == under[0]:
        yield why("duck_high")
    elif card in under:
        yield why("duck")
    elif not trick and at.out(at.suit[card]) and not lower_out:
        yield why("lowest_left")
    elif at.later and card == own[-1] and not at.is_master(card):
        yield why("play_low")

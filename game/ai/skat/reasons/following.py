"""Reasons for the second or third card of a trick in a suit game or grand."""

from collections.abc import Iterator

from game.ai.skat.reasons.situation import Situation, suit_name, why
from game.logic.cards import TRUMP, Card
from game.logic.skat.cards import POINTS
from game.logic.text import Text

_FULL = POINTS["CT"]
_COURT = POINTS["CQ"]


def reasons(at: Situation, card: Card) -> Iterator[Text]:
    yield from at.milestones(card)
    holder = at.holder(card)
    if holder == at.view.seat:
        yield from _taking(at, card)
    elif holder == at.partner:
        yield from _with_partner(at, card)
    else:
        yield from _yielding(at, card)
    yield from at.spitze(card)


def _taking(at: Situation, card: Card) -> Iterator[Text]:
    sure, total = at.is_ours(card), at.on_table + POINTS[card]
    ruffs = at.suit[card] == TRUMP != at.suit[at.view.trick[0][1]]
    winners = [other for other in at.playable if at.holder(other) == at.view.seat]
    if not at.later and not at.declares and at.others[0] in at.opponents and at.on_table < _FULL:
        yield why("take_for_middle", declarer_seat=at.others[0])
    if sure and POINTS[card] >= _FULL:
        yield why("trump_home" if ruffs else "bring_home", points=total)
    if ruffs and at.on_table >= _COURT:
        yield why("ruff", points=at.on_table)
    if sure and len(winners) > 1 and card == at.order.sort(winners)[-1]:
        yield why("take_cheaply")
    if sure and at.later == (at.partner,):
        yield why("take_for_smear", partner_seat=at.later[0])
    if sure:
        yield why("take", points=total) if total >= _FULL else why("take_the_lead")
    elif ruffs:
        yield why("ruff_for_lead")
    elif at.is_master(card):
        yield why("highest_left")
    else:
        yield why("go_up", last_seat=at.later[0])


def _with_partner(at: Situation, card: Card) -> Iterator[Text]:
    assert at.partner is not None
    sure = at.is_ours(card)
    if sure and at.is_bare_ten(card):
        yield why("bare_ten_home")
    if POINTS[card] >= _COURT and not at.has_fewest_points(card):
        yield why("smear" if sure else "smear_on_hope", partner_seat=at.partner)
    can_take = any(at.holder(other) == at.view.seat for other in at.playable)
    if not at.later and can_take and at.others[1] in at.opponents:
        yield why("leave_for_middle", partner_seat=at.partner, declarer_seat=at.others[1])
    yield from _discarding(at, card)
    if not sure and at.has_fewest_points(card):
        yield why("declarer_behind", declarer_seat=at.later[0])
    if sure and can_take:
        yield why("partners_trick", partner_seat=at.partner)
    yield from _keeping(at, card)


def _yielding(at: Situation, card: Card) -> Iterator[Text]:
    can_take = any(at.holder(other) == at.view.seat for other in at.playable)
    follows = at.suit[card] == at.suit[at.view.trick[0][1]]
    if at.later == (at.partner,) and POINTS[card] >= _COURT and not at.has_fewest_points(card):
        best = at.view.trick[0][1]
        if any(at.order.beats(other, best) for other in at.may_hold(*at.later)):
            yield why("partner_behind", partner_seat=at.later[0])
    if can_take and not follows and at.on_table < _FULL and not at.is_master(card):
        yield why("throw_loser", points=at.on_table)
    yield from _discarding(at, card)
    if at.has_fewest_points(card):
        yield why("let_it_go" if can_take else "give_little")
    yield from _keeping(at, card)


def _discarding(at: Situation, card: Card) -> Iterator[Text]:
    if at.suit[card] in (TRUMP, at.suit[at.view.trick[0][1]]):
        return
    if at.clears_suit(card):
        yield why("void", suit=suit_name(card[0]))
    for ten in (other for other in at.hand if other[1] == "T" and other[0] != card[0]):
        if at.suit[ten] != TRUMP and len(at.own(ten)) == 2 and not at.is_master(ten):
            yield why("guard", card=ten)
            return


def _keeping(at: Situation, card: Card) -> Iterator[Text]:
    masters = [c for c in at.playable if at.is_master(c) and at.out(at.suit[c])]
    if masters and not at.is_master(card):
        yield why("keep_master", card=at.order.sort(masters)[0])
    if len(at.own(card)) > 1 and card == at.own(card)[-1]:
        yield why("keep_higher")

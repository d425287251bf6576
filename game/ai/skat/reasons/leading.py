"""Reasons for a lead in a suit game or grand."""

from collections.abc import Iterator

from game.ai.skat.reasons.situation import Situation, suit_name, why
from game.logic.cards import TRUMP, Card
from game.logic.skat.cards import POINTS
from game.logic.text import Text

_CHEAP = 4
"""The points of a king. The next dearer card is a ten."""


def reasons(at: Situation, card: Card) -> Iterator[Text]:
    yield from at.milestones(card)
    if at.suit[card] == TRUMP:
        yield from _trump(at, card)
    else:
        yield from _plain(at, card)
    yield from at.spitze(card)


def _trump(at: Situation, card: Card) -> Iterator[Text]:
    if not at.may_have_trumps(*at.opponents):
        yield why("last_trumps")
    elif not at.declares:
        yield why("top_trump" if at.is_master(card) else "trump_back")
    else:
        count = len(at.out(TRUMP))
        if at.is_master(card):
            yield why("draw_from_top", count=count)
        elif POINTS[card] <= _CHEAP:
            yield why("draw_cheaply", count=count)
        yield why("draw", count=count)


def _plain(at: Situation, card: Card) -> Iterator[Text]:
    suit, own = suit_name(card[0]), at.own(card)
    if at.is_master(card) and not at.may_have_trumps(*at.opponents):
        yield why("sure_winner", suit=suit)
    if not at.declares:
        yield from _shown_out(at, card)
    if at.is_master(card) and at.out(card[0]) and POINTS[card] > _CHEAP:
        yield why("cash", suit=suit)
    if card[0] + "T" in own[:-1] and card[0] + "A" in at.out(card[0]) and card[1] != "T":
        yield why("free_the_ten")
    if not at.declares:
        yield from _by_position(at, card)
    elif len(own) >= 3 and at.out(card[0]):
        yield why("long_suit", suit=suit)
    if at.clears_suit(card):
        yield why("void", suit=suit)
    if POINTS[card] <= _CHEAP and not at.is_master(card):
        yield why("loser" if at.declares else "safe_lead")


def _shown_out(at: Situation, card: Card) -> Iterator[Text]:
    (declarer,), partner, voids = at.opponents, at.partner, at.known.voids
    assert partner is not None
    suit = suit_name(card[0])
    if card[0] in voids[declarer] and at.may_have_trumps(declarer):
        yield why("force", declarer_seat=declarer, suit=suit)
    if card[0] in voids[partner]:
        key = "partner_trumps" if at.may_have_trumps(partner) else "partner_discards"
        yield why(key, partner_seat=partner, suit=suit)


def _by_position(at: Situation, card: Card) -> Iterator[Text]:
    lengths = {len(at.own(other)) for other in at.hand if at.suit[other] != TRUMP}
    length, in_the_middle = len(at.own(card)), at.others[0] in at.opponents
    if in_the_middle and length == max(lengths) > min(lengths):
        yield why("short_way")
    if not in_the_middle and length == min(lengths) < max(lengths):
        yield why("long_way")
    if any(
        trick[0][0] == at.partner and at.suit[trick[0][1]] == card[0] for trick in at.view.tricks
    ):
        yield why("partners_suit", suit=suit_name(card[0]))

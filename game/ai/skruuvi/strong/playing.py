"""The facts by which the playouts choose a card to play. A seat is told only what it knows."""

from typing import NamedTuple

import numpy as np

from game.ai.search.bits import count, highest, members
from game.ai.search.compiler import inlined
from game.ai.search.network import Fact, both, upto, whether
from game.ai.skruuvi.solver.bitboards import ACES, SUIT, above, beating, suit_of, under, under_all
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.counting import (
    exposure,
    holding,
    leaning,
    masters,
    points,
    role,
    stance,
    with_partner,
)
from game.ai.skruuvi.strong.deal import GRAND, MISERE, declares
from game.ai.skruuvi.strong.inputs import note

_PACKED = np.array(
    [
        [sum((own >> rank & 1) << nth for nth, rank in enumerate(ranks)) for own in range(128)]
        for ranks in map(members, range(128))
    ],
    np.uint8,
)
"""By seven ranks that are left and those held, the held ones with the gaps closed up."""


class Outlook(NamedTuple):
    """Where the seat in turn takes the cards to be."""

    hand: int
    unseen: int
    friendly: int
    """Seen going to partner."""
    hostile: int
    """Seen going to the other side."""
    likely: tuple[int, int, int]
    """What the left seat, partner and the right seat may hold, to judge by their play."""


@inlined
def outlook(deal: Record) -> Outlook:
    seat = deal.turn
    left, partner, right = (seat + 1) & 3, seat ^ 2, (seat + 3) & 3
    unseen, friendly = deal.live & ~deal.trick & ~deal.hands[seat], with_partner(deal, seat)
    to_left, to_right = deal.gave[seat, left] & unseen, deal.gave[seat, right] & unseen
    kitty = 0 if declares(deal, seat) else deal.kitty & unseen & ~friendly
    free = unseen & ~(friendly | to_left | to_right)
    likely = (
        (to_left | free & ~deal.denied[left]) & ~deal.voids[left],
        (friendly | free & ~kitty & ~deal.denied[partner]) & ~deal.voids[partner],
        (to_right | free & ~deal.denied[right]) & ~deal.voids[right],
    )
    return Outlook(deal.hands[seat], unseen, friendly, to_left | to_right | kitty, likely)


@inlined
def _pattern(hand: int, unseen: int, name: int) -> int:
    """A bit for each card left in the suit, set for one's own, and one more to mark the top."""
    own, left = holding(hand, name), holding(hand | unseen, name)
    high = int(_PACKED[left >> 7, own >> 7]) << count(left & 127)
    return int(_PACKED[left & 127, own & 127]) | high | 1 << count(left)


@inlined
def _end(pattern: int, cards: int, low: bool) -> Fact:
    """The pattern of so many of the lowest cards, or of the highest."""
    extra = max(0, highest(pattern) - cards)
    if low and extra:
        return pattern & (1 << cards) - 1 | 1 << cards, 2 << cards
    return pattern >> extra, 2 << cards


@inlined
def _standing(deal: Record, hand: int, unseen: int, suit: int) -> Fact:
    """In misère, who has the suit's ace. Otherwise whether it is trumps, or can be trumped."""
    if deal.denomination == MISERE:
        return (2 if hand & suit & ACES else whether(unseen & suit & ACES)[0]), 3
    return (2 if suit == deal.trumps else whether(unseen & deal.trumps)[0]), 3


@inlined
def _shown_out(deal: Record, suit: int) -> Fact:
    """Which of the three other seats are known to have none."""
    seats = 0
    for step in range(1, 4):
        seats = 2 * seats + (deal.voids[(deal.turn + step) & 3] & suit != 0)
    return seats, 8


@inlined
def _whose(seen: Outlook, card: int) -> Fact:
    if card & seen.hand:
        return 3, 4
    return (2 if card & seen.friendly else whether(card & seen.hostile)[0]), 4


@inlined
def _ours(deal: Record) -> Fact:
    return whether(deal.trick and declares(deal, deal.holder) == declares(deal, deal.turn))


@inlined
def _to_spare(deal: Record) -> int:
    """How many more tricks can go wrong for the declaring side, plus one; 0 once it has failed."""
    wrong = deal.taken if deal.denomination == MISERE else 13 - count(deal.live) // 4 - deal.taken
    return int(max(0, 8 - deal.level - wrong)) if deal.level else 0


@inlined
def note_table(deal: Record, inputs: Record, seen: Outlook) -> None:
    seat, hand, unseen, friendly = deal.turn, seen.hand, seen.unseen, seen.friendly
    over, below = (above(deal.best), under(deal.best)) if deal.trick else (0, 0)
    laid, tricks = upto(count(deal.trick), 3), upto(count(hand) - 1, 12)
    # What the deal turns on: the trumps, or without them the aces.
    keys, received = deal.trumps or ACES, deal.gave[seat ^ 2, seat]
    ruffed = whether(deal.trick and suit_of(deal.best) != deal.led)
    with_keys = both(whether(seen.likely[0] & keys), whether(seen.likely[2] & keys))
    facts = (
        both(role(deal, seat), whether(deal.denomination == GRAND)),
        both(stance(deal, seat), upto(max(0, deal.level - 4), 3)),
        both(upto(_to_spare(deal), 3), upto(max(0, deal.level - 5), 2)),
        both(tricks, upto(_to_spare(deal), 3)),
        both(tricks, both(upto(count(hand & ACES), 2), upto(count(unseen & ACES), 3))),
        both(laid, both(_ours(deal), upto(count(deal.trick & ACES), 2))),
        both(upto(count(unseen & over & ~friendly), 6), ruffed),
        both(upto(count(unseen & below), 7), whether(friendly & below)),
        both(upto(count(hand & keys), 8), upto(count(unseen & keys & ~friendly), 7)),
        both(upto(count(friendly & keys), 3), upto(count(seen.hostile & keys), 2)),
        both(_shown_out(deal, deal.trumps), both(with_keys, whether(seen.likely[1] & keys))),
        both(_shown_out(deal, deal.led), laid),
        upto(count(unseen & deal.led), 10),
        upto(count(hand & ~masters(hand, unseen) & ~deal.trumps), 8),
        upto(count(hand & under_all(unseen)), 6),
        upto(exposure(hand) // 2, 13),
        both(leaning(deal, seat + 2), upto(points(received) // 3, 3)),
        both(upto(count(received & keys), 4), upto(count(deal.gave[seat, seat ^ 2] & keys), 4)),
        both(whether(deal.doubler == seat ^ 2 and deal.multiplier > 1), whether(deal.waived)),
    )
    note(inputs, facts)
    # The suits share their rows, since no suit is different for its name.
    start = inputs.row
    for name in range(4):
        inputs.row = start
        _note_any_suit(deal, inputs, seen, name)


@inlined
def _note_any_suit(deal: Record, inputs: Record, seen: Outlook, name: int) -> None:
    suit, misere = SUIT << 16 * name, deal.denomination == MISERE
    pattern, standing = (
        _pattern(seen.hand, seen.unseen, name),
        _standing(deal, seen.hand, seen.unseen, suit),
    )
    mine, out = count(seen.hand & suit), count(seen.unseen & suit)
    end = (
        _end(pattern, 6, True)
        if misere
        else both(_end(pattern, 5, False), whether(suit == deal.trumps))
    )
    facts = (
        end,
        both(both(upto(mine, 6), upto(out, 9)), standing),
        both(
            both(_shown_out(deal, suit), upto(out, 2)),
            both(_end(pattern, 1, misere), whether(mine)),
        ),
    )
    note(inputs, facts)


@inlined
def _history(deal: Record, seen: Outlook, step: int, suit: int) -> Fact:
    """What another seat has done with the suit, and how many of it that leaves room for."""
    other = (deal.turn + step) & 3
    cards = both(
        upto(count(deal.spent[other] & suit), 3), upto(count(seen.likely[step - 1] & suit), 4)
    )
    return both(cards, both(whether(deal.opened[other] & suit), whether(deal.shed[other] & suit)))


@inlined
def note_suit(deal: Record, inputs: Record, seen: Outlook, name: int) -> None:
    seat, suit, misere = deal.turn, SUIT << 16 * name, deal.denomination == MISERE
    mine, out, partner = seen.hand & suit, seen.unseen & suit, seat ^ 2
    pattern, trumps = _pattern(mine, out, name), whether(suit == deal.trumps)
    left = mine | out
    top = 1 << highest(left)
    second = 1 << highest(left ^ top) if left != top else 0
    came, went = deal.gave[partner, seat] & suit, deal.gave[seat, partner] & suit
    theirs = deal.named[(seat + 1) & 3, name] | deal.named[(seat + 3) & 3, name]
    facts = (
        _end(pattern, 8, True) if misere else both(_end(pattern, 7, False), trumps),
        _end(pattern, 4, not misere),
        both(
            both(upto(count(mine) - 1, 7), upto(count(out), 10)),
            _standing(deal, mine, seen.unseen, suit),
        ),
        both(both(_shown_out(deal, suit), trumps), upto(count(mine) - 1, 3)),
        both(both(_whose(seen, top), _whose(seen, second)), _whose(seen, left & -left)),
        _history(deal, seen, 1, suit),
        _history(deal, seen, 2, suit),
        _history(deal, seen, 3, suit),
        both(both(whether(deal.named[partner, name]), whether(theirs)), trumps),
        both(upto(count(came), 3), upto((highest(came) & 15) // 2 if came else 7, 7)),
        both(
            both(upto(count(went), 2), upto(count(seen.friendly & suit), 2)),
            upto(count(seen.hostile & suit), 2),
        ),
    )
    note(inputs, facts)


@inlined
def _answer(deal: Record, seen: Outlook, step: int, best: int) -> Fact:
    """What another seat is likely to hold under and over the card that has the trick."""
    likely = seen.likely[step - 1]
    if count(deal.trick) + step > 3:
        return 15, 16
    if not likely & (deal.led or suit_of(best)):
        keys = ACES if deal.denomination == MISERE else beating(best, deal.trumps)
        return 12 + upto(count(likely & keys), 2)[0], 16
    return 3 * min(count(likely & under(best)), 3) + min(count(likely & above(best)), 2), 16


@inlined
def note_card(deal: Record, inputs: Record, seen: Outlook, card: int) -> None:
    hand, unseen, misere = seen.hand, seen.unseen, deal.denomination == MISERE
    wins = whether(not deal.trick or beating(deal.best, deal.trumps) >> card & 1)
    best, over, below = card if wins[0] else deal.best, above(card), under(card)
    kept, ours = hand & (over | below), _ours(deal)
    equals = hand & over & ((unseen & over & -(unseen & over)) - 1)
    aces = upto(count((deal.trick | 1 << card) & ACES), 2)
    friendly = both(whether(seen.friendly & over), whether(seen.friendly & below))
    facts = (
        both(upto(card & 15, 12), wins),
        both(both(upto(count(unseen & over), 8), upto(count(unseen & below), 8)), wins),
        both(
            both(upto(count(hand & over & ~equals), 3), upto(count(hand & below), 3)),
            upto(count(equals), 2),
        ),
        both(both(wins, ours), both(upto(count(deal.trick), 3), whether(ACES >> card & 1))),
        both(both(aces, upto(count(hand) - 1, 12)), whether(wins[0] or ours[0])),
        _end(_pattern(kept, unseen, card >> 4), 6, misere),
        both(both(upto(count(kept), 3), _standing(deal, kept, unseen, suit_of(card))), wins),
        both(friendly, both(whether(seen.hostile & over), whether(seen.hostile & below))),
        both(_answer(deal, seen, 1, best), wins),
        both(_answer(deal, seen, 2, best), wins),
        both(_answer(deal, seen, 3, best), wins),
    )
    note(inputs, facts)

"""The facts by which the playouts choose a card to play. A seat is told only what it knows."""

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.network import Fact, both, upto, whether
from game.ai.skruuvi.solver.bitboards import (
    ACES,
    above,
    beating,
    one_of_each_run,
    suit_of,
    under,
    under_all,
)
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.counting import (
    EXPOSURE,
    contract_style,
    exposure,
    holding,
    masters,
    role,
    stance,
    suits_in,
    with_partner,
)
from game.ai.skruuvi.strong.deal import MISERE, declares
from game.ai.skruuvi.strong.inputs import begin, note, propose
from game.ai.skruuvi.strong.models import PLAYING


@inlined
def distinct_cards(deal: Record) -> int:
    """The playable cards, with one standing for each run of equals."""
    hand: int = deal.hands[deal.turn]
    cards = hand & deal.led or hand
    return one_of_each_run(cards, deal.live) | (cards & ACES if deal.denomination == MISERE else 0)


@helper
def lay_out_play(deal: Record, inputs: Record, cards: int) -> None:
    seat = deal.turn
    hand = deal.hands[seat]
    unseen, friendly = deal.live & ~deal.trick & ~hand, with_partner(deal, seat)
    situation = 0 if not deal.trick else 1 if hand & deal.led else 2
    part = 2 * contract_style(deal) + (declares(deal, seat) if deal.level else 0)
    begin(inputs, PLAYING + 3 * part + situation)
    _note_trick(deal, inputs, unseen, friendly)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        propose(inputs, card)
        _note_suit(deal, inputs, card, unseen, friendly)
        _note_card(deal, inputs, card, unseen, friendly)


@inlined
def _shown_out(deal: Record, suit: int) -> Fact:
    """Which of the three other seats are known to have none."""
    seats = 0
    for step in range(1, 4):
        seats = 2 * seats + (deal.voids[(deal.turn + step) & 3] & suit != 0)
    return seats, 8


@inlined
def _to_spare(deal: Record) -> int:
    """How many more tricks can go wrong for the declaring side, plus one; 0 once it has failed."""
    wrong = deal.taken if deal.denomination == MISERE else 13 - count(deal.live) // 4 - deal.taken
    return int(max(0, 8 - deal.level - wrong)) if deal.level else 0


@inlined
def _note_trick(deal: Record, inputs: Record, unseen: int, friendly: int) -> None:
    seat, hand = deal.turn, deal.hands[deal.turn]
    started = deal.trick != 0
    ours = started and declares(deal, deal.holder) == declares(deal, seat)
    threats = unseen & above(deal.best) & ~friendly if started else 0
    # What the deal turns on: the trumps, or without them the aces.
    keys = deal.trumps or ACES
    facts = (
        role(deal, seat),
        stance(deal, seat),
        upto(count(hand) - 1, 12),
        upto(_to_spare(deal), 3),
        both(upto(count(deal.trick), 3), whether(ours)),
        both(upto(count(threats), 5), whether(started and suit_of(deal.best) != deal.led)),
        upto(count(unseen & under(deal.best)) if started else 0, 6),
        both(upto(count(deal.trick & ACES), 2), whether(ours)),
        upto(count(hand & keys), 8),
        upto(count(unseen & keys & ~friendly), 7),
        upto(count(friendly & keys), 3),
        _shown_out(deal, deal.trumps),
        _shown_out(deal, deal.led),
        upto(count(unseen & deal.led), 9),
        upto(count(hand & ~masters(hand, unseen) & ~deal.trumps), 8),
        upto(suits_in(hand) - 1, 3),
        upto(count(hand & under_all(unseen)), 6),
        upto(exposure(hand) // 2, 11),
    )
    note(inputs, facts)


@inlined
def _note_suit(deal: Record, inputs: Record, card: int, unseen: int, friendly: int) -> None:
    seat, suit = deal.turn, suit_of(card)
    mine, partner = deal.hands[seat] & suit, seat ^ 2
    left, right = (seat + 1) & 3, (seat + 3) & 3
    tops = bottoms = 0
    high = low = mine | unseen & suit
    for _ in range(3):
        top, bottom = (1 << highest(high) if high else 0), low & -low
        tops = 3 * tops + (2 if top & mine else top & friendly != 0)
        bottoms = 2 * bottoms + (bottom & mine != 0)
        high, low = high ^ top, low ^ bottom
    trumps = whether(suit == deal.trumps)
    theirs = deal.named[left, card >> 4] | deal.named[right, card >> 4]
    facts = (
        both(upto(count(mine) - 1, 7), trumps),
        both(upto(count(unseen & suit), 10), trumps),
        both((tops, 27), trumps),
        (bottoms, 8),
        both(_shown_out(deal, suit), trumps),
        both(whether(deal.named[partner, card >> 4]), whether(theirs)),
        both(upto(count(deal.gave[partner, seat] & suit), 3), upto(count(friendly & suit), 2)),
        both(whether(deal.gave[seat, left] & suit), whether(deal.gave[seat, right] & suit)),
        both(whether(deal.gave[seat, partner] & suit), upto(count(deal.kitty & suit), 2)),
        both(whether(deal.opened[partner] & suit), whether(deal.shed[partner] & suit)),
        both(
            whether((deal.opened[left] | deal.opened[right]) & suit),
            whether((deal.shed[left] | deal.shed[right]) & suit),
        ),
        both(whether(mine & ACES), whether(unseen & suit & ACES)),
    )
    note(inputs, facts)


@inlined
def _note_card(deal: Record, inputs: Record, card: int, unseen: int, friendly: int) -> None:
    hand = deal.hands[deal.turn]
    wins = whether(not deal.trick or beating(deal.best, deal.trumps) >> card & 1)
    ours = whether(deal.trick and declares(deal, deal.holder) == declares(deal, deal.turn))
    over, below = above(card), under(card)
    kept = hand & (over | below)
    relief = EXPOSURE[holding(hand, card >> 4)] - EXPOSURE[holding(kept, card >> 4)]
    equals = hand & over & ((unseen & over & -(unseen & over)) - 1)
    facts = (
        upto(card & 15, 12),
        both(upto(count(unseen & over & ~friendly), 7), wins),
        both(upto(count(unseen & below), 7), wins),
        both(upto(count(hand & over & ~equals), 3), upto(count(hand & below), 3)),
        both(upto(count(equals), 2), whether(friendly & over)),
        both(both(wins, ours), both(upto(count(deal.trick), 3), whether(card & 15 == 12))),
        upto(count(unseen & under(lowest(kept))) + 1 if kept else 0, 6),
        upto(count(unseen & under(lowest(kept & kept - 1))) + 1 if kept & kept - 1 else 0, 7),
        upto(count(kept & -1 << highest(unseen & suit_of(card)) + 1), 4),
        _lowest_five(kept, unseen & (over | below)),
        upto(max(0, relief + 4), 9),
    )
    note(inputs, facts)


@inlined
def _lowest_five(mine: int, unseen: int) -> Fact:
    """Which of a suit's five lowest cards are one's own, and so how long it can be ducked."""
    left, pattern = mine | unseen, 1
    for _ in range(min(count(left), 5)):
        pattern = 2 * pattern + (mine & left & -left != 0)
        left &= left - 1
    return pattern, 64

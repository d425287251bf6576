"""The facts by which the playouts choose a card to pass face down."""

from game.ai.search.bits import count, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.network import both, upto, whether
from game.ai.skruuvi.solver.bitboards import ACES, above, suit_of, under
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.allowed import givable
from game.ai.skruuvi.strong.counting import (
    EXPOSURE,
    LOSERS,
    contract_style,
    exposure,
    holding,
    interest,
    leaning,
    lengths,
    losers,
    points,
    suits_in,
    with_partner,
)
from game.ai.skruuvi.strong.deal import (
    BOLSHEVIK_GAME,
    EXCHANGE,
    HAND_ON,
    MISERE,
    PACKET,
    PASS,
    SWAP,
    recipient,
)
from game.ai.skruuvi.strong.inputs import begin, note, propose
from game.ai.skruuvi.strong.models import EXCHANGING, GIVING, SWAPPING, THINNING


@inlined
def _model(deal: Record) -> int:
    misere = int(deal.denomination == MISERE)
    if deal.kind == BOLSHEVIK_GAME:
        return THINNING
    if deal.phase == EXCHANGE:
        return EXCHANGING
    if deal.phase <= HAND_ON:
        step = deal.kind if deal.phase == PACKET else deal.phase - PACKET + 1
        return int(GIVING + 2 * step + misere)
    return SWAPPING + misere


@helper
def lay_out_gift(deal: Record, inputs: Record) -> None:
    seat = deal.turn
    hand, received = deal.hands[seat], deal.gave[seat ^ 2, seat]
    friendly = with_partner(deal, seat)
    begin(inputs, _model(deal))
    facts = (
        both(upto(deal.done, 3), whether(received)),
        both(upto(contract_style(deal), 3), upto(max(0, deal.level - 2), 5)),
        leaning(deal, seat),
        leaning(deal, seat + 2),
        upto(points(hand) // 2, 13),
        upto(losers(hand), 11),
        upto(exposure(hand) // 2, 15),
        upto(lengths(hand)[0], 11),
        upto(suits_in(hand), 4),
        upto(count(hand & deal.trumps), 11),
        upto(points(received) // 2, 5),
        upto(suits_in(received), 4),
        upto(points(deal.gave[seat, seat ^ 2]) // 2, 5),
    )
    note(inputs, facts)
    if deal.phase == SWAP:
        propose(inputs, PASS)
    cards = allowed = givable(deal)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # Of touching cards, only the highest and the lowest are worth a thought.
        if allowed >> card & 2 == 0 or allowed << 1 >> card & 1 == 0:
            propose(inputs, card)
            _note_gift(deal, inputs, card, friendly)


@inlined
def _note_gift(deal: Record, inputs: Record, card: int, friendly: int) -> None:
    seat, suit, cards = deal.turn, card >> 4, suit_of(card)
    hand, partner = deal.hands[seat], seat ^ 2
    held = holding(hand, suit)
    kept = held & ~(1 << (card & 15))
    trumps, to_partner = whether(cards == deal.trumps), whether(recipient(deal) == partner)
    given = deal.gave[seat, 0] | deal.gave[seat, 1] | deal.gave[seat, 2] | deal.gave[seat, 3]
    theirs = deal.named[(seat + 1) & 3, suit] | deal.named[(seat + 3) & 3, suit]
    rivals = ~hand & ~friendly
    facts = (
        both(upto(card & 15, 12), to_partner),
        both(upto(count(held) - 1, 8), upto(deal.done, 3)),
        both(upto(count(held) - 1, 8), trumps),
        both(whether(count(held) == lengths(hand)[0]), whether(theirs)),
        both((held >> 10, 8), trumps),
        (held & 15, 16),
        both(upto(count(hand & above(card)), 3), upto(count(hand & under(card)), 3)),
        both(upto(count(rivals & above(card)), 4), to_partner),
        upto(count(rivals & under(card)), 7),
        both(upto(EXPOSURE[kept] // 2, 4), upto(max(0, EXPOSURE[held] - EXPOSURE[kept] + 1), 5)),
        both(upto(LOSERS[held], 3), upto(LOSERS[kept], 3)),
        both(interest(deal, partner, suit), interest(deal, seat, suit)),
        both(whether(deal.latest[partner] == suit + 1), trumps),
        both(upto(count(deal.gave[partner, seat] & cards), 4), to_partner),
        both(upto(count(given & cards), 3), upto(count(friendly & cards & ~given), 2)),
        both(whether(friendly & cards & ACES), whether(deal.gave[partner, seat] >> card & 1)),
    )
    note(inputs, facts)

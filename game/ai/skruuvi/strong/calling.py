"""The calls that the playouts consider, and the facts by which they choose among them."""

from game.ai.search.bits import count
from game.ai.search.compiler import helper, inlined
from game.ai.search.network import both, upto, whether
from game.ai.skruuvi.solver.bitboards import ACES, PACK, SUIT
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.allowed import LOW_CARDS, may_bid, may_double, owed_support
from game.ai.skruuvi.strong.counting import (
    LOSERS,
    contract_style,
    exposure,
    holding,
    interest,
    leaning,
    lengths,
    losers,
    lows,
    masters,
    points,
    role,
    style,
    suits_in,
    with_partner,
)
from game.ai.skruuvi.strong.deal import (
    AUCTION,
    DOUBLING,
    GRAND,
    MISERE,
    NAME,
    PASS,
    SECOND_AUCTION,
    YES,
    bid,
    cheapest,
    first_leader,
)
from game.ai.skruuvi.strong.inputs import begin, note, propose
from game.ai.skruuvi.strong.models import BIDDING, DOUBLING_STAKES


@helper
def lay_out_bids(deal: Record, inputs: Record) -> None:
    seat, phase = deal.turn, deal.phase
    hand, friendly = deal.hands[seat], with_partner(deal, seat)
    begin(inputs, BIDDING + (4 if phase == NAME else 2 * (phase == SECOND_AUCTION) + deal.kind))
    _note_auction(deal, inputs)
    owed = owed_support(deal, 4)
    answers = deal.bidder == seat ^ 2 and owed_support(deal, 3) >> deal.denomination & 1
    too_low = phase == SECOND_AUCTION and deal.level < 5 and deal.done == 3
    if not (phase == NAME or too_low or owed or answers):
        propose(inputs, PASS)
        # In the second auction a pass means playing the standing bid, and is judged as that bid is.
        if phase == SECOND_AUCTION:
            _note_bid(deal, inputs, deal.level, deal.denomination, True, friendly)
    for name in range(6):
        standing = phase == SECOND_AUCTION and name == deal.denomination
        short = name < GRAND and count(holding(hand | friendly, name)) < 3 and not standing
        if short or (owed and not owed >> name & 1):
            continue
        low = 7 if phase == NAME else cheapest(deal, name)
        for level in range(low, min(low, 7) + 1 if phase == AUCTION else 8):
            if may_bid(deal, level, name):
                propose(inputs, bid(level, name))
                _note_bid(deal, inputs, level, name, False, friendly)


@inlined
def _between_us(deal: Record, denomination: int) -> int:
    """The seat's trumps and those that partner has promised; or twice the aces; or low cards."""
    hand, partner = deal.hands[deal.turn], deal.turn ^ 2
    promised = deal.promised[1, partner, denomination] or deal.promised[0, partner, denomination]
    if denomination == GRAND:
        return 2 * (count(hand & ACES) + (0, 2, 2, 2, 3)[promised]) + 3
    if denomination == MISERE:
        return count(hand & LOW_CARDS) + (0, 6, 6, 4, 6)[promised] - 3
    return count(holding(hand, denomination)) + (0, 4, 5, 3, 6)[promised]


@inlined
def _note_auction(deal: Record, inputs: Record) -> None:
    seat, hand = deal.turn, deal.hands[deal.turn]
    partner, left, right = seat ^ 2, (seat + 1) & 3, (seat + 3) & 3
    holder = upto((deal.bidder - seat) & 3 if deal.level else 4, 4)
    received = deal.gave[partner, seat]
    on_standing = holding(hand, deal.denomination) if deal.trumps else 0
    facts = (
        both(holder, upto(deal.level, 7)),
        both(holder, upto(contract_style(deal), 3)),
        both(upto(deal.done, 7), whether(deal.level)),
        leaning(deal, seat),
        leaning(deal, partner),
        (leaning(deal, left)[0] | leaning(deal, right)[0], 8),
        upto(deal.highest[partner], 7),
        upto(deal.declined[partner], 3),
        upto(max(deal.highest[left], deal.highest[right]), 6),
        both(whether(seat == deal.winner), whether(deal.first_level > 5)),
        upto(points(hand) // 2, 13),
        upto(exposure(hand) // 2, 13),
        upto(count(on_standing), 6),
        upto(points(on_standing) // 2, 4),
        upto(points(received) // 2, 5),
        both(upto(count(hand & ACES), 3), upto(contract_style(deal), 3)),
        whether(deal.named[left, deal.denomination] and deal.named[right, deal.denomination]),
        upto(lows(hand) // 2, 7),
    )
    note(inputs, facts)


@inlined
def _note_bid(
    deal: Record, inputs: Record, level: int, denomination: int, passing: bool, friendly: int
) -> None:
    seat, hand = deal.turn, deal.hands[deal.turn]
    partner, kind = seat ^ 2, upto(style(denomination), 2)
    suit = SUIT << 16 * denomination if denomination < GRAND else 0
    ours = hand | friendly
    height, received = upto(max(0, level - 4), 3), deal.gave[partner, seat]
    if denomination == MISERE:
        weakness, fit, brought = exposure(hand) // 2, lows(ours) // 2, lows(received) // 2
    else:
        weakness, brought = losers(hand), count(received & (suit or ACES | ACES >> 1))
        fit = count(ours & suit if suit else masters(ours, PACK & ~ours))
    # Low cards outside trumps have to be ruffed, thrown or covered by partner.
    loose = hand & ~suit & ~masters(hand, PACK & ~ours)
    theirs = deal.named[(seat + 1) & 3, denomination] | deal.named[(seat + 3) & 3, denomination]
    facts = (
        both(upto(level - 1, 6), kind),
        both(both(whether(passing), height), whether(deal.level and deal.bidder & 1 != seat & 1)),
        both(whether(denomination == deal.denomination), upto((deal.bidder - seat) & 3, 3)),
        both(upto(weakness, 11), kind),
        both(upto(weakness, 8), height),
        both(upto(fit, 11), kind),
        both(upto(brought, 4), kind),
        both(upto(points(ours) // 3, 9), kind),
        both(upto(count(ours & ACES), 4), kind),
        both(upto(count(loose), 9), kind),
        both(upto(suits_in(hand) - 1, 3), kind),
        both(upto(lengths(hand)[0] // 2, 5), kind),
        both(interest(deal, partner, denomination), interest(deal, seat, denomination)),
        both(both(whether(deal.latest[partner] == denomination + 1), whether(theirs)), kind),
        upto(holding(ours, denomination) >> 9 if suit else 16, 16),
        upto(count(hand & suit), 10),
        upto(count(deal.gave[seat, partner] & suit), 4),
        upto(count(ours & ~suit & ACES) + 4 - suits_in(hand | suit), 4),
        upto(losers(hand) - LOSERS[holding(hand, denomination)] if suit else 8, 8),
        (denomination, 6),
        both(upto(max(0, _between_us(deal, denomination) - 3), 8), height),
        both(kind, upto(contract_style(deal), 3)),
        both(upto(points(hand) // 4, 4), upto(max(0, count(hand & suit) - 2), 6)),
    )
    note(inputs, facts)


@helper
def lay_out_double(deal: Record, inputs: Record) -> None:
    seat, hand = deal.turn, deal.hands[deal.turn]
    kind, trumps = upto(contract_style(deal), 3), hand & deal.trumps
    height = upto(max(0, deal.level - 5), 2)
    begin(inputs, DOUBLING_STAKES + deal.phase - DOUBLING)
    propose(inputs, PASS)
    if not may_double(deal):
        return
    propose(inputs, YES)
    facts = (
        both(kind, height),
        both(kind, role(deal, seat)),
        both(kind, whether(first_leader(deal) == seat)),
        both(kind, upto(deal.first_level, 7)),
        both(kind, upto(deal.done, 3)),
        both(kind, upto(count(hand & ACES), 4)),
        both(kind, upto(points(hand) // 2, 11)),
        both(kind, upto(exposure(hand) // 2, 11)),
        both(kind, upto(lows(hand) // 2, 7)),
        both(kind, upto(losers(hand), 10)),
        both(kind, upto(suits_in(hand) - 1, 3)),
        both(kind, leaning(deal, seat + 2)),
        both(kind, upto(points(deal.gave[seat ^ 2, seat]) // 2, 4)),
        both(height, upto(count(trumps), 9)),
        both(height, upto(points(trumps), 7)),
        upto(count(with_partner(deal, seat) & deal.trumps), 3),
        interest(deal, seat + 2, deal.denomination),
        upto(max(deal.highest[(seat + 1) & 3], deal.highest[(seat + 3) & 3]), 7),
        upto(max(deal.highest[seat], deal.highest[seat ^ 2]), 7),
    )
    note(inputs, facts)

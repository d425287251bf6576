"""A whole deal as one record, with the rules again in a form that plays thousands a second.

Packets are given one card at a time. A test holds these rules to the real ones.
"""

import numpy as np

from game.ai.search.bits import count, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.skruuvi.solver.bitboards import ACES, PACK, SUIT, above, beating, suit_of, under
from game.ai.skruuvi.solver.frames import Record

KITTY_GAME, KOTKA_GAME, BOLSHEVIK_GAME = range(3)

AUCTION, OFFER, PACKET, RETURN, HAND_ON, SECOND_AUCTION, NAME = range(7)
EXCHANGE, SWAP, SWAP_BACK, DOUBLING, REDOUBLING, PLAY, OVER = range(7, 14)

GRAND, MISERE = 4, 5
"""The denominations after the four suits, which are numbered as in the bitboards."""

OPENING, REPEAT, SUPPORT, STRONG = 1, 2, 3, 4
"""What a bid promises. In grand `OPENING` is two aces and `STRONG` three."""

# An action is a card's index, one of these, or a bid.
UNSEEN, YES, PASS, BID = range(61, 65)

DEAL = np.dtype(
    [
        ("kind", "i8"),
        ("dealer", "i8"),
        ("misere_rank", "i8"),  # on the scale of `rank`
        ("redoubled", "i8"),
        ("waived", "i8"),  # no aces in a failed misère
        ("worth", "i2", (2, 3, 14)),  # by misère or not, level above four, and tricks
        ("hands", "i8", 4),
        ("open", "i8"),  # a bit for each seat that has laid its hand open
        ("kitty", "i8"),
        ("phase", "i8"),
        ("turn", "i8"),
        ("done", "i8"),  # passes in a row, or cards given in this phase
        ("level", "i8"),  # 0 while nobody has bid, and so in the all-pass misère
        ("denomination", "i8"),
        ("bidder", "i8"),
        ("winner", "i8"),  # of the first auction
        ("first_level", "i8"),
        ("multiplier", "i8"),
        ("doubler", "i8"),
        ("side", "i8"),  # a bit for each seat of the declaring side
        ("trumps", "i8"),
        ("named", "i1", (4, 6)),  # how often each seat has bid each denomination
        ("opener", "i1", (2, 6)),  # the seat that bid it first for each side, plus one
        ("promised", "i1", (2, 4, 6)),  # the latest `promise` in each auction
        ("decided", "i8"),  # a bit for each seat that has bid five or more in the second auction
        ("loose", "i8"),  # and for each that keeps only the promises of low bids, in training
        ("first", "i1", 4),  # its first denomination and its latest, plus one
        ("latest", "i1", 4),
        ("highest", "i1", 4),  # the level of its latest bid
        ("declined", "i1", 4),  # its passes in the auctions
        ("gave", "i8", (4, 4)),  # from one seat to another; no deal does that twice
        ("sent", "i1", (4, 4)),  # how many, seen or not
        ("routes", "i1", 8),  # giver * 4 + recipient, in the order that it happened
        ("route_count", "i8"),
        ("said_void", "i8", 4),  # suits, as an ordered packet told them
        ("said_held", "i8", 4),
        ("live", "i8"),  # the cards that no finished trick holds
        ("trick", "i8"),
        ("led", "i8"),
        ("best", "i8"),
        ("holder", "i8"),
        ("taken", "i8"),  # by the declaring side
        ("aces", "i8"),  # what they have gained it
        ("spent", "i8", 4),
        ("voids", "i8", 4),
        ("opened", "i8", 4),  # the suits that each seat has led
        ("shed", "i8", 4),  # and discarded
        # Cards that a seat could have played, had it held them: lower ones of the same suit,
        # higher ones to the same effect, and ones that would have taken an opponent's trick.
        ("lower", "i8", 4),
        ("higher", "i8", 4),
        ("winning", "i8", 4),
        ("denied", "i8", 4),  # and those that most players would then have played instead
    ]
)


@inlined
def bid(level: int, denomination: int) -> int:
    return BID + 8 * level + denomination


@inlined
def level_of(action: int) -> int:
    return (action - BID) >> 3


@inlined
def rank(deal: Record, denomination: int) -> int:
    return int(deal.misere_rank) if denomination == MISERE else 2 * denomination + 2


@inlined
def cheapest(deal: Record, denomination: int) -> int:
    """The lowest level at which it can be bid now."""
    if not deal.level:
        return 6 if deal.kind == KOTKA_GAME else 1
    return int(deal.level + (rank(deal, denomination) <= rank(deal, deal.denomination)))


@inlined
def promise(deal: Record, level: int, denomination: int) -> int:
    """`convention.promise` for a bid by the seat in turn, or 0 if it promises nothing."""
    opener = deal.opener[deal.turn & 1, denomination]
    if deal.phase == NAME:
        return 0
    if level >= 5 and deal.phase == SECOND_AUCTION and denomination == deal.denomination:
        return 0
    if denomination == GRAND:
        return STRONG if level >= 5 else OPENING
    if opener and opener != deal.turn + 1:
        return SUPPORT
    if denomination == MISERE:
        return OPENING
    if level >= 5 and not deal.named[deal.turn ^ 2, denomination]:
        return STRONG
    return REPEAT if opener else OPENING


@inlined
def declares(deal: Record, seat: int) -> int:
    return int(deal.side >> (seat & 3) & 1)


@inlined
def recipient(deal: Record) -> int:
    """Who gets the next card given. Of the three handed on, the one to partner goes last."""
    step = 2
    if deal.phase == HAND_ON and deal.done < 2:
        step = 1 + 2 * deal.done
    return int(deal.turn + step) & 3


@inlined
def score(deal: Record, seat: int) -> int:
    """The seat's result for a finished deal. A soloist's counts once here, not three times."""
    misere = deal.denomination == MISERE
    if deal.level:
        base = deal.worth[int(misere), deal.level - 5, deal.taken]
    else:
        base = 13 - 2 * deal.taken
    waived = deal.waived and deal.level and base < 0
    result = int(deal.multiplier * base + (deal.aces if misere and not waived else 0))
    return result if declares(deal, seat) else -result


@inlined
def has_failed(deal: Record, seat: int) -> bool:
    """Whether the finished deal was a contract that the seat's side bid and did not make."""
    if not deal.level or not declares(deal, seat):
        return False
    return bool(deal.worth[int(deal.denomination == MISERE), deal.level - 5, deal.taken] < 0)


@inlined
def act(deal: Record, action: int) -> None:
    if deal.phase == PLAY:
        _play(deal, action)
    elif action <= UNSEEN:
        _give(deal, action)
    else:
        _call(deal, action)


@inlined
def _ask(deal: Record, phase: int, seat: int) -> None:
    deal.phase, deal.turn, deal.done = phase, seat & 3, 0


@helper
def _call(deal: Record, action: int) -> None:
    phase = deal.phase
    if action >= BID:
        _note_bid(deal, level_of(action), action & 7)
    if phase == AUCTION or phase == SECOND_AUCTION:  # noqa: SIM109
        deal.declined[deal.turn] += action == PASS
        deal.done = deal.done + 1 if action == PASS else 0
        deal.turn = (deal.turn + (1 if phase == AUCTION else 2)) & 3
        if deal.done == (8 if phase == AUCTION and deal.level else 4):
            _close_auction(deal)
    elif phase == OFFER:
        deal.winner, deal.side = deal.turn, 1 << deal.turn
        deal.hands[deal.turn] |= deal.kitty
        _ask(deal, HAND_ON, deal.turn)
    elif phase < DOUBLING:
        _start_doubling(deal)
    else:
        _raise_stakes(deal, action == YES)


@inlined
def _note_bid(deal: Record, level: int, denomination: int) -> None:
    seat = deal.turn
    promised = promise(deal, level, denomination)
    if promised:
        deal.promised[int(deal.phase != AUCTION), seat, denomination] = promised
    deal.decided |= (level >= 5 and deal.phase == SECOND_AUCTION) << seat
    deal.opener[seat & 1, denomination] = deal.opener[seat & 1, denomination] or seat + 1
    deal.level, deal.denomination, deal.bidder = level, denomination, seat
    deal.trumps = SUIT << 16 * denomination if denomination < GRAND else 0
    deal.named[seat, denomination] += 1
    deal.first[seat] = deal.first[seat] or denomination + 1
    deal.latest[seat], deal.highest[seat] = denomination + 1, level


@inlined
def _close_auction(deal: Record) -> None:
    if deal.phase == SECOND_AUCTION:
        if deal.first_level < 6:
            _ask(deal, SWAP, deal.bidder + 1)
        else:
            _start_doubling(deal)
    elif deal.level:
        deal.winner, deal.first_level, deal.side = deal.bidder, deal.level, 5 << (deal.bidder & 1)
        deal.hands[deal.winner] |= deal.kitty
        _ask(deal, PACKET, deal.winner)
    else:
        deal.denomination, deal.side = MISERE, 5
        seat = deal.kitty % 251  # a set has no order, so let chance say who gets its lowest card
        while deal.kitty:
            deal.hands[seat & 3] |= 1 << lowest(deal.kitty)
            deal.kitty &= deal.kitty - 1
            seat += 1
        _ask(deal, EXCHANGE, deal.dealer + 1)


@helper
def _give(deal: Record, card: int) -> None:
    giver, taker, phase = deal.turn, recipient(deal), deal.phase
    cards = 0 if card == UNSEEN else 1 << card
    deal.hands[giver] &= ~cards
    deal.hands[taker] |= cards
    deal.gave[giver, taker] |= cards
    if not deal.sent[giver, taker]:
        deal.routes[deal.route_count] = giver * 4 + taker
        deal.route_count += 1
    deal.sent[giver, taker] += 1
    deal.done += 1
    if phase == EXCHANGE and deal.done < 4:
        deal.turn = (giver + (1, 2, 3)[deal.done - 1]) & 3
    elif phase == SWAP:
        _ask(deal, SWAP_BACK, taker)
    elif phase >= EXCHANGE:
        _start_doubling(deal)
    elif deal.done == (3 if phase == HAND_ON else 4):
        if phase == PACKET:
            _ask(deal, HAND_ON if deal.kind == KITTY_GAME else RETURN, taker)
        else:
            _ask(deal, NAME if deal.kind == BOLSHEVIK_GAME else SECOND_AUCTION, deal.winner)


@inlined
def first_leader(deal: Record) -> int:
    if not deal.level:
        return int(deal.dealer + 1) & 3
    return int(deal.bidder + (3 if deal.kind == BOLSHEVIK_GAME else 1)) & 3


@inlined
def _start_doubling(deal: Record) -> None:
    _ask(deal, DOUBLING, first_leader(deal) if deal.level else deal.dealer)


@inlined
def _raise_stakes(deal: Record, wanted: bool) -> None:
    alone = deal.kind == BOLSHEVIK_GAME
    if deal.phase == REDOUBLING:
        asked, step = 1 if alone else 2, 2
    elif alone:
        asked, step = 3, 3
    else:
        asked, step = (2, 2) if deal.level else (4, 1)
    deal.done += 1
    if wanted and deal.phase == DOUBLING:
        deal.multiplier, deal.doubler = 2, deal.turn
        _ask(deal, REDOUBLING, deal.bidder if alone else deal.turn + 1)
    elif wanted or deal.done == asked:
        deal.multiplier = deal.redoubled if wanted else deal.multiplier
        _ask(deal, PLAY, first_leader(deal))
    else:
        deal.turn = (deal.turn + step) & 3


@inlined
def _usual_instead(deal: Record, card: int) -> int:
    """Rather than this card, people duck as high as they can, or else win or play low."""
    takers, follows = beating(deal.best, deal.trumps), suit_of(card) == deal.led
    theirs = declares(deal, deal.turn) != declares(deal, deal.holder)
    if deal.denomination != MISERE:
        spared = takers & (deal.led if follows else PACK) if theirs else 0
        return 0 if takers >> card & 1 else under(card) | spared
    if takers >> card & 1:
        return under(deal.best)
    if follows or not theirs:
        return above(card) & ~takers & ~ACES
    return above(card) | (0 if ACES >> card & 1 else ACES)


@inlined
def _play(deal: Record, card: int) -> None:
    seat, suit = deal.turn, suit_of(card)
    wins = not deal.trick or beating(deal.best, deal.trumps) >> card & 1
    if not deal.trick:
        deal.led = suit
        deal.opened[seat] |= suit
    elif suit != deal.led:
        deal.voids[seat] |= deal.led
        deal.shed[seat] |= suit
    deal.denied[seat] |= _usual_instead(deal, card) if deal.trick else 0
    if not wins:
        takers = beating(deal.best, deal.trumps) & (suit if suit == deal.led else PACK)
        deal.higher[seat] |= above(card) & ~takers
        if declares(deal, seat) != declares(deal, deal.holder):
            deal.winning[seat] |= takers
    else:
        deal.best, deal.holder = card, seat
    deal.lower[seat] |= under(card)
    deal.hands[seat] &= ~(1 << card)
    deal.spent[seat] |= 1 << card
    deal.trick |= 1 << card
    deal.turn = (seat + 1) & 3
    if count(deal.trick) == 4:
        cost = (14 - count(deal.live) // 4) * count(deal.trick & ACES)
        deal.taken += declares(deal, deal.holder)
        deal.aces += -cost if declares(deal, deal.holder) else cost
        deal.live &= ~deal.trick
        deal.trick = deal.led = 0
        _ask(deal, PLAY if deal.live else OVER, deal.holder)

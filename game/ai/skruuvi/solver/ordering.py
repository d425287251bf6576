"""Which cards to try first. Only the search's speed depends on it."""

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.skruuvi.solver.bitboards import above, beating, one_of_each_run, suit_of
from game.ai.skruuvi.solver.frames import Record, on_side, playable


@helper
def list_moves(stakes: Record, frame: Record) -> None:
    """Fill `moves`, the most promising last. Each is a merit, with the card in the low bits."""
    cards = playable(frame)
    cards = one_of_each_run(cards, frame.live) | cards & stakes.costly
    frame.untried = frame.settled = frame.decisive = 0
    choice = cards & (cards - 1)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        move = (_merit(stakes, frame, card) if choice else 0) << 6 | card
        at = frame.untried
        while at and frame.moves[at - 1] > move:
            frame.moves[at] = frame.moves[at - 1]
            at -= 1
        frame.moves[at] = move
        frame.untried += 1


@inlined
def _merit(stakes: Record, frame: Record, card: int) -> int:
    if stakes.costly:
        return _misere_merit(stakes, frame, card)
    if frame.trick:
        return _follow_merit(stakes, frame, card)
    return _lead_merit(stakes, frame, card)


@inlined
def _answers(stakes: Record, frame: Record, step: int, led: int) -> int:
    """The cards with which a later seat could fight for the trick."""
    hand: int = frame.hands[(frame.seat + step) & 3]
    return hand & led or hand & stakes.trumps


@inlined
def _lead_merit(stakes: Record, frame: Record, card: int) -> int:
    suit, trumps = suit_of(card), stakes.trumps
    left, across = _answers(stakes, frame, 1, suit), _answers(stakes, frame, 2, suit)
    right = _answers(stakes, frame, 3, suit)
    theirs = left | right
    # Leads that leave the opponents few choices are the quickest to prove.
    merit: int = -3 * ((count(left & suit) or 4) + (count(right & suit) or 4))
    merit += 18 * int(card == frame.killer)
    rank = card & 15
    if not theirs & beating(card, trumps):
        return merit + 45 + 10 * int(suit == trumps and theirs != 0)
    if across:
        high = highest(across)
        if beating(card, trumps) >> high & 1 and not theirs & beating(high, trumps):
            return merit + 50 - rank
        if not right & beating(high, trumps) and not theirs & ~suit:
            return merit + 22 - rank
    if theirs & ~suit:
        return merit - rank
    mine = frame.hands[frame.seat] & suit
    if count(theirs & above(card)) == 1 and count(mine & above(card)):
        return merit + 22
    return merit + 14 - rank


@inlined
def _follow_merit(stakes: Record, frame: Record, card: int) -> int:
    trumps, ours = stakes.trumps, on_side(stakes, frame.seat)
    theirs = friends = 0
    for step in range(1, 4 - count(frame.trick)):
        if on_side(stakes, frame.seat + step) == ours:
            friends |= _answers(stakes, frame, step, frame.led)
        else:
            theirs |= _answers(stakes, frame, step, frame.led)
    threat = beating(frame.best, trumps)
    safe = on_side(stakes, frame.holder) == ours and not theirs & threat
    if friends & threat:
        safe = safe or not theirs & beating(highest(friends & threat), trumps)
    rank = card & 15
    if threat >> card & 1:
        if safe:
            return -20 - rank if suit_of(card) != frame.led else -rank
        if not theirs & beating(card, trumps):
            return 60 - rank
        forces = on_side(stakes, frame.holder) != ours and count(frame.trick) == 2
        return 20 * forces - rank
    if suit_of(card) == frame.led:
        return -rank
    if suit_of(card) == trumps:
        return -40 - rank
    master = not frame.live & above(card) & ~frame.hands[frame.seat]
    return 2 * count(frame.hands[frame.seat] & suit_of(card)) - rank - 6 * master


@inlined
def _misere_merit(stakes: Record, frame: Record, card: int) -> int:
    ours, rank = on_side(stakes, frame.seat), card & 15
    led = frame.led or suit_of(card)
    best, loses = frame.best, on_side(stakes, frame.holder) != ours
    wins = not frame.trick or above(best) >> card & 1
    if wins:
        best, loses = card, False
    for step in range(1, 4 - count(frame.trick)):
        cards = frame.hands[(frame.seat + step) & 3] & led
        if cards and lowest(cards) > best:
            best, loses = lowest(cards), on_side(stakes, frame.seat + step) != ours
    if not frame.trick:
        return int(40 * loses + 18 * (card == frame.killer) - rank)
    ace = stakes.costly >> card & 1
    if suit_of(card) != led:
        return int(rank - count(frame.hands[frame.seat] & suit_of(card)) + ace * (40 * loses - 20))
    return 40 + rank if loses else rank - 20 * ace

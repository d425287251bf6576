"""Every transition of a deal. A function here gets only actions that the prompt allowed.

auction ─┬─ Kitty: kitty, packet, hand on ─ second auction ─ (swap) ─┐
         ├─ Kotka: packet, return ───────── second auction ──────────┤
         └─ four passes: (share), exchange ──────────────────────────┼─ double, redouble, play
offer, (keep), kitty, hand on, name ─────────────────────────────────┘
"""

from collections.abc import Callable
from typing import TypeAlias

from msgspec.structs import replace

from game.logic.actions import Action, Call, Give, Play
from game.logic.cards import RANKS, Card, Cards, without
from game.logic.events import (
    DECK,
    STOCK,
    Begun,
    Called,
    Contract,
    Moved,
    News,
    Played,
    Scored,
    Shown,
    TrickWon,
    passed_face_down,
)
from game.logic.result import Result
from game.logic.skruuvi import bolshevik, claims, phases, results
from game.logic.skruuvi.bids import ALL_PASS, BIDS, CLAIM, CONCEDE, KOTKA_LEVEL, PASS, TRICKS, Bid
from game.logic.skruuvi.options import BOLSHEVIK_GAME, KITTY_GAME, KOTKA_GAME
from game.logic.skruuvi.prompts import call_label, packet_for
from game.logic.skruuvi.scoring import DOUBLED, redoubled
from game.logic.skruuvi.seats import SEATS, clockwise_from, left, others, partner, right
from game.logic.skruuvi.state import PLAIN_ORDER, State
from game.logic.terms import Plan, Terms
from game.logic.text import say
from game.logic.tricks import winning

Change: TypeAlias = tuple[State, News]


def hand_size(kind: str) -> int:
    return TRICKS if kind == KOTKA_GAME else TRICKS - 1


def deal(terms: Terms, plan: Plan, cards: Cards) -> Change:
    """Seat 0 gets the top of the pack, seat 1 the next hand, and so on. The rest is the kitty."""
    size = hand_size(plan.kind)
    hands = tuple(PLAIN_ORDER.sort(cards[seat * size : (seat + 1) * size]) for seat in SEATS)
    kitty = cards[4 * size :]
    news: News = (
        Begun(terms, plan, (), RANKS),
        *(passed_face_down(DECK, seat, hands[seat], phases.DEAL) for seat in plan.active),
        *([passed_face_down(DECK, STOCK, kitty, phases.DEAL)] if kitty else []),
    )
    state = State(terms.rules, plan, hands, kitty, phases.AUCTION, (plan.dealer,))
    if plan.kind == BOLSHEVIK_GAME:
        state = _ask(state, phases.OFFER, *bolshevik.candidates(plan))
    return state, news


def advance(state: State, seat: int, action: Action) -> Change:
    match action:
        case Play(card):
            return _play(state, card)
        case Call(code) if code in (CLAIM, CONCEDE):
            return _end_if_agreed(*claims.propose(state, seat, code))
        case Call(code) if state.phase == phases.ANSWER:
            return _end_if_agreed(*claims.answer(state, code))
        case Call(code):
            said = Called(state.seat, code, state.phase, call_label(state.phase, code))
            after, news = _AFTER_CALL[state.phase](state, code)
            return after, (said, *news)
        case Give(cards):
            state, passed = _give(state, cards)
            return _after_giving(state), passed


def _ask(state: State, phase: str, *seats: int) -> State:
    return replace(state, phase=phase, queue=seats)


def _ask_next(state: State) -> State:
    return replace(state, queue=state.queue[1:])


def _move(state: State, source: int, target: int, cards: Cards) -> State:
    hands = list(state.hands)
    if source != STOCK:
        hands[source] = without(hands[source], cards)
    hands[target] = PLAIN_ORDER.sort(hands[target] + cards)
    return replace(state, hands=tuple(hands))


def _first_auction(state: State, code: str) -> Change:
    auction = state.auction.after(state.seat, code)
    state = replace(state, auction=auction)
    if not auction.over:
        return _ask(state, phases.AUCTION, left(state.seat)), ()
    if auction.standing is None:
        return _all_pass(state)
    # The eighth pass is always the winner's own.
    state = replace(state, first_level=auction.standing.level, auction=auction.reopened())
    return _take_kitty(_ask(state, phases.PACKET, state.seat))


def _take_kitty(state: State) -> Change:
    if not state.kitty:
        return state, ()
    news = (Shown(STOCK, state.kitty), Moved(STOCK, state.seat, state.kitty, phases.KITTY))
    return _move(state, STOCK, state.seat, state.kitty), news


def _all_pass(state: State) -> Change:
    dealer = state.plan.dealer
    contract = Contract(ALL_PASS, say("skruuvi.all_pass"), None, ((0, 2), (1, 3)), (), RANKS)
    news: News = (contract,)
    for seat, card in zip(state.plan.active, state.kitty, strict=False):
        state = _move(state, STOCK, seat, (card,))
        news += (passed_face_down(STOCK, seat, (card,), phases.SHARE),)
    givers = (left(dealer), partner(dealer), dealer, right(dealer))
    return _ask(replace(state, contract=contract), phases.EXCHANGE, *givers), news


def _give(state: State, cards: Cards) -> Change:
    packet, giver = packet_for(state), state.seat
    news: News = ()
    for target in dict.fromkeys(packet.to):
        share = tuple(card for card, to in zip(cards, packet.to, strict=True) if to == target)
        share = share if packet.ordered else PLAIN_ORDER.sort(share)
        state = _move(state, giver, target, share)
        news += (passed_face_down(giver, target, share, state.phase),)
    return state, news


def _after_giving(state: State) -> State:
    seat, kind = state.seat, state.plan.kind
    match state.phase:
        case phases.PACKET:
            phase = phases.HAND_ON if kind == KITTY_GAME else phases.RETURN
            return _ask(state, phase, partner(seat))
        case phases.HAND_ON if kind == BOLSHEVIK_GAME:
            return _ask(state, phases.NAME, seat)
        case phases.HAND_ON | phases.RETURN:
            return _ask(state, phases.SECOND_AUCTION, partner(seat))
        case phases.SWAP:
            return _ask(state, phases.SWAP_BACK, partner(seat))
        case phases.EXCHANGE if state.queue[1:]:
            return _ask_next(state)
    return _start_doubling(state)


def _second_auction(state: State, code: str) -> Change:
    auction = state.auction.after(state.seat, code)
    state = replace(state, auction=auction)
    if not auction.over:
        return _ask(state, phases.SECOND_AUCTION, partner(state.seat)), ()
    declarer, bid = auction.bidder, auction.standing
    assert declarer is not None and bid is not None
    sides = ((declarer, partner(declarer)), (left(declarer), right(declarer)))
    state = _agree(state, bid, sides)
    if state.first_level < KOTKA_LEVEL:
        return _ask(state, phases.SWAP, left(declarer)), (state.agreed,)
    return _start_doubling(state), (state.agreed,)


def _agree(state: State, bid: Bid, sides: tuple[tuple[int, ...], ...]) -> State:
    contract = Contract(bid.code, bid.label, sides[0][0], sides, bid.trumps, RANKS)
    return replace(state, contract=contract)


def _decline_swap(state: State, code: str) -> Change:
    return _start_doubling(state), ()


def _start_doubling(state: State) -> State:
    if state.agreed.declarer is None:
        return _ask(state, phases.DOUBLING, *clockwise_from(state.plan.dealer))
    return _ask(state, phases.DOUBLING, *state.agreed.sides[1])


def _double(state: State, code: str) -> Change:
    if code == PASS:
        return _ask_next_or_play(state), ()
    doubler, sides = state.seat, state.agreed.sides
    opponents = sides[0] if len(sides[0]) == 1 else (left(doubler), right(doubler))
    state = _ask(_multiply(state, DOUBLED), phases.REDOUBLING, *opponents)
    return state, (state.agreed,)


def _redouble(state: State, code: str) -> Change:
    if code == PASS:
        return _ask_next_or_play(state), ()
    state = _multiply(state, redoubled(state.rules))
    return _start_play(state), (state.agreed,)


def _multiply(state: State, multiplier: int) -> State:
    return replace(state, contract=replace(state.agreed, multiplier=multiplier))


def _ask_next_or_play(state: State) -> State:
    return _ask_next(state) if state.queue[1:] else _start_play(state)


def _start_play(state: State) -> State:
    if state.agreed.declarer is None:
        return _ask(state, phases.PLAY, left(state.plan.dealer))
    return _ask(state, phases.PLAY, state.agreed.sides[1][0])


def _offer(state: State, code: str) -> Change:
    if code != PASS:
        state = replace(state, volunteers=(*state.volunteers, state.seat))
    if state.queue[1:]:
        return _ask_next(state), ()
    if not state.volunteers:
        return _finish(state, results.thrown_in())
    return _ask_volunteers(state)


def _ask_volunteers(state: State) -> Change:
    first, *rivals = state.volunteers
    if rivals:
        return _ask(state, phases.KEEP, first), ()
    return _take_kitty(_ask(state, phases.HAND_ON, first))


def _keep(state: State, code: str) -> Change:
    remaining = state.volunteers[1:] if code == PASS else state.volunteers[:1]
    return _ask_volunteers(replace(state, volunteers=remaining))


def _name(state: State, code: str) -> Change:
    # Against a soloist, doubles and the lead start on the right.
    state = _agree(state, BIDS[code], ((state.seat,), others(state.seat)[::-1]))
    return _start_doubling(state), (state.agreed,)


def _play(state: State, card: Card) -> Change:
    seat = state.seat
    hands = (*state.hands[:seat], without(state.hands[seat], (card,)), *state.hands[seat + 1 :])
    trick = (*state.trick, (seat, card))
    if len(trick) < len(SEATS):
        return replace(state, hands=hands, trick=trick, queue=(left(seat),)), (Played(seat, card),)
    winner, _ = winning(trick, state.order)
    tricks, winners = (*state.tricks, trick), (*state.winners, winner)
    state = replace(state, hands=hands, trick=(), tricks=tricks, winners=winners, queue=(winner,))
    state, ending = _finish(state, results.played(state)) if len(tricks) == TRICKS else (state, ())
    return state, (Played(seat, card), TrickWon(winner), *ending)


def _end_if_agreed(state: State, news: News) -> Change:
    if state.queue:
        return state, news
    state, ending = _finish(state, results.played(state, claims.takes_the_rest(state)))
    return state, (*news, *ending)


def _finish(state: State, result: Result) -> Change:
    return _ask(replace(state, result=result), phases.OVER), (Scored(result),)


_AFTER_CALL: dict[str, Callable[[State, str], Change]] = {
    phases.AUCTION: _first_auction,
    phases.SECOND_AUCTION: _second_auction,
    phases.SWAP: _decline_swap,
    phases.DOUBLING: _double,
    phases.REDOUBLING: _redouble,
    phases.OFFER: _offer,
    phases.KEEP: _keep,
    phases.NAME: _name,
}

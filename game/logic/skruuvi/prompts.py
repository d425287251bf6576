"""What each seat may do in each phase, and the line that says so."""

from functools import cache

from msgspec.structs import replace

from game.logic.actions import Offer, Packet, Prompt
from game.logic.skruuvi import bolshevik, claims, phases
from game.logic.skruuvi.bids import (
    BIDS,
    BOLSHEVIK,
    DENOMINATIONS,
    DOUBLE,
    LOWEST_CONTRACT,
    PASS,
    REDOUBLE,
    Bid,
    bids_above,
    denomination_name,
)
from game.logic.skruuvi.options import BOLSHEVIK_GAME, KITTY_GAME, ORDERED_PACKETS
from game.logic.skruuvi.scoring import DOUBLED, redoubled, stakes
from game.logic.skruuvi.seats import others, partner
from game.logic.skruuvi.state import State
from game.logic.text import Text, say
from game.logic.tricks import ask_for_card

PACKET_SIZES = {
    phases.PACKET: 4,
    phases.RETURN: 4,
    phases.HAND_ON: 3,
    phases.SWAP: 1,
    phases.SWAP_BACK: 1,
    phases.EXCHANGE: 1,
}


def prompt(state: State, seat: int) -> Prompt:
    phase = state.phase
    if phase == phases.OVER:
        return Prompt(phase, say("rules.deal_over"))
    if seat != state.seat:
        key = "rules.waiting_for_card" if phase == phases.PLAY else f"skruuvi.waiting.{phase}"
        return Prompt(phase, say(key, seat=state.seat), anytime=claims.offers(state, seat))
    if phase == phases.PLAY:
        asked = ask_for_card(state.hands[seat], state.trick, state.order)
        return replace(asked, anytime=claims.offers(state, seat))
    if phase == phases.ANSWER:
        return claims.question(state)
    packet = packet_for(state) if phase in PACKET_SIZES else None
    return Prompt(phase, _line(state), _offers(state), packet=packet)


def packet_for(state: State) -> Packet:
    seat, size = state.seat, PACKET_SIZES[state.phase]
    if state.phase == phases.HAND_ON:
        return Packet(others(seat), state.hands[seat])
    ordered = size == 4 and ORDERED_PACKETS in state.rules
    return Packet((partner(seat),) * size, state.hands[seat], ordered)


def call_label(phase: str, code: str) -> Text:
    if code in BIDS:
        return BIDS[code].label
    if phase in (phases.SWAP, phases.KEEP):
        return say(f"skruuvi.call.{phase}_{code}")
    return say(f"skruuvi.call.{code}")


@cache
def bid_offer(bid: Bid) -> Offer:
    name = denomination_name(bid.denomination)
    kind = "misere" if bid.is_misere else "trumps" if bid.trumps else "grand"
    kind = "no_tricks" if bid.target == 0 else kind
    promise = say(f"skruuvi.promise.{kind}", count=bid.target, suit=name)
    if bid.level < LOWEST_CONTRACT:
        return Offer(bid.code, bid.label, say("skruuvi.promise.unplayable", promise=promise))
    value = stakes(bid)
    key = "skruuvi.promise.worth_misere" if bid.is_misere else "skruuvi.promise.worth"
    detail = say(key, promise=promise, made=value.made, failed=-value.first_undertrick)
    return Offer(bid.code, bid.label, detail)


def _line(state: State) -> Text:
    phase, auction = state.phase, state.auction
    values: dict[str, int | str | Text] = {"partner_seat": partner(state.seat)}
    if state.contract:
        values["bid"] = state.contract.label
    elif auction.standing and auction.bidder is not None:
        values |= {"bid": auction.standing.label, "seat": auction.bidder}
    return say(f"skruuvi.line.{_situation(state) or phase}", **values)


def _situation(state: State) -> str | None:
    """The name of the line, where a phase has several."""
    kind, auction = state.plan.kind, state.auction
    match state.phase:
        case phases.AUCTION if auction.standing is None:
            return f"opening_{kind}"
        case phases.SECOND_AUCTION if auction.too_low:
            return "must_bid" if auction.must_bid else "too_low"
        case phases.PACKET | phases.RETURN if ORDERED_PACKETS in state.rules:
            return f"{state.phase}_ordered"
        case phases.PACKET if kind == KITTY_GAME:
            return "packet_kitty"
        case phases.HAND_ON if kind == BOLSHEVIK_GAME:
            return "hand_on_alone"
        case phases.OFFER if _must_offer(state):
            return "must_offer"
    return None


def _must_offer(state: State) -> bool:
    return bolshevik.is_forced(state.plan) and not state.volunteers and not state.queue[1:]


def _offers(state: State) -> tuple[Offer, ...]:
    phase = state.phase

    def offer(code: str, detail: Text | None = None, barred: Text | None = None) -> Offer:
        return Offer(code, call_label(phase, code), detail, barred=barred)

    match phase:
        case phases.AUCTION | phases.SECOND_AUCTION:
            barred = say("skruuvi.barred.too_low") if state.auction.must_bid else None
            bids = bids_above(state.auction.standing, state.plan.kind, state.rules)
            return (offer(PASS, barred=barred), *map(bid_offer, bids))
        case phases.SWAP:
            return (offer(PASS),)
        case phases.DOUBLING:
            return offer(PASS), offer(DOUBLE, _raised_stakes(state, DOUBLED))
        case phases.REDOUBLING:
            return offer(PASS), offer(REDOUBLE, _raised_stakes(state, redoubled(state.rules)))
        case phases.OFFER | phases.KEEP:
            forced = phase == phases.OFFER and _must_offer(state)
            barred = say("skruuvi.barred.forced_deal") if forced else None
            return offer(PASS, barred=barred), offer(BOLSHEVIK, say("skruuvi.promise.alone"))
        case phases.NAME:
            return tuple(bid_offer(Bid(7, name)) for name in DENOMINATIONS)
    return ()


def _raised_stakes(state: State, multiplier: int) -> Text:
    key = "contract" if state.agreed.code in BIDS else "tricks"
    return say(f"skruuvi.multiplies.{key}", times=multiplier)

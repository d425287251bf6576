"""A club player without search: it bids by the convention, passes with a plan and counts cards."""

from game.ai.skruuvi import bidding, claims, convention, ducking, packets, passing, taking
from game.ai.skruuvi.hands import of_suit
from game.ai.skruuvi.memory import Memory
from game.logic.actions import Action, Call, Give, Packet, Play, Prompt
from game.logic.cards import Cards, without
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import BOLSHEVIK, DOUBLE, MISERE, PASS, REDOUBLE
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.view import View


def choose(view: View, seed: int) -> Action:
    prompt = view.question
    if forced := prompt.forced:
        return forced
    if prompt.playable and (code := claims.proposal(view)):
        return Call(code)
    if prompt.playable:
        play = ducking.play if reading.is_misere(view) else taking.play
        return Play(play(Memory(view), prompt.playable))
    if prompt.packet and (prompt.phase != phases.SWAP or _wants_swap(view)):
        return Give(_arranged(view, prompt.packet, _cards(view, prompt.phase)))
    return Call(_call(view, prompt))


def _call(view: View, prompt: Prompt) -> str:
    match prompt.phase:
        case phases.AUCTION:
            return bidding.first_auction(view, convention.calls(view))
        case phases.SECOND_AUCTION:
            return bidding.second_auction(view, convention.calls(view))
        case phases.DOUBLING if convention.fits(view, DOUBLE) and bidding.doubles(view):
            return DOUBLE
        case phases.REDOUBLING if bidding.redoubles(view):
            return REDOUBLE
        case phases.OFFER | phases.KEEP if bidding.goes_alone(view):
            return BOLSHEVIK
        case phases.NAME:
            return bidding.solo(view).code
        case phases.ANSWER:
            return claims.answer(view)
    return PASS


def _wants_swap(view: View) -> bool:
    """Against a suit, a void is worth making only with a trump to use in it."""
    denomination = packets.denomination(view)
    return denomination == MISERE or bool(of_suit(view.hand, denomination))


def _cards(view: View, phase: str) -> Cards:
    if view.plan.kind == BOLSHEVIK_GAME:
        return passing.discarded(view.hand, bidding.solo(view).denomination)
    match phase:
        case phases.PACKET:
            return passing.packet(view, packets.denomination(view))
        case phases.RETURN:
            return passing.returned(view, packets.denomination(view))
        case phases.HAND_ON:
            return passing.handed_on(view, packets.denomination(view))
    return (passing.swapped(view, packets.denomination(view)),)


def _arranged(view: View, packet: Packet, cards: Cards) -> Cards:
    return packets.arrange(cards, without(view.hand, cards)) if packet.ordered else cards

"""Why a call, a gift or a card is a good one, in a player's words. Nothing here searches."""

from collections.abc import Iterator

from game.ai.skruuvi import convention, packets
from game.ai.skruuvi.hands import ACE, height, highest, lowest
from game.ai.skruuvi.memory import Memory
from game.logic.actions import Action, Call, Give, Play
from game.logic.cards import Card, Cards
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import ACCEPT, LOWEST_CONTRACT, PASS
from game.logic.skruuvi.options import BOLSHEVIK_GAME
from game.logic.skruuvi.prompts import PACKET_SIZES
from game.logic.skruuvi.seats import partner
from game.logic.text import Text, say
from game.logic.tricks import winning
from game.logic.view import View

BY_CONVENTION = (*phases.AUCTIONS, *PACKET_SIZES, phases.DOUBLING, phases.REDOUBLING)
"""Here the choice is among what the convention allows, so the best score may lie elsewhere."""
_EARLY = 4
"""Up to this trick an ace is cheap."""


def reasons(view: View, action: Action) -> Iterator[Text]:
    """All that are true of the action, the most telling first."""
    match action:
        case Call(code):
            yield from _for_call(view, code)
        case Give(cards):
            gift = packets.gift(view, cards) if view.plan.kind != BOLSHEVIK_GAME else None
            yield from [say(f"skruuvi.gift.{gift}")] if gift else []
        case Play(card):
            memory = Memory(view)
            if reading.is_misere(view):
                ideas = _ducking(memory, card) if view.trick else _misere_lead(memory, card)
            else:
                ideas = _following(memory, card) if view.trick else _lead(memory, card)
            for idea in ideas:
                yield _reason(idea, trick=memory.number, count=_trumps_out(memory))


def _reason(idea: str, **values: int | Text) -> Text:
    return say(f"skruuvi.reason.{idea}", **values)


def _for_call(view: View, code: str) -> Iterator[Text]:
    phase = view.question.phase
    if phase == phases.ANSWER:
        yield _reason("accept" if code == ACCEPT else "play_on")
    elif code == PASS:
        yield from _for_pass(view)
    elif convention.fits(view, code) and (meaning := convention.meaning_of_offer(view, code)):
        yield meaning


def _for_pass(view: View) -> Iterator[Text]:
    phase, auction = view.question.phase, reading.auction(view)
    if phase in (phases.DOUBLING, phases.REDOUBLING):
        yield _reason("no_double")
    elif phase in phases.AUCTIONS:
        standing, ours = auction.standing, auction.bidder in (view.seat, partner(view.seat))
        if standing and ours and standing.level >= LOWEST_CONTRACT:
            yield _reason("contract_found", bid=standing.label)
        elif standing and ours:
            yield _reason("auction_is_ours" if phase == phases.AUCTION else "partner_decides")
        elif convention.calls(view) == [PASS]:
            yield _reason("nothing_fits")
        else:
            yield _reason("defend" if standing else "too_weak")


def _trumps_out(memory: Memory) -> int:
    return len(memory.out[memory.trumps]) if memory.trumps else 0


def _lead(memory: Memory, card: Card) -> Iterator[str]:
    suit, held, out = card[0], memory.mine(card[0]), memory.out[card[0]]
    if suit == memory.trumps and memory.declaring and memory.expects(memory.opponents, out):
        yield "draw_trumps"
    if not memory.above(card):
        yield "cash"
    elif memory.expects(memory.allies, out[:1]) > 0.9:
        yield "to_partner"
    if memory.trumps and suit != memory.trumps:
        for ally in memory.allies:
            if (ally, suit) in memory.voids and (ally, memory.trumps) not in memory.voids:
                yield "give_ruff"
        if len(held) == 1 and memory.mine(memory.trumps):
            yield "short_suit"
    if memory.above(card) and suit != memory.trumps and len(held) >= 4:
        yield "long_suit"
    if memory.above(card) and card == lowest(held):
        yield "low_lead"


def _following(memory: Memory, card: Card) -> Iterator[str]:
    holder, best = winning(memory.trick, memory.order)
    held, follows = memory.mine(card[0]), card[0] == memory.trick[0][1][0]
    takers: Cards = tuple(other for other in held if memory.order.beats(other, best))
    if card in takers:
        if not follows:
            yield "ruff"
        elif not memory.after_me and card == lowest(takers):
            yield "win_cheaply"
        elif not memory.above(card):
            yield "take"
        elif holder not in memory.side:
            yield "force"
        else:
            yield "overtake"
    elif card == lowest(held):
        if not follows and card[0] != memory.trumps and memory.above(card):
            yield "discard"
        if holder in memory.side:
            yield "partner_has_it"
        elif follows:
            yield "wait" if takers else "cannot_win"


def _misere_lead(memory: Memory, card: Card) -> Iterator[str]:
    held, out = memory.mine(card[0]), memory.out[card[0]]
    if height(card) == ACE and memory.number <= _EARLY:
        yield "early_ace"
    if out and len(memory.above(card)) == len(out):
        yield "safe_lead"
    if len(held) == 1 and len(memory.hand) > 1:
        yield "make_void"
    if card == lowest(held) and memory.above(card):
        yield "lead_low"
    elif card == highest(held) and card[0] + "A" not in out and out:
        yield "high_while_safe"


def _ducking(memory: Memory, card: Card) -> Iterator[str]:
    holder, best = winning(memory.trick, memory.order)
    held, theirs = memory.mine(card[0]), holder not in memory.side
    under: Cards = tuple(other for other in held if not memory.order.beats(other, best))
    if card[0] != best[0]:
        if height(card) == ACE and theirs:
            yield "unload_ace"
        if len(held) == 1 and height(card) < ACE:
            yield "make_void"
        if card == highest(held) and height(card) < ACE:
            yield "shed"
    elif card in under:
        yield "duck" if card == highest(under) else "stay_under"
    elif height(card) == ACE and memory.number <= _EARLY:
        yield "early_ace"
    elif not memory.after_me and not (under and theirs):
        yield from ["win_high"] * (card == highest(held))
    elif card == lowest(held) and memory.above(card):
        yield "hope"
    elif card == highest(held):
        yield "high_while_safe" if card[0] + "A" not in memory.out[card[0]] else "top_card"

"""Which actions are worth trying, and what manners ask of them."""

import numpy as np

from game.ai.search.chance import new_dice
from game.ai.skruuvi import convention, medium
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.solver.lanes import ACES, bits_of, cards_in, one_of_each_run, under
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import FREE, play_out
from game.ai.skruuvi.strong.reading import Plan, plan_of
from game.ai.skruuvi.strong.sampling import sample
from game.logic.actions import Action, Call, Give, Play
from game.logic.skruuvi import phases, reading
from game.logic.skruuvi.bids import BIDS, LOWEST_CONTRACT, PASS
from game.logic.skruuvi.seats import partner
from game.logic.view import View

BID_COST = 0.4
"""What a bid must gain over a pass, so that auctions do not crawl."""
OVERBID_COST = 2.0
"""What it must gain to take partner out of a contract that can be played as it stands."""
_PACKETS = 24


def candidates(view: View, deals: Records, seed: int) -> list[Plan]:
    """The models' own choice first."""
    prompt = view.prompt
    assert prompt is not None
    size = len(prompt.packet.to) if prompt.packet else 1
    actions: list[Action] = [Call(code) for code in prompt.codes if _is_sensible(view, code)]
    actions += [Give((card,)) for card in (prompt.packet.choices if prompt.packet else ())]
    actions += [Play(card) for card in cards_in(_distinct(view, deals))]
    if len(actions) == 1:
        return [plan_of(actions[0])]
    dice = new_dice(seed, "candidates")
    world = sample(trained(), deals, 1, dice)

    def suggestions(number: int, heat: float) -> list[Plan]:
        plans = np.full((number, size), FREE)
        play_out(trained(), world, plans, dice, heat)
        return [tuple(sorted(plan) if size == 4 else plan) for plan in plans.tolist()]

    plans = suggestions(1, 0.0)
    if size > 1:
        plans += [plan_of(medium.choose(view, seed)), *suggestions(30, 0.15), *suggestions(30, 0.3)]
        return list(dict.fromkeys(plans))[:_PACKETS]
    return list(dict.fromkeys(plans + [plan_of(action) for action in actions]))


def _is_sensible(view: View, code: str) -> bool:
    """A bid keeps the convention, and does not jump unless it names the contract."""
    if code not in BIDS:
        return True
    assert view.prompt is not None
    bid = BIDS[code]
    lowest = next(other for other in view.prompt.codes if other[1:] == bid.denomination)
    names_contract = view.prompt.phase != phases.AUCTION and bid.level >= LOWEST_CONTRACT
    return convention.fits(view, code) and (code == lowest or names_contract)


def _distinct(view: View, deals: Records) -> int:
    assert view.prompt is not None
    cards = bits_of(view.prompt.playable)
    aces = cards & ACES if reading.is_misere(view) else 0
    return one_of_each_run(cards, int(deals["live"][0])) | aces


def stand_in(view: View, deals: Records, plan: Plan) -> Plan:
    """The candidate that a playable card is equal to."""
    lower = _distinct(view, deals) & (under(plan[0]) | 1 << plan[0])
    return (lower.bit_length() - 1,)


def handicap(view: View, action: Action) -> float:
    assert view.prompt is not None
    if view.prompt.phase not in phases.AUCTIONS or action == Call(PASS):
        return 0.0
    auction = reading.auction(view)
    sound = auction.bidder == partner(view.seat) and not auction.too_low
    return OVERBID_COST if sound else BID_COST

"""Which actions are worth trying."""

import math
from itertools import chain

from game.ai.search.splitmix import new_dice
from game.ai.skruuvi import convention, medium, packets
from game.ai.skruuvi.solver.bitboards import ACES, bits_of, cards_in, one_of_each_run, under
from game.ai.skruuvi.solver.frames import Records
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import suggest
from game.ai.skruuvi.strong.reading import Plan, plan_of
from game.logic.actions import Action, Call, Give, Play
from game.logic.skruuvi import phases, reading
from game.logic.view import View

_PACKETS = 20
_PACKET_DOUBT, _HOPELESS = 0.1, 1.5


def candidates(view: View, deals: Records, seed: int) -> dict[Plan, float]:
    """Each with how far the models rate it below their own choice, which comes first."""
    prompt = view.question
    dice = new_dice(seed, "candidates")
    if prompt.packet and (size := len(prompt.packet.to)) > 1:
        rows = [
            suggest(trained(), deals, (number, size), dice, temperature)[0].tolist()
            for number, temperature in ((1, 0.0), (30, 0.15), (30, 0.3))
        ]
        best, *others = (tuple(sorted(row) if size == 4 else row) for row in chain(*rows))
        plans = list(dict.fromkeys([best, plan_of(medium.choose(view, seed)), *others]))
        return {plan: _PACKET_DOUBT * (plan != best) for plan in plans[:_PACKETS]}
    cards = prompt.packet.choices if prompt.packet else ()
    actions: list[Action] = [Call(code) for code in convention.calls(view)]
    actions += [Give((card,)) for card in cards if packets.fits(view, (card,))]
    actions += [Play(card) for card in cards_in(_distinct(view, deals))]
    if len(actions) == 1:
        return {plan_of(actions[0]): 0.0}
    ratings = suggest(trained(), deals, (1, 1), dice, 0.0)[1]
    top = max(ratings.values())
    gaps = {plan: top - ratings.get(plan[0], -math.inf) for plan in map(plan_of, actions)}
    plans = sorted(gaps, key=gaps.__getitem__)
    # The ratings go wrong on freak hands, which cards and contracts cannot afford.
    hopeless = math.inf if prompt.playable else _HOPELESS * (1 + (prompt.phase != phases.AUCTION))
    return {plan: gaps[plan] for nth, plan in enumerate(plans) if nth < 2 or gaps[plan] < hopeless}


def _distinct(view: View, deals: Records) -> int:
    cards = bits_of(view.question.playable)
    aces = cards & ACES if reading.is_misere(view) else 0
    return one_of_each_run(cards, int(deals["live"][0])) | aces


def stand_in(view: View, deals: Records, plan: Plan) -> Plan:
    """The candidate that a playable card is equal to."""
    lower = _distinct(view, deals) & (under(plan[0]) | 1 << plan[0])
    return (lower.bit_length() - 1,)

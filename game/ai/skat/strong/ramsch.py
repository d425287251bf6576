"""Ramsch before the first lead: what it will cost, pushing the skat, and what to pass on."""

from functools import cache

import numpy as np

from game.ai.player import Verdict
from game.ai.search.bits import count, members
from game.ai.search.simd import Ints
from game.ai.skat.solver.layout import GRAND_GAME, LANE, POINTS, cards_of
from game.ai.skat.strong.outlook import played_out
from game.ai.skat.strong.prospects import pairs_of
from game.ai.skat.strong.stakes import Figures, ramsch_leads
from game.ai.skat.strong.trials import NO_CARD
from game.ai.skat.strong.worlds import SKAT, Scene, dealt_bits, sample, scene_of, takers
from game.logic.actions import Call, Give, Prompt
from game.logic.skat import calls
from game.logic.skat.historic import NO_RAMSCH
from game.logic.skat.house import PLAIN_RAMSCH, SCHIEBERAMSCH
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

WORLDS = 320
PAIRS_TRIED = 8


@cache
def _danger(suit: int) -> float:
    """Roughly what a holding in one suit will cost: high cards that low ones do not guard."""
    cards = members(suit)
    exposed = (
        max(card - 2 * guards - 0.5, 0) * (1 + POINTS[card] / 12)
        for guards, card in enumerate(cards)
    )
    return float(sum(exposed)) + (1.5 if cards else 0) + 0.05 * sum(POINTS[cards])


@cache
def _riddance(suit: int, number: int) -> tuple[float, int]:
    """The most danger that giving away so many cards of a suit removes, and those cards."""
    choices = [
        cards for cards in range(LANE + 1) if cards & suit == cards and count(cards) == number
    ]
    return max(
        ((_danger(suit) - _danger(suit ^ cards), cards) for cards in choices), default=(-99, 0)
    )


def _worst_pair(twelve: int) -> int:
    """What a sensible player passes on, by rule of thumb."""
    shifts = range(0, 28, 7)
    singles = sorted((*_riddance(twelve >> shift & LANE, 1), shift) for shift in shifts)
    double, cards, shift = max((*_riddance(twelve >> shift & LANE, 2), shift) for shift in shifts)
    if double >= singles[-1][0] + singles[-2][0]:
        return cards << shift
    return sum(cards << shift for _, cards, shift in singles[-2:])


def _exchanged(worlds: Ints, places: list[int]) -> Ints:
    """The worlds after these places have taken the skat and passed two cards on."""
    rows = worlds.tolist()
    for world in rows:
        for place in places:
            twelve = world[place] | world[SKAT]
            world[SKAT] = _worst_pair(twelve)
            world[place] = twelve ^ world[SKAT]
    return np.array(rows, np.int64)


def _played(view: View, scene: Scene, worlds: Ints) -> Figures:
    """The undoubled lead, and the chance of not losing."""
    outcomes = played_out(scene, worlds, np.array([NO_CARD]))
    leads, escaped = ramsch_leads(view.terms, outcomes, view.plan.active.index(view.seat))
    return np.array([leads.mean(), escaped.mean()])


def all_passing(view: View, known: Knowledge, scene: Scene, seed: int) -> float:
    """The seat's lead if nobody bids."""
    rules = view.terms.rules
    if SCHIEBERAMSCH in rules:
        return known.multiplier * pushed_round(view, scene, seed)
    unless_switched_off = any(switch.name == NO_RAMSCH for switch in known.rules.switches)
    if PLAIN_RAMSCH in rules or (unless_switched_off and NO_RAMSCH not in rules):
        return known.multiplier * float(_played(view, scene, sample(scene, seed, WORLDS))[0])
    return 0.0


def pushed_round(view: View, scene: Scene, seed: int) -> float:
    """The seat's lead in a Schieberamsch in which everyone takes the skat."""
    return float(_played(view, scene, _exchanged(sample(scene, seed, WORLDS), [0, 1, 2]))[0])


def weigh_push(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    scene, place = scene_of(view, known), known.active.index(view.seat)
    # The deal is drawn as it was dealt, and the exchanges so far are made in it.
    scene.allowed[SKAT] = np.bitwise_or.reduce(scene.allowed)
    scene.told[SKAT] = 0
    worlds = _exchanged(
        sample(scene, seed, 2 * WORLDS), [known.active.index(s) for s in takers(view)]
    )
    taking = _played(view, scene, _exchanged(worlds, list(range(place, 3))))
    pushing = _played(view, scene, _exchanged(worlds, list(range(place + 1, 3))))
    verdicts = [
        Verdict(Call(calls.TAKE), known.multiplier * float(taking[0]), float(taking[1])),
        Verdict(Call(calls.PUSH), 2 * known.multiplier * float(pushing[0]), float(pushing[1])),
    ]
    return sorted(verdicts, key=lambda verdict: -verdict.score)


def weigh_passing_on(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    """The pairs that the rule of thumb likes best, each played out."""
    scene, place, twelve = (
        scene_of(view, known),
        known.active.index(view.seat),
        dealt_bits(view.hand),
    )
    pairs = pairs_of(dealt_bits(prompt.packet.choices if prompt.packet else ())).tolist()
    pairs.sort(
        key=lambda pair: sum(_danger((twelve ^ pair) >> at & LANE) for at in range(0, 28, 7))
    )
    worlds, verdicts = sample(scene, seed, WORLDS), []
    for rank, pair in enumerate(pairs[:PAIRS_TRIED]):
        worlds[:, place], worlds[:, SKAT] = twelve ^ pair, pair
        lead, chance = _played(view, scene, _exchanged(worlds, list(range(place + 1, 3))))
        score = known.multiplier * (float(lead) - 0.3 * rank)
        verdicts.append(Verdict(Give(cards_of(GRAND_GAME, pair)), score, float(chance)))
    return sorted(verdicts, key=lambda verdict: -verdict.score)

"""The deals that a seat should reckon with, given all it has seen and heard."""

from itertools import combinations
from typing import NamedTuple

import numpy as np

from game.ai.search import spread
from game.ai.search.bits import count, members
from game.ai.search.simd import Floats, Ints
from game.ai.search.splitmix import new_dice
from game.ai.skat.solver import layout
from game.ai.skat.solver.layout import GRAND_GAME, JACKS, PACK, POINTS, bits_of, kind_of, place_of
from game.ai.skat.strong import inference
from game.ai.skat.strong.inference import DECLINED, REACHED, TILT, TRUST
from game.ai.skat.strong.models import models
from game.ai.skat.strong.stakes import Figures
from game.ai.skat.strong.value import RUNGS, level
from game.logic.cards import Cards
from game.logic.shuffle import derive
from game.logic.skat import calls
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

JOBS = 8
"""Work is always cut into this many parts, so that the cores do not change the answer."""
SKAT = 3
NOBODY = -1
_SIZES = (10, 10, 10, 2)


class Scene(NamedTuple):
    """A view in the terms of the compiled code. See `inference` for the fields."""

    setup: Ints
    history: Ints
    known: list[int]
    """By place, the cards that are known to have been there."""
    allowed: Ints
    told: Floats


class Worlds(NamedTuple):
    """Different worlds in no order, with weights that add up to 1."""

    rows: Ints
    weights: Figures


def dealt_bits(cards: Cards) -> int:
    return bits_of(GRAND_GAME, cards)


def bids_as_usual(known: Knowledge) -> bool:
    """Whether a bid means what it does under the international rules, which self-play used."""
    return bool(known.rules.ladder[0] == RUNGS[0])


def scene_of(view: View, known: Knowledge) -> Scene:
    """The table as it stands. Cards just picked up count as the skat until two are laid away."""
    active, declaration = known.active, known.declaration
    game = layout.GAMES.index(declaration.trump) if declaration else GRAND_GAME
    declarer = NOBODY if known.declarer is None else active.index(known.declarer)
    kind = kind_of(game) if declaration else layout.RAMSCH
    height = level(game, max(declarer, 0), known.bid if bids_as_usual(known) else 0)
    setup = [game, kind, declarer, known.took_skat, active.index(view.seat), height]
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    places = [
        dealt_bits((*view.hands[seat], *(card for who, card in plays if who == seat)))
        for seat in active
    ]
    places.append(dealt_bits(view.stock))
    if len(view.hand) > _SIZES[0]:
        places[SKAT] = dealt_bits(known.found)
        places[active.index(view.seat)] ^= places[SKAT]
    history = np.array([place_of(game, card) for _, card in plays], np.int64)
    allowed = _allowed(view, known, places)
    return Scene(np.array(setup, np.int64), history, places, allowed, _told(view, known))


def takers(view: View) -> list[int]:
    return [call.seat for call in view.calls if call.code == calls.TAKE]


def _later_takers(view: View, known: Knowledge) -> list[int]:
    order = known.active.index
    return [seat for seat in takers(view) if order(seat) > order(view.seat)]


def _allowed(view: View, known: Knowledge, places: list[int]) -> Ints:
    hidden, suit = PACK ^ sum(places), view.order.suit
    allowed = [
        hidden if count(cards) < size else 0 for cards, size in zip(places, _SIZES, strict=True)
    ]
    for place, seat in enumerate(known.active):
        allowed[place] &= ~dealt_bits(tuple(c for c in suit if suit[c] in known.voids[seat]))
        if known.turned and seat != known.declarer:
            allowed[place] &= ~dealt_bits((known.turned,))
        if known.ramsch and seat not in _later_takers(view, known):
            allowed[place] &= ~dealt_bits(known.passed_on)
    if known.ramsch and any(move.phase == "pass-on" for move in view.passes):
        allowed[SKAT] &= ~JACKS
    return np.array(allowed, np.int64)


def _told(view: View, known: Knowledge) -> Floats:
    told = np.zeros((4, TILT + 32), np.float32)
    usual = bids_as_usual(known)
    for place, seat in enumerate(known.active):
        if seat == view.seat:
            continue
        if seat == known.declarer:
            turned = known.declaration and known.declaration.turned
            told[place, TRUST] = 0.35 if turned else 1.0 if usual else 0.6
        elif known.bids[seat] or seat in known.declined:
            tell_bids(told, place, known, known.bids[seat], known.declined.get(seat, 0))
    if known.kontra is not None:
        told[known.active.index(known.kontra), TILT:] = [
            0.6 * (card in view.order.trumps) + 0.3 * (card[1] == "A")
            for card in layout.CARDS[GRAND_GAME]
        ]
    if known.ramsch and takers(view):
        told[SKAT, TILT:] = 0.15 * POINTS  # players pass on what would cost them most
    return told


def tell_bids(told: Floats, place: int, known: Knowledge, bid: int, declined: int) -> None:
    """Note that a seat went as far as `bid` and would not go to `declined`. 0 is for unknown."""
    usual = bids_as_usual(known)
    reached = max(int(np.searchsorted(RUNGS, bid, side="right")), 1) if bid else 0
    ruled_out = int(np.searchsorted(RUNGS, declined)) + 1 if declined else 0
    if not reached < ruled_out <= len(RUNGS):
        ruled_out = 0
    told[place, [REACHED, DECLINED, TRUST]] = reached, ruled_out, 1.0 if usual else 0.6


def _any_world(scene: Scene) -> Ints:
    """Deal out the hidden cards one by one, so that the rest always still fits."""
    world, allowed = list(scene.known), scene.allowed.tolist()
    hidden = PACK ^ sum(world)
    unfilled = [place for place in range(4) if allowed[place]]
    choosy = [place for place in unfilled if allowed[place] != hidden]
    groups = [group for size in (1, 2, 3) for group in combinations(choosy, size)]

    def fits(group: tuple[int, ...]) -> bool:
        offered = room = 0
        for place in group:
            offered, room = offered | allowed[place], room + _SIZES[place] - count(world[place])
        return count(offered & hidden) >= room

    for card in members(hidden):
        hidden ^= 1 << card
        for place in unfilled:
            if allowed[place] >> card & 1 and count(world[place]) < _SIZES[place]:
                world[place] |= 1 << card
                if all(map(fits, groups)):
                    break
                world[place] ^= 1 << card
        else:
            raise ValueError("no deal fits the view")
    return np.array(world, np.int64)


def sample(scene: Scene, seed: int, number: int, stride: int = 16) -> Ints:
    """About so many worlds that fit what was said, each as likely as another."""
    start, nets = _any_world(scene), models()

    def walk(job: int) -> Ints:
        rows = np.empty((-(-number // JOBS), 4), np.int64)
        arrays = (scene.setup, scene.told, scene.allowed, start.copy(), rows)
        inference.wander(new_dice(seed, job), nets.appetite, nets.plausibility, *arrays, stride)
        return rows

    return np.concatenate(spread(walk, range(JOBS)))


def likely_worlds(scene: Scene, seed: int, drawn: int, kept: int) -> Worlds:
    """Draw worlds, weigh them by the play so far, and keep some in proportion to that."""
    rows = sample(scene, seed, drawn)
    keys = (rows[:, 0] | rows[:, 2]) << 32 | rows[:, 1] | rows[:, 2]
    _, firsts, times = np.unique(keys, return_index=True, return_counts=True)
    random = np.random.default_rng(derive(seed))
    order = random.permutation(len(firsts))
    rows = rows[firsts[order]]

    def weigh(part: Ints) -> Floats:
        weights = np.empty(len(part), np.float32)
        arrays = (inference.HABITS, scene.setup, scene.history, part, weights)
        inference.weigh_plays(models().policy, *arrays)
        return weights

    weights = np.concatenate(spread(weigh, np.array_split(rows, JOBS))) * times[order]
    weights /= weights.sum()
    if len(rows) > kept:
        # Heavy worlds stay as they are. Light ones are thinned out, and stand in for the rest.
        least = 1 / kept
        for _ in range(3):
            least *= np.minimum(weights / least, 1).sum() / kept
        passed = np.floor(np.cumsum(np.minimum(weights / least, 1)) + random.random())
        stays = np.diff(passed, prepend=0) > 0
        rows, weights = rows[stays], np.maximum(weights[stays], least)
    return Worlds(rows, weights / weights.sum())

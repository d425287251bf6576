"""The search itself: can the side reach a target? It keeps its own stack of frames."""

import numpy as np
from numpy.typing import NDArray

from game.ai.search.bits import count, highest, lowest
from game.ai.search.compiler import compiled, helper, inlined
from game.ai.skruuvi.solver.bitboards import SUIT, one_of_each_run, suit_of, under, under_all
from game.ai.skruuvi.solver.bounds import misere_bound, trick_bound
from game.ai.skruuvi.solver.frames import (
    MISSED,
    OPEN,
    REACHED,
    Record,
    Records,
    descend,
    note_holders,
    on_side,
    play,
    playable,
)
from game.ai.skruuvi.solver.ordering import list_moves
from game.ai.skruuvi.solver.transpositions import Index, forget, note_shape, recall, remember

Numbers = NDArray[np.int64]


@compiled
def value_cards(
    all_stakes: Records,
    frames: Records,
    index: Index,
    entries: Records,
    trick: Numbers,
    wanted: int,
    budget: int,
    values: Numbers,
) -> bool:
    """Write each wanted card's final figure at its index. False if the nodes ran out first.

    `frames[0]` holds the position as it was before the cards of `trick` were played.
    """
    stakes, root = all_stakes[0], frames[0]
    forget(stakes, index)
    note_holders(root)
    for at in range(len(trick)):
        play(stakes, root, trick[at])
    cards = playable(root) & wanted
    distinct = one_of_each_run(cards, root.live) | cards & stakes.costly
    even = stakes.worth[root.taken + count(root.live) // 8] + root.aces
    # Samples of one position have much the same figure.
    guess = stakes.latest if stakes.nodes else even
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if distinct >> card & 1:
            descend(root, frames[1])
            play(stakes, frames[1], card)
            guess = _value(stakes, frames, index, entries, guess, budget)
            if stakes.nodes > budget:
                return False
        values[card] = stakes.latest = guess
    return True


@inlined
def _value(
    stakes: Record, frames: Records, index: Index, entries: Records, guess: int, budget: int
) -> int:
    """Step away from the guess, in misère by growing strides, until the figure is fenced in."""
    low, high, target, stride = -999, 999, guess, 1
    while low < high and stakes.nodes <= budget:
        if _reaches(stakes, frames, index, entries, target, budget) == REACHED:
            low, target = target, target + stride
        else:
            high, target = target - 1, target - stride
        if not low < target <= high:
            target = (low + high + 1) >> 1
        stride *= 3 if stakes.costly else 1
    return low


@inlined
def _reaches(
    stakes: Record, frames: Records, index: Index, entries: Records, target: int, budget: int
) -> int:
    depth = 1
    while stakes.nodes <= budget:
        answer = _enter(stakes, frames[depth], index, entries, target)
        while answer != OPEN:
            if depth == 1:
                return answer
            depth -= 1
            frame = frames[depth]
            answer = _learn(stakes, frame, frames[depth + 1], answer)
            if answer != OPEN and not frame.trick:
                remember(stakes, frame, index, entries, target, answer)
        frame, child = frames[depth], frames[depth + 1]
        frame.untried -= 1
        frame.card = frame.moves[frame.untried] & 63
        descend(frame, child)
        play(stakes, child, frame.card)
        stakes.nodes += 1
        depth += 1
    return MISSED


@inlined
def _enter(stakes: Record, frame: Record, index: Index, entries: Records, target: int) -> int:
    if not frame.trick:
        if stakes.costly:
            answer = misere_bound(stakes, frame, target)
        else:
            answer = trick_bound(stakes, frame, target)
        if answer == OPEN:
            note_shape(stakes, frame)
            answer = recall(stakes, frame, index, entries, target)
        if answer != OPEN:
            return answer
    list_moves(stakes, frame)
    return OPEN


@inlined
def _learn(stakes: Record, frame: Record, child: Record, answer: int) -> int:
    """Take in the answer for the card just tried. OPEN if another is to be tried."""
    decisive = child.decisive | frame.live & stakes.costly
    if not child.trick and count((frame.live ^ child.live) & suit_of(child.best)) > 1:
        decisive |= 1 << child.best
    if answer == on_side(stakes, frame.seat):
        frame.decisive, frame.killer = decisive, frame.card
        return answer
    frame.decisive |= decisive
    small = under_all(decisive) & suit_of(frame.card)
    if small >> frame.card & 1:  # its rank did not matter, so any other small card fails too
        frame.settled |= small
    while frame.untried and frame.settled >> (frame.moves[frame.untried - 1] & 63) & 1:
        frame.untried -= 1
    if frame.untried:
        return OPEN
    _keep_runs_whole(stakes, frame)
    return answer


@helper
def _keep_runs_whole(stakes: Record, frame: Record) -> None:
    """One card stood for its whole run, which holds only where the run is still a run."""
    cards = playable(frame) & ~stakes.costly
    ranked = frame.live & ~under_all(frame.decisive)
    for start in range(0, 64, 16):
        suit = ranked & SUIT << start
        if suit & -suit & cards:
            lower = under(lowest(suit))
            frame.decisive |= cards & lower & -1 << highest(frame.live & lower & ~cards) + 1

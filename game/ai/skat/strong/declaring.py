"""From the first bid to the named game. Each choice is the one with the greatest lead."""

from collections.abc import Sequence

import numpy as np

from game.ai.player import Verdict
from game.ai.search.pace import pace
from game.ai.search.simd import Ints
from game.ai.skat.solver.layout import GRAND_GAME, NULL_GAME, cards_of, kind_of
from game.ai.skat.strong import inference, ramsch, trials
from game.ai.skat.strong.outlook import played_out, solved
from game.ai.skat.strong.playout import WON
from game.ai.skat.strong.prospects import (
    EDGES,
    Bargain,
    Prospects,
    best_of,
    game_number,
    judged,
    pairs_of,
)
from game.ai.skat.strong.stakes import Figures, defenders_share, stakes
from game.ai.skat.strong.trials import ANY_DISCARD, NO_CARD
from game.ai.skat.strong.worlds import SKAT, Scene, dealt_bits, sample, scene_of, tell_bids
from game.logic.actions import Call, Give, Prompt
from game.logic.skat import calls
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

RIVAL_WORLDS = 400
"""Deals played out to see what passing is worth, when the choice is close."""
DISCARD_WORLDS, DISCARDS_TRIED = 1000, 5
_CLOSE = 20
"""A discard that seems to be this many points worse than the best is not tried."""


def ranked(prospects: dict[str, Figures], prompt: Prompt) -> list[Verdict]:
    verdicts = [
        Verdict(Call(code), float(prospect[0]), float(prospect[1]) if len(prospect) > 1 else None)
        for code, prospect in prospects.items()
        if code in prompt.codes
    ]
    return sorted(verdicts, key=lambda verdict: -verdict.score)


def weigh_bid(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    """Going on matters only if the others then pass, so both choices are valued for that case."""
    code = prompt.codes[0]
    bid = known.bid if code == calls.HOLD else int(code)
    scene = scene_of(view, known)
    for place, seat in enumerate(known.active):
        if seat != view.seat and seat not in known.declined:
            declined = bid + (known.bids[seat] == bid)
            tell_bids(scene.told, place, known, known.bids[seat], declined)
    lines = Prospects(view, Bargain(view, known, view.seat, bid), scene, seed).lines()
    declaring = max(lines.values(), key=lambda prospect: prospect[0])
    rivals = [
        s for s in known.active if s != view.seat and s not in known.declined and known.bids[s]
    ]
    if rivals:
        close = -45 * known.multiplier < declaring[0] < 30 * known.multiplier
        worlds = sample(scene, seed, pace.of(RIVAL_WORLDS if close else RIVAL_WORLDS // 16))
        passing = _defending(view, known, scene, worlds, rivals[0])
    elif known.bid:
        passing = np.zeros(1)
    else:
        passing = np.array([ramsch.all_passing(view, known, scene, seed)])
    return ranked({code: declaring, calls.PASS: passing}, prompt)


def _defending(view: View, known: Knowledge, scene: Scene, worlds: Ints, rival: int) -> Figures:
    """The lead, if the rival takes the skat and plays the best game that it allows."""
    bargain = Bargain(view, known, rival, known.bid)
    games, shares = judged(worlds[:, bargain.place] | worlds[:, SKAT], ANY_DISCARD, bargain.wheres)
    offered = bargain.games(hand=False)
    chosen = np.argmax([bargain.prospect(game, games, shares)[0] for game in offered], axis=0)
    total = 0.0
    for index in np.unique(chosen):
        game, picked = offered[index], chosen == index
        laid = games[picked, game_number(game), trials.LAID]
        total += _tried(bargain, scene, worlds[picked], game, laid)[0] * picked.mean()
    return np.array([total * defenders_share(view.terms)])


def _tried(
    bargain: Bargain, scene: Scene, worlds: Ints, game: Declaration, laid: Ints | int
) -> Figures:
    """The declarer's mean lead and chance in these worlds with this discard."""
    rows, setup = worlds.copy(), scene.setup.copy()
    rows[:, bargain.place] = (rows[:, bargain.place] | rows[:, SKAT]) ^ laid
    rows[:, SKAT] = laid
    number = min(game_number(game), NULL_GAME)
    setup[: inference.VIEWER] = number, kind_of(number), bargain.place, True
    table = stakes(bargain.terms, game, bargain.bid, bargain.known.multiplier)
    scene, cards = scene._replace(setup=setup), np.array([NO_CARD])
    if game.open:
        outcomes = solved(scene, rows, cards, table.marks[[0, -1]])[0]
    else:
        outcomes = played_out(scene, rows, cards)
    blur = 0 if game.is_null else 6
    edges = np.ones_like(table.won)
    if bargain.place == setup[inference.VIEWER]:  # a rival has to get past this seat
        edges[:, WON:] = EDGES[game_number(game)]
    lead, weight, chance = (
        table.by_outcome(figures, blur)[outcomes].mean()
        for figures in (edges * table.leads, edges, table.won)
    )
    return np.array([lead / weight, chance])


def _prospects(view: View, known: Knowledge, seed: int) -> Prospects:
    bargain = Bargain(view, known, view.seat, known.bid)
    return Prospects(view, bargain, scene_of(view, known), seed)


def weigh_line(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    """Skat or hand; in the historic game, tournee, solo or a gucki."""
    return ranked(_prospects(view, known, seed).lines(), prompt)


def weigh_turned(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    prospects = _prospects(view, known, seed)
    if calls.REFUSE in prompt.codes:
        return ranked(prospects.after_turning(known.skat[0]), prompt)
    games = known.rules.declarations
    seen = dealt_bits(known.skat)
    return ranked({code: prospects.of(games[code], seen) for code in prompt.codes}, prompt)


def weigh_grand_hand(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    """A grand hand also escapes these cards' Ramsch, since the deal is dealt again."""
    code = prompt.codes[0]
    grand = _prospects(view, known, seed).of(known.rules.declarations[code])
    passing = ramsch.pushed_round(view, scene_of(view, known), seed)
    return ranked({code: grand, calls.PASS: np.array([passing])}, prompt)


def weigh_game(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    games = [known.rules.declarations[code] for code in prompt.codes]
    if games[0].hand:
        prospects = _prospects(view, known, seed)
        return ranked({game.code: prospects.of(game) for game in games}, prompt)
    table = _with_skat(view, known, games, np.array([dealt_bits(known.skat)]), seed)
    return ranked({game.code: table[at, :, 0] for at, game in enumerate(games)}, prompt)


def weigh_discard(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    """Each pair of cards, with the game that suits it best unless one is already named."""
    offered = Bargain(view, known, view.seat, known.bid).games(hand=False)
    games, pairs = (
        [known.declaration] if known.declaration else offered,
        pairs_of(dealt_bits(view.hand)),
    )
    leads, chances = best_of(_with_skat(view, known, games, pairs, seed))
    return [
        Verdict(Give(cards_of(GRAND_GAME, int(pairs[at]))), float(leads[at]), float(chances[at]))
        for at in np.argsort(-leads, kind="stable")
    ]


def _with_skat(
    view: View, known: Knowledge, games: Sequence[Declaration], pairs: Ints, seed: int
) -> Figures:
    """By game, the prospect of each discard. The best few are checked by playing them out."""
    bargain = Bargain(view, known, view.seat, known.bid)
    twelve = np.full(len(pairs), dealt_bits(view.hand + known.skat))
    rows, shares = judged(twelve, pairs[:, None], bargain.wheres)
    table = np.array([bargain.prospect(game, rows, shares) for game in games])
    leads = table[:, 0]
    tried = _contenders(leads, _CLOSE * known.multiplier)
    if len(tried) > 1:
        scene = scene_of(view, known)
        worlds = sample(scene, seed, pace.of(DISCARD_WORLDS))
        for game, pair in tried:
            found = _tried(bargain, scene, worlds, games[game], int(pairs[pair]))
            # Nulls are rare in self-play and turn on single cards, so trials count for more.
            say = 0.8 if games[game].is_null else 0.5
            table[game, :, pair] += say * (found - table[game, :, pair])
        lead, best = max((leads[at], at) for at in tried)
        np.minimum(leads, lead - 0.01, out=leads)
        leads[best] = lead
    return table


def _contenders(leads: Figures, margin: float) -> list[tuple[int, int]]:
    """The games and discards that are close to the best, and the best for one other game."""
    order = np.argsort(-leads, axis=None, kind="stable").tolist()
    places = [divmod(at, leads.shape[1]) for at in order]
    top = leads[places[0]]
    close = [at for at in places[:DISCARDS_TRIED] if leads[at] > top - margin]
    other = next((at for at in places if at[0] != places[0][0]), places[0])
    return close if other in close or leads[other] < top - 2 * margin else [*close, other]

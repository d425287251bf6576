"""A sound club player, who goes by rules of thumb and remembers every card."""

from itertools import combinations

from game.ai.skat import house
from game.ai.skat.characters import STEADY, Character, scale_of
from game.ai.skat.heuristics.card_play import best_card
from game.ai.skat.heuristics.claims import nothing_to_play_for, way_out
from game.ai.skat.heuristics.endings import sound_cards
from game.ai.skat.heuristics.hands import Setting, chance
from game.ai.skat.heuristics.memory import seen_in
from game.ai.skat.heuristics.prospects import Prospects
from game.logic.actions import Action, Call, Give, Play, Prompt
from game.logic.cards import Cards, without
from game.logic.skat import calls
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS
from game.logic.skat.knowledge import Knowledge, know
from game.logic.skat.scoring import TOURNAMENT
from game.logic.skat.value import DECLARERS_BONUS
from game.logic.view import View

BIDS = 0.45
"""The chance that a player who has not yet spoken has a hand to bid on."""
KONTRA_MARGIN = 0.08
RE_FROM = 0.9
PUSH_FROM = 0.85
"""The chance of not losing a Ramsch from which the skat is pushed on unseen."""
LOSERS_POINTS = 70
"""About what the loser of a Ramsch takes."""


@house.choosing
def choose(view: View, seed: int, character: Character = STEADY) -> Action:
    prompt = view.question
    if forced := prompt.forced:
        return forced
    known = know(view)
    if prompt.packet:
        return Give(_two_cards(view, known, prompt.packet.choices))
    if not prompt.playable:
        return Call(_call(view, known, prompt, character))
    if code := way_out(view, known):
        return Call(code)
    if prompt.calls and _says_kontra(view, known, character):
        return Call(calls.KONTRA)
    marches = known.ramsch and _ramsch_score(view, known, ALL_POINTS) > 0
    return Play(best_card(seen_in(view, known), sound_cards(view, known, prompt.playable), marches))


def lay_away_for(view: View, code: str) -> Cards:
    """The two cards for a game that has been declared ahead of them, as ISS allows."""
    known = know(view)
    return _prospects(view, known).after_skat(view.hand, [known.rules.declarations[code]]).laid_away


def _call(view: View, known: Knowledge, prompt: Prompt, character: Character) -> str:
    codes = prompt.codes
    match prompt.phase:
        case "bid":
            return codes[0] if _bids(view, known, int(codes[0]), character) else calls.PASS
        case "hold":
            return calls.HOLD if _bids(view, known, known.bid, character) else calls.PASS
        case "choose":
            return _line(view, known, codes, character)
        case "turn":
            return _tournee(view, known, codes)
        case "declare":
            return _game(view, known, codes)
        case "grand-hand":
            game = known.rules.declarations[codes[0]]
            score = _prospects(view, known).judge(game, "kept", view.hand).score
            return codes[0] if score > -_ramsch_cost(view, known) else calls.PASS
        case "push":
            safety = chance("kept", calls.RAMSCH, view.hand, _setting(view, known))
            return calls.PUSH if safety >= PUSH_FROM else calls.TAKE
        case "re":
            return calls.RE if _says_re(view, known) else calls.PLAY_ON
    return calls.CONCEDE if nothing_to_play_for(view, known) else calls.PLAY_ON


def _setting(view: View, known: Knowledge) -> Setting:
    others = [seat for seat in known.active if seat != view.seat]
    rivals = sum(
        1 if known.bids[seat] else 0 if seat in known.declined else BIDS for seat in others
    )
    return Setting(known.active.index(view.seat), rivals)


def _prospects(view: View, known: Knowledge, bid: int = 0, from_hand: float = 0) -> Prospects:
    bonus = DECLARERS_BONUS if view.terms.scoring == TOURNAMENT else 0
    return Prospects(known.rules, _setting(view, known), bid or known.bid, bonus, from_hand)


def _bids(view: View, known: Knowledge, bid: int, character: Character) -> bool:
    best = _prospects(view, known, bid).best_line(view.hand)
    return best.score + character.daring * scale_of(view.terms) > -_cost_of_passing(view, known)


def _cost_of_passing(view: View, known: Knowledge) -> float:
    """Another's game puts us behind, and so does a Ramsch with high cards."""
    rivals = min(1.0, _setting(view, known).rivals)
    theirs = 15 if view.terms.scoring == TOURNAMENT else 6
    ramsch = known.rules.ramsch_if_all_pass(view.terms)
    return rivals * theirs + (1 - rivals) * (_ramsch_cost(view, known) if ramsch else 0)


def _ramsch_cost(view: View, known: Knowledge) -> float:
    """What a Ramsch is likely to cost us beyond what it costs each of the others."""
    risk = 1 - chance("kept", calls.RAMSCH, view.hand, Setting(known.active.index(view.seat)))
    loss = -_ramsch_score(view, known, LOSERS_POINTS)
    return loss * (risk - (1 - risk) / 2)


def _line(view: View, known: Knowledge, codes: list[str], character: Character) -> str:
    liking = character.from_hand * scale_of(view.terms)
    game = _prospects(view, known, from_hand=liking).best_line(view.hand).game
    if game.hand:
        return calls.HAND
    return calls.TOURNEE if game.turned else game.code if game.code in codes else calls.TAKE


def _tournee(view: View, known: Knowledge, codes: list[str]) -> str:
    prospects, first = _prospects(view, known), calls.REFUSE in codes
    turned = prospects.turned((*view.hand, known.skat[0]), 1 if first else 2)
    if first and turned.score < prospects.second_card(view.hand, known.skat):
        return calls.REFUSE
    return turned.game.code


def _game(view: View, known: Knowledge, codes: list[str]) -> str:
    prospects, games = _prospects(view, known), known.rules.declarations
    if not known.skat:
        return prospects.from_hand(view.hand).game.code
    options = [prospects.judge(games[code], "kept", view.hand, known.skat) for code in codes]
    return max(options, key=lambda option: option.score).game.code


def _two_cards(view: View, known: Knowledge, choices: Cards) -> Cards:
    if not known.ramsch:
        named = [known.declaration] if known.declaration else []
        return _prospects(view, known).after_skat(view.hand, named).laid_away
    setting = _setting(view, known)

    def safety(pair: Cards) -> float:
        kept = without(view.hand, pair)
        return chance("kept", calls.RAMSCH, kept, setting._replace(laid_away=pair))

    return max(combinations(view.order.sort(choices), 2), key=safety)


def _says_kontra(view: View, known: Knowledge, character: Character) -> bool:
    """Doubling pays once the declarer's losses outweigh the wins."""
    game = known.declaration
    if game is None or game.is_null:
        return False
    beaten = chance("defending", game.trump, view.hand, Setting(known.active.index(view.seat)))
    return beaten > 1 / (1 + game.loss) + KONTRA_MARGIN - character.daring / 400


def _says_re(view: View, known: Knowledge) -> bool:
    game = known.declaration
    if game is None or game.promise:
        return False
    hand = view.hand + tuple(card for seat, card in view.trick if seat == view.seat)
    return _prospects(view, known).judge(game, "kept", hand, known.skat or None).chance >= RE_FROM


def _ramsch_score(view: View, known: Knowledge, points: int) -> int:
    """What these points would score in this table's Ramsch, with every trick or only some."""
    winners = [0] * ALL_TRICKS if points == ALL_POINTS else [0, 1, 2] * 3 + [0]
    rest = (ALL_POINTS - points) // 2
    return known.rules.ramsch_reckoner(view.terms)((points, rest, rest), winners, 0).scores[0]

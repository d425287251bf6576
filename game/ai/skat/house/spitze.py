"""Announcing a Spitze, bringing it home and stopping it."""

from game.ai.skat.heuristics.hands import Setting, chance
from game.logic.cards import Cards, without
from game.logic.skat.cards import GRAND, matadors
from game.logic.skat.house_games import with_spitze
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

LONG_TRUMPS, ALL_JACKS = 7, 4
"""With so many, the other trumps can always be drawn."""
SURE = 0.95
"""One level more is not worth a risk: a loss costs three times the value."""


def announced(view: View, known: Knowledge, code: str) -> str:
    """The code of the game, with Spitze if that is safe or if nothing else covers the bid."""
    game = known.rules.named(code)
    raised = with_spitze(game)
    if raised.code not in view.question.codes:
        return code
    count = matadors(view.hand + known.skat, game.trump)
    if not game.hand and game.worth(count) < known.bid <= raised.worth(count):
        return raised.code
    trumps = sum(card in game.order.trumps for card in view.hand)
    setting = Setting(known.active.index(view.seat), laid_away=known.skat or None)
    long = trumps >= (ALL_JACKS if game.trump == GRAND else LONG_TRUMPS)
    safe = long and not game.promise and chance("kept", game.trump, view.hand, setting) >= SURE
    return raised.code if safe else code


def worth_playing(view: View, known: Knowledge) -> Cards:
    """The declarer keeps the lowest trump, and a defender a trump to beat it with."""
    game, cards = known.declaration, view.question.playable
    if game is None or not game.spitze or _is_gone(view, game.lowest_trump):
        return cards
    trumps = tuple(card for card in view.hand if card in game.order.trumps)
    if view.seat != known.declarer:
        return without(cards, trumps) or cards if len(trumps) == 1 else cards
    cards = without(cards, (game.lowest_trump,)) or cards
    if not view.trick and _trumps_out(view, known):
        return tuple(card for card in cards if card in trumps) or cards
    return cards


def is_unstoppable(view: View, known: Knowledge) -> bool:
    """For a defender: whether the declarer shows the card, and more trumps than can be forced."""
    game, declarer = known.declaration, known.declarer
    if game is None or declarer is None or game.lowest_trump not in view.hands[declarer]:
        return False
    theirs = sum(card in game.order.trumps for card in view.hands[declarer])
    ours = sum(card in game.order.trumps for card in view.hand) + _trumps_out(view, known)
    return theirs > ours


def _trumps_out(view: View, known: Knowledge) -> int:
    return sum(card in view.order.trumps for card in known.unseen)


def _is_gone(view: View, card: str) -> bool:
    return any(card == played for trick in (*view.tricks, view.trick) for _, played in trick)

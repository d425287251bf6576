"""The choice of a card, in any game."""

from game.ai.skat.heuristics.memory import Memory, Seen
from game.ai.skat.heuristics.null_play import NullPlay
from game.ai.skat.heuristics.ramsch_play import RamschPlay
from game.ai.skat.heuristics.trump_play import TrumpPlay
from game.ai.skat.heuristics.weights import weigh
from game.logic.cards import Card, Cards


def maxims_for(memory: Memory) -> TrumpPlay | NullPlay | RamschPlay:
    game = memory.seen.game
    if game is None:
        return RamschPlay(memory)
    return NullPlay(memory) if game.is_null else TrumpPlay(memory)


def best_card(seen: Seen, cards: Cards, marches: bool = True) -> Card:
    """`marches` says whether taking every trick wins a Ramsch."""
    if len(cards) == 1:
        return cards[0]
    memory = Memory(seen)
    cards, play = memory.order.sort(cards)[::-1], maxims_for(memory)
    if marches and isinstance(play, RamschPlay) and (card := play.march_card(cards)):
        return card
    return max(cards, key=lambda card: weigh(play.decision, play.reasons(card)))

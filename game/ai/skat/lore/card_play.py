"""The choice of a card, in any game."""

from game.ai.skat.lore.memory import Memory, Seen
from game.ai.skat.lore.null_play import null_card
from game.ai.skat.lore.ramsch_play import RamschPlay
from game.ai.skat.lore.trump_play import TrumpPlay
from game.ai.skat.lore.weights import weigh
from game.logic.cards import Card, Cards


def best_card(seen: Seen, cards: Cards, marches: bool = True) -> Card:
    """`marches` says whether taking every trick wins a Ramsch."""
    if len(cards) == 1:
        return cards[0]
    memory = Memory(seen)
    if seen.game and seen.game.is_null:
        return null_card(memory, cards)
    cards = memory.order.sort(cards)[::-1]
    play = TrumpPlay(memory) if seen.game else RamschPlay(memory)
    if marches and isinstance(play, RamschPlay) and (card := play.march_card(cards)):
        return card
    return max(cards, key=lambda card: weigh(play.decision, play.reasons(card)))

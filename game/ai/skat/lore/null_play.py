"""Which card to play in null."""

from game.ai.skat.lore.memory import Memory
from game.logic.cards import Card, Cards
from game.logic.skat.cards import NULL_RANKS
from game.logic.tricks import winning


def null_card(memory: Memory, cards: Cards) -> Card:
    rising = sorted(cards, key=lambda card: (-NULL_RANKS.index(card[1]), card))
    seen = memory.seen
    if seen.seat == seen.declarer:
        return _escape(memory, rising)
    assert seen.declarer is not None
    if not seen.trick:
        return max(rising, key=lambda card: _threat(memory, card, seen.declarer or 0))
    return _follow(memory, rising, seen.declarer)


def _escape(memory: Memory, rising: list[Card]) -> Card:
    trick = memory.seen.trick
    if not trick:
        return max(rising, key=lambda card: _relief(memory, card) - 8 * _stays(memory, card))
    if rising[0][0] != trick[0][1][0] or len({card[0] for card in rising}) > 1:
        return max(reversed(rising), key=lambda card: _relief(memory, card))
    _, best = winning(trick, memory.order)
    under = [card for card in rising if not memory.order.beats(card, best)]
    return under[-1] if under else rising[0]


def _below(memory: Memory, card: Card) -> list[Card]:
    return memory.out[card[0]][len(memory.above(card)) :]


def _stays(memory: Memory, card: Card) -> float:
    """The chance that both defenders can stay under our lead."""
    below, chance = _below(memory, card), 1.0
    if not below and memory.above(card):
        return 0.0
    for seat in memory.others:
        chance *= 1 - memory.lacks(seat, below) + memory.void[seat][card[0]]
    return chance


def _relief(memory: Memory, card: Card) -> float:
    """How much safer its suit is without the card."""
    suit = memory.mine[card[0]]
    return _danger(memory, suit) - _danger(memory, [other for other in suit if other != card])


def _danger(memory: Memory, suit: list[Card]) -> float:
    """A card is safe if we hold as many lower ones as the defenders do."""
    gaps = [len(_below(memory, card)) - guards for guards, card in enumerate(reversed(suit))]
    return sum(min(gap, 3) / (1 + guards) for guards, gap in enumerate(gaps) if gap > 0)


def _threat(memory: Memory, card: Card, declarer: int) -> float:
    """How well a lead serves the defence."""
    suit = card[0]
    (partner,) = (seat for seat in memory.others if seat != declarer)
    free = memory.void[declarer][suit]
    caught = memory.lacks(declarer, _below(memory, card)) - free
    # Without a way under the declarer's card, partner would take the trick off him.
    spoilt = 1 - memory.void[partner][suit] - (1 - memory.lacks(partner, memory.out[suit][-3:]))
    wears = sum(memory.chance[declarer].get(higher, 0.0) for higher in memory.above(card))
    single = len(memory.mine[suit]) == 1
    return 4 * caught * (1 - spoilt) + 0.3 * min(wears, 2) + 0.5 * single - 2 * free


def _follow(memory: Memory, rising: list[Card], declarer: int) -> Card:
    trick = memory.seen.trick
    led = trick[0][1][0]
    if not memory.mine[led]:
        return max(reversed(rising), key=lambda card: _blocks(memory, card, declarer))
    holder, best = winning(trick, memory.order)
    under = [card for card in rising if not memory.order.beats(card, best)]
    if declarer in memory.later:
        if memory.void[declarer][led] == 1:
            return rising[-1]
        return under[-1] if under else rising[0]
    return under[-1] if holder == declarer and under else rising[-1]


def _blocks(memory: Memory, card: Card, declarer: int) -> float:
    """High cards of a short suit that the declarer still holds stand in the defence's way."""
    held = 1 - memory.void[declarer][card[0]]
    height = NULL_RANKS[::-1].index(card[1])
    return held * (height - 2.5) / len(memory.mine[card[0]])

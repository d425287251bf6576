"""Medium's card play when tricks are wanted: in a suit or grand, on either side."""

from math import prod

from game.ai.skruuvi.hands import height, lowest
from game.ai.skruuvi.memory import Memory
from game.logic.cards import SUITS, Card, Cards
from game.logic.tricks import winning

SAFE = 0.75


def play(memory: Memory, playable: Cards) -> Card:
    return _follow(memory, playable) if memory.trick else _lead(memory)


def _beats(memory: Memory, seat: int, best: Card, led: str) -> float:
    """The chance that a seat can take the trick from `best`."""
    void = memory.lacks(seat, memory.out[led])
    if best[0] != led:
        return void * (1 - memory.lacks(seat, memory.above(best)))
    higher = 1 - memory.lacks(seat, memory.above(best))
    if memory.trumps in (None, led):
        return higher
    return higher + void * (1 - memory.lacks(seat, memory.out[memory.trumps or led]))


def _stands(memory: Memory, best: Card, led: str) -> float:
    """The chance that no opponent still to play beats `best`."""
    threats = (seat for seat in memory.after_me if seat in memory.opponents)
    return prod(1 - _beats(memory, seat, best, led) for seat in threats)


def _follow(memory: Memory, playable: Cards) -> Card:
    holder, best = winning(memory.trick, memory.order)
    led = memory.trick[0][1][0]
    spare = _least_missed(memory, playable)
    takers = sorted((c for c in playable if memory.order.beats(c, best)), key=height)
    held = _stands(memory, best, led) if holder in memory.side else 0.0
    if not takers or held >= SAFE:
        return spare
    chances = {card: _stands(memory, card, led) for card in takers}
    top = max(chances.values())
    cheapest = next(card for card in takers if chances[card] >= min(top - 0.1, SAFE + 0.1))
    if any(seat in memory.allies for seat in memory.after_me) and top < 0.5:
        return spare
    return cheapest if top > held + 0.1 or holder not in memory.side else spare


def _least_missed(memory: Memory, playable: Cards) -> Card:
    lows = [lowest(cards) for suit in SUITS if (cards := [c for c in playable if c[0] == suit])]
    return min(lows, key=lambda card: _worth(memory, card))


def _worth(memory: Memory, low: Card) -> float:
    """What it costs to part with the lowest card of a suit."""
    mine, out = memory.mine(low[0]), memory.out[low[0]]
    if low[0] == memory.trumps:
        return 10
    if memory.expects(memory.opponents, memory.above(low)) < 0.3:
        return 5 - len(mine) / 10
    # A high card needs one small card beside it for each card that is above it.
    guards = any(len(memory.above(card)) == len(mine) - 1 < len(out) for card in mine[:-1])
    ruffs = memory.declaring and memory.trumps and memory.mine(memory.trumps)
    shape = len(mine) / 4 if ruffs else -len(mine) / 20
    return 2 * (guards and len(mine) <= 4) + shape + height(low) / 14


def _lead(memory: Memory) -> Card:
    if trump := _draw_trumps(memory):
        return trump
    sides = [cards for suit in SUITS if suit != memory.trumps and (cards := memory.mine(suit))]
    if not sides:
        return memory.hand[0] if len(memory.hand) == 1 else max(memory.hand, key=height)
    winners = [cards for cards in sides if _stands(memory, cards[0], cards[0][0]) >= SAFE - 0.15]
    if winners:
        return max(winners, key=lambda cards: _stands(memory, cards[0], cards[0][0]))[0]
    cards = max(sides, key=lambda cards: _promise(memory, cards))
    if memory.declaring and memory.trumps and len(trumps := memory.mine(memory.trumps)) > 2:
        # Spare trumps go first: the defenders may throw the wrong cards on them.
        losers = len(memory.hand) - len(trumps)
        if len(trumps) > losers and not memory.above(trumps[0]):
            return trumps[0]
    touching = len(cards) > 1 and memory.above(cards[1]) == memory.above(cards[0])
    return cards[0] if touching and len(memory.above(cards[0])) <= 2 else cards[-1]


def _draw_trumps(memory: Memory) -> Card | None:
    if not memory.declaring or memory.trumps is None:
        return None
    mine, out = memory.mine(memory.trumps), memory.out[memory.trumps]
    theirs = memory.expects(memory.opponents, out)
    if not mine or theirs < 0.3 or len(mine) <= memory.expects(memory.allies, out) - 1:
        return None
    if memory.expects(memory.opponents, memory.above(mine[0])) < 0.3:
        return mine[0]
    if len(out) == 1 or len(mine) < 3:
        return None
    touching = memory.above(mine[1]) == memory.above(mine[0])
    return mine[0] if touching else mine[-1]


def _promise(memory: Memory, cards: Cards) -> float:
    """How good a suit is to lead without a winner in it."""
    suit, out = cards[0][0], memory.out[cards[0][0]]
    ally_wins = memory.expects(memory.allies, out[:1])
    ruffed = 0.0
    if memory.trumps:
        for seat in memory.after_me:
            ruff = memory.lacks(seat, out) * (1 - memory.lacks(seat, memory.out[memory.trumps]))
            ruffed += ruff if seat in memory.opponents else -ruff
    touching = len(cards) > 1 and len(memory.above(cards[1])) <= 1 and suit != memory.trumps
    return 2 * ally_wins - 2 * ruffed + touching + len(cards) / 8

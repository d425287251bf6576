"""Medium's card play in misère: what each card risks now, against what it would risk later."""

from math import prod

from game.ai.skruuvi.hands import ACE, height, of_suit
from game.ai.skruuvi.memory import Memory
from game.logic.cards import RANKS, SUITS, Card, Cards, without
from game.logic.skruuvi.bids import TRICKS
from game.logic.tricks import winning

ROUND = 2.7
"""How many of the other players' low cards one round of a suit uses up."""
LATER = 1.3
"""How many tricks one unit of a hand's danger turns into."""
SHORTNESS = 0.45


def suit_danger(mine: Cards, out: Cards) -> float:
    """Roughly the tricks that these cards, from high to low, will be forced to take."""
    total = 0.0
    for rounds, card in enumerate(reversed(mine)):
        spent = ROUND * rounds
        lower = sum(height(other) < height(card) for other in out)
        if lower > spent:
            total += ((lower - spent) / (len(out) - spent)) ** 2 * min(1, (len(out) - spent) / 3)
    # A short suit is soon gone, and then other dangers can be thrown on it.
    return total - (SHORTNESS * max(0, len(out) / 3 - len(mine)) if out else 0)


def hand_danger(hand: Cards) -> float:
    """The same for a whole hand before play."""
    return sum(
        suit_danger(of_suit(hand, suit), tuple(suit + r for r in RANKS if suit + r not in hand))
        for suit in SUITS
    )


def play(memory: Memory, playable: Cards) -> Card:
    return min(playable, key=lambda card: (_cost(memory, card), -height(card)))


def _cost(memory: Memory, card: Card) -> float:
    """In points, counting what the other side pays as a gain."""
    trick_cost = 2.0 if memory.bid is None else 7.0
    aces = sum(height(c) == ACE for _, c in (*memory.trick, (memory.seat, card)))
    ours = _ours(memory, card)
    now = ours * trick_cost + (2 * ours - 1) * memory.number * aces
    mine, out = memory.mine(card[0]), memory.out[card[0]]
    left = without(mine, (card,))
    followed = not memory.trick or memory.trick[0][1][0] == card[0]
    later_out = _after_round(out, len(memory.after_me)) if followed else out
    # Tricks taken later bring dearer aces with them.
    aces_out = sum(height(cards[0]) == ACE for cards in memory.out.values() if cards)
    late_cost = trick_cost + 2 * aces_out
    later = LATER * late_cost * (suit_danger(left, later_out) - suit_danger(mine, out))
    later += _ace_outlook(memory, left, later_out) - _ace_outlook(memory, mine, out)
    return now + later + _stray_ace(memory, card, ours)


def _after_round(out: Cards, players: int) -> Cards:
    """The others are taken to follow with middling cards."""
    start = max(0, (len(out) - players) // 2)
    return out[:start] + out[start + players :]


def _ace_outlook(memory: Memory, mine: Cards, out: Cards) -> float:
    """What keeping the ace of this suit is expected to cost."""
    if not mine or height(mine[0]) != ACE:
        return 0.0
    caught = min(0.9, max(0.4, 0.75 + 0.1 * (len(out) / 3 - len(mine) + 1)))
    return (2 * caught - 1) * (memory.number + TRICKS) / 2


def _stray_ace(memory: Memory, card: Card, ours: float) -> float:
    """Opponents who cannot follow throw their aces on our tricks."""
    led = (memory.trick[0][1] if memory.trick else card)[0]
    aces = tuple(cards[0] for cards in memory.out.values() if cards and height(cards[0]) == ACE)
    thrown = sum(
        memory.lacks(seat, memory.out[led]) * (1 - memory.lacks(seat, aces))
        for seat in memory.after_me
        if seat in memory.opponents
    )
    return ours * thrown * memory.number


def _ours(memory: Memory, card: Card) -> float:
    """The chance that our side takes the trick, if everyone after us plays their lowest."""
    holder, best = winning((*memory.trick, (memory.seat, card)), memory.order)
    out, higher = memory.out[best[0]], memory.above(best)

    def stays_under(seat: int, index: int) -> float:
        """The chance that a seat can play lower than `out[index - 1]`, or has none."""
        return 1 - memory.lacks(seat, out[index:]) + memory.lacks(seat, out)

    chance = 0.0
    if holder in memory.side:
        chance = prod(stays_under(seat, len(higher)) for seat in memory.after_me)
    for ally in (seat for seat in memory.after_me if seat in memory.allies):
        for index, other in enumerate(higher):
            forced = memory.holds(ally, other) * memory.lacks(ally, out[index + 1 :])
            chance += forced * prod(stays_under(s, index + 1) for s in memory.after_me if s != ally)
    return min(1.0, chance)

"""Cards that take the same tricks, and differ only in their points."""

from game.logic.cards import Card, Cards, without
from game.logic.skat.cards import PACK, POINTS
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View


def undominated(view: View, known: Knowledge, cards: Cards) -> Cards:
    """Last to a trick, one gives one's own side the richest of such cards, and others the poorest.

    Nothing later can make up for that, whatever a sampled search believes.
    """
    game, order = known.declaration, view.order
    if game is None or game.is_null or game.spitze or len(view.trick) < len(known.active) - 1:
        return cards
    played = tuple(card for trick in (*view.tricks, view.trick) for _, card in trick)
    others = without(PACK, played + view.hand + known.skat)
    holder, best = view.trick[0]
    for seat, card in view.trick[1:]:
        if order.beats(card, best):
            holder, best = seat, card
    partners = known.declarer not in (view.seat, holder)

    def power(card: Card) -> tuple[str, int, bool]:
        above = sum(order.suit[o] == order.suit[card] and order.beats(o, card) for o in others)
        return order.suit[card], above, order.beats(card, best)

    def gain(card: Card) -> int:
        return POINTS[card] if partners or order.beats(card, best) else -POINTS[card]

    return tuple(
        card
        for card in cards
        if not any(power(other) == power(card) and gain(other) > gain(card) for other in cards)
    )

"""When the rest need not be played: claiming, conceding, and agreeing to either."""

from game.ai.skat.heuristics.memory import Memory, seen_in
from game.ai.skat.heuristics.scores import declarers_points, is_decided
from game.logic.cards import Card, Cards, Ranking, without
from game.logic.skat.calls import CLAIM, CONCEDE
from game.logic.skat.cards import ALL_POINTS, NULL_RANKS
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View


def nothing_to_play_for(view: View, known: Knowledge) -> bool:
    declarer, game = known.declarer, known.declaration
    if declarer is None or game is None:
        return False
    if not game.is_null and is_decided(view, known, game, declarer):
        return True
    if declarer not in view.open_hands:
        return False
    (partner,) = set(known.active) - {declarer, view.seat}
    ours = (*view.hand, *Memory(seen_in(view, known)).chance[partner])
    return _takes_the_rest(view, known, game, view.hands[declarer], ours)


def _takes_the_rest(
    view: View, known: Knowledge, game: Declaration, theirs: Cards, ours: Cards
) -> bool:
    """Whether the declarer's cards are sure of every trick, or in null of none, against ours."""
    leader = view.winners[-1] if view.winners else known.active[0]
    on_lead, laid = leader == known.declarer, tuple(card for _, card in view.trick)
    if any(seat == known.declarer for seat, _ in view.trick):
        return False
    if game.is_null:
        return not on_lead and all(_is_covered(card, theirs, ours + laid) for card in theirs)
    order = game.order
    if on_lead:
        return _are_masters(theirs, ours, order)
    only_trumps = all(card in order.trumps for card in theirs)
    return only_trumps and not any(order.beats(a, b) for a in ours + laid for b in theirs)


def cashing_cards(view: View, known: Knowledge, cards: Cards) -> Cards:
    """A declarer who is sure of the rest once the trumps are drawn leads the highest."""
    order = view.order
    if view.seat != known.declarer or view.trick or not set(known.unseen) & set(order.trumps):
        return cards
    return order.sort(cards)[:1] if _are_masters(view.hand, known.unseen, order) else cards


def way_out(view: View, known: Knowledge) -> str | None:
    """A claim that the open cards will bear out, or the concession of a game that is over."""
    declarer, game = known.declarer, known.declaration
    offered = {offer.code for offer in view.question.anytime if not offer.barred}
    if declarer is None or game is None or game.spitze or len(view.hand) < 2 or not view.winners:
        return None
    declares = view.seat == declarer
    # The defenders have to agree to a claim, and cannot know what lies in the skat.
    unplayed = known.unseen + known.skat
    if CLAIM in offered and _takes_the_rest(view, known, game, view.hand, unplayed):
        return CLAIM
    if CONCEDE not in offered or game.is_null or not is_decided(view, known, game, declarer):
        return None
    least, most = declarers_points(known, declarer)
    # At 60 all the exact score may still bring a round of Bock.
    lost = most < ALL_POINTS // 2 if declares else least >= game.target
    return CONCEDE if lost else None


def _are_masters(theirs: Cards, ours: Cards, order: Ranking) -> bool:
    """Whether the declarer can draw our trumps and then has only winners."""
    our_trumps = [card for card in ours if card in order.trumps]
    tops = [
        card
        for card in theirs
        if card in order.trumps and not any(order.beats(trump, card) for trump in our_trumps)
    ]
    left = without(ours, order.trumps) if len(our_trumps) <= len(tops) else ours
    return not any(order.beats(mine, card) for mine in left for card in theirs)


def _is_covered(card: Card, theirs: Cards, ours: Cards) -> bool:
    """In null, whether the declarer has a lower card for each one that we could lead under it."""
    lower = [card[0] + rank for rank in NULL_RANKS.partition(card[1])[2]]
    return sum(other in ours for other in lower) <= sum(other in theirs for other in lower)

"""Whether a defender may as well throw in."""

from game.ai.skat.heuristics.memory import Memory, seen_in
from game.logic.cards import Card, Cards, Ranking, without
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS, NULL_RANKS
from game.logic.skat.declaration import Declaration
from game.logic.skat.knowledge import Knowledge
from game.logic.skat.value import appraise
from game.logic.view import View


def nothing_to_play_for(view: View, known: Knowledge) -> bool:
    declarer, game = known.declarer, known.declaration
    if declarer is None or game is None:
        return False
    if not game.is_null and _is_decided(view, known, game, declarer):
        return True
    if declarer not in view.open_hands or view.trick:
        return False
    (partner,) = set(known.active) - {declarer, view.seat}
    theirs = view.hands[declarer]
    ours = (*view.hand, *Memory(seen_in(view, known)).chance[partner])
    on_lead = (view.winners[-1] if view.winners else known.active[0]) == declarer
    if game.is_null:
        return not on_lead and all(_is_covered(card, theirs, ours) for card in theirs)
    only_trumps = all(card in game.order.trumps for card in theirs)
    return (on_lead or only_trumps) and _are_masters(theirs, ours, game.order)


def _is_decided(view: View, known: Knowledge, game: Declaration, declarer: int) -> bool:
    """Whether the score is the same whoever gets the rest."""
    points, tricks = known.points[declarer], view.winners.count(declarer)
    most_points = ALL_POINTS - sum(known.points.values()) + points
    most_tricks = ALL_TRICKS - len(view.winners) + tricks
    return appraise(game, 1, 0, points, tricks) == appraise(game, 1, 0, most_points, most_tricks)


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

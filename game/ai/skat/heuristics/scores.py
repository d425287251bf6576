"""What the tricks so far leave to play for."""

from itertools import combinations
from typing import NamedTuple

from game.logic.cards import TRUMP, Card, Cards
from game.logic.skat.cards import ALL_POINTS, ALL_TRICKS, POINTS, matadors, points
from game.logic.skat.declaration import TO_WIN, Declaration
from game.logic.skat.knowledge import Knowledge
from game.logic.skat.value import SCHNEIDER_WITH, appraise
from game.logic.tricks import winning
from game.logic.view import View

_POINT = ALL_TRICKS + 1


class Goal(NamedTuple):
    """The declarer reaches it if the defenders take no more than `most`. They, if they do."""

    most: int

    @staticmethod
    def tally(card_points: int, tricks: int) -> int:
        """Points and tricks as one number, since a trick without points averts schwarz."""
        return card_points * _POINT + tricks

    @classmethod
    def of_points(cls, declarers: int) -> "Goal":
        return cls(cls.tally(ALL_POINTS - declarers, ALL_TRICKS))


def goals(view: View, known: Knowledge) -> list[Goal]:
    """For the viewer's side: winning, whatever the unseen matadors, and then each level more."""
    game = known.declaration
    if game is None or game.is_null:
        return [Goal(0)]
    levels = [Goal.of_points(TO_WIN), Goal.of_points(game.schneider_at), Goal(0)]
    if view.seat != known.declarer:
        return [levels[game.promise], Goal.of_points(SCHNEIDER_WITH + 1)]
    fewest = min(abs(count) for count in _matadors(view, known, game))
    short = sum(game.worth(fewest, more) < known.bid for more in range(game.open_levels + 1))
    return levels[game.promise + short :]


def _matadors(view: View, known: Knowledge, game: Declaration) -> set[int]:
    """Those that the declarer may turn out to have. After a hand game, the skat decides."""
    plays = [play for trick in (*view.tricks, view.trick) for play in trick]
    own = (*view.hand, *known.skat, *(card for seat, card in plays if seat == view.seat))
    trumps = [card for card in known.unseen if card in game.order.trumps]
    found = (c for size in range(3 - len(known.skat)) for c in combinations(trumps, size))
    return {matadors(own + cards, game.trump) for cards in found}


def declarers_points(known: Knowledge, declarer: int) -> tuple[int, int]:
    """The fewest and the most that the declarer can end with."""
    taken = known.points[declarer]
    return taken + points(known.skat), ALL_POINTS - sum(known.points.values()) + taken


def is_decided(view: View, known: Knowledge, game: Declaration, declarer: int) -> bool:
    """Whether the score of a trump game is the same whoever gets the rest."""
    least, most = declarers_points(known, declarer)
    tricks, left = view.winners.count(declarer), ALL_TRICKS - len(view.winners)
    return appraise(game, 1, 0, least, tricks) == appraise(game, 1, 0, most, tricks + left)


def thrifty_cards(view: View, known: Knowledge, cards: Cards) -> Cards:
    """With the game safe, no ace or ten goes needlessly into a trick of the other side."""
    game, declarer = known.declaration, known.declarer
    if game is None or declarer is None or game.is_null or not view.trick:
        return cards
    least, most = declarers_points(known, declarer)
    (holder, best), order = winning(view.trick, view.order), view.order
    if view.seat == declarer:
        safe, lost = least >= game.target, True
    else:
        safe, lost = most < game.target, holder == declarer and len(view.trick) == 2
    losers = [card for card in cards if not order.beats(card, best)]

    def is_wasted(card: Card) -> bool:
        cheap = (other for other in losers if POINTS[other] < POINTS[card[0] + "T"])
        suits = {order.suit[other] for other in cheap if other[1] != "J"}
        return card[1] in "AT" and bool(suits - {TRUMP} or order.suit[card] in suits)

    return tuple(c for c in cards if not (safe and lost and c in losers and is_wasted(c)))

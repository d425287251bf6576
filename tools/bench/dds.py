"""DDS, the bridge solver in the `endplay` package, as a second opinion on trumps and grand."""

from collections.abc import Sequence
from itertools import pairwise

from endplay.dds import analyse_play, solve_board
from endplay.types import Deal, Denom, Player

from game.logic.cards import RANKS, Card, Cards

_SUITS = "SHDC"


def _deal(hands: Sequence[Cards], denomination: str, leader: int) -> Deal:
    def holding(hand: Cards, suit: str) -> str:
        return "".join(rank for rank in RANKS if suit + rank in hand)

    text = " ".join(".".join(holding(hand, suit) for suit in _SUITS) for hand in hands)
    trumps = Denom(_SUITS.index(denomination)) if denomination in _SUITS else Denom.nt
    return Deal(f"N:{text}", first=Player(leader), trump=trumps)


def card_values(
    hands: Sequence[Cards], denomination: str, leader: int, played: Sequence[Card] = ()
) -> dict[Card, int]:
    """After the `played` cards, the further tricks that each playable card gets its own side."""
    deal = _deal(hands, denomination, leader)
    for card in played:
        deal.play(card)
    return {_SUITS[card.suit] + card.rank.abbr: tricks for card, tricks in solve_board(deal)}


def tricks_given_away(
    hands: Sequence[Cards], denomination: str, leader: int, played: Sequence[Card]
) -> list[int]:
    """For each card of a whole deal. The last trick leaves no choice."""
    values = list(analyse_play(_deal(hands, denomination, leader), played[:48]))
    lost = [abs(after - before) for before, after in pairwise(values)]
    return lost + [0] * (len(played) - len(lost))

"""The Skat pack: card points, trump orders and matadors."""

from collections.abc import Collection, Iterable, Sequence

from game.logic.cards import SUITS, Cards, Ranking, pack, ranking

PLAIN_RANKS = "ATKQ987"
NULL_RANKS = "AKQJT987"
PACK = pack(NULL_RANKS)
JACKS: Cards = tuple(suit + "J" for suit in SUITS)
GRAND = "G"
NULL = "N"

POINTS = {card: {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}.get(card[1], 0) for card in PACK}
ALL_POINTS = 120
ALL_TRICKS = 10

SKAT = 3
"""In `PACKETS`, the skat. Forehand, middlehand and rearhand are 0, 1 and 2."""
PACKETS = ((0, 3), (1, 3), (2, 3), (SKAT, 2), (0, 4), (1, 4), (2, 4), (0, 3), (1, 3), (2, 3))
"""Who gets how many cards, in the order of dealing."""

_ORDERS = {
    **{s: ranking(JACKS + tuple(s + rank for rank in PLAIN_RANKS), PLAIN_RANKS) for s in SUITS},
    GRAND: ranking(JACKS, PLAIN_RANKS),
    NULL: ranking((), NULL_RANKS),
}


def order_of(trump: str) -> Ranking:
    """How the cards rank in a suit game, `GRAND` or `NULL`."""
    return _ORDERS[trump]


def points(cards: Iterable[str]) -> int:
    return sum([POINTS[card] for card in cards])


def matadors(cards: Collection[str], trump: str) -> int:
    """Positive for "with", negative for "without", and 0 in null."""
    trumps = _ORDERS[trump].trumps
    with_top = JACKS[0] in cards
    run = next((i for i, card in enumerate(trumps) if (card in cards) != with_top), len(trumps))
    return run if with_top else -run


def stacked(hands: Sequence[Cards], skat: Cards) -> Cards:
    """The pack that deals these hands to forehand, middlehand and rearhand."""
    piles = [iter(pile) for pile in (*hands, skat)]
    return tuple(next(piles[place]) for place, count in PACKETS for _ in range(count))


def packets(cards: Cards) -> list[tuple[int, Cards]]:
    """The pack cut as it is dealt, each packet with its place."""
    cut, start = [], 0
    for place, count in PACKETS:
        cut.append((place, cards[start : start + count]))
        start += count
    return cut


def unstacked(cards: Cards) -> list[Cards]:
    """The three hands and the skat that a pack deals."""
    piles: list[Cards] = [(), (), (), ()]
    for place, packet in packets(cards):
        piles[place] += packet
    return piles

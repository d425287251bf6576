"""Medium's plans for the cards that change hands.

With trumps, one hand of the pair is built up: it gets the trumps and aces and sheds its short
suits. In misère each player parts with what is most dangerous.
"""

from game.ai.skruuvi import convention, packets
from game.ai.skruuvi.convention import Promise
from game.ai.skruuvi.ducking import hand_danger
from game.ai.skruuvi.hands import ACE, KING, aces, height, highest, losers, lowest, of_suit, points
from game.logic.cards import SUITS, Card, Cards, without
from game.logic.skruuvi import phases
from game.logic.skruuvi.bids import GRAND, MISERE
from game.logic.skruuvi.options import KOTKA_GAME, ORDERED_PACKETS
from game.logic.skruuvi.seats import partner
from game.logic.view import View

ACE_DANGER = 0.5
"""What an ace adds to a misère hand's danger, in tricks."""


def packet(view: View, denomination: str) -> Cards:
    """The first four cards, from the winner of the auction."""
    if denomination == MISERE:
        return _most_dangerous(view.hand, 4)
    if _partner_is_stronger(view, denomination):
        return _best(view.hand, denomination, 4)
    return _worst(view.hand, denomination, 4)


def returned(view: View, denomination: str) -> Cards:
    """The four cards that go back in Kotka."""
    came = view.passes[-1].cards
    if denomination == MISERE:
        return _misere_return(view.hand, came, 4, _partner_voids(view))
    if _is_built_up(came, denomination):
        return _worst(view.hand, denomination, 4)
    return _best(view.hand, denomination, 4, came)


def handed_on(view: View, denomination: str) -> Cards:
    """For the left opponent, partner and the right opponent."""
    hand, came = view.hand, view.passes[-1].cards
    if denomination == MISERE:
        first, last = _most_dangerous(hand, 2)
        return first, *_misere_return(without(hand, (first, last)), came, 1, set()), last
    if _is_built_up(came, denomination):
        first, last, best = sorted(_worst(hand, denomination, 3), key=height)
        return first, best, last
    (best,) = _best(hand, denomination, 1, came)
    plain = [card for card in hand if card != best]
    first, last, *_ = sorted(plain, key=lambda card: (card[0] == denomination, height(card)))
    return first, best, last


def discarded(hand: Cards, denomination: str) -> Cards:
    """The three cards that a soloist gives away."""
    return _most_dangerous(hand, 3) if denomination == MISERE else _worst(hand, denomination, 3)


def swapped(view: View, denomination: str) -> Card:
    """One card for partner: between defenders, or in the all-pass misère."""
    hand, last = view.hand, view.passes[-1] if view.passes else None
    came = last.cards if last and last.phase == phases.SWAP else ()
    if denomination == MISERE:
        return _most_dangerous(hand, 1)[0]
    sides = [cards for suit in SUITS if suit != denomination and (cards := of_suit(hand, suit))]
    # Giving back the suit that came would fill the void that partner is making.
    sides = [cards for cards in sides if not came or cards[0][0] != came[0][0]] or sides
    shortest = min(sides or [hand], key=len)
    return highest(shortest) if len(shortest) <= 2 and denomination != GRAND else lowest(shortest)


def _partner_is_stronger(view: View, denomination: str) -> bool:
    """Whether to build up partner's hand, which takes trumps to send and a suit to join."""
    if denomination == GRAND or view.plan.kind == KOTKA_GAME:
        return False
    said = convention.promises(view, partner(view.seat))
    if {(Promise.SUIT, denomination), (Promise.STRONG_SUIT, denomination)} & said:
        most = 6
    else:
        most = 4 if any(name == denomination for _, name in said) else 0
    return 2 <= len(of_suit(view.hand, denomination)) <= most


def _is_built_up(came: Cards, denomination: str) -> bool:
    """A packet with trumps in it says: yours is the strong hand."""
    return bool(of_suit(came, denomination))


def _best(hand: Cards, trumps: str, count: int, came: Cards = ()) -> Cards:
    """Trumps and aces, then high cards outside the suits that partner has just shed."""
    shed = {card[0] for card in came}

    def use(card: Card) -> float:
        backed = height(card) == KING and card[0] + "A" in hand
        if card[0] == trumps:
            return height(card) + (25 if height(card) >= KING - 1 or count > 1 else 15)
        if height(card) == ACE or backed:
            return 22 if height(card) == ACE else 16
        return height(card) - 4 * (card[0] in shed)

    return tuple(sorted(hand, key=use, reverse=True)[:count])


def _worst(hand: Cards, trumps: str, count: int) -> Cards:
    def weakness(kept: Cards) -> float:
        sides = [of_suit(kept, suit) for suit in SUITS if suit != trumps]
        if trumps == GRAND:
            return -points(kept) - len(aces(kept)) - sum(len(cards) ** 2 for cards in sides) / 8
        gaps = sum(bool(cards) and height(cards[0]) < ACE for cards in sides)
        held = len(of_suit(kept, trumps))
        return sum(map(losers, sides)) + gaps / 3 - 2 * held - points(kept) / 20

    # Within a suit the lowest cards go first, so only the number from each suit is open.
    splits = _splits([of_suit(hand, suit)[::-1] for suit in SUITS if suit != trumps], count)
    if not splits:
        return of_suit(hand, trumps)[:count]
    return min(splits, key=lambda cards: weakness(without(hand, cards)))


def _splits(suits: list[Cards], count: int) -> list[Cards]:
    """Every way to take `count` cards from the fronts of the suits."""
    if not suits:
        return [] if count else [()]
    return [
        suits[0][:taken] + rest
        for taken in range(min(count, len(suits[0])) + 1)
        for rest in _splits(suits[1:], count - taken)
    ]


def _misere_risk(kept: Cards) -> float:
    return hand_danger(kept) + ACE_DANGER * len(aces(kept))


def _most_dangerous(hand: Cards, count: int) -> Cards:
    suits = [of_suit(hand, suit) for suit in SUITS]
    return min(_splits(suits, count), key=lambda cards: _misere_risk(without(hand, cards)))


def _misere_return(hand: Cards, came: Cards, count: int, voids: set[str]) -> Cards:
    """Cards that partner can bear: low ones, or any in a suit that partner has kept."""
    shed = voids or {card[0] for card in came}

    def burden(card: Card) -> float:
        return (height(card) / ACE) ** 2 * (1.2 if card[0] in shed else 0.6) + (
            ACE_DANGER if height(card) == ACE else 0
        )

    given: Cards = ()
    for _ in range(count):
        left = without(hand, given)
        suits = [cards for suit in SUITS if (cards := of_suit(left, suit))]
        ends = [cards[end] for cards in suits for end in (0, -1)]
        given += (min(ends, key=lambda c: burden(c) + _misere_risk(without(left, (c,)))),)
    return given


def _partner_voids(view: View) -> set[str]:
    if ORDERED_PACKETS not in view.terms.rules:
        return set()
    return {suit for suit, void in packets.voids_shown(view.passes[-1].cards).items() if void}

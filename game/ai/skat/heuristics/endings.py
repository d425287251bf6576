"""Cards that win however the unseen cards lie: in the last tricks, and against an open null.

This is plain Python on sets of bits, because `medium` has to move before anything is compiled.
"""

from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations
from typing import NamedTuple, TypeAlias

from game.ai.skat.heuristics.claims import cashing_cards
from game.ai.skat.heuristics.scores import Goal, declarers_points, goals, thrifty_cards
from game.logic.cards import HIDDEN, TRUMP, Cards
from game.logic.skat.cards import ALL_POINTS, POINTS
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

TRICKS = 3
NULL_NODES = 40_000
"""The positions that may be tried against an open null, where the search can be long."""

Hands: TypeAlias = tuple[int, ...]
"""By seat, counted from the declarer. A card is the bit of its height."""


def sound_cards(view: View, known: Knowledge, cards: Cards) -> Cards:
    """The cards without those that anybody could see to be blunders."""
    cards = certain_cards(view, known, cashing_cards(view, known, cards))
    return thrifty_cards(view, known, cards)


def certain_cards(view: View, known: Knowledge, cards: Cards) -> Cards:
    """Those of the cards that make sure of the game, and then of schneider. All, if none does."""
    game = known.declaration
    if game is None or known.declarer is None or game.spitze or len(cards) == 1:
        return cards
    against_open_null = game.is_null and known.declarer in set(view.open_hands) - {view.seat}
    if len(view.hand) > TRICKS and not against_open_null:
        return cards
    ending = _Ending(view, known, known.declarer)
    for goal in goals(view, known):
        if not (sure := ending.reaching(goal, cards)):
            break
        cards = sure
    return cards


class _Table(NamedTuple):
    turn: int
    taken: int
    """The defenders' tricks, as `Goal.most` counts them."""
    laid: int = 0
    led: int = 0
    """The suit."""
    best: int = 0
    holder: int = 0
    trick: int = 0
    """Its cards."""


class _OutOfNodesError(Exception):
    pass


class _Ending:
    def __init__(self, view: View, known: Knowledge, declarer: int) -> None:
        order, first = view.order, known.active.index(declarer)
        seats = known.active[first:] + known.active[:first]
        self._bit = {card: 1 << height for card, height in order.height.items()}
        suits = dict.fromkeys(order.suit.values(), 0)
        for card, bit in self._bit.items():
            suits[order.suit[card]] |= bit
        self._suit = {bit: suits[order.suit[card]] for card, bit in self._bit.items()}
        self._points = {bit: POINTS[card] for card, bit in self._bit.items()}
        self._trumps, self._null = suits.get(TRUMP, 0), not order.trumps
        self._me, self._held = seats.index(view.seat), len(view.hand)
        self._worlds = list(self._deals(view, known, seats))
        won = [seat for seat in view.winners if seat != declarer]
        taken = Goal.tally(sum(known.points.values()) - known.points[declarer], len(won))
        self._start = _Table(seats.index(view.trick[0][0] if view.trick else view.seat), taken)
        for _, card in view.trick:
            self._start = self._after(self._start, self._bit[card])
        at_most = ALL_POINTS - declarers_points(known, declarer)[0]
        self._utmost = Goal.tally(at_most, len(won) + self._held)
        self._most, self._nodes = 0, 0
        self._found: dict[tuple[Hands, int, int, int], bool] = {}

    def _deals(self, view: View, known: Knowledge, seats: tuple[int, ...]) -> Iterator[Hands]:
        def hands(seat: int, left: Cards) -> Iterator[tuple[int, Cards]]:
            shown = sum(self._bit[card] for card in view.hands[seat] if card != HIDDEN)
            possible = [card for card in left if view.order.suit[card] not in known.voids[seat]]
            for cards in combinations(possible, view.hands[seat].count(HIDDEN)):
                rest = tuple(card for card in left if card not in cards)
                yield shown + sum(map(self._bit.__getitem__, cards)), rest

        for first, left in hands(seats[0], known.unseen):
            for second, rest in hands(seats[1], left):
                yield from ((first, second, third) for third, _ in hands(seats[2], rest))

    def reaching(self, goal: Goal, cards: Cards) -> Cards:
        """The cards that reach the goal unaided, or else with the best play of a partner."""
        self._most, self._found, self._nodes = goal.most, {}, 0
        sure: Cards = ()
        if not self._null and not self._start.taken <= goal.most < self._utmost:
            return cards if (self._utmost <= goal.most) == (self._me == 0) else ()
        # Against a null the quickest defeat is sought, so that each card is a step toward it.
        horizons = range(1, self._held + 1) if self._null and self._me else [self._held]
        with suppress(_OutOfNodesError):
            for tricks in horizons:
                for card in cards:
                    if all(self._tries(hands, self._bit[card], tricks) for hands in self._worlds):
                        sure += (card,)
                if sure:
                    break
        if len(sure) < 2 or self._held > TRICKS:
            return sure
        unaided = (c for c in sure if self._unaided(self._worlds, self._start, self._bit[c]))
        return tuple(unaided) or sure

    def _tries(self, hands: Hands, card: int, tricks: int) -> bool:
        """Whether the card reaches the goal within so many tricks, with all cards in sight."""
        return self._declarer_wins(hands, self._start, card, tricks) == (self._me == 0)

    def _declarer_wins(self, hands: Hands, table: _Table, card: int, tricks: int) -> bool:
        self._nodes += self._held > TRICKS
        if self._nodes > NULL_NODES:
            raise _OutOfNodesError
        hands, table = _without(hands, table.turn, card), self._after(table, card)
        if table.laid:
            return self._moves(hands, table, tricks)
        if (won := self._settled(table, tricks == 1)) is not None:
            return won
        key = hands, table.turn, 0 if self._null else table.taken, tricks
        if key not in self._found:
            safe = self._null and self._is_safe(hands)
            self._found[key] = safe or self._moves(hands, table, tricks - 1)
        return self._found[key]

    def _moves(self, hands: Hands, table: _Table, tricks: int) -> bool:
        declares = table.turn == 0
        cards = hands[table.turn] & table.led or hands[table.turn]
        if self._null:
            cards = self._distinct(cards, hands[0] | hands[1] | hands[2] | table.trick)
        for card in _each(cards):
            if self._declarer_wins(hands, table, card, tricks) == declares:
                return declares
        return not declares

    def _unaided(self, worlds: list[Hands], table: _Table, card: int) -> bool:
        """Whether the card reaches the goal whatever the others play, with no card to guess."""
        worlds, table = [_without(w, table.turn, card) for w in worlds], self._after(table, card)
        if not table.laid and (won := self._settled(table, not worlds[0][0])) is not None:
            return won == (self._me == 0)
        legal = [hands[table.turn] & table.led or hands[table.turn] for hands in worlds]
        if table.turn == self._me:
            return any(self._unaided(worlds, table, each) for each in _each(legal[0]))
        by_card: dict[int, list[Hands]] = {}
        for hands, cards in zip(worlds, legal, strict=True):
            for each in _each(cards):
                by_card.setdefault(each, []).append(hands)
        return all(self._unaided(fitting, table, each) for each, fitting in by_card.items())

    def _settled(self, table: _Table, last: bool) -> bool | None:
        """After a trick: whether the declarer has won, if that can be told."""
        lost = table.turn == 0 if self._null else table.taken > self._most
        return False if lost else True if last else None

    def _after(self, table: _Table, card: int) -> _Table:
        turn, taken, laid, led, best, holder, trick = table
        if not laid or (card > best and card & (led | self._trumps)):
            led, best, holder = led or self._suit[card], card, turn
        if laid < 2:
            return _Table((turn + 1) % 3, taken, laid + 1, led, best, holder, trick | card)
        if holder and not self._null:
            taken += Goal.tally(sum(self._points[each] for each in _each(trick | card)), 1)
        return _Table(holder, taken)

    def _distinct(self, cards: int, live: int) -> int:
        """In null, the lowest of each run of touching cards."""
        for card in _each(cards):
            higher = live & self._suit[card] & -2 * card
            cards &= ~(higher & -higher)
        return cards

    def _is_safe(self, hands: Hands) -> bool:
        """In null, whether the declarer can stay under every lead."""
        theirs = hands[1] | hands[2]
        for card in _each(hands[0]):
            lower = self._suit[card] & card - 1
            if (theirs & lower).bit_count() > (hands[0] & lower).bit_count():
                return False
        return True


def _each(cards: int) -> Iterator[int]:
    while cards:
        yield cards & -cards
        cards &= cards - 1


def _without(hands: Hands, seat: int, card: int) -> Hands:
    return (*hands[:seat], hands[seat] ^ card, *hands[seat + 1 :])

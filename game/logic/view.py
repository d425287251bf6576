"""What one seat knows of a deal, built up from the events it was told and from nothing else."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from game.logic.actions import Prompt
from game.logic.cards import HIDDEN, Cards, Ranking, face_down, ranking
from game.logic.events import (
    ALL_SEEING,
    DECK,
    STOCK,
    Begun,
    Called,
    Contract,
    Event,
    Moved,
    Played,
    Scored,
    Shown,
    TrickWon,
)
from game.logic.result import Result
from game.logic.terms import Plan, Terms
from game.logic.tricks import Trick


class View(Struct, frozen=True):
    seat: int
    """A seat, `WATCHER` or `ALL_SEEING`."""
    begun: Begun
    hands: tuple[Cards, ...]
    """By seat. Only the viewer's own hand and open hands show faces."""
    stock: Cards = ()
    open_hands: tuple[int, ...] = ()
    calls: tuple[Called, ...] = ()
    contract: Contract | None = None
    tricks: tuple[Trick, ...] = ()
    winners: tuple[int, ...] = ()
    """The seat that won each of `tricks`."""
    trick: Trick = ()
    result: Result | None = None
    events: tuple[Event, ...] = ()
    """All that the viewer was told, in order."""
    prompt: Prompt | None = None
    """Set by `prompted`, and cleared by the next event."""

    @property
    def terms(self) -> Terms:
        return self.begun.terms

    @property
    def plan(self) -> Plan:
        return self.begun.plan

    @property
    def hand(self) -> Cards:
        return self.hands[self.seat] if self.seat >= 0 else ()

    @property
    def order(self) -> Ranking:
        source = self.contract or self.begun
        return ranking(source.trumps, source.ranks)

    @property
    def passes(self) -> list[Moved]:
        """The cards that changed place after the deal, as far as the viewer saw them."""
        return [e for e in self.events if isinstance(e, Moved) and e.source != DECK]

    @property
    def question(self) -> Prompt:
        """The prompt, for code that has to answer it."""
        if self.prompt is None or not self.prompt.to_act:
            raise ValueError("the seat is not to act")
        return self.prompt

    def sees(self, seat: int) -> bool:
        return self.seat in (seat, ALL_SEEING) or seat in self.open_hands

    def prompted(self, prompt: Prompt | None) -> "View":
        return replace(self, prompt=prompt)

    def after(self, event: Event) -> "View":
        if isinstance(event, Begun):
            return first_view(self.seat, event)
        return _learn(replace(self, events=(*self.events, event), prompt=None), event)

    def after_all(self, events: Iterable[Event]) -> "View":
        view = self
        for event in events:
            view = view.after(event)
        return view


def first_view(seat: int, begun: Begun) -> View:
    return View(seat, begun, ((),) * len(begun.plan.players), events=(begun,))


def view_of(seat: int, events: Iterable[Event]) -> View:
    """The view after a deal's events, from its `Begun` on."""
    begun, *rest = events
    if not isinstance(begun, Begun):
        raise ValueError("a deal's events must start with Begun")
    return first_view(seat, begun).after_all(rest)


def _learn(view: View, event: Event) -> View:
    match event:
        case Played(seat, card):
            return replace(_take(view, seat, (card,)), trick=(*view.trick, (seat, card)))
        case TrickWon(seat):
            tricks, winners = (*view.tricks, view.trick), (*view.winners, seat)
            return replace(view, tricks=tricks, winners=winners, trick=())
        case Moved(source, target, cards):
            view = view if source == DECK else _take(view, source, cards)
            seen = cards if target == STOCK or view.sees(target) else face_down(cards)
            return _put(view, target, _cards_at(view, target) + seen)
        case Called():
            return replace(view, calls=(*view.calls, event))
        case Contract():
            return replace(view, contract=event)
        case Shown(place, cards) if place == STOCK:
            return replace(view, stock=cards + _take(view, STOCK, cards).stock)
        case Shown(place, cards):
            return replace(_put(view, place, cards), open_hands=(*view.open_hands, place))
        case Scored(result):
            return replace(view, result=result)
    return view


def _cards_at(view: View, place: int) -> Cards:
    return view.stock if place == STOCK else view.hands[place]


def _put(view: View, place: int, cards: Cards) -> View:
    if place == STOCK:
        return replace(view, stock=cards)
    return replace(view, hands=(*view.hands[:place], cards, *view.hands[place + 1 :]))


def _take(view: View, place: int, cards: Cards) -> View:
    left = list(_cards_at(view, place))
    for card in cards:
        left.remove(card if card in left else HIDDEN if HIDDEN in left else left[0])
    return _put(view, place, tuple(left))

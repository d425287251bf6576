"""What a guest checks before a scene is shown what the host has said.

These are the checks that fit every game. Whether a call exists is for the rules to say, and a
guest does not run them.
"""

from collections.abc import Iterable
from typing import Any

from game.ai.player import LEVELS
from game.logic.actions import Prompt
from game.logic.cards import HIDDEN, RANKS, pack
from game.logic.events import (
    DECK,
    STOCK,
    WATCHER,
    Begun,
    Called,
    Contract,
    Event,
    Moved,
    Played,
    Shown,
    TrickWon,
)
from game.logic.games import GAMES
from game.logic.log import DealLog, replay
from game.logic.result import Outcome
from game.logic.terms import Plan, Terms
from game.logic.view import View, view_of
from game.net.wire import FromTable, WireError
from game.table.connection import TableState
from game.table.messages import LaidOpen, Recap, Said, Snapshot, Told
from game.table.names import CHAT_LENGTH, NAME_LENGTH, plain
from game.table.room import Room

_CARDS = frozenset(pack(RANKS))
_ITEMS = 2000
_NUMBERS = range(-(2**53), 2**53)
_NAMES = ("name", "host")


class UnknownGameError(WireError):
    """The table plays by rules that this release does not have."""


def scrubbed(value: Any, key: str = "") -> Any:
    """Parsed JSON in which every string is one short line of visible text."""
    if isinstance(value, str):
        length = NAME_LENGTH if key in _NAMES else CHAT_LENGTH
        clean = value.isascii() and value.isprintable() and len(value) <= length
        return value if clean else plain(value, length)
    if isinstance(value, dict):
        _need(len(value) <= _ITEMS, "an object is too large")
        return {name: scrubbed(item, name) for name, item in value.items()}
    if isinstance(value, list):
        _need(len(value) <= _ITEMS, "a list is too long")
        return [scrubbed(item) for item in value]
    _need(not isinstance(value, int) or value in _NUMBERS, "a number is too large")
    return value


def is_known(terms: Terms) -> bool:
    return terms.game in GAMES and GAMES[terms.game].objection(terms) is None


def validated(state: TableState, message: FromTable) -> TableState:
    """The state after the message. Raises `WireError` if no table could have sent it."""
    if isinstance(message, Room):
        _check_room(message, state.room)
        return state.after(message)
    if not isinstance(message, Snapshot | Told | LaidOpen | Recap | Said):
        return state.after(message)
    if state.room is None:
        raise WireError("news before the room")
    try:
        after = state.after(message)
        _check_news(message, after, state.room.terms, range(len(state.room.players)))
    except (LookupError, ValueError) as error:
        raise WireError(f"impossible news: {error}") from None
    return after


def _need(condition: object, fault: str) -> None:
    if not condition:
        raise WireError(fault)


def _among(values: Iterable[object], allowed: Iterable[object], fault: str) -> None:
    _need(set(values) <= set(allowed), fault)


def _check_room(room: Room, before: Room | None) -> None:
    # A club plays the same number of deals at tables of three and four, whole rounds or not.
    game = GAMES.get(room.terms.game)
    if not (game and not game.rules_objection(room.terms) if room.club else is_known(room.terms)):
        raise UnknownGameError(room.terms.game)
    places = range(GAMES[room.terms.game].seats(room.terms.rules))
    afresh = room.is_elsewhere_than(before) or (room.club and not room.club.table)
    _need(before is None or afresh or before.terms == room.terms, "the rules have changed")
    _need(len(room.players) == len(places), "the players do not fill the table")
    _need(room.lan and not room.host and not room.practice, "this is not a guest's room")
    _among([room.place, *(w.claim for w in room.watchers)], [None, *places], "no such place")
    _among((player.level for player in room.players), LEVELS, "no such level")


def _check_news(
    message: Snapshot | Told | LaidOpen | Recap | Said,
    after: TableState,
    terms: Terms,
    seats: range,
) -> None:
    if isinstance(message, Said):
        _among([message.place], [None, *seats], "no such place")
        _need((message.words is None) != (message.phrase is None), "nothing was said")
    elif isinstance(message, LaidOpen):
        _check_log(message.log, terms, seats)
    elif isinstance(message, Recap):
        view = view_of(WATCHER, message.events)
        _check_view(view, view.events, terms, seats)
        _need(view.result and message.index in range(_ITEMS), "no such deal")
    else:
        _among([message.seat], [WATCHER, *seats], "no such seat")
        _among([message.turn], [None, *seats], "no such seat")
        _need(sorted(s.player for s in after.standings) == list(seats), "odd standings")
        _need(len(after.outcomes) <= _ITEMS, "too many deals")
        for outcome in message.outcomes if isinstance(message, Snapshot) else ():
            _check_outcome(outcome, seats)
        if after.view:
            _need(after.view.seat == message.seat, "the seat has changed during a deal")
            _check_view(after.view, message.events, terms, seats)


def _check_log(log: DealLog, terms: Terms, seats: range) -> None:
    _need(log.terms == terms and sorted(log.cards) == sorted(GAMES[terms.game].pack), "odd cards")
    _among((move.seat for move in log.moves), seats, "no such seat")
    _check_plan(log.plan, seats)
    _need(replay(log).deal.result, "the deal is not over")


def _check_plan(plan: Plan, seats: range) -> None:
    _need(sorted(plan.players) == list(seats), "the players do not fill the table")
    _need(len(set(plan.active)) == len(plan.active) > 1, "nobody takes cards")
    _need(1 <= plan.section <= _ITEMS and 1 <= plan.number <= _ITEMS, "no such deal")
    _among([plan.dealer, *plan.active], seats, "no such seat")


def _check_outcome(outcome: Outcome, seats: range) -> None:
    result = outcome.result
    _check_plan(outcome.plan, seats)
    _need(len(result.scores) == len(seats), "the scores do not fit the table")
    _among([result.subject, *result.winners], seats, "no such seat")
    _among([result.declarer], [None, *seats], "no such seat")
    _among((card for shown in result.exhibits for card in shown.cards), _CARDS, "no such card")


def _check_view(view: View, news: Iterable[Event], terms: Terms, seats: range) -> None:
    cards = {*GAMES[terms.game].pack}
    _need(view.terms == terms and len(view.events) <= _ITEMS, "this is another game")
    _check_plan(view.plan, seats)
    for event in news:
        _check_event(event, seats, cards)
    held = [card for place in (*view.hands, view.stock) for card in place]
    _need(len(held) <= len(cards), "too many cards")
    _need(all(len(trick) == len(view.plan.active) for trick in view.tricks), "an odd trick")
    _need(len(view.trick) <= len(view.plan.active), "an odd trick")
    _among(view.hand, cards, "the hand is face down")
    if view.result:
        _check_outcome(Outcome(view.plan, view.result), seats)
    if view.prompt:
        _check_prompt(view.prompt, view, seats)


def _check_event(event: Event, seats: range, cards: set[str]) -> None:
    match event:
        case Begun(trumps=trumps, ranks=ranks) | Contract(trumps=trumps, ranks=ranks):
            _need(cards <= {*trumps, *pack(ranks)} <= _CARDS, "the cards cannot be ranked")
        case Moved(source, target, moved):
            _need(source in (DECK, STOCK, *seats) and target in (STOCK, *seats), "no such place")
            _among(moved, [HIDDEN, *cards], "no such card")
        case Shown(place, shown):
            _need(place in (STOCK, *seats) and set(shown) <= cards, "no such place or card")
        case Played(seat, card):
            _need(seat in seats and card in cards, "no such seat or card")
        case Called(seat) | TrickWon(seat):
            _need(seat in seats, "no such seat")
    if isinstance(event, Contract):
        _among([event.declarer], [None, *seats], "no such seat")
        _need(len(event.sides) > 1, "nobody plays against anybody")
        _need(all(side and set(side) <= set(seats) for side in event.sides), "no such side")


def _check_prompt(prompt: Prompt, view: View, seats: range) -> None:
    _need(view.seat != WATCHER or not prompt.to_act, "a watcher cannot act")
    _need(not prompt.calls or prompt.codes or prompt.playable or prompt.packet, "no way to act")
    _among(prompt.playable, view.hand, "a card that is not held")
    if packet := prompt.packet:
        _among(packet.choices, view.hand, "a card that is not held")
        _among(packet.to, [STOCK, *seats], "no such place")
        _need(0 < len(packet.to) <= len(set(packet.choices)), "too few cards to choose from")

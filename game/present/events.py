"""What each event looks and sounds like, what is said of it, and how long it takes."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from game.logic.cards import HIDDEN, Cards
from game.logic.events import (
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
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View, first_view
from game.present.model import Model, Mood
from game.present.presenter import contract_titles, deal_heading, presenter_of
from game.present.reader import Preferences, in_force
from game.table.connection import TableState
from game.table.messages import Told
from game.words import signed

BANNER = 1.9
SEAT_CHANGE = 1.4
BRISK = 1.5
"""From this speed on, the table does not dwell on what the reader knows already."""
STAGGER = 0.045
"""The time between two cards of a packet."""


class Banner(Model, frozen=True):
    title: Text
    kind: Literal["call", "win", "lose"] = "call"
    detail: Text | None = None
    low: bool = False
    """It lies over the hand, to leave the name plates in view."""


class Feeling(Model, frozen=True):
    seat: int
    mood: Mood
    seconds: float


class EventModel(Model, frozen=True):
    seconds: float
    """Until the next one is shown."""
    spoken: Text | None = None
    """For a screen reader."""
    line: Text | None = None
    sound: str | None = None
    banner: Banner | None = None
    feelings: tuple[Feeling, ...] = ()
    seat: int | None = None
    """Where `gain` and sparks appear."""
    gain: int = 0
    gain_wanted: bool = True
    effects: tuple[Literal["sparks", "confetti", "fireworks"], ...] = ()
    winner: int | None = None
    """Of the full trick, while it stays on the table."""
    new_deal: bool = False


class Moment(Model, frozen=True):
    """The table in the middle of a message, just after one event, or at rest after it."""

    state: TableState
    event: EventModel | None = None


def moments(state: TableState, told: Told, preferences: Preferences) -> Iterator[Moment]:
    """The steps by which a message is shown. `state` is the one before it."""
    view, line = state.view, _line_before(state)
    preferences = in_force(preferences, state.room)
    for event in told.events:
        before = view.plan if view else None
        if isinstance(event, TrickWon) and view:
            line = say("table.takes_trick", seat=event.seat)
            full = EventModel(preferences.trick_pause, line, line, "trick", winner=event.seat)
            yield Moment(replace(state, view=view.prompted(None), turn=None), full)
        view = first_view(told.seat, event) if isinstance(event, Begun) else view
        if view is None:
            continue
        view = view.after(event)
        line, shown = _line(event, view, line), _event_model(event, view, before, preferences)
        shown = _brisk(shown, event, view) if preferences.speed >= BRISK else shown
        shown = replace(shown, seconds=shown.seconds / preferences.speed, line=line)
        yield Moment(replace(state, view=view, turn=None), shown)


def _brisk(shown: EventModel, event: Event, view: View) -> EventModel:
    match event:
        case Played(view.seat) | Called(view.seat) | TrickWon() | Begun() if not shown.banner:
            return replace(shown, seconds=0.1)
        case Played(seat) if not view.hands[seat]:
            return replace(shown, seconds=0.1)  # nobody has a choice in the last trick
        case Called() | Moved() if not shown.banner:
            return replace(shown, seconds=min(shown.seconds, 0.45))
        case Contract(declarer=view.seat):
            return replace(shown, seconds=min(shown.seconds, 0.3), banner=None)
        case Scored(result) if not result.feats:
            return replace(shown, seconds=0.3, banner=None)  # the result sheet says the same
    return shown


def _line_before(state: TableState) -> Text | None:
    return state.prompt.line if state.prompt and not state.prompt.to_act else None


def _line(event: Event, view: View, before: Text | None) -> Text | None:
    """A line for the events that no prompt speaks of."""
    match event:
        case Begun():
            return say("table.deals", seat=view.plan.dealer)
        case Shown(place) if place >= 0:
            return say("table.shows_hand", seat=place)
        case Shown(_, (card,)):
            return say("table.turned_up", what=say("table.card", card=card))
        case Shown():
            return say("table.turned_up", what=presenter_of(view.terms.game).stock)
        case Moved(source, view.seat, cards) if source != DECK:
            return say("table.you_receive", count=len(cards))
    return before


def _event_model(
    event: Event, view: View, before: Plan | None, preferences: Preferences
) -> EventModel:
    match event:
        case Begun():
            return _begun(view, before)
        case Moved(source, _, cards) if source == DECK:
            return EventModel(0.05 + STAGGER * len(cards), sound="deal")
        case Moved():
            return EventModel(0.7, _moved(event, view), sound="sweep")
        case Shown(place, cards):
            whose = _holder(place, view)
            spoken = say("spoken.shown", whose=whose, cards=card_list(cards))
            return EventModel(1.0 + 0.35 * min(len(cards), 4), spoken, sound="flip")
        case Called():
            return _called(event, view)
        case Contract():
            return _contract(view)
        case Played(seat, card):
            return EventModel(0.5, say("spoken.plays", seat=seat, card=card), sound="play")
        case TrickWon(seat):
            return _swept(seat, view, preferences)
        case Scored(result):
            return _scored(result, view)


def card_list(cards: Cards) -> Text:
    first = say("table.card", card=cards[0])
    return say("spoken.list", first=first, rest=card_list(cards[1:])) if cards[1:] else first


def _holder(place: int, view: View) -> Text:
    return presenter_of(view.terms.game).stock if place == STOCK else say("table.name", seat=place)


def _moved(move: Moved, view: View) -> Text:
    hidden = HIDDEN in move.cards or not move.cards
    cards = say("spoken.cards", count=len(move.cards)) if hidden else card_list(move.cards)
    source, target = _holder(move.source, view), _holder(move.target, view)
    return say("spoken.moved", source=source, target=target, cards=cards)


def _begun(view: View, before: Plan | None) -> EventModel:
    plan, presenter = view.plan, presenter_of(view.terms.game)
    dealer = say("table.deals", seat=plan.dealer)
    spoken = say("spoken.begun", deal=deal_heading(plan), dealer=dealer)
    begun = EventModel(0.6, spoken, sound="shuffle", new_deal=True)
    if before and before.players != plan.players and plan.number > 1:
        partner = presenter.partner(view)
        detail = None if partner is None else say("table.new_partner", seat=partner)
        banner = Banner(say("table.change_seats"), detail=detail, low=True)
        return replace(begun, seconds=SEAT_CHANGE + 0.8, banner=banner)
    announcement = presenter.announcement(plan)
    if announcement and (before is None or before.kind != plan.kind):
        return replace(begun, seconds=BANNER, banner=Banner(announcement))
    return begun


def _called(call: Called, view: View) -> EventModel:
    presenter, talking = presenter_of(view.terms.game), Feeling(call.seat, "talking", 0.5)
    spoken = say("spoken.calls", seat=call.seat, call=call.label)
    if call.code in presenter.doubles:
        others = (Feeling(s, "surprised", BANNER) for s in view.plan.active if s != call.seat)
        return EventModel(
            BANNER,
            spoken,
            sound="double",
            banner=Banner(call.label, detail=say("table.name", seat=call.seat)),
            feelings=(talking, *others),
            seat=call.seat,
            effects=("sparks",),
        )
    passed = call.code == presenter.pass_code
    seconds = 0.45 if passed or call.seat == view.seat else 0.8
    return EventModel(seconds, spoken, sound="pass" if passed else "bid", feelings=(talking,))


def _contract(view: View) -> EventModel:
    if sum(isinstance(event, Contract) for event in view.events) > 1:
        return EventModel(0.0)
    title = contract_titles(view)[0]
    banner = Banner(title, detail=presenter_of(view.terms.game).aim(view))
    return EventModel(BANNER, title, sound="declare", banner=banner)


def _swept(seat: int, view: View, preferences: Preferences) -> EventModel:
    presenter = presenter_of(view.terms.game)
    wanted = presenter.wants_tricks(view, seat)
    return EventModel(
        0.4,
        sound="sweep",
        feelings=(Feeling(seat, "happy" if wanted else "sad", 1.2),),
        seat=seat,
        gain=presenter.gain(view, preferences),
        gain_wanted=wanted,
    )


def _scored(result: Result, view: View) -> EventModel:
    if not any(result.scores):
        return EventModel(0.5, result.headline)
    won = view.seat in result.winners
    lost = view.seat in view.plan.active and not won
    verdict = say("table.you_win" if won else "table.you_lose" if lost else "rules.deal_over")
    title = say(f"feat.{result.feats[0]}") if result.feats else verdict
    detail = result.headline
    own = detail.values.get("seat") == result.declarer == view.seat
    if title is verdict and view.contract and own:
        # The headline would say "You win" a second time.
        score = signed(result.scores[view.seat])
        detail = say("table.own_result", game=view.contract.label, score=score)
    scored = EventModel(
        BANNER,
        result.headline,
        sound="lose" if lost else "big_win" if result.feats else "win",
        banner=Banner(title, "lose" if lost else "win", detail),
        feelings=tuple(
            Feeling(seat, "happy" if seat in result.winners else "sad", 60)
            for seat in view.plan.active
        ),
        effects=("confetti",) if won else (),
    )
    if result.feats and not lost:
        return replace(scored, effects=(*scored.effects, "fireworks"))
    return scored

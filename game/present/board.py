"""A view as it lies on the table: the seats with their cards, the trick and the stock."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.cards import HIDDEN, Cards
from game.logic.events import ALL_SEEING, STOCK, Called, Contract, Moved, Played, Shown
from game.logic.result import Exhibit
from game.logic.text import say
from game.logic.tricks import Trick
from game.logic.view import View
from game.present.model import (
    BoardModel,
    Bubble,
    LookBack,
    Mark,
    Person,
    SeatModel,
    StockModel,
    TrickCard,
)
from game.present.presenter import Presenter, presenter_of
from game.present.reader import Preferences
from game.present.sorting import arranged


def board_model(
    view: View,
    people: Sequence[Person],
    preferences: Preferences,
    turn: int | None = None,
    winner: int | None = None,
) -> BoardModel:
    """`people` are by seat. `winner` is that of a full trick which is still on the table."""
    presenter = presenter_of(view.terms.game)
    bubbles = _bubbles(view, people, presenter)
    seats = tuple(
        SeatModel(
            player=view.plan.players[seat],
            person=person,
            roles=presenter.roles(view, seat) + ((person.character,) if person.character else ()),
            cards=arranged(view.hands[seat], view.order, preferences.sort_order),
            tricks=_taken(view, seat),
            to_act=seat == turn,
            laid_open=seat in view.open_hands,
            badge=presenter.badge(view, seat),
            bubble=bubbles.get(seat),
        )
        for seat, person in enumerate(people)
    )
    marks = {card: Mark(new=True) for card in presenter.received(view)}
    marks |= {card: Mark(tag=tag) for card, tag in presenter.tags(view).items()}
    dealt = sum(map(len, (*view.hands, *view.tricks, view.trick, view.stock)))
    return BoardModel(
        game=view.terms.game,
        reader=view.seat,
        bottom=max(view.seat, 0),
        dealer=view.plan.dealer,
        seats=seats,
        trick=_trick(view.trick, winner, "table"),
        stock=_stock(view, presenter),
        deck=len(view.order.height) - dealt,
        header=presenter.header(view, preferences),
        declared=view.contract is not None,
        aside=presenter.aside(view),
        marks=marks,
    )


def unnumbered(board: BoardModel) -> BoardModel:
    """For a deal that belongs to no session."""
    facts = tuple(fact for fact in board.header.facts if not fact.key.endswith(".deal"))
    return replace(board, header=replace(board.header, facts=facts))


def look_back(view: View) -> LookBack | None:
    """The last trick, what was shown to all, and what this seat itself put away."""
    laid = [move for move in view.passes if move.source == view.seat and move.target == STOCK]
    own = [Exhibit(say("table.you_laid_away"), m.cards) for m in laid if HIDDEN not in m.cards]
    exhibits = (*presenter_of(view.terms.game).exhibits(view), *own)
    trick = _trick(view.tricks[-1], view.winners[-1], "table.mark") if view.tricks else ()
    return LookBack(trick, exhibits) if trick or exhibits else None


def _taken(view: View, seat: int) -> tuple[Cards, ...]:
    won = zip(view.tricks, view.winners, strict=True)
    return tuple(tuple(card for _, card in trick) for trick, winner in won if winner == seat)


def _trick(trick: Trick, winner: int | None, topic: str) -> tuple[TrickCard, ...]:
    cards = []
    for number, (seat, card) in enumerate(trick):
        did = "_and_".join(["led"] * (number == 0) + ["won"] * (seat == winner))
        caption = say(f"{topic}.{did}", seat=seat) if did else None
        cards.append(TrickCard(seat, card, caption, seat == winner))
    return tuple(cards)


def _stock(view: View, presenter: Presenter) -> StockModel:
    shown: Cards = ()
    for event in view.events:
        if isinstance(event, Shown) and event.place == STOCK:
            shown += event.cards
        elif isinstance(event, Moved) and STOCK in (event.source, event.target):
            shown = ()
    seen = (card for card in view.stock if card in shown or view.seat == ALL_SEEING)
    declared = view.contract is not None and view.contract.declarer is not None
    return StockModel(
        presenter.stock,
        view.stock,
        face_up=tuple(card for card in seen if card != HIDDEN),
        turned_up=bool(shown),
        parked=bool(view.stock and (declared or view.trick or view.tricks) and not shown),
    )


def _bubbles(view: View, people: Sequence[Person], presenter: Presenter) -> dict[int, Bubble]:
    bubbles: dict[int, Bubble] = {}
    for seat, number in _standing_calls(view, presenter.pass_code).items():
        call = view.calls[number]
        meaning = presenter.meaning(view, number) if people[seat].computer else None
        remark = meaning and say("table.means", seat=seat, call=call.label, meaning=meaning)
        bubbles[seat] = Bubble(call.label, not bubbles, remark, call.code == presenter.pass_code)
    return bubbles


def _standing_calls(view: View, pass_code: str) -> dict[int, int]:
    """Each seat's latest call since a card last moved or the contract was made, newest first."""
    calls: dict[int, int] = {}
    closed, number = False, len(view.calls)
    for event in reversed(view.events):
        if isinstance(event, Called):
            number -= 1
            if not (closed and event.code == pass_code):
                calls.setdefault(event.seat, number)
            if closed:
                break
        elif isinstance(event, Moved | Played | Shown):
            break
        closed = closed or isinstance(event, Contract)
    return calls

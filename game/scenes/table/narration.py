"""The one line that says what is happening."""

from game.logic.events import DECK, Begun, Called, Event, Moved, Shown
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.table import company
from game.scenes.table.styles import style_of
from game.table.connection import TableState
from game.table.room import Room


def after_event(event: Event, view: View, before: Text | None) -> Text | None:
    """A line for the events that no prompt speaks of."""
    match event:
        case Begun():
            return say("table.deals", seat=view.plan.dealer)
        case Shown(place) if place >= 0:
            return say("table.shows_hand", seat=place)
        case Shown(_, (card,)):
            return say("table.turned_up", what=say("table.card", card=card))
        case Shown():
            return say("table.turned_up", what=style_of(view.terms.game).stock)
        case Moved(source, view.seat, cards) if source != DECK:
            return say("table.you_receive", count=len(cards))
        case Called(view.seat):
            return None  # the question has been answered
    return before


def while_waiting(state: TableState, room: Room | None) -> Text | None:
    """`room` is the reader's, or None where the table is only for show."""
    view, turn, prompt = state.view, state.turn, state.prompt
    if view is None or (prompt and prompt.to_act):
        return prompt.line if prompt else None
    line = prompt.line if prompt else None
    line = line or (say("rules.waiting_for_card", seat=turn) if turn is not None else None)
    if not (line and room):
        return line
    if view.seat < 0:
        return company.own_claim(room) or say("table.watching", line=line)
    return line if view.seat in view.plan.active else say("table.sitting_out", line=line)

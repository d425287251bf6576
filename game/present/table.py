"""One moment at a table, as one reader is shown it."""

from msgspec.structs import replace

from game.logic.actions import Play
from game.logic.text import Text, say
from game.logic.view import View
from game.present import presence
from game.present.board import board_model, look_back, unnumbered
from game.present.buttons import call_button
from game.present.events import Moment
from game.present.model import NO_ORDER, Button, TableModel
from game.present.presenter import presenter_of
from game.present.reader import Reader, in_force
from game.present.results import result_model, standings_model
from game.present.turn import (
    automatic,
    can_be_stopped,
    hand_in_turn,
    hand_out_of_turn,
    standing,
    turn_model,
)
from game.table.connection import TableState
from game.table.requests import Pause, TakeBack, UseHint
from game.table.room import Room


def table_model(moment: Moment, reader: Reader) -> TableModel | None:
    """None until the first deal has begun."""
    state, event = moment.state, moment.event
    room, view = state.room, state.view
    if room is None or view is None:
        return None
    people = [presence.person(room, state, player) for player in view.plan.players]
    winner = event.winner if event else None
    board = board_model(view, people, in_force(reader.preferences, room), state.turn, winner)
    due = may_act(state) and not reader.answered
    answer = automatic(view, reader) if due else None
    asked = due and answer is None
    turn = turn_model(view, state.state, reader) if asked else None
    order, over = standing(view, reader.order), view.result is not None and event is None
    cards = board.seats[view.seat].cards if view.seat >= 0 else ()
    offers = view.prompt.anytime if view.prompt else ()
    line = event.line if event else _line(state, view)
    if isinstance(answer, Play):
        line = say("quick.forced", card=answer.card)
    elif turn and turn.packet and turn.chooser:
        line = say("quick.lay_away")
    seen = look_back(view)
    return TableModel(
        board=unnumbered(board) if room.practice else board,
        hand=hand_in_turn(cards, view.question, state.state)
        if asked
        else hand_out_of_turn(cards, view, reader),
        line=order.line or (line if reader.for_show else _for_onlooker(line, room, view)),
        holdup=presence.holdup(room, state),
        dealing=not (view.calls or view.trick or view.tricks),
        turn=turn,
        beside=_beside(room, can_be_stopped(order))
        or (_shortcut(view, state.state, reader) if asked else None),
        tools=_tools(room, state, view, asked, can_look_back=seen is not None),
        anytime=tuple(call_button(state.state, offer) for offer in offers if not offer.barred),
        free_seats=presence.free_seats(room),
        look_back=seen,
        stoppage=presence.stoppage(room, state),
        clock=presence.clock(room, state),
        watchers=tuple(watcher.name for watcher in room.watchers) if room.lan else (),
        result=result_model(room, state, view, reader.answered) if over else None,
        standings=standings_model(room, state, reader.answered)
        if over and room.stage == "over" and not room.practice
        else None,
    )


def may_act(state: TableState) -> bool:
    """Whether there is a prompt to answer, and the table would take the answer."""
    room, prompt = state.room, state.prompt
    if room is None or prompt is None or not prompt.to_act:
        return False
    return not (room.paused or room.gathering or state.reconnecting or state.closed)


def _line(state: TableState, view: View) -> Text | None:
    if view.prompt:
        return view.prompt.line
    return None if state.turn is None else say("rules.waiting_for_card", seat=state.turn)


def _for_onlooker(line: Text | None, room: Room, view: View) -> Text | None:
    if line is None or view.seat in view.plan.active or (view.prompt and view.prompt.to_act):
        return line
    if room.shared_screen:
        return line
    if view.seat < 0:
        return presence.own_claim(room) or say("table.watching", line=line)
    return say("table.sitting_out", line=line)


def _beside(room: Room, stoppable: bool) -> Button | None:
    if remedy := presence.remedy(room):
        return remedy
    if stoppable:
        return Button("stop_order", say("quick.stop"), order=NO_ORDER, kind="primary")
    if presence.free_seats(room) and not presence.own_claim(room):
        return Button("sit", say("table.take_a_seat"), opens="seats", kind="primary")
    return None


def _shortcut(view: View, state: int, reader: Reader) -> Button | None:
    """What the reader might do in place of tapping a card."""
    prompt = view.question
    if not prompt.playable:
        return None
    if prompt.calls:
        return call_button(state, prompt.calls[0], "danger")
    if reader.guided or len(view.hand) == 1:
        return None
    if claim := presenter_of(view.terms.game).sure_claim(view):
        button = call_button(state, claim, "primary")
        return replace(button, label=say("quick.claim"), warning=None, detail=None)
    if prompt.forced and view.plan.number == 1:  # offered in one deal, so that it never nags
        return Button("play_forced", say("quick.offer_forced"), opens="play_forced")
    return None


def _tools(
    room: Room, state: TableState, view: View, asked: bool, can_look_back: bool
) -> tuple[Button, ...]:
    tools = []
    if room.options.hints and view.seat >= 0:
        hint = Button("hint", say("table.tool.hint"), UseHint(), opens="hint", icon="hint")
        tools.append(replace(hint, enabled=asked))
    if not room.lan and view.seat >= 0:
        back = Button("take_back", say("table.tool.take_back"), TakeBack(), icon="history")
        tools.append(replace(back, enabled=state.can_take_back))
    kitty = not view.tricks and presenter_of(view.terms.game).exhibits(view)
    label = say("table.tool.kitty" if kitty else "table.tool.last_trick")
    tools.append(Button("last_trick", label, opens="last_trick", icon="eye", enabled=can_look_back))
    if room.host:
        name, icon = ("resume", "play") if room.paused else ("pause", "pause")
        tools.append(Button("pause", say(f"table.tool.{name}"), Pause(not room.paused), icon=icon))
    return tuple(tools)

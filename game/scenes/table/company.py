"""The people at the table: who sits where, who is missing, and what can be done about it."""

from functools import partial

from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.table.addon import Entry
from game.scenes.table.plates import Sitter
from game.table.connection import Connection, TableState
from game.table.requests import Back, Sit, Start
from game.table.room import Room


def sitters(room: Room, state: TableState, view: View) -> list[Sitter]:
    return [sitter(room, state, place) for place in view.plan.players]


def sitter(room: Room, state: TableState, place: int) -> Sitter:
    player = room.players[place]
    absent = player.presence in ("missing", "away")
    trouble = say(f"table.presence.{player.presence}") if absent else None
    total = None if room.practice else state.totals.get(place, 0)
    return Sitter(player.name, player.presence == "computer", total, trouble)


def holdup(room: Room, state: TableState) -> Text | None:
    """Why the table stands still, if it is for somebody's absence."""
    missing = [player.name for player in room.players if player.presence == "missing"]
    if room.gathering:
        return say("table.gathering", names=", ".join(missing))
    if state.view and state.turn is not None:
        player = room.players[state.view.plan.players[state.turn]]
        if player.presence == "missing":
            return say("table.waits_for_missing", name=player.name)
    if room.place is not None and room.players[room.place].presence == "away":
        return say("table.you_are_away")
    return None


def remedy(room: Room, connection: Connection) -> tuple[str, Entry] | None:
    """The name and the button of what this person can do about it."""
    if room.place is not None and room.players[room.place].presence == "away":
        return "back", Entry(say("table.take_seat_back"), partial(connection.send, Back()))
    if room.host and room.gathering:
        return "start", Entry(say("table.go_on_without"), partial(connection.send, Start()))
    return None


def open_places(room: Room, connection: Connection) -> list[Entry]:
    """For a watcher, the computers' places that nobody has asked for."""
    if room.place is not None or not room.lan:
        return []
    claimed = {watcher.claim for watcher in room.watchers}
    return [
        Entry(say("table.take_over", name=player.name), partial(connection.send, Sit(place)))
        for place, player in enumerate(room.players)
        if player.presence == "computer" and place not in claimed
    ]


def own_claim(room: Room) -> Text | None:
    claim = next((w.claim for w in room.watchers if w.person == room.person), None)
    return None if claim is None else say("table.claimed", name=room.players[claim].name)


def unready(room: Room) -> list[str]:
    waited = (p for p in room.players if p.presence in ("here", "missing") and not p.ready)
    return [player.name for player in waited]

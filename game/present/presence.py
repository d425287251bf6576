"""The people at the table: who sits where, who is missing, and what can be done about it."""

from msgspec.structs import replace

from game.ai.player import characters_of
from game.logic.text import Text, say
from game.present.model import Button, Person, Stoppage
from game.present.waiting import TAKE_SEAT_BACK, waiting
from game.table.connection import TableState
from game.table.requests import Pause, Sit, Start
from game.table.room import Room

GO_ON_WITHOUT = Button("start", say("table.go_on_without"), Start(), kind="primary")
RESUME = Button("resume", say("table.resume"), Pause(False), kind="primary")


def person(room: Room, state: TableState, place: int) -> Person:
    player = room.players[place]
    absent = player.presence in ("missing", "away")
    trouble = say(f"table.presence.{player.presence}") if absent else None
    trouble = say("waiting.asleep") if player.phone and player.presence == "missing" else trouble
    total = None if room.practice else state.totals.get(place, 0)
    known = player.character in characters_of(room.terms.game)
    character = say(f"character.{player.character}.label") if known else None
    return Person(player.name, player.presence == "computer", total, trouble, character)


def holdup(room: Room, state: TableState) -> Text | None:
    """What the table waits for, where the prompt's own line does not say it."""
    return None if state.reconnecting else waiting(replace(state, room=room)).line


def remedy(room: Room) -> Button | None:
    """What this person can do about it."""
    if _is_away(room):
        return TAKE_SEAT_BACK
    return GO_ON_WITHOUT if room.host and room.gathering else None


def stoppage(room: Room, state: TableState) -> Stoppage | None:
    if state.reconnecting:
        title, help_ = say("table.reconnecting.title"), say("table.reconnecting.help")
        return Stoppage(title, help_, trouble=True)
    if not room.paused:
        return None
    if room.host:
        return Stoppage(say("table.paused.title"), button=RESUME)
    return Stoppage(say("table.paused_by_host.title"), say("table.paused_by_host.help"))


def clock(room: Room, state: TableState) -> float:
    if state.view is None or state.turn is None:
        return 0.0
    here = room.players[state.view.plan.players[state.turn]].presence == "here"
    return room.options.turn_clock if here else 0.0


def free_seats(room: Room) -> tuple[Button, ...]:
    """For a watcher, the computers' places that nobody has asked for."""
    if room.place is not None or not room.lan or room.assigned or room.shared_screen:
        return ()
    claimed = {watcher.claim for watcher in room.watchers}
    free = [
        (place, player.name)
        for place, player in enumerate(room.players)
        if player.presence == "computer" and place not in claimed
    ]
    return tuple(
        Button(f"place.{number}", say("table.take_over", name=name), Sit(place))
        for number, (place, name) in enumerate(free)
    )


def own_claim(room: Room) -> Text | None:
    claim = next((w.claim for w in room.watchers if w.person == room.person), None)
    return None if claim is None else say("table.claimed", name=room.players[claim].name)


def _is_away(room: Room) -> bool:
    return room.place is not None and room.players[room.place].presence == "away"

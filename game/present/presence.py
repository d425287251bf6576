"""The people at the table: who sits where, who is missing, and what can be done about it."""

from game.logic.text import Text, say
from game.present.model import Button, Person, Stoppage
from game.table.connection import TableState
from game.table.requests import Back, Pause, Sit, Start
from game.table.room import Room

GO_ON_WITHOUT = Button("start", say("table.go_on_without"), Start(), kind="primary")
RESUME = Button("resume", say("table.resume"), Pause(False), kind="primary")


def person(room: Room, state: TableState, place: int) -> Person:
    player = room.players[place]
    absent = player.presence in ("missing", "away")
    trouble = say(f"table.presence.{player.presence}") if absent else None
    total = None if room.practice else state.totals.get(place, 0)
    return Person(player.name, player.presence == "computer", total, trouble)


def holdup(room: Room, state: TableState) -> Text | None:
    """Why the table stands still, if it is for somebody's absence."""
    missing = [player.name for player in room.players if player.presence == "missing"]
    if room.gathering:
        return say("table.gathering", names=", ".join(missing))
    if state.view and state.turn is not None:
        player = room.players[state.view.plan.players[state.turn]]
        if player.presence == "missing":
            return say("table.waits_for_missing", name=player.name)
    return say("table.you_are_away") if _is_away(room) else None


def remedy(room: Room) -> Button | None:
    """What this person can do about it."""
    if _is_away(room):
        return Button("back", say("table.take_seat_back"), Back(), kind="primary")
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
    if room.place is not None or not room.lan:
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


def unready(room: Room) -> list[str]:
    waited = (p for p in room.players if p.presence in ("here", "missing") and not p.ready)
    return [player.name for player in waited]


def _is_away(room: Room) -> bool:
    return room.place is not None and room.players[room.place].presence == "away"

"""What a LAN table is waiting for, the clocks that run, and what the reader can do about it."""

from game.logic.text import Text, say
from game.present.model import Button, Model
from game.table import requests as ask
from game.table.connection import TableState
from game.table.room import Player, Room

WARNING_SECONDS = 10
TAKE_SEAT_BACK = Button("back", say("table.take_seat_back"), ask.Back(), kind="primary")


class Countdown(Model, frozen=True):
    """The grace time or the turn clock of one place."""

    place: int
    label: str
    """Such as `0:23`."""
    share: float
    """How much is left, from 1 to 0."""
    urgent: bool


class Waiting(Model, frozen=True):
    line: Text | None = None
    """Names the person and the thing. None where the prompt's own line already does."""
    buttons: tuple[Button, ...] = ()
    countdowns: tuple[Countdown, ...] = ()
    own_turn: bool = False
    """The table waits for the reader, who is called by a sound and the window's title."""
    urgent: bool = False
    """The reader's own clock is about to run out."""


def waiting(state: TableState) -> Waiting:
    room = state.room
    if room is None or not room.lan:
        return Waiting()
    if state.reconnecting:
        return Waiting(say("lan.lobby.reconnecting"))
    countdowns = tuple(filter(None, (_countdown(room, at) for at in range(len(room.players)))))
    urgent = any(one.urgent and one.place == room.place for one in countdowns)
    own_turn = _awaits_reader(room, state)
    line, buttons = _own_trouble(room, urgent) or _holdup(room, state, own_turn)
    return Waiting(line, tuple(buttons), countdowns, own_turn, urgent)


def table_name(room: Room) -> Text:
    name = room.host_name
    return say("lan.table_of", name=name) if name else say("lan.lobby.title")


def is_deserted(room: Room) -> bool:
    """A shared screen at which nobody sits yet."""
    return room.shared_screen and all(player.person is None for player in room.players)


def absence_buttons(room: Room, place: int) -> list[Button]:
    player, buttons = room.players[place], []
    if room.host and player.claimant is not None:
        give, warning = (
            ask.GiveSeat(player.claimant, place),
            say("waiting.give_warning", name=player.name),
        )
        buttons.append(Button("give", say("waiting.give"), give, kind="primary", warning=warning))
    if room.leads and player.presence == "missing" and player.seconds_left is not None:
        longer = ask.WaitLonger(place)
        buttons.append(Button("wait_longer", say("waiting.longer"), longer, icon="clock"))
        if room.stage != "lobby":
            now = ask.StandIn(place)
            buttons.append(Button("stand_in", say("waiting.stand_in"), now, icon="computer"))
    return buttons


_Said = tuple[Text | None, list[Button]]


def _own_trouble(room: Room, urgent: bool) -> _Said | None:
    if room.place is None:
        claimed = next((p for p in room.players if p.claimant == room.person), None)
        return (say("waiting.for_seat", name=claimed.name), []) if claimed else None
    own = room.players[room.place]
    if own.presence == "away":
        return say("table.you_are_away"), [TAKE_SEAT_BACK]
    return (say("waiting.hurry", count=own.seconds_left or 0), []) if urgent else None


def _holdup(room: Room, state: TableState, own_turn: bool) -> _Said:
    for place, player in enumerate(room.players):
        if room.host and player.claimant is not None:
            line = None if own_turn else say("waiting.claimant", name=player.name)
            return line, absence_buttons(room, place)[:1]
    if room.gathering:
        go_on = Button("start", say("table.go_on_without"), ask.Start())
        missing = [player for player in room.players if player.presence == "missing"]
        return say("table.gathering", names=_names(missing)), [go_on] * _may_start(room)
    if room.stage == "lobby":
        return _before_start(room), []
    if room.paused or own_turn:
        return None, []
    if (absent := _most_missed(room, state)) is not None:
        # While somebody else is to act the line names them, and the seat shows the time.
        holds_up = room.stage != "playing" or absent == _place_to_act(state)
        return _absence(room.players[absent]) if holds_up else None, absence_buttons(room, absent)
    return (None, []) if room.stage == "playing" else _after_deal(room)


def _before_start(room: Room) -> Text | None:
    if _may_start(room):
        return say("lobby.scan_first") if is_deserted(room) else None
    people = [(p.person, p.name) for p in room.players] + [
        (w.person, w.name) for w in room.watchers
    ]
    leader = dict(people).get(room.leader) if room.leader is not None else None
    name = None if room.assigned else leader
    return say("waiting.start", name=name) if name else say("lan.lobby.waiting")


def _after_deal(room: Room) -> _Said:
    unready = [p for p in unready_players(room) if p.person != room.person]
    if not any(player.ready for player in room.players):
        return None, []
    names = _names(unready)
    if not unready and room.place is not None and room.players[room.place].ready:
        names = room.name  # a host who watches sets the pace too
    key = "waiting.next_deal" if room.stage == "between" else "waiting.rematch"
    return say(key, names=names) if names else None, []


def _place_to_act(state: TableState) -> int | None:
    return state.view.plan.players[state.turn] if state.view and state.turn is not None else None


def _most_missed(room: Room, state: TableState) -> int | None:
    """The place whose grace time runs: the one that is to act, or else the first to run out."""
    turn = _place_to_act(state)
    running = [
        (place != turn, player.seconds_left, place)
        for place, player in enumerate(room.players)
        if player.presence == "missing" and player.seconds_left is not None
    ]
    if running:
        return min(running)[-1]
    # A host of release 0.1.0 tells no times.
    return turn if turn is not None and room.players[turn].presence == "missing" else None


def _absence(player: Player) -> Text:
    if player.seconds_left is None:
        return say("table.waits_for_missing", name=player.name)
    key = "waiting.wake" if player.phone else "waiting.dropped"
    return say(key, name=player.name, time=_minutes(player.seconds_left))


def _awaits_reader(room: Room, state: TableState) -> bool:
    if room.place is None or room.gathering or room.paused:
        return False
    if room.players[room.place].presence != "here":
        return False
    if room.stage == "playing":
        return bool(state.prompt and state.prompt.to_act)
    others_ready = any(player.ready for player in room.players)
    return others_ready and unready_players(room) == [room.players[room.place]]


def unready_players(room: Room) -> list[Player]:
    return [p for p in room.players if p.presence in ("here", "missing") and not p.ready]


def _may_start(room: Room) -> bool:
    return room.host or (room.leads and not room.assigned)


def _countdown(room: Room, place: int) -> Countdown | None:
    player = room.players[place]
    left = player.seconds_left
    if left is None:
        return None
    whole = room.options.grace if player.presence == "missing" else room.options.turn_clock
    urgent = left <= min(WARNING_SECONDS, whole / 2)
    return Countdown(place, _minutes(left), min(1.0, left / max(whole, 1)), urgent)


def _minutes(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


def _names(players: list[Player]) -> str:
    return ", ".join(player.name for player in players)

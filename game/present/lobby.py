"""Who sits where at a LAN table, who partners whom, and what the reader may change about it."""

from game.ai.player import LEVELS
from game.logic.games import GAMES
from game.logic.terms import Partnerships
from game.logic.text import Text, say
from game.present.model import Button, Model
from game.present.waiting import absence_buttons, is_deserted, table_name
from game.table import requests as ask
from game.table.room import Player, Room, Watcher


class LobbySeat(Model, frozen=True):
    place: int
    person: int | None
    name: str
    status: Text
    own: bool
    computer: bool
    absent: bool
    pair: int | None
    """0 or 1: two seats with the same number are partners in the first deal."""
    buttons: tuple[Button, ...]
    """What a tap on the seat offers."""


class LobbyWatcher(Model, frozen=True):
    name: str
    status: Text
    buttons: tuple[Button, ...]


class PartnersLine(Model, frozen=True):
    deals: Text
    pairs: tuple[Text, ...]
    """The reader's own pair comes first."""


class Talker(Model, frozen=True):
    person: int
    name: str


class VoiceModel(Model, frozen=True):
    others: tuple[Talker, ...]
    """Those whom the reader may mute."""


class Lobby(Model, frozen=True):
    title: Text
    seats: tuple[LobbySeat, ...]
    """Clockwise, from the reader's own if they have one."""
    partners: tuple[PartnersLine, ...]
    watchers: tuple[LobbyWatcher, ...]
    options: tuple[Text, ...]
    advice: Text | None
    """How to change seats, while the reader may."""
    lots: Button | None
    start: Button | None
    voice: VoiceModel | None = None


def lobby(room: Room) -> Lobby:
    count, first = len(room.players), room.place or 0
    places = [(first + step) % count for step in range(count)]
    sets = GAMES[room.terms.game].partnerships(room.terms)
    opening = _own_first(sets[0], first) if sets else []
    pair_of = {place: index for index, pair in enumerate(opening) for place in pair}
    seats = tuple(_seat(room, place, pair_of.get(place)) for place in places)
    movable = room.stage == "lobby" and any(seat.buttons for seat in seats)
    movable = movable and not is_deserted(room)
    lots = Button("lots", say("lobby.lots"), ask.DrawLots(), icon="refresh")
    return Lobby(
        title=table_name(room),
        seats=seats,
        partners=tuple(_partners_line(room, one, first) for one in sets),
        watchers=tuple(_watcher(room, watcher) for watcher in room.watchers),
        options=tuple(_options(room)),
        advice=say("lobby.lots_drawn" if room.lots else "lobby.tap_seat") if movable else None,
        lots=lots if room.can_swap and room.leads and not is_deserted(room) else None,
        start=_start(room),
        voice=VoiceModel(talkers(room)) if room.options.voice else None,
    )


def people_by_number(room: Room) -> dict[int, str]:
    """The host is the first to come, and as a shared screen is neither player nor watcher."""
    people = {0: room.host_name}
    people |= {p.person: p.name for p in room.players if p.person is not None}
    return people | {watcher.person: watcher.name for watcher in room.watchers}


def talkers(room: Room) -> tuple[Talker, ...]:
    silent = {room.person, *(player.person for player in room.players if player.phone)}
    people = people_by_number(room).items()
    return tuple(Talker(number, name) for number, name in people if number not in silent)


def _own_first(partnerships: Partnerships, place: int) -> list[tuple[int, int]]:
    return sorted(partnerships.pairs, key=lambda pair: place not in pair)


def _partners_line(room: Room, partnerships: Partnerships, place: int) -> PartnersLine:
    names = [player.name for player in room.players]
    pairs = (sorted(pair, key=lambda one: one != place) for pair in _own_first(partnerships, place))
    return PartnersLine(
        say("lobby.deals", first=partnerships.first, last=partnerships.last),
        tuple(say("lobby.pair", one=names[one], other=names[other]) for one, other in pairs),
    )


def _start(room: Room) -> Button | None:
    if not room.leads or (room.assigned and not room.host):
        return None
    if room.gathering:
        return Button("start", say("lan.lobby.go_on"), ask.Start(), icon="play")
    if room.stage == "lobby" and not is_deserted(room):
        return Button("start", say("lan.lobby.start"), ask.Start(), kind="primary", icon="play")
    return None


def _seat(room: Room, place: int, pair: int | None) -> LobbySeat:
    player = room.players[place]
    computer = player.presence == "computer"
    buttons = _computer_buttons(room, place) if computer else _person_buttons(room, place)
    return LobbySeat(
        place=place,
        person=player.person,
        name=player.name,
        status=_status(room, player, place),
        own=place == room.place,
        computer=computer,
        absent=player.presence in ("missing", "away"),
        pair=pair,
        buttons=tuple(buttons),
    )


def _computer_buttons(room: Room, place: int) -> list[Button]:
    buttons = []
    unclaimed = all(watcher.claim != place for watcher in room.watchers)
    watching = any(watcher.person == room.person for watcher in room.watchers)
    may_move = watching or room.stage == "lobby"
    if unclaimed and may_move and not room.assigned:
        buttons.append(Button("sit", say("lan.sit"), ask.Sit(place), kind="primary", icon="person"))
    if room.host or (room.leads and not room.assigned):
        buttons += [
            Button(
                f"level.{level}",
                say("lan.status.level", level=say(f"level.{level}.label")),
                ask.SetLevel(place, level),
                icon="check" if level == room.players[place].level else None,
            )
            for level in LEVELS
        ]
    return buttons


def _person_buttons(room: Room, place: int) -> list[Button]:
    player, buttons = room.players[place], []
    if player.person is None:
        return []
    if place == room.place:
        stand = Button("stand", say("lan.watch"), ask.Sit(None), icon="eye")
        warning = say("lobby.share_warning")
        share = Button(
            "share", say("lobby.share"), ask.ShareScreen(), icon="people", warning=warning
        )
        return [stand, *[share] * room.host] if room.stage == "lobby" and not room.assigned else []
    if room.can_swap and room.place is not None:
        swap = ask.Swap(room.person, place)
        buttons.append(Button("swap", say("lobby.swap"), swap, kind="primary", icon="refresh"))
    elif room.can_swap and room.leads:
        buttons += [
            Button(
                f"swap.{to}", say("lobby.swap_with", name=other.name), ask.Swap(player.person, to)
            )
            for to, other in enumerate(room.players)
            if to != place
        ]
    buttons += absence_buttons(room, place)
    if room.host and player.presence != "here":
        buttons += _give_buttons(room, place)
    return buttons + _remove_buttons(room, player.person, player.name)


def _give_buttons(room: Room, place: int) -> list[Button]:
    """For a newcomer who did not give the absent person's name."""
    absent = room.players[place]
    return [
        Button(
            f"give.{watcher.person}",
            say("lobby.give_to", name=watcher.name),
            ask.GiveSeat(watcher.person, place),
            warning=say("lobby.give_warning", name=watcher.name, absent=absent.name),
        )
        for watcher in room.watchers
        if watcher.person not in (room.person, absent.claimant)
    ]


def _remove_buttons(room: Room, person: int, name: str) -> list[Button]:
    if not room.host or person == room.person:
        return []
    warning = say("lan.remove_body")
    return [Button("remove", say("lan.remove"), ask.Remove(person), kind="danger", warning=warning)]


def _watcher(room: Room, watcher: Watcher) -> LobbyWatcher:
    status = say("lan.status.watching" if watcher.claim is None else "lan.status.next_deal")
    buttons = _remove_buttons(room, watcher.person, watcher.name)
    return LobbyWatcher(watcher.name, status, tuple(buttons))


def _status(room: Room, player: Player, place: int) -> Text:
    if player.presence == "computer":
        return say("lan.status.level", level=say(f"level.{player.level}.label"))
    if player.presence == "away":
        return say("table.presence.away")
    if player.presence == "missing":
        if room.gathering:
            return say("lan.status.awaited")
        return say("waiting.asleep" if player.phone else "table.presence.missing")
    if place == room.place:
        return say("lan.status.you")
    return say("lan.status.host" if player.host else "lan.status.guest")


def _options(room: Room) -> list[Text]:
    options = room.options
    lines = [say("lan.lobby.hints" if options.hints else "lan.lobby.no_hints")]
    if options.turn_clock:
        lines.append(say("lan.lobby.turn_clock", count=round(options.turn_clock)))
    if options.open_review:
        lines.append(say("lan.lobby.open_review"))
    if options.voice:
        lines.append(say("lobby.voice"))
    return lines

"""The table in every phase of every game."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.logic.actions import Call
from game.logic.events import WATCHER
from game.logic.log import Position, replay
from game.logic.skat import PRESETS
from game.logic.terms import Terms
from game.logic.text import say
from game.scenes.table import TableScene
from game.table import local
from game.table.connection import Connection
from game.table.messages import Message, Reconnecting, Said, Snapshot
from game.table.requests import Request
from game.table.room import Options, Room, Watcher
from tools.drive.driver import Driver
from tools.drive.table_player import (
    find,
    go_on,
    hurry,
    in_phase,
    join_at,
    open_table,
    play_until,
    sensible,
    sit_down,
    tap_action,
    trick_is_full,
    wait_for_turn,
)

SKAT = Terms("skat", 9, "seeger-fabian")
HISTORIC = Terms("skat-historic", 9)
PUB = replace(PRESETS["pub"], rules=(*PRESETS["pub"].rules, "schieberamsch"))
FOUR = replace(PUB, deals=12, rules=(*PRESETS["pub"].rules, "four-players"))
SKRUUVI = Terms("skruuvi", 12)
OPTIONS = Terms("skruuvi", 12, rules=("bolshevik", "ordered-packets"))


def _at(
    d: Driver,
    terms: Terms,
    phase: str,
    calls: Sequence[str] = (),
    tricks: int = 0,
    cards: int = 0,
    kind: str = "",
) -> TableScene:
    table = join_at(d, find(terms, in_phase(phase, tricks, cards), calls, kind))
    _rest(d, table)
    return table


def _rest(d: Driver, table: TableScene) -> None:
    d.app.draw()
    table.board.pack.land()
    table.skip()
    d.wait(0.2)


def _pick(d: Driver, table: TableScene, count: int) -> None:
    assert table.seat.turn
    for card in table.seat.turn.view.hand[:count]:
        d.tap(f"card.{card}")
    _rest(d, table)


def shots_skat(d: Driver) -> Iterator[str]:
    for phase in ("bid", "hold", "choose"):
        _at(d, SKAT, phase)
        yield phase
    _at(d, FOUR, "bid")
    yield "four-bid"
    d.tap("limit.other")
    yield "limits"
    houses = replace(SKAT, rules=("spitze", "revolution"))
    _rest(
        d,
        join_at(
            d, find(houses, lambda v: in_phase("declare")(v) and {"H7", "DJ"} <= set(v.hand), ["h"])
        ),
    )
    yield "house-games"
    _pick(d, _at(d, SKAT, "lay-away", ["s"]), 2)
    d.tap("game.G")
    yield "lay-away"
    _at(d, SKAT, "declare", ["s"])
    yield "declare"
    table = _at(d, SKAT, "declare", ["h"])
    d.tap("variant.3-open")
    d.tap("game.H")
    _rest(d, table)
    yield "declare-hand"
    table = _at(d, SKAT, "play", tricks=3, cards=2)
    yield "play"
    d.tap("hint")
    _rest(d, table)
    yield "hint"
    d.tap("pause")
    yield "paused"
    d.tap("resume")
    d.tap("last_trick")
    yield "last-trick"
    d.tap("close")
    d.tap("menu")
    yield "menu"
    d.tap("call.RE")
    yield "concede"
    _at(d, SKAT, "play", ["h", "CO"], cards=2)
    yield "ouvert"
    _at(d, SKAT, "answer", ["SC"])
    yield "claim"
    position = find(SKAT, lambda view: view.result and len(view.result.lines) > 9, ["h", "SO"])
    _rest(d, join_at(d, position))
    yield "long-result"
    passed = join_at(d, find(SKAT, lambda view: view.result, ["p"]))
    _rest(d, passed)
    yield "passed-in"


def shots_skat_variants(d: Driver) -> Iterator[str]:
    for phase, calls in (("choose", []), ("turn", ["t"]), ("declare", ["h"])):
        _at(d, HISTORIC, phase, calls)
        yield f"historic-{phase}"
    for phase, calls in (("push", ["p"]), ("pass-on", ["p", "s"]), ("re", ["kontra"])):
        _at(d, PUB, phase, calls)
        yield f"pub-{phase}"
    _at(d, PUB, "play", ["p"], tricks=2, cards=1)
    yield "ramsch"
    _at(d, PUB, "grand-hand", kind="ramsch")
    yield "ramsch-round"
    _rest(d, join_at(d, find(FOUR, lambda v: v.prompt and v.prompt.playable and v.prompt.calls)))
    yield "four-kontra"
    _at(d, FOUR, "declare", ["h"])
    yield "four-declare"
    position = find(FOUR, in_phase("play", cards=1), ["C"], kind="bock")
    queue = [say(f"skat.in_force.{key}", count=3) for key in ("bock", "ramsch_next", "queued")]
    plan = replace(position.log.plan, notes=(*queue, *position.log.plan.notes))
    _rest(d, join_at(d, replay(replace(position.log, plan=plan))))
    yield "four-bock"
    position = find(PUB, lambda view: view.open_hands and view.prompt, ["h", "CO"])
    plan = replace(position.log.plan, notes=(*queue, *position.log.plan.notes))
    left = (min(position.view(0).open_hands) + 1) % 3
    _rest(d, join_at(d, replay(replace(position.log, plan=plan)), left))
    yield "pub-ouvert"


def shots_skat_match(d: Driver) -> Iterator[str]:
    table = sit_down(d, Terms("skat-simple", 3), seed=2)
    hurry(d, table, lambda: table.view and len(table.view.hand) == 7)
    _rest(d, table)
    yield "dealing"
    play_until(d, table, lambda: table.seat.turn and len(table.seat.turn.view.tricks) == 2)
    assert table.seat.turn
    tap_action(d, table, sensible(table.seat.turn.view))
    hurry(d, table, lambda: trick_is_full(table))
    table.board.pack.land()
    table.director.wait = 60
    yield "full-trick"
    play_until(
        d, table, lambda: table.sheet and table.state.room and table.state.room.stage == "over"
    )
    d.wait(0.5)
    _rest(d, table)
    yield "result"
    d.tap("scores")
    yield "score-list"
    d.tap("close")
    go_on(d, table)
    _rest(d, table)
    yield "standings"


def shots_score_lists(d: Driver) -> Iterator[str]:
    for terms in (replace(SKAT, deals=4, rules=("four-players",)), replace(SKRUUVI, deals=4)):
        table = sit_down(d, terms, seed=2)

        def play_on(table: TableScene = table) -> bool:
            if table.seat.turn:
                table.seat.act(sensible(table.seat.turn.view))
            elif table.sheet and not (table.seat.answered or table.state.finished):
                table.sheet.go_on()
            return table.state.finished

        hurry(d, table, play_on)
        table.open("scores")
        yield terms.game


def shots_skruuvi(d: Driver) -> Iterator[str]:
    position = find(SKRUUVI, lambda view: sum(call.code != "pass" for call in view.calls) > 2)
    table = join_at(d, position)
    d.tap("level.5")
    d.tap("suit.M")
    _rest(d, table)
    yield "auction"
    d.tap("suit.C")
    yield "auction-misfit"
    d.tap("auction")
    yield "calls"
    table = _at(d, SKRUUVI, "packet")
    _pick(d, table, 4)
    yield "packet"
    d.tap("last_trick")
    yield "kitty"
    _pick(d, _at(d, SKRUUVI, "hand_on"), 2)
    yield "hand-on"
    for phase in ("second_auction", "swap", "swap_back", "double"):
        _at(d, SKRUUVI, phase)
        yield phase
    _at(d, SKRUUVI, "redouble", ["double"])
    yield "redouble"
    _at(d, SKRUUVI, "play", tricks=6, cards=3)
    yield "play"
    d.tap("last_trick")
    yield "last-trick"
    _rest(
        d,
        join_at(
            d, find(SKRUUVI, lambda v: v.tricks and len(v.passes) > 6 and v.passes[1].target == 0)
        ),
    )
    yield "passed"
    d.tap("last_trick")
    yield "passed-look-back"
    for seat in (1, 2, 3):
        _rest(d, join_at(d, _claimed(seat)))
        yield f"claim-{seat}"


def _claimed(seat: int) -> Position:
    """That seat has claimed with most of its cards in hand. Seat 2 has been refused."""
    position = find(
        SKRUUVI, lambda view: len(view.tricks) == 2 and view.contract and view.order.trumps
    )
    answers = [(seat, "claim"), *{1: [(2, "accept")], 2: [(3, "play_on")], 3: []}[seat]]
    for caller, code in answers:
        after = position.after(caller, Call(code))
        assert isinstance(after, Position)
        position = after
    return position


def shots_skruuvi_variants(d: Driver) -> Iterator[str]:
    _at(d, OPTIONS, "return", kind="kotka")
    yield "seventeen-cards"
    _at(d, SKRUUVI, "exchange", ["pass"])
    yield "all-pass"
    with_ace = find(SKRUUVI, lambda v: v.tricks and any(c[1] == "A" for _, c in v.trick), ["pass"])
    _rest(d, join_at(d, with_ace))
    yield "misere-ace"
    _rest(d, join_at(d, find(SKRUUVI, lambda view: view.result, ["pass"])))
    yield "result"
    for phase in ("offer", "keep", "name"):
        _at(d, OPTIONS, phase, ["bolshevik"], kind="bolshevik")
        yield f"bolshevik-{phase}"


class Staged:
    """A solo table that looks like one on the LAN, with a room that can be changed at will."""

    def __init__(self, inner: Connection) -> None:
        self.inner = inner
        self.extra: list[Message] = []
        self.sent: list[Request] = []

    def send(self, request: Request) -> None:
        self.sent.append(request)
        self.inner.send(request)

    def poll(self) -> list[Message]:
        extra, self.extra = self.extra, []
        return [*self.inner.poll(), *extra]

    def close(self) -> None:
        self.inner.close()


def with_guests(room: Room, *presences: str) -> Room:
    names = (room.players[0].name, "Maximiliane-Luise", "Väinö", "Jo")
    players = tuple(
        replace(player, name=name, presence=presence, person=number)
        for number, (player, name, presence) in enumerate(
            zip(room.players, names, presences, strict=False)
        )
    )
    watchers = (Watcher("Ilse", 7), Watcher("Pekka", 8))
    return replace(
        room, lan=True, players=players, watchers=watchers, options=Options(turn_clock=30)
    )


def shots_shared_screen(d: Driver) -> Iterator[str]:
    for terms in (SKAT, SKRUUVI):
        position = find(terms, in_phase("play", tricks=3, cards=2))
        link = Staged(local.practice(position.log, position.deal.turn or 0, "Pia", d.ctx.worker))
        room = next(message for message in link.poll() if isinstance(message, Room))
        room = replace(with_guests(room, *["here"] * 4), place=None, host=True)
        events, turn = position.view(WATCHER).events, position.deal.turn
        link.extra += [room, Snapshot(1, WATCHER, events, None, turn, (), ())]
        table = open_table(d, link)
        d.step()
        _rest(d, table)
        yield terms.game


def shots_lan_table(d: Driver) -> Iterator[str]:
    link = Staged(local.solo(SKRUUVI, d.ctx.name, "medium", d.ctx.worker, None, 1))
    table = open_table(d, link)
    wait_for_turn(d, table)
    room = table.state.room
    assert room
    link.extra += [with_guests(room, "here", "missing", "away", "here")]
    link.extra += [Said("Jo", 3, "Anyone for another round after this one?")]
    _rest(d, table)
    yield "missing"
    link.extra += [with_guests(room, "away", "here", "here", "here")]
    _rest(d, table)
    yield "away"
    link.extra += [replace(with_guests(room, "here", "missing", "missing", "here"), gathering=True)]
    _rest(d, table)
    yield "gathering"
    link.extra += [with_guests(room, "here", "here", "here", "here"), Reconnecting()]
    _rest(d, table)
    yield "reconnecting"
    d.tap("menu")
    yield "menu"
    d.tap("leave")
    yield "leaving"

"""Peers that break the protocol, on either side."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.actions import Call
from game.logic.terms import Terms
from game.net import limits
from game.net.addresses import Address
from game.net.guest import Guest, Visit
from game.net.stream import Frames, Stream, encode
from game.net.validation import scrubbed
from game.net.wire import Hello, WireError, from_guest, from_host, parse
from game.store.tickets import Tickets
from game.table import requests as ask
from game.table.connection import TableState
from game.table.messages import Closed, Refused
from game.table.room import Options
from game.words import english
from tests.net.world import Raw, Wire, World
from tests.table.people import any_action

HELLO = Hello(limits.VERSION, "a" * 32, "Eve")


def framed(body):
    body = body if isinstance(body, bytes) else json.dumps(body).encode()
    return len(body).to_bytes(4) + body


@pytest.mark.parametrize(
    "data",
    [
        b"GET / HTTP/1.1\r\n\r\n",
        (limits.GUEST_FRAME + 1).to_bytes(4),
        framed(b""),
        framed(b"[]"),
        framed(b'{"type":"hello","name":"\xff"}'),
        framed(b'{"type":"hello","x":' + b"[" * 1500 + b"]" * 1500 + b"}"),
        framed(b'{"type":"hello","version":1e999}'),
        framed({"type": "hello", "version": 1, "token": "short", "name": "Eve"}),
        encode(ask.Start()),
        encode(HELLO) * 2,
    ],
)
def test_nonsense_gets_a_refusal_at_once(world, data):
    raw = Raw(world)
    raw.send(data)
    assert raw.reason == "misunderstood"
    assert world.server.peers == []


def test_a_guest_of_another_version_is_told_both_numbers(world):
    raw = Raw(world)
    raw.send(framed({"type": "hello", "version": 2, "anything": ["else"]}))
    assert raw.reason == "version"
    assert raw.messages[-1]["reason"]["values"] == {"host": 1, "guest": 2}


def test_a_connection_that_never_says_hello_is_closed(world):
    raw = Raw(world)
    raw.send(encode(HELLO)[:-1])
    world.run(limits.HANDSHAKE + 0.2)
    assert raw.ended


def test_idle_connections_make_way_for_a_guest(world):
    slow = Raw(world, "slow")
    crowd = [Raw(world, "Anna") for _ in range(200)]
    assert world.join("Anna").state.room.place == 1
    assert sum(not raw.ended for raw in crowd) < limits.STRANGERS
    assert not slow.ended


def test_a_flood_ends_the_connection_and_keeps_the_seat(world):
    raw = Raw(world)
    raw.send(HELLO, encode(ask.Back()) * 100)
    assert raw.reason == "flood"
    assert world.seat.state.room.players[1].presence == "missing"


def test_hellos_are_limited_without_keeping_a_guest_from_returning(world):
    anna = world.join("Anna")
    world.run(1)
    crowd = [Raw(world, "Anna") for _ in range(50)]
    for number, raw in enumerate(crowd):
        raw.send(Hello(limits.VERSION, f"{number:032}", "Eve"))
    assert sum(len(raw.messages) > 1 for raw in crowd) == limits.HELLOS[0]
    anna.cut()
    world.settle()
    anna.guest.tick()
    world.settle()
    assert not anna.state.reconnecting


def test_a_second_connection_with_one_token_replaces_the_first(world):
    first, second = Raw(world), Raw(world)
    first.send(HELLO)
    second.send(HELLO)
    assert (first.reason, second.ended) == ("elsewhere", False)
    assert world.seat.state.room.players[1].presence == "here"


def test_chat_is_limited_in_rate_and_length(world):
    anna = world.join("Anna")
    anna.send(*[ask.Chat("😀" * 5000)] * 8)
    world.settle()
    assert [len(said.words) for said in world.seat.state.chat] == [200] * 5
    assert len(anna.got(Refused)) == 3


def test_a_peer_that_writes_but_never_reads_is_dropped(world):
    raw = Raw(world)
    raw.send(HELLO)
    for _ in range(9):
        raw.send(framed({"type": "pong", "number": -1}))
        world.run(1)
    assert raw.ended


def test_a_backlog_drops_the_peer_at_once_and_the_others_are_told_in_order(world):
    raw = Raw(world)
    raw.send(HELLO)
    anna = world.join("Anna")
    raw.back.backlog = limits.BACKLOG + 1
    world.start()
    assert raw.ended
    assert (anna.stage, anna.state.room.players[1].presence) == ("playing", "missing")


@pytest.mark.parametrize(
    "request_",
    [
        ask.Start(),
        ask.Pause(True),
        ask.SetLevel(2, "strong"),
        ask.SetOptions(Options(open_review=True)),
        ask.SetPin("1"),
        ask.Remove(0),
    ],
)
def test_a_guest_cannot_act_as_the_host(world, request_):
    anna = world.join("Anna")
    before = world.seat.state
    anna.send(request_)
    world.settle()
    assert anna.got(Refused)[0].reason.key == "net.refused.host_only"
    assert world.seat.state == before


def test_nobody_acts_for_another_seat_or_out_of_turn(world):
    anna, walter = world.join("Anna"), world.join("Walter", watch=True)
    world.start()
    world.play_until(lambda: world.seat.to_act, [anna])
    act = world.seat.choice()
    anna.send(act)
    walter.send(act, ask.Act(act.state, Call("RE")))
    world.settle()
    assert world.table.ledger.state == act.state
    assert (len(anna.got(Refused)), len(walter.got(Refused))) == (1, 2)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("<img src=x>", "<img src=x>"),
        ("An\0na\n\x1b[31m", "Anna [31m"),
        ("\u200b\u2800", "Matador"),
        ("\u202eannA", "annA"),
        ("שלום 😀", "שלום 😀"),
        ("rules.lead", "rules.lead"),
        ("{name}", "{name}"),
        ("e" + "\u0301" * 50, "é\u0301\u0301"),
        ("x" * 500, "x" * 16),
    ],
)
def test_names_stay_text(world, typed, shown):
    Raw(world).send(Hello(limits.VERSION, "b" * 32, typed))
    assert world.seat.state.room.players[1].name == shown
    assert english(world.seat.messages[-2].text) == f"{shown} has joined."


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-5, 5) | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def places(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(3, len(value))):
            yield from places(value[key], (*path, key))


def mutated(data, frame):
    if data.draw(st.integers(0, 3)) == 0:
        at = data.draw(st.integers(0, len(frame)))
        return frame[:at] + data.draw(st.binary(max_size=3)) + frame[at + 1 :]
    fields = holder = json.loads(frame)
    paths = list(places(fields))
    *path, last = paths[data.draw(st.integers(1, len(paths) - 1))]
    for key in path:
        holder = holder[key]
    holder[last] = data.draw(JSON)
    return json.dumps(fields).encode()


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """One guest's first deal of Skruuvi, as the frames of each direction."""
    world = World(tmp_path_factory.mktemp("tickets"), Terms("skruuvi", 4), open_review=True)
    anna = world.join("Anna", recaps=True)
    anna.send(ask.Chat("hello"), ask.Sit(2), ask.Phrase("hello"))
    world.start()
    world.play_until(lambda: anna.stage == "between")
    return anna.frames, list(Frames(2**20).feed(bytes(anna.wires[0].carried)))


@given(st.lists(st.binary(max_size=40) | st.binary(max_size=40).map(framed), max_size=5))
def test_arbitrary_bytes_are_refused_cleanly(chunks):
    frames = Frames(64)
    try:
        for frame in (frame for chunk in chunks for frame in frames.feed(chunk)):
            with pytest.raises(WireError):
                from_guest(parse(frame))
    except WireError as error:
        assert "over the limit" in str(error)


@given(data=st.data())
def test_a_mutated_frame_is_refused_or_survives_a_round_trip(recorded, data):
    for frames, read in zip(recorded, (from_host, from_guest), strict=True):
        frame = mutated(data, frames[data.draw(st.integers(0, len(frames) - 1))])
        try:
            message = read(scrubbed(parse(frame)))
        except WireError:
            continue
        assert read(parse(encode(message)[4:])) == message


@given(st.lists(st.text('[]{}"\\a'), max_size=3), st.integers(0, 40))
def test_brackets_in_strings_do_not_count_as_nesting(strings, depth):
    frame = b'{"a":%s,"b":%s0%s}' % (json.dumps(strings).encode(), b"[" * depth, b"]" * depth)
    if depth < limits.NESTING:
        assert parse(frame)["a"] == strings
    else:
        with pytest.raises(WireError, match="nested"):
            parse(frame)


def visit(folder, frames):
    """What a guest passes on to its scene when a host sends these frames."""
    messages, world = [], World(folder, Terms("skat", 3))

    def dial(address, channel):
        stream = Stream(channel)
        stream.opened(Wire(world, None))
        stream.received(b"".join(map(framed, frames)))

    guest = Guest(Visit(Address("a"), "Anna"), Tickets(folder), dial, messages.append, world.clock)
    guest.tick()
    guest.close()
    return messages


@given(data=st.data())
def test_a_guest_passes_on_nothing_that_a_scene_could_not_show(recorded, tmp_path_factory, data):
    frames = list(recorded[0])
    at = data.draw(st.integers(0, len(frames) - 1))
    frames[at] = mutated(data, frames[at])
    state = TableState()
    for message in visit(tmp_path_factory.getbasetemp(), frames[: at + 8]):
        state = state.after(message)
        assert all(name.isprintable() for name in state.names)
        if state.view:
            assert len(state.view.order.sort(state.view.hand)) <= 17
        if state.prompt and state.prompt.to_act:
            assert english(state.prompt.line) is not None and any_action(state.prompt, 0)


GREETING = {"type": "greeting", "version": 1, "table": "0" * 16}


@pytest.mark.parametrize(
    ("frames", "reason"),
    [
        ([b"SSH-2.0"], "not_a_table"),
        ([{**GREETING, "table": "../../elsewhere."}], "not_a_table"),
        ([{"type": "greeting", "version": 2}], "version"),
        ([GREETING, GREETING], "nonsense"),
        ([GREETING, {"type": "reconnecting"}], "nonsense"),
        ([GREETING, b"[" * 60_000], "nonsense"),
    ],
)
def test_a_guest_says_what_is_wrong_with_a_host(tmp_path, frames, reason):
    (message,) = visit(tmp_path, frames)
    assert isinstance(message, Closed) and message.reason.key == f"net.closed.{reason}"


def test_a_guest_asks_for_an_update_when_the_game_is_new_to_it(tmp_path, recorded):
    frames = [frame.replace(b'"skruuvi"', b'"doppelkopf"') for frame in recorded[0]]
    assert visit(tmp_path, frames)[-1].reason.key == "net.closed.unknown_game"

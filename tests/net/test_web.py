"""The web port of a real table on loopback: what it serves, refuses and cuts off."""

import gzip
import json
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import pairwise

import pytest
from wsproto import events

from game.logic.cards import RANKS, pack
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.net import limits, reactor
from game.net.hosting import CannotHostError, Hosted
from game.table.ledger import Ledger
from game.table.messages import Notice
from game.table.seating import automatic_seating, new_seating, seal
from game.words import english
from tests.net.browserless import PATIENCE, TRANSPORTS, OverSocket, any_answer, port_of
from tests.net.test_secrecy import PIN, SEED, cards_in, may_know
from tests.net.world import World
from tests.table.people import Dice, short_terms

ANNA, EVE = "a" * 32, "e" * 32
SKAT = Terms("skat", 3)


def host(terms=SKAT, web_port=0, **more):
    ledger = Ledger(terms, automatic_seating(terms, "Hanna", "easy"), **more)
    return Hosted(ledger, Dice(), None, port=0, web_port=web_port, discovery_ports=[0])


@pytest.fixture(autouse=True)
def patient_host(monkeypatch):
    """These phones answer pings only while a test reads from them."""
    for limit in ("HANDSHAKE", "PONG_WITHIN", "WEB_PATIENCE"):
        monkeypatch.setattr(limits, limit, 600)


@pytest.fixture
def port():
    with closing(host()) as hosted:
        yield port_of(hosted)


@pytest.fixture
def anna(port):
    """She is seated throughout, and must still be served afterwards."""
    with closing(OverSocket(port).hello("Anna", ANNA)) as anna:
        anna.until("screen")
        yield anna
        anna.send({"type": "chat", "text": "still here"})
        assert anna.until("said")["words"] == "still here"


def fetch(port, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as http:
        http.request(method, path, headers={k.replace("_", "-"): v for k, v in headers.items()})
        answer = http.getresponse()
        answer.body = answer.read()
        return answer


def dial(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


def read_to_end(connection):
    data = b""
    with closing(connection), suppress(ConnectionError):
        while more := connection.recv(65536):
            data += more
    return data


def test_the_page_comes_packed_with_a_strict_policy_and_is_not_sent_twice(port):
    page = fetch(port, "/", Accept_Encoding="gzip")
    assert gzip.decompress(page.body) == fetch(port, "/").body
    policy = page.getheader("content-security-policy")
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert fetch(port, "/", If_None_Match=page.getheader("etag")).status == 304


@pytest.mark.parametrize(
    "path",
    ["/../words/ui.toml", "/%2e%2e/art/back.svg", "/css", "/css/", "/weights/skat.npz", "/%00"],
)
def test_nothing_but_the_pages_own_files_is_served(port, path):
    assert fetch(port, path).status == 404


@pytest.mark.parametrize(
    "name", ["other.test", "127.0.0.1.other.test", "x@127.0.0.1", "127.0.0.1:1; script-src *", ""]
)
def test_a_request_for_another_host_is_refused(port, name):
    assert fetch(port, "/", Host=name).status == 403


def test_a_name_of_the_machine_is_accepted(port):
    assert fetch(port, "/", Host=f"{socket.gethostname()}:{port}").status == 200


@pytest.mark.parametrize("origin", [None, "null", "http://other.test", "http://127.0.0.1:1"])
@pytest.mark.parametrize(("method", "path"), [("POST", "/open"), ("GET", "/socket")])
def test_another_site_cannot_open_a_link(port, method, path, origin):
    assert fetch(port, path, method, **({"Origin": origin} if origin else {})).status == 403


@pytest.mark.parametrize("transport", TRANSPORTS)
@pytest.mark.parametrize(
    "text",
    [
        "[]",
        "{",
        '{"type":"start"}',
        '{"type":"prefer","language":"../.."}',
        '{"type":"prefer","speed":0}',
        '{"type":["prefer"]}',
        '{"type":"prefer","x":"' + "x" * limits.GUEST_FRAME + '"}',
    ],
    ids=lambda text: text[:34],
)
def test_nonsense_is_refused_as_from_any_guest(port, anna, transport, text):
    with closing(transport(port)) as eve:
        eve.send_text(text)
        assert eve.until("closed")["key"] == "net.closed.misunderstood"


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_a_flood_of_messages_ends_the_link(port, anna, transport, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", (10, 0.0))
    with closing(transport(port).hello("Eve", EVE)) as eve:
        for _ in range(10):
            eve.send({"type": "open", "page": "scores"})
        assert eve.until("closed")["key"] == "net.closed.flood"


def test_an_endless_message_is_cut_off(port, anna):
    with closing(OverSocket(port)) as eve:
        with suppress(ConnectionError):
            for _ in range(20):
                eve.write(events.TextMessage("x" * 1000, message_finished=False))
        assert eve.until("closed") is None


@pytest.mark.parametrize(
    "start", [b"POST /open HTTP/1.1\r\nContent-Length: 9999999\r\n\r\n", b"GET / HTTP/1.1\r\nX: "]
)
def test_an_endless_request_is_cut_off(port, anna, start):
    eve = dial(port)
    eve.sendall(start + b"x" * limits.WEB_UNFINISHED)
    assert read_to_end(eve) == b""


def test_a_slow_request_is_cut_off(port, monkeypatch):
    monkeypatch.setattr(limits, "WEB_PATIENCE", 0.05)
    eve = dial(port)
    eve.sendall(b"GET / HT")
    assert read_to_end(eve) == b""


def test_a_browser_that_asks_and_never_reads_is_cut_off(port, anna):
    eve = dial(port)
    eve.sendall(b"GET /sounds/fanfare.wav HTTP/1.1\r\nHost: localhost\r\n\r\n" * 400)
    assert read_to_end(eve).count(b"200 OK") < 400


def test_a_flood_of_requests_is_cut_off(monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", (3, 0.0))
    with closing(host()) as hosted:
        assert [fetch(port_of(hosted), "/").status for _ in range(3)] == [200] * 3
        with pytest.raises(ConnectionError):
            fetch(port_of(hosted), "/")


def test_idle_connections_make_way_and_a_seated_phone_does_not(port, anna, monkeypatch):
    monkeypatch.setattr(limits, "WEB_IDLE", 4)
    first, *crowd = (dial(port) for _ in range(8))
    assert fetch(port, "/").status == 200
    assert read_to_end(first) == b""
    for idle in crowd:
        idle.close()


def test_a_web_port_in_use_is_an_error_only_if_it_was_asked_for(port, monkeypatch):
    with pytest.raises(CannotHostError) as error:
        host(web_port=port)
    assert error.value.reason.key == "net.host.port_in_use"
    monkeypatch.setattr(limits, "WEB_PORTS", range(port, port + 1))
    with closing(host(web_port=None)) as second:
        assert port_of(second) != port


def test_a_table_opens_without_its_web_port_and_says_so(monkeypatch):
    listener, opened = reactor.Listener, []

    def only_the_first(address, factory):
        if opened:
            raise PermissionError
        opened.append(listener(address, factory))
        return opened[0]

    monkeypatch.setattr(reactor, "Listener", only_the_first)
    ledger = Ledger(SKAT, new_seating(SKAT, "Hanna", "easy"))
    with closing(Hosted(ledger, Dice(), None, port=0, discovery_ports=[0])) as hosted:
        notices = [one.text.key for one in hosted.poll() if isinstance(one, Notice)]
        assert (hosted.urls(), notices) == ([], ["net.notice.no_phones"])


def mentioned(message):
    """The cards in a message, by code or by name."""
    text = json.dumps(message).lower()
    return cards_in(message) | {card for card, name in NAMES.items() if name in text}


NAMES = {card: english("table.card", card=card).lower() for card in pack(RANKS)}


def leaks(hosted, client, place):
    """A screen ends what was sent for its state. Nothing before it may know more."""
    history = World.history(hosted.host)
    ends = [at for at, message in enumerate(client.messages) if message["type"] == "screen"]
    found = set()
    for start, end in pairwise([-1, *ends]):
        known = set()
        if position := history.get(client.messages[end]["state"]):
            seat = None if place is None else position.log.plan.players.index(place)
            known = may_know(position, seat)
        found |= mentioned(client.messages[start + 1 : end + 1]) - known
    return found & set(history[1].log.cards)


@pytest.mark.parametrize("transport", TRANSPORTS)
@pytest.mark.parametrize("game", GAMES)
def test_no_byte_to_a_phone_holds_a_hidden_card_or_a_secret(game, transport):
    with closing(host(short_terms(game), seed=SEED, pin=PIN)) as hosted:
        anna = transport(port_of(hosted)).hello("Anna", ANNA, pin=PIN)
        screen = anna.until("screen")
        watcher = transport(port_of(hosted)).hello("Walter", EVE, pin=PIN, watch=True)
        watcher.until("screen")
        while not (screen["table"] and screen["table"]["result"]):
            if answer := any_answer(screen):
                anna.send({"type": "open", "page": "calls"})
                anna.send(answer)
            state = screen["state"]
            while screen["state"] == state:
                screen = anna.until("screen")
            while watcher.until("screen")["state"] < screen["state"]:
                pass
        assert leaks(hosted, anna, place=0) == set()
        assert leaks(hosted, watcher, place=None) == set()
        assert leaks(hosted, anna, place=None)
        for client in (anna, watcher):
            text = json.dumps([one for one in client.messages if one["type"] != "ping"])
            assert not any(secret in text for secret in (str(SEED), PIN, ANNA, EVE, seal(ANNA)))
            client.close()

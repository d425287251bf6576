"""Finding a table, the lobby as host and as guest, the host's options, and chat."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing

from game.ai.worker import Inline
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.net.addresses import LOOPBACK, Address
from game.net.finding import Finder
from game.net.guest import Visit
from game.net.hosting import Hosted
from game.net.joining import Joined
from game.scenes import presets
from game.scenes.lan import JoinScene, LobbyScene
from game.table.ledger import Ledger
from game.table.requests import Chat, Phrase
from game.table.room import Options
from game.table.seating import new_seating
from tools.driver import Driver

LONG_NAME = "Wilhelmiina Ääri"
SKRUUVI = Terms("skruuvi", 12, rules=(GAMES["skruuvi"].switches[0].name,))


def hosted(terms: Terms, name: str = LONG_NAME, pin: str = "") -> Hosted:
    """On ports that nothing else can be using, and never beyond this machine."""
    os.environ["MATADOR_LAN"] = "loopback"
    options = Options(turn_clock=60, open_review=True)
    ledger = Ledger(terms, new_seating(terms, name, "easy"), options, pin=pin)
    return Hosted(ledger, Inline(), None, port=0, discovery_ports=[0])


def joined(host: Hosted, name: str, watch: bool = False) -> Joined:
    visit = Visit(Address(LOOPBACK, host.port), name, host.pin, watch)
    guest = Joined(visit, discovery_ports=())
    guest.wait(10)
    return guest


def finder_of(*hosts: Hosted) -> Finder:
    return Finder([host.beacon.port for host in hosts if host.beacon.port])


def await_network(d: Driver, done: Callable[[], object], seconds: float = 30) -> None:
    """The driver's clock is a fake one, but the network's is not."""
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{type(d.scene).__name__} still shows {d.texts}")
        time.sleep(0.002)
        d.step()


def shots_join(d: Driver) -> Iterator[str]:
    pub = presets.tidied(presets.PRESETS["pub"])
    with closing(hosted(pub, pin="1234")) as one, closing(hosted(SKRUUVI, "Matti")) as other:
        d.ctx.push(JoinScene(d.ctx, finder_of()))
        d.wait(3)
        yield "join-empty"
        d.ctx.replace(JoinScene(d.ctx, finder_of(one, other)))
        await_network(d, lambda: "table.1" in d.controls)
        yield "join-list"
        d.tap("table.0")
        yield "join-rules"
        d.tap("sit")
        await_network(d, lambda: "key.1" in d.controls)
        yield "join-pin"
        d.tap("key.1")
        d.tap("ok")
        await_network(d, lambda: "again" in d.controls)
        yield "join-failed"
        d.tap("again")
        d.type("1234")
        d.tap("ok")
        await_network(d, lambda: "stand" in d.controls)
        yield "lobby-guest"


def shots_lobby(d: Driver) -> Iterator[str]:
    host = hosted(SKRUUVI, pin="1234")
    lobby = LobbyScene(d.ctx, host)
    d.ctx.push(lobby)
    await_network(d, lambda: "start" in d.controls)
    yield "lobby-new"
    with closing(joined(host, "Karl-Heinz <b>")) as guest, closing(joined(host, "W", True)):
        guest.send(Phrase("hello"))
        guest.send(Chat("Shall we wait for Matti? He said that he would be here by eight."))
        await_network(d, lambda: len(lobby.state.chat) == 2)
        yield "lobby-host"
        d.tap("chat")
        yield "chat"
        d.tap("close")
        d.tap("options")
        yield "lan-options"

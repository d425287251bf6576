"""Finding a table, the lobby as host and as guest, the host's options, and chat."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing

import pygame

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.net.addresses import LOOPBACK
from game.scenes import presets, starting
from game.scenes.lan import JoinScene, LobbyScene
from game.store.tickets import Tickets, Whereabouts
from game.table.messages import Snapshot
from game.table.requests import Chat, Phrase, Start
from game.table.room import Options
from tools.drive.driver import Driver
from tools.drive.lan_rig import finder_of, hosted, joined

LONG_NAME = "Wilhelmiina Ääri"
SKRUUVI = Terms("skruuvi", 12, rules=(GAMES["skruuvi"].switches[0].name,))
OPTIONS = Options(turn_clock=60, open_review=True, voice=True)


def await_network(d: Driver, done: Callable[[], object], seconds: float = 30) -> None:
    """The driver's clock is a fake one, but the network's is not."""
    deadline = time.monotonic() + seconds
    while not done():
        if time.monotonic() > deadline:
            raise TimeoutError(f"{type(d.scene).__name__} still shows {d.texts}")
        time.sleep(0.002)
        d.step()


def shots_join(d: Driver) -> Iterator[str]:
    d.ctx.change(name="Paula", volume=0)
    pub = presets.tidied(presets.all_presets()["pub"])
    with (
        closing(hosted(pub, LONG_NAME, "1234", OPTIONS)) as one,
        closing(hosted(SKRUUVI, "Matti")) as other,
    ):
        d.ctx.push(JoinScene(d.ctx, finder_of()))
        d.wait(3)
        yield "join-empty"
        finder = finder_of(one, other)
        d.ctx.replace(JoinScene(d.ctx, finder))
        await_network(d, lambda: "table.1" in d.controls)
        yield "join-list"
        hosts = [listing.advert.host for listing in finder.listings]  # as they answered
        d.tap(f"table.{hosts.index(LONG_NAME)}")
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
        await_network(d, lambda: "seat.1" in d.controls)
        yield "lobby-guest"


def shots_lobby(d: Driver) -> Iterator[str]:
    d.ctx.change(volume=0)  # the dummy driver has one output, and voice needs it
    host = hosted(SKRUUVI, LONG_NAME, "1234", OPTIONS)
    lobby = LobbyScene(d.ctx, host)
    d.ctx.push(lobby)
    await_network(d, lambda: "start" in d.controls)
    yield "lobby-new"
    with closing(joined(host, "Karl-Heinz <b>")) as guest, closing(joined(host, "W", True)):
        await_network(d, lambda: "watchers" in d.controls and "Karl-Heinz <b>" in d.texts)
        await_network(d, lambda: any(isinstance(message, Snapshot) for message in guest.poll()))
        guest.send(Phrase("hello"))
        guest.send(Chat("Shall we wait for Matti? He said that he would be here by eight."))
        await_network(d, lambda: len(lobby.state.chat) == 2)
        yield "lobby-host"
        d.tap("seat.1")
        yield "lobby-seat"
        d.scene.close()
        d.tap("chat")
        yield "chat"
        d.tap("close")
        d.tap("mute")
        yield "lan-mute"
        d.tap("done")
        d.tap("options")
        yield "lan-options"


def shots_rejoin(d: Driver) -> Iterator[str]:
    d.tap("join")
    yield "ask-name"
    starting.play(d.ctx, Terms("skat", 3), "easy")
    ticket = Tickets().issue("0" * 16, "Paula")
    ticket.note(Whereabouts(LONG_NAME, (LOOPBACK, 1)))
    ticket.release()
    d.ctx.home()
    yield "title-rejoin"


def shots_waiting(d: Driver) -> Iterator[str]:
    d.ctx.change(volume=0)
    host = hosted(Terms("skruuvi", 4), options=Options(grace=120, voice=True), place=3)
    d.ctx.push(LobbyScene(d.ctx, host))
    with closing(joined(host, LONG_NAME)):
        await_network(d, lambda: LONG_NAME in d.texts)
        d.tap("start")
        await_network(d, lambda: any("is to bid" in text for text in d.texts))
    await_network(d, lambda: "beside" in d.controls)
    d.wait(5)
    yield "dropped-out"
    d.tap("beside")
    yield "wait-or-play-on"
    d.scene.close()
    with closing(joined(host, LONG_NAME.upper(), watch=True)):
        await_network(d, lambda: "Give the seat back" in d.texts)
        d.wait(5)
        yield "give-seat"
        d.tap("beside")
        yield "give-seat-warning"


def shots_talking(d: Driver) -> Iterator[str]:
    d.ctx.change(volume=0)
    host = hosted(Terms("skat", 3), options=Options(voice=True), place=None)
    lobby = LobbyScene(d.ctx, host)
    d.ctx.push(lobby)
    host.send(Start())
    await_network(d, lambda: "next" in d.controls)
    d.wait(3)
    d.finger(pygame.FINGERDOWN, d.place("talk"))
    await_network(d, lambda: lobby.voice.talking)
    yield "talking-over-result"

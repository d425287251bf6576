"""The LAN screens by taps, against real tables and guests on loopback."""

from contextlib import ExitStack, closing

import pytest

from game.logic.terms import Terms
from game.net.addresses import LOOPBACK, Address
from game.scenes.lan import JoinScene, LobbyScene, join_table, resume_table
from game.scenes.table import TableScene
from game.table.requests import Chat, Remove, Start
from tools.drive.lan_rig import Player, finder_of, hosted, joined
from tools.shots.lan import await_network

SKAT = Terms("skat", 3)


@pytest.fixture
def keep():
    with ExitStack() as stack:
        yield lambda connection: stack.enter_context(closing(connection))


def until(driver, done, *players):
    def step():
        for player in players:
            player.read()
        return done()

    await_network(driver, step)


def shows(driver, words):
    return lambda: any(words in text for text in driver.texts)


def test_a_guest_finds_a_table_chooses_a_seat_chats_and_is_dealt_in(driver, keep):
    host = Player(keep(hosted(SKAT)))
    driver.ctx.push(JoinScene(driver.ctx, finder_of(host.connection)))
    until(driver, shows(driver, "2 free seats"))
    assert {"Hanna’s table", "Skat · 3 deals"} <= set(driver.texts)
    driver.tap("table.0")
    driver.tap("sit")
    until(driver, lambda: "sit.2" in driver.controls)
    lobby = driver.scene
    until(driver, lambda: lobby.state.standings)
    driver.tap("sit.2")
    driver.tap("chat")
    driver.tap("phrase.hello")
    until(driver, lambda: host.state.chat, host)
    assert (host.state.chat[0].place, host.state.chat[0].phrase.key) == (2, "phrase.hello")
    host.connection.send(Start())
    until(driver, lambda: isinstance(driver.scene, TableScene) and driver.scene.state.view)
    assert len(driver.scene.state.view.hands[2]) == 10 == len(driver.scene.state.view.hand)


def test_an_address_can_be_typed_and_a_full_table_watched(driver, keep):
    host = keep(hosted(SKAT))
    guests = [Player(keep(joined(host, name))) for name in ("Anna", "Ben")]
    until(driver, lambda: all(guest.state.room for guest in guests), *guests)
    driver.ctx.push(JoinScene(driver.ctx, finder_of()))
    driver.tap("address")
    driver.type(f"{LOOPBACK}:{host.port}")
    driver.tap("ok")
    until(driver, shows(driver, "The table is full"))
    driver.tap("watch")
    until(driver, shows(driver, "Watching"))
    host.send(Remove(driver.scene.state.room.person))
    until(driver, shows(driver, "The host has removed you"))
    driver.tap("ok")
    assert len(driver.app.scenes) == 1


def test_the_host_sets_the_table_and_continues_it_another_day(driver, keep):
    host = hosted(SKAT, saves=driver.ctx.saves)
    lobby = LobbyScene(driver.ctx, host)
    driver.ctx.push(lobby)
    anna = Player(keep(joined(host, "Anna")))
    until(driver, lambda: anna.state.room, anna)
    eve = Player(keep(joined(host, "Eve", watch=True)))
    until(driver, lambda: "remove.2" in driver.controls)
    assert f"{LOOPBACK}:{host.port}" in driver.texts
    for name in ("remove.2", "remove", "level.2", "level.medium", "options", "hints"):
        driver.tap(name)
    for name in ("turn_clock.120", "pin", "key.7", "ok", "done", "start"):
        driver.tap(name)
    until(driver, lambda: anna.state.view and isinstance(driver.scene, TableScene), anna)
    room = anna.state.room
    assert (room.options.hints, room.options.turn_clock, room.locked) == (False, 120, True)
    assert (room.players[2].level, room.watchers) == ("medium", ())
    with pytest.raises(ConnectionError, match="removed"):
        until(driver, lambda: False, eve)

    driver.ctx.home()
    with pytest.raises(ConnectionError, match="adjourned"):
        until(driver, lambda: False, anna)
    resume_table(driver.ctx, driver.ctx.saves.read(driver.ctx.saves.headers()[0].id))
    until(driver, shows(driver, "Not back yet"))
    again = Player(keep(joined(driver.scene.connection, "Anna")))
    until(driver, lambda: again.state.view and isinstance(driver.scene, TableScene), again)
    assert again.state.view.hand == anna.state.view.hand
    until(driver, lambda: driver.scene.narration)


def test_strange_names_and_chat_are_drawn_as_they_are(driver, keep):
    host = keep(hosted(SKAT, "<b>lan.sit</b>"))
    join_table(driver.ctx, Address(LOOPBACK, host.port), "\u202e\0שלום😀")
    until(driver, lambda: isinstance(driver.scene, LobbyScene))
    host.send(Chat("lan.sit {name} \u200b<img src=x>"))
    until(driver, shows(driver, "lan.sit {name} <img"))
    assert {"<b>lan.sit</b>", "שלום😀"} <= set(driver.texts)
    assert driver.picture()

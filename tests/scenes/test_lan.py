"""The LAN screens by taps, against real tables and guests on loopback."""

from contextlib import ExitStack, closing

import pytest

from game.logic.terms import Terms
from game.net.addresses import LOOPBACK, Address
from game.scenes.lan import JoinScene, LobbyScene, join_table, rejoin_table, resume_table
from game.scenes.table import TableScene
from game.store.tickets import Tickets, Whereabouts
from game.table.requests import Chat, Leave, Remove, Start
from tools.drive.lan_rig import Player, finder_of, hosted, joined
from tools.shots.lan import await_network

SKAT = Terms("skat", 3)


@pytest.fixture
def keep():
    with ExitStack() as stack:
        yield lambda connection: stack.enter_context(closing(connection))


@pytest.fixture
def named(driver):
    driver.ctx.change(name="Paula")


def until(driver, done, *players):
    def step():
        for player in players:
            player.read()
        return done()

    await_network(driver, step)


def shows(driver, words):
    return lambda: any(words in text for text in driver.texts)


def test_a_guest_finds_a_table_chooses_a_seat_chats_and_is_dealt_in(driver, named, keep):
    host = Player(keep(hosted(SKAT)))
    driver.ctx.push(JoinScene(driver.ctx, finder_of(host.connection)))
    until(driver, shows(driver, "2 free seats"))
    assert {"Hanna’s table", "Skat · 3 deals"} <= set(driver.texts)
    driver.tap("table.0")
    driver.tap("sit")
    until(driver, lambda: "seat.2" in driver.controls)
    lobby = driver.scene
    until(driver, lambda: lobby.state.standings)
    driver.tap("seat.2")
    driver.tap("sit")
    driver.tap("chat")
    driver.tap("phrase.hello")
    until(driver, lambda: host.state.chat, host)
    assert (host.state.chat[0].place, host.state.chat[0].phrase.key) == (2, "phrase.hello")
    host.connection.send(Start())
    until(driver, lambda: isinstance(driver.scene, TableScene) and driver.scene.state.view)
    assert len(driver.scene.state.view.hands[2]) == 10 == len(driver.scene.state.view.hand)


def test_an_address_can_be_typed_and_a_full_table_watched(driver, named, keep):
    host = keep(hosted(SKAT))
    guests = [Player(keep(joined(host, name))) for name in ("Anna", "Ben")]
    until(driver, lambda: all(guest.state.room for guest in guests), *guests)
    driver.ctx.push(JoinScene(driver.ctx, finder_of()))
    driver.tap("address")
    driver.type(f"{LOOPBACK}:{host.port}")
    driver.tap("ok")
    until(driver, shows(driver, "The table is full"))
    driver.tap("watch")
    until(driver, lambda: "watchers" in driver.controls)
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
    until(driver, lambda: "watchers" in driver.controls)
    assert f"{LOOPBACK}:{host.port}" in driver.texts
    for name in ("watchers", "watcher.0", "remove", "remove", "seat.2", "level.medium"):
        driver.tap(name)
    for name in ("options", "hints", "turn_clock.120", "pin", "key.7", "ok", "done", "start"):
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
    until(driver, lambda: driver.scene.model and driver.scene.model.line)


def test_strange_names_and_chat_are_drawn_as_they_are(driver, keep):
    host = keep(hosted(SKAT, "<b>lan.sit</b>"))
    join_table(driver.ctx, Address(LOOPBACK, host.port), "\u202e\0שלום😀")
    until(driver, lambda: isinstance(driver.scene, LobbyScene))
    host.send(Chat("lan.sit {name} \u200b<img src=x>"))
    until(driver, shows(driver, "lan.sit {name} <img"))
    assert {"<b>lan.sit</b>", "שלום😀"} <= set(driver.texts)
    assert driver.picture()


@pytest.mark.parametrize("way", ["host", "join"])
def test_a_name_is_asked_for_at_the_first_host_or_join_and_never_again(driver, way, monkeypatch):
    monkeypatch.setenv("MATADOR_LAN", "loopback")
    driver.tap(way)
    driver.type("\u200b ")
    driver.tap("ok")
    assert "Type a name first." in driver.texts
    driver.type("Paula")
    driver.tap("ok")
    opened = type(driver.scene)
    assert driver.ctx.settings_file.load().name == "Paula"
    driver.ctx.home()
    driver.tap(way)
    assert type(driver.scene) is opened and len(driver.app.scenes) == 2


def test_the_lobby_shows_partners_as_people_swap_and_lots_are_drawn(driver, keep):
    host = hosted(Terms("skruuvi", 12))
    lobby = LobbyScene(driver.ctx, host)
    driver.ctx.push(lobby)
    anna = Player(keep(joined(host, "Anna")))
    until(driver, lambda: anna.state.room and "Hanna & Anna" in driver.texts, anna)
    assert driver.texts[driver.texts.index("Deals 5–8") + 1] == "Hanna & Anna"
    driver.tap("seat.1")
    driver.tap("swap")
    until(driver, lambda: anna.state.room.place == 0, anna)
    driver.tap("lots")
    until(driver, shows(driver, "drawn by lot"), anna)
    room = lobby.state.room
    partner = room.players[(room.place + 2) % 4].name
    assert driver.texts[driver.texts.index("Deals 1–4") + 1] == f"Hanna & {partner}"


def test_the_host_turns_the_window_into_a_shared_screen_and_back(driver, keep):
    lobby = LobbyScene(driver.ctx, hosted(SKAT))
    driver.ctx.push(lobby)
    anna = Player(keep(joined(lobby.connection, "Anna")))
    until(driver, lambda: anna.state.room and "Anna" in driver.texts, anna)
    for name in ("seat.0", "share", "share"):
        driver.tap(name)
    until(driver, lambda: anna.state.room.leads and lobby.state.room.place is None, anna)
    assert anna.state.room.watchers == ()
    driver.tap("seat.2")
    driver.tap("sit")
    until(driver, lambda: not anna.state.room.leads, anna)
    assert anna.state.room.players[2].name == "Hanna"


def seated_then_closed(driver, host):
    """The hand of a guest whose program is closed in the middle of a deal."""
    join_table(driver.ctx, Address(LOOPBACK, host.port))
    until(driver, lambda: isinstance(driver.scene, LobbyScene))
    host.send(Start())
    until(driver, lambda: isinstance(driver.scene, TableScene) and driver.scene.state.view)
    hand = driver.scene.state.view.hand
    driver.ctx.home()
    return hand


def test_the_title_offers_the_table_that_was_left_and_one_tap_returns(driver, named, keep):
    hand = seated_then_closed(driver, keep(hosted(SKAT)))
    assert "Hanna’s table" in driver.texts
    driver.tap("rejoin")
    until(driver, lambda: isinstance(driver.scene, TableScene) and driver.scene.state.view)
    assert driver.scene.state.view.hand == hand
    driver.scene.connection.send(Leave())
    driver.ctx.home()
    assert "rejoin" not in driver.controls


def test_rejoining_follows_a_host_that_has_moved(driver, named, keep):
    host = keep(hosted(SKAT))
    hand = seated_then_closed(driver, host)
    ticket = Tickets().latest()
    ticket.whereabouts = Whereabouts("Hanna", (LOOPBACK, keep(hosted(SKAT, "Other")).port))
    finder = finder_of(host)
    until(driver, lambda: finder.listings)
    rejoin_table(driver.ctx, ticket, finder)
    until(driver, lambda: isinstance(driver.scene, TableScene) and driver.scene.state.view)
    assert driver.scene.state.view.hand == hand


def test_rejoining_sits_at_no_other_table_and_can_be_forgotten(driver, named, keep):
    seated_then_closed(driver, keep(hosted(SKAT)))
    ticket = Tickets().latest()
    ticket.whereabouts = Whereabouts("Hanna", (LOOPBACK, keep(hosted(SKAT, "Other")).port))
    rejoin_table(driver.ctx, ticket, finder_of())
    until(driver, shows(driver, "another table"))
    driver.tap("forget")
    assert "rejoin" not in driver.controls and Tickets().holder(ticket.table) == "Paula"

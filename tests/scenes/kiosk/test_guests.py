from contextlib import closing

import pytest

from game.scenes.kiosk import still_there
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.still_there import StillThereScene
from game.scenes.lan import LobbyScene
from game.scenes.table import TableScene
from game.store.kiosk_games import KioskGames
from game.table.requests import Chat, Start
from tests.scenes.kiosk.visits import leave_alone
from tools.drive import browser
from tools.drive.lan_rig import Player, joined
from tools.shots.lan import await_network


def arrive(driver, mode, name):
    driver.until(lambda: mode.offer.phones.url)
    guest = Player(joined(mode.offer.phones.hosted, name))
    await_network(driver, lambda: name in driver.texts)
    driver.step()
    return guest


def hear(driver, guest, done):
    def heard():
        for message in guest.connection.poll():
            guest.state = guest.state.after(message)
        return done()

    await_network(driver, heard)


def test_a_guest_who_scans_the_attract_modes_code_gets_the_screen_and_starts(driver, mode):
    mode.attract(seed=1)
    guest = arrive(driver, mode, "Paula")
    with closing(guest.connection):
        assert isinstance(driver.scene, LobbyScene)
        guest.connection.send(Start())
        hear(driver, guest, lambda: isinstance(driver.scene, TableScene) and driver.scene.view)
        hear(driver, guest, lambda: guest.state.view and len(guest.state.view.hand) == 10)
        assert {card for hand in driver.scene.view.hands for card in hand} <= {"??"}
        assert KioskGames(driver.ctx.database).days(1)[0].started == 1


def test_with_friends_shows_the_lobby_of_the_chosen_game(driver, mode):
    driver.wait(2)
    driver.tap("family.skruuvi")
    driver.tap("friends")
    await_network(driver, lambda: driver.scene.state.room)
    assert driver.scene.state.room.terms.game == "skruuvi"
    assert driver.scene.state.room.place is None


def test_no_table_is_open_while_somebody_plays_alone(driver, mode):
    driver.until(lambda: mode.offer.phones.url)
    hosted = mode.offer.phones.hosted
    driver.tap("real")
    await_network(driver, lambda: hosted.host.closed)
    driver.wait(5)
    assert mode.offer.phones.hosted is None


def test_what_a_guest_does_counts_as_still_there(driver, mode):
    guest = arrive(driver, mode, "Paula")
    with closing(guest.connection):
        lobby = driver.scene
        leave_alone(driver, 31)
        assert isinstance(driver.scene, StillThereScene)
        guest.connection.send(Chat("Moment!"))
        await_network(driver, lambda: driver.scene is lobby)
        leave_alone(driver, 25)
        assert driver.scene is lobby


def test_the_next_party_inherits_no_seat_name_or_chat(driver, mode):
    first = arrive(driver, mode, "Paula")
    with closing(first.connection):
        first.connection.send(Chat("A secret"))
        await_network(driver, lambda: driver.scene.state.chat)
        leave_alone(driver, 31)
        driver.wait(still_there.SECONDS + 0.5)
        assert isinstance(driver.scene, AttractScene)
        hear(driver, first, lambda: first.state.closed)
    second = arrive(driver, mode, "Matti")
    with closing(second.connection):
        hear(driver, second, lambda: second.state.room)
        people = [player.name for player in second.state.room.players if player.person is not None]
        assert (people, second.state.chat, driver.scene.state.chat) == (["Matti"], (), ())
        assert "Paula" not in " ".join(driver.texts)


@pytest.mark.skipif(not browser.chromium_path(), reason="needs Chromium")
def test_a_phone_is_asked_whether_it_is_still_there_and_a_touch_says_yes(driver, mode, monkeypatch):
    monkeypatch.setenv("MATADOR_WEB_NAMES", browser.NAME)
    mode.attract(seed=1)
    driver.until(lambda: mode.offer.phones.url)
    with browser.chromium() as chromium:
        phone = browser.Handset(chromium, browser.url_of(mode.offer.phones.hosted)).join("Paula")
        await_network(driver, lambda: "Paula" in driver.texts)
        driver.step()
        leave_alone(driver, 31)
        assert isinstance(driver.scene, StillThereScene)
        phone.page.wait_for_selector("text=Touch your screen")
        phone.page.touchscreen.tap(5, 150)
        await_network(driver, lambda: isinstance(driver.scene, LobbyScene))
        assert phone.errors == []


def test_a_watcher_is_a_party_too_and_so_leaves_no_chat_behind(driver, mode):
    driver.until(lambda: mode.offer.phones.url)
    with closing(joined(mode.offer.phones.hosted, "Paula", watch=True)):
        await_network(driver, lambda: isinstance(driver.scene, LobbyScene))
        assert mode.offer.phones.hosted is None

import threading
from contextlib import closing
from pathlib import Path

import pygame

from game.scenes import kiosk, starting
from game.scenes.kiosk import still_there, watchdog
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.still_there import StillThereScene
from game.scenes.kiosk.welcome import WelcomeScene
from game.scenes.lan import JoinScene, LobbyScene
from game.scenes.launch import recovery
from game.store import kiosk as kiosk_file
from game.store.kiosk import Choices
from game.store.saves import Header, Save, Saves
from game.table.room import Room
from game.ui.scene import Scene
from tests.scenes.kiosk.visits import CHOICES, SHORT, leave_alone
from tools.drive.lan_rig import finder_of, hosted
from tools.shots.lan import await_network


def test_the_example_file_states_the_defaults():
    assert kiosk_file.load(Path(__file__).parents[3] / "docs/kiosk/kiosk.toml") == Choices()


def test_the_operators_choices_apply(driver):
    kiosk.install(driver.ctx, Choices(games=("skruuvi",), language="fi", volume=25, lan=False))
    driver.app.draw()
    assert driver.ctx.settings.language == "fi"
    assert driver.ctx.sound.volume == 0.25
    assert "friends" not in driver.controls
    assert "skat" not in " ".join(driver.texts).lower()
    driver.tap("more")
    assert not {"host", "join"} & set(driver.controls)


def test_no_key_and_no_button_leads_out(driver, mode):
    driver.display.fullscreen = True
    driver.press(pygame.K_F11, pygame.K_ESCAPE, pygame.K_ESCAPE)
    driver.press(pygame.K_F4, mod=pygame.KMOD_ALT)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    driver.step()
    assert driver.app.running and driver.display.fullscreen
    assert "quit" not in driver.controls
    driver.tap("more")
    driver.tap("settings")
    driver.tap("tab.general")
    assert "fullscreen" not in driver.controls
    assert not driver.ctx.policy.files


def test_a_visitor_who_is_still_there_goes_on(driver, mode):
    driver.tap("real")
    table = driver.scene
    leave_alone(driver, 29)
    assert driver.scene is table
    leave_alone(driver, 2)
    assert isinstance(driver.scene, StillThereScene)
    driver.tap((30, 400))
    driver.wait(1)
    assert driver.scene is table


def test_an_abandoned_game_is_cleared_for_the_next_visitor(driver, mode):
    fresh = driver.ctx.settings
    driver.ctx.change(language="fi", name="Ville", high_contrast=True, volume=0.1, deck="german")
    starting.play(driver.ctx, SHORT, "easy")
    assert driver.ctx.saves.headers()
    leave_alone(driver, 31)
    driver.wait(still_there.SECONDS + 0.5)
    assert [type(scene) for scene in driver.app.scenes] == [WelcomeScene, AttractScene]
    assert driver.ctx.settings == fresh
    assert (fresh.language, fresh.name) == ("de", "Ecke")
    assert driver.ctx.saves.headers() == []
    assert not driver.ctx.settings_file.path.exists()


def test_a_guest_joins_by_touch_and_frees_the_seat_by_walking_away(driver):
    mode = kiosk.install(driver.ctx, Choices(name="Ecke", idle_seconds=3600))
    with closing(hosted(SHORT)) as host:
        rooms = []

        def seated():
            rooms.extend(message for message in host.poll() if isinstance(message, Room))
            return [player.name for room in rooms[-1:] for player in room.players]

        driver.ctx.push(JoinScene(driver.ctx, finder_of(host)))
        await_network(driver, lambda: "table.0" in driver.controls)
        driver.tap("table.0")
        driver.tap("sit")
        await_network(driver, lambda: isinstance(driver.scene, LobbyScene) and "Ecke" in seated())
        mode.next_visitor()
        await_network(driver, lambda: "Ecke" not in seated())
        assert seated()[0] == "Hanna"


def test_the_machines_own_games_are_neither_shown_nor_lost(driver):
    own = Header(SHORT, ("Me", "Helmi", "Aino"), (None, "easy", "easy"))
    driver.ctx.saves.write(Save(own))
    kiosk.install(driver.ctx, CHOICES).next_visitor()
    assert "continue" not in driver.controls
    assert driver.ctx.saves.headers() == []
    assert Saves(driver.ctx.database).headers() == [own]


def test_a_busy_day_keeps_only_the_last_games(driver, mode):
    for _ in range(30):
        driver.ctx.saves.write(Save(Header(SHORT, ("A", "B", "C"), (None, "easy", "easy"))))
    driver.tap("more")
    driver.tap("settings")
    driver.tap("back")
    assert len(driver.ctx.saves.headers()) == 20


def test_an_error_leads_to_the_title_and_the_kiosk_goes_on(driver, mode, caplog):
    class Broken(Scene):
        def draw(self, ui):
            raise RuntimeError("out of ink")

    driver.app.on_error = recovery(driver.ctx)
    driver.ctx.push(Broken())
    driver.step()
    assert isinstance(driver.scene, WelcomeScene)
    assert "out of ink" in caplog.text
    leave_alone(driver, 26)
    assert isinstance(driver.scene, AttractScene)


def test_the_watchdog_breaks_into_an_endless_loop_and_then_gives_up(driver, mode, caplog):
    gave_up = []
    dog = watchdog.Watchdog(lambda: gave_up.append(True))

    def pass_time():
        for _ in range(watchdog.PATIENCE):
            dog.check()

    class Endless(Scene):
        def update(self, dt):
            clock.start()
            while True:
                pass

    clock = threading.Thread(target=pass_time)
    driver.app.on_error = recovery(driver.ctx)
    driver.ctx.push(Endless())
    driver.step()
    clock.join()
    assert isinstance(driver.scene, WelcomeScene)
    assert "stood still" in caplog.text
    assert not gave_up
    pass_time()
    assert gave_up

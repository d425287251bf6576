import threading
import weakref
from contextlib import closing
from pathlib import Path

import pygame
import pytest

from game.logic.terms import Terms
from game.logic.text import say
from game.scenes import kiosk, starting
from game.scenes.kiosk import back_room, still_there, watchdog
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.back_room import OperatorScene
from game.scenes.kiosk.still_there import StillThereScene
from game.scenes.lan import JoinScene, LobbyScene
from game.scenes.launch import recovery
from game.scenes.title import TitleScene
from game.store import kiosk as kiosk_file
from game.store.high_scores import Contest, HighScores
from game.store.kiosk import Choices
from game.store.saves import Header, Save, Saves
from game.table.requests import Ready
from game.table.room import Room
from game.ui.keyboard import Entry
from game.ui.scene import Scene
from tools.drive.lan_rig import finder_of, hosted
from tools.drive.table_player import hurry
from tools.shots.lan import await_network

SHORT = Terms("skat-simple", 3)
CHOICES = Choices(pin="4711", language="de", idle_seconds=30, volume=50, name="Ecke")


@pytest.fixture
def cabinet(driver):
    return kiosk.install(driver.ctx, CHOICES)


def leave_alone(driver, seconds):
    driver.step(seconds)
    driver.step()


def knock(driver, pin):
    driver.hold("corner.right", 3.2)
    driver.type(pin)
    driver.tap("ok")


def test_the_example_file_states_the_defaults():
    assert kiosk_file.load(Path(__file__).parents[2] / "docs/kiosk/kiosk.toml") == Choices()


def test_the_operators_choices_apply(driver):
    kiosk.install(driver.ctx, Choices(games=("skruuvi",), language="fi", volume=25, lan=False))
    driver.app.draw()
    assert driver.ctx.settings.language == "fi"
    assert driver.ctx.sound.volume == 0.25
    assert not {"host", "join"} & set(driver.controls)
    assert "skat" not in " ".join(text for text in driver.texts if "·" in text).lower()


def test_no_key_and_no_button_leads_out(driver, cabinet):
    driver.display.fullscreen = True
    driver.press(pygame.K_F11, pygame.K_ESCAPE, pygame.K_ESCAPE)
    driver.press(pygame.K_F4, mod=pygame.KMOD_ALT)
    pygame.event.post(pygame.Event(pygame.WINDOWCLOSE))
    driver.step()
    assert driver.app.running and driver.display.fullscreen
    assert "quit" not in driver.controls
    driver.tap("settings")
    driver.tap("tab.general")
    assert "fullscreen" not in driver.controls
    assert not driver.ctx.policy.files


def test_an_idle_title_gives_way_to_the_show_and_a_tap_ends_it(driver, cabinet):
    HighScores(driver.ctx.database).enter(Contest(SHORT, "easy"), "ÄRR", 144)
    leave_alone(driver, 26)
    show = driver.scene
    assert isinstance(show, AttractScene)
    assert driver.ctx.words(say("cabinet.tap_to_play")) in driver.texts
    driver.until(lambda: show.table.state.view)
    show.next_act()
    leave_alone(driver, 500)
    assert driver.scene is show
    assert {"ÄRR", "144"} <= set(driver.texts)
    driver.tap((400, 240))
    assert isinstance(driver.scene, TitleScene)
    assert driver.app.max_fps == 60


def test_the_show_plays_each_offered_game_in_turn(driver):
    kiosk.install(driver.ctx, Choices(games=("skat-simple", "skruuvi"))).attract(seed=1)
    show = driver.scene
    first = show.table
    hurry(driver, first, lambda: first.sheet)
    assert first.state.view.result
    driver.until(lambda: show.deals == 1 and show.table.state.room)
    assert show.table.state.room.terms.game == "skruuvi"
    assert driver.ctx.saves.headers() == []


def test_the_show_lets_go_of_its_old_tables(driver):
    kiosk.install(driver.ctx, Choices()).attract(seed=1)
    show = driver.scene
    first = weakref.ref(show.table)
    for _ in range(3):
        driver.step()
        show.table.connection.send(Ready(0))
    driver.step()
    assert first() is None


def test_a_visitor_who_is_still_there_goes_on(driver, cabinet):
    driver.tap("play")
    table = driver.scene
    leave_alone(driver, 29)
    assert driver.scene is table
    leave_alone(driver, 2)
    assert isinstance(driver.scene, StillThereScene)
    driver.tap((30, 400))
    driver.wait(1)
    assert driver.scene is table


def test_an_abandoned_game_is_cleared_for_the_next_visitor(driver, cabinet):
    fresh = driver.ctx.settings
    driver.ctx.change(language="fi", name="Ville", high_contrast=True, volume=0.1, deck="german")
    starting.play(driver.ctx, SHORT, "easy")
    assert driver.ctx.saves.headers()
    leave_alone(driver, 31)
    driver.wait(still_there.SECONDS + 0.5)
    assert [type(scene) for scene in driver.app.scenes] == [TitleScene, AttractScene]
    assert driver.ctx.settings == fresh
    assert (fresh.language, fresh.name) == ("de", "Ecke")
    assert driver.ctx.saves.headers() == []
    assert not driver.ctx.settings_file.path.exists()


def test_a_guest_joins_by_touch_and_frees_the_seat_by_walking_away(driver):
    cabinet = kiosk.install(driver.ctx, Choices(name="Ecke", idle_seconds=3600))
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
        cabinet.next_visitor()
        await_network(driver, lambda: "Ecke" not in seated())
        assert seated()[0] == "Hanna"


def test_the_machines_own_games_are_neither_shown_nor_lost(driver):
    own = Header(SHORT, ("Me", "Helmi", "Aino"), (None, "easy", "easy"))
    driver.ctx.saves.write(Save(own))
    kiosk.install(driver.ctx, CHOICES).next_visitor()
    assert "continue" not in driver.controls
    assert driver.ctx.saves.headers() == []
    assert Saves(driver.ctx.database).headers() == [own]


def test_a_busy_day_keeps_only_the_last_games(driver, cabinet):
    for _ in range(30):
        driver.ctx.saves.write(Save(Header(SHORT, ("A", "B", "C"), (None, "easy", "easy"))))
    driver.tap("settings")
    driver.tap("back")
    assert len(driver.ctx.saves.headers()) == 20


def test_without_a_pin_no_corner_opens(driver):
    kiosk.install(driver.ctx, Choices())
    for corner in [(5, 5), (795, 5), (5, 475), (795, 475)]:
        driver.hold(corner, 4)
        assert isinstance(driver.scene, TitleScene)


def test_a_long_press_and_the_pin_let_the_operator_quit(driver, cabinet):
    driver.app.draw()
    driver.hold("corner.left", 1.2)
    assert isinstance(driver.scene, TitleScene)
    knock(driver, "4711")
    assert isinstance(driver.scene, OperatorScene)
    assert "4711" not in "".join(driver.texts)
    driver.tap("exit")
    assert not driver.app.running


def test_a_button_in_the_corner_keeps_its_tap(driver, cabinet):
    driver.tap("settings")
    driver.tap((40, 36))
    assert isinstance(driver.scene, TitleScene)


def test_wrong_pins_make_the_gate_wait(driver, cabinet):
    driver.app.draw()
    for _ in range(back_room.FREE_TRIES):
        knock(driver, "1234")
        assert isinstance(driver.scene, TitleScene)
    driver.hold("corner.right", 3.2)
    assert not isinstance(driver.scene, Entry)
    for _ in range(300):
        cabinet.update(0.1)
    knock(driver, "4711")
    assert isinstance(driver.scene, OperatorScene)


def test_the_operators_screen_locks_itself(driver, cabinet):
    driver.app.draw()
    knock(driver, "4711")
    leave_alone(driver, 31)
    assert [type(scene) for scene in driver.app.scenes] == [TitleScene, AttractScene]


def test_the_operator_clears_one_entry(driver, cabinet):
    scores, contest = HighScores(driver.ctx.database), Contest(SHORT, "easy")
    for initials, total in [("BAD", 200), ("OK", 100)]:
        scores.enter(contest, initials, total)
    driver.tap("high_scores")
    assert "clear.1" not in driver.controls
    knock(driver, "4711")
    for button in ("scores", "clear.1", "keep", "clear.1", "clear"):
        driver.tap(button)
    assert [score.initials for score in scores.table(contest)] == ["OK"]
    assert "BAD" not in driver.texts


def test_the_file_is_read_again_unless_it_has_a_fault(driver, cabinet):
    driver.app.draw()
    knock(driver, "4711")
    kiosk_file.location().write_text("lan = false\nvolume = loud\n")
    driver.tap("reread")
    assert any("line 2" in text for text in driver.texts)
    assert driver.ctx.policy.lan
    driver.tap("ok")
    kiosk_file.location().write_text("lan = false\n")
    driver.tap("reread")
    assert not driver.ctx.policy.lan


def test_an_error_leads_to_the_title_and_the_kiosk_goes_on(driver, cabinet, caplog):
    class Broken(Scene):
        def draw(self, ui):
            raise RuntimeError("out of ink")

    driver.app.on_error = recovery(driver.ctx)
    driver.ctx.push(Broken())
    driver.step()
    assert isinstance(driver.scene, TitleScene)
    assert "out of ink" in caplog.text
    leave_alone(driver, 26)
    assert isinstance(driver.scene, AttractScene)


def test_the_watchdog_breaks_into_an_endless_loop_and_then_gives_up(driver, caplog):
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
    assert isinstance(driver.scene, TitleScene)
    assert "stood still" in caplog.text
    assert not gave_up
    pass_time()
    assert gave_up

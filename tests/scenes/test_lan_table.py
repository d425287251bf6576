"""At a real LAN table: who is waited for, the clocks, and voice through SDL's own devices."""

from contextlib import ExitStack, closing

import pygame
import pytest

from game.ai.worker import quick_move
from game.logic.terms import Terms
from game.logic.text import say
from game.net import reactor
from game.net.addresses import LOOPBACK, Address
from game.scenes.lan import LobbyScene, join_table, turn_alert, voice
from game.scenes.table import TableScene
from game.table.requests import Ready, SetOptions, Start
from game.table.room import Options
from game.ui.sound_device import NoDeviceError, SoundDevice
from game.voice.codec import Encoder
from tools.drive.lan_rig import Player, hosted, joined
from tools.drive.speech import frames, vowel
from tools.shots.lan import await_network

SKAT = Terms("skat", 3)
FIRST_TO_BID = 1


@pytest.fixture(autouse=True)
def no_effects(driver):
    """SDL's dummy driver has one output, which the sound effects would take."""
    driver.ctx.change(volume=0)


@pytest.fixture
def keep():
    with ExitStack() as stack:
        yield lambda connection: stack.enter_context(closing(connection))


@pytest.fixture
def sounds(driver, monkeypatch):
    played = []
    monkeypatch.setattr(driver.ctx.sound, "play", played.append)
    return played


def shows(driver, words):
    return lambda: any(words in text for text in driver.texts)


def warns(driver, key):
    return lambda: any(toast.label == say(key) for toast in driver.app.toasts.queue)


def host_with_anna(driver, keep, **options):
    """The driver hosts, and the deal waits for Anna."""
    host = hosted(SKAT, options=Options(**options))
    driver.ctx.push(LobbyScene(driver.ctx, host))
    anna = Player(keep(joined(host, "Anna")))
    await_network(driver, shows(driver, "Anna"))
    driver.tap("start")
    await_network(driver, shows(driver, "Anna is to bid"))
    return anna


def guest_to_bid(driver, keep, **options):
    """The driver is a guest, and the deal waits for it."""
    host = keep(hosted(SKAT, options=Options(**options)))
    join_table(driver.ctx, Address(LOOPBACK, host.port), "Paula")
    await_network(driver, lambda: isinstance(driver.scene, LobbyScene))
    host.send(Start())
    await_network(driver, lambda: "call.p" in driver.controls)
    return host


def seconds_left(driver):
    return driver.scene.state.room.players[FIRST_TO_BID].seconds_left


def test_the_host_sees_the_time_left_waits_longer_and_lets_the_computer_play(driver, keep):
    host_with_anna(driver, keep, grace=600).connection.close()
    await_network(driver, shows(driver, "Anna has dropped out. A computer plays in"))
    minutes, seconds = divmod(seconds_left(driver), 60)
    assert f"{minutes}:{seconds:02}" in driver.texts and not driver.faults()
    driver.tap("beside")
    driver.tap("wait_longer")
    await_network(driver, lambda: seconds_left(driver) > 600)
    driver.tap("beside")
    driver.tap("stand_in")
    await_network(driver, lambda: driver.scene.state.view.calls)
    assert "Computer plays" in driver.texts and "beside" not in driver.controls


def test_the_host_gives_a_seat_back_with_two_taps(driver, keep):
    anna = host_with_anna(driver, keep, grace=600)
    host = driver.scene.connection
    await_network(driver, lambda: anna.read() or anna.state.view)
    anna.connection.close()
    await_network(driver, shows(driver, "dropped out"))
    again = Player(keep(joined(host, "anna", watch=True)))
    await_network(driver, shows(driver, "Anna asks for their seat back"))
    driver.tap("beside")
    driver.tap("give")
    await_network(driver, lambda: again.read() or again.to_act)
    assert again.state.view.hand == anna.state.view.hand


def test_the_title_and_a_sound_call_a_player_who_has_looked_away(driver, keep, sounds):
    guest_to_bid(driver, keep)
    assert (driver.display.announced, sounds.count("turn")) == ("Your turn", 1)
    driver.wait(2 * turn_alert.REMIND_AFTER + 1)
    assert sounds.count("turn") == 2
    driver.tap("call.p")
    await_network(driver, lambda: driver.display.announced is None)


def test_leaving_the_table_gives_the_window_its_title_back(driver, keep):
    guest_to_bid(driver, keep)
    driver.ctx.home()
    assert driver.display.announced is None


def test_the_turn_clock_warns_and_the_seat_can_be_taken_back(driver, keep, sounds):
    host = guest_to_bid(driver, keep, turn_clock=600)
    table, now = host.host.table, [0.0]

    def at(seconds):
        now[0] = seconds

    def stop_the_clock():
        table.clocks.clock = lambda: now[0]
        table.clocks.restart(table.seating.at(FIRST_TO_BID))
        host.host.request(SetOptions(Options(turn_clock=30)))

    reactor.wait_for(stop_the_clock)
    await_network(driver, lambda: "0:30" in driver.texts)
    at(25)
    await_network(driver, shows(driver, "5 seconds, then a computer plays for you"))
    assert "0:05" in driver.texts and "double" in sounds and not driver.faults()
    at(30)
    await_network(driver, lambda: "back" in driver.controls)


class Devices:
    """Counts the real devices that are open. The dummy driver's microphone is silent."""

    def __init__(self, monkeypatch):
        self.open = {True: 0, False: 0}
        devices = self

        class Counted(SoundDevice):
            def __init__(self, *arguments, capture):
                super().__init__(*arguments, capture=capture)
                self.capture = capture
                devices.open[capture] += 1

            def close(self):
                super().close()
                devices.open[self.capture] -= 1

        monkeypatch.setattr(voice, "SoundDevice", Counted)

    @property
    def microphones(self):
        return self.open[True]


@pytest.fixture
def devices(monkeypatch):
    return Devices(monkeypatch)


def key(driver, kind):
    pygame.event.post(pygame.Event(kind, key=pygame.K_v, mod=0, unicode="v"))
    driver.step()


def test_the_microphone_is_open_only_while_the_button_or_the_key_is_held(driver, keep, devices):
    host, heard = guest_to_bid(driver, keep, voice=True), []
    host.voice.listener = lambda *packet: heard.append(packet)
    assert devices.open == {True: 0, False: 1}
    point = driver.place("talk")
    driver.finger(pygame.FINGERDOWN, point)
    driver.wait(5)
    driver.finger(pygame.FINGERMOTION, (point[0] - 90, point[1] + 90))
    await_network(driver, lambda: heard)
    assert devices.microphones == 1
    driver.finger(pygame.FINGERUP, point)
    driver.step()
    assert devices.microphones == 0
    key(driver, pygame.KEYDOWN)
    assert devices.microphones == 1
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    driver.step()
    assert devices.microphones == 0
    driver.tap("menu")
    key(driver, pygame.KEYDOWN)
    assert devices.microphones == 0
    driver.ctx.home()
    assert devices.open == {True: 0, False: 0}


def test_the_host_switches_voice_on_in_the_lobby_and_off_at_the_table(driver, keep, devices):
    host = hosted(SKAT)
    driver.ctx.push(LobbyScene(driver.ctx, host))
    await_network(driver, lambda: "options" in driver.controls)
    assert "talk" not in driver.controls and not any(devices.open.values())
    for name in ("options", "voice", "done"):
        driver.tap(name)
    await_network(driver, lambda: "talk" in driver.controls)
    driver.tap("start")
    await_network(
        driver, lambda: isinstance(driver.scene, TableScene) and "talk" in driver.controls
    )
    key(driver, pygame.KEYDOWN)
    host.send(SetOptions(Options()))
    await_network(driver, lambda: "talk" not in driver.controls)
    assert not any(devices.open.values())


def test_a_speakers_seat_lights_up_until_they_are_muted(driver, keep):
    host = guest_to_bid(driver, keep, voice=True)
    table, packet = driver.scene, Encoder().encode(frames(vowel(0.1))[0])
    chat, numbers = table.addons[0].voice, iter(range(10**6))

    def hanna_talks():
        reactor.call(host.voice.talk, next(numbers), packet)

    def edge():
        plate = driver.app.ui.px(table.board.chair(0).plate)
        return tuple(driver.picture().get_at((plate.centerx, plate.top - 1)))[:3]

    assert edge() != driver.app.ui.theme.good
    await_network(driver, lambda: hanna_talks() or chat.speaking == {0})
    assert edge() == driver.app.ui.theme.good
    for name in ("menu", "entry.2", "hear.0", "done"):
        driver.tap(name)
    await_network(driver, lambda: hanna_talks() or chat.mixer.speaking)
    assert (chat.mixer.muted, chat.speaking) == ({0}, set())


def test_without_a_microphone_there_is_a_message_and_the_game_goes_on(driver, keep, monkeypatch):
    guest_to_bid(driver, keep, voice=True)

    def refuse(*arguments, capture):
        raise NoDeviceError("permission denied")

    monkeypatch.setattr(voice, "SoundDevice", refuse)
    key(driver, pygame.KEYDOWN)
    await_network(driver, warns(driver, "voice.no_microphone"))
    driver.tap("call.p")
    await_network(driver, lambda: driver.scene.state.view.calls)


def test_a_microphone_that_gives_nothing_is_reported(driver, keep, monkeypatch):
    monkeypatch.setattr(voice, "DEAD_FRAMES", 3)
    guest_to_bid(driver, keep, voice=True)
    key(driver, pygame.KEYDOWN)
    await_network(driver, warns(driver, "voice.silent"))
    assert driver.scene.addons[0].voice.talking, "a headset's noise gate is silent too"


def test_people_talk_over_the_result_and_see_who_is_not_ready(driver, keep, devices):
    anna = host_with_anna(driver, keep, voice=True)
    table = driver.scene
    host = table.connection

    def play_for_both():
        if anna.read() or anna.to_act:
            anna.step()
        if table.seat.turn and table.seat.free:
            table.seat.act(quick_move(table.state.view, 1))
        table.skip()
        return table.sheet and table.sheet.covers_table

    await_network(driver, play_for_both)
    key(driver, pygame.KEYDOWN)
    assert devices.microphones == 1 and not driver.faults()
    host.send(Ready(table.state.state))
    await_network(driver, shows(driver, "Waiting for Anna to be ready for the next deal"))

"""A made signal through the real encoder, host and mixer, on a network in memory."""

import random

import pytest

from game.logic.terms import Terms
from game.net import voice
from game.net.limits import VERSION
from game.net.voice import GuestVoice, Relay, Voice, VoiceReceived
from game.net.wire import Hello
from game.table.requests import SetOptions
from game.table.room import Options
from game.voice.codec import FRAME_SECONDS, PACKET_BYTES, SILENCE, Encoder
from game.voice.mixer import MOST_QUEUED, Mixer
from tests.net.world import Raw, World
from tools.drive.speech import frames, lag, loudness, vowel

SPEECH = vowel(4)
PACKETS = list(map(Encoder().encode, frames(SPEECH)))


class Ear:
    def __init__(self, end):
        self.end, self.mixer, self.sound = end, Mixer(), b""
        end.listener = self.mixer.put


class Call:
    """Hanna hosts, and Anna and Ben are her guests."""

    def __init__(self, folder):
        self.world = world = World(folder, Terms("skruuvi", 4), voice=True)
        self.hanna = Ear(Relay(world.server, world.host))
        self.anna, self.ben = self.join("Anna"), self.join("Ben")
        self.ears = [self.hanna, self.anna, self.ben]

    def join(self, name):
        visitor = self.world.join(name)
        ear = Ear(GuestVoice(visitor.guest))
        ear.visitor = visitor
        ear.end.tick()
        self.world.settle()
        return ear

    def talk(self, ear, schedule=None, pause=15):
        """`schedule` has the frame in which each packet is sent, or None if it is lost."""
        schedule = range(len(PACKETS)) if schedule is None else schedule
        for now in range(len(schedule) + pause):
            self.world.step(seconds=FRAME_SECONDS)
            for listener in self.ears:
                listener.sound += listener.mixer.take()
            for number in (number for number, due in enumerate(schedule) if due == now):
                ear.end.talk(number, PACKETS[number])


@pytest.fixture
def call(tmp_path):
    return Call(tmp_path)


def raw_guest(world):
    raw = Raw(world)
    raw.send(Hello(VERSION, "a" * 32, "Eve"))
    return raw


def test_everybody_but_the_speaker_hears_the_same_sound_within_a_tenth_of_a_second(call):
    call.talk(call.anna)
    for ear in (call.hanna, call.ben):
        seconds, likeness = lag(SPEECH, ear.sound)
        assert seconds < 0.1 and likeness > 0.95
    assert not any(call.anna.sound)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("late", [None, 2, 10], ids=["lost", "a little late", "too late"])
def test_speech_has_no_gap_when_one_packet_in_twenty_is_lost_or_late(call, seed, late):
    schedule = list(range(len(PACKETS)))
    for number in random.Random(seed).sample(schedule[1:], len(PACKETS) // 20):
        schedule[number] = late and number + late
    call.talk(call.anna, schedule)
    seconds, likeness = lag(SPEECH, call.ben.sound)
    first = round(seconds / FRAME_SECONDS) + 1
    levels = loudness(call.ben.sound)[first : first + len(PACKETS) - 2]
    assert seconds < 0.1 and likeness > 0.9
    assert levels.min() > 0.5 * loudness(SPEECH).mean()


def test_sound_that_a_stall_has_made_late_is_dropped(call):
    schedule = [50 if 20 <= number < 50 else number for number in range(100)]
    call.talk(call.hanna, schedule)
    after_the_stall, _ = lag(b"".join(frames(SPEECH)[60:100]), call.ben.sound)
    assert 60 < after_the_stall / FRAME_SECONDS < 60 + MOST_QUEUED + 2


def test_a_muted_speaker_is_not_heard_by_the_one_who_muted_them(call):
    call.ben.mixer.muted = frozenset({call.anna.visitor.state.room.person})
    call.talk(call.anna, range(20))
    assert any(call.hanna.sound) and not any(call.ben.sound)


def test_two_speakers_are_added_up_and_stop_being_shown_when_they_stop():
    one, both = Mixer(), Mixer()
    for number, packet in enumerate(PACKETS[:6]):
        one.put(1, number, packet), both.put(1, number, packet), both.put(2, number, packet)
    alone, together = (b"".join(mixer.take() for _ in range(9)) for mixer in (one, both))
    assert loudness(together)[-1] == pytest.approx(2 * loudness(alone)[-1])
    assert both.speaking == {1, 2}
    assert [both.take() for _ in range(9)][-1] == SILENCE and not both.speaking


def test_noise_in_place_of_a_packet_harms_nothing():
    mixer, dice = Mixer(), random.Random(1)
    for number in range(300):
        mixer.put(1, number, dice.randbytes(dice.randint(1, PACKET_BYTES)))
        assert len(mixer.take()) == len(SILENCE)


def test_nothing_is_passed_on_once_the_host_has_turned_voice_off(call):
    eve = raw_guest(call.world)
    call.world.seat.send(SetOptions(Options()))
    eve.send(Voice(0, PACKETS[0]))
    call.talk(call.hanna, range(10))
    assert not any(call.ben.sound + call.hanna.sound) and not eve.ended


def test_a_guest_that_has_not_asked_for_voice_is_sent_none(call):
    old = raw_guest(call.world)
    call.talk(call.anna, range(30))
    assert {message["type"] for message in old.messages} <= {"greeting", "room", "snapshot"}


def test_a_host_that_does_not_allow_voice_is_sent_none(tmp_path):
    world = World(tmp_path, Terms("skat", 3))
    anna = world.join("Anna")
    ear = Ear(GuestVoice(anna.guest))
    ear.end.tick()
    ear.end.talk(0, PACKETS[0])
    assert b"voice" not in anna.wires[0].carried


def test_only_so_much_waits_on_a_link_that_has_stalled(call):
    down, up = call.ben.visitor.wires[1], call.anna.visitor.wires[0]
    down.dead = True
    call.talk(call.hanna, range(100))
    up.dead = True
    call.talk(call.anna, range(100))
    assert down.carried.count(b'"opus"') == up.carried.count(b'"opus"') == voice.IN_FLIGHT


def test_voice_comes_back_with_the_link(call):
    call.ben.visitor.cut()
    call.world.run(1)
    call.ben.end.tick()
    call.talk(call.anna, range(100))
    assert (loudness(call.ben.sound) > 1500).sum() >= 99


def test_nobody_can_speak_as_somebody_else(call):
    heard = []
    call.ben.end.listener = lambda person, *_: heard.append(person)
    eve = raw_guest(call.world)
    eve.send(Voice(0, PACKETS[0], person=0))
    assert heard == [eve.messages[1]["person"]] != [0]


def test_a_fourth_speaker_waits_for_a_pause(call):
    heard = []
    call.hanna.end.listener = lambda person, *_: heard.append(person)
    eve = raw_guest(call.world)
    for ear in call.ears:
        ear.end.talk(0, PACKETS[0])
    call.world.settle()
    eve.send(Voice(0, PACKETS[0]))
    call.world.run(0.3)
    eve.send(Voice(1, PACKETS[1]))
    assert heard == [1, 2, 3]


def test_the_limits_of_size_and_rate(call):
    heard = []
    call.hanna.end.listener = lambda *packet: heard.append(packet)
    eve = raw_guest(call.world)
    eve.send(*(Voice(number, PACKETS[0]) for number in range(100)))
    assert (len(heard), eve.ended) == (voice.PACKETS[0], False)
    eve.send(*[VoiceReceived(0)] * voice.MESSAGES[0])
    assert eve.reason == "flood"
    eve = raw_guest(call.world)
    eve.send(Voice(0, bytes(PACKET_BYTES + 1)))
    assert eve.reason == "misunderstood"

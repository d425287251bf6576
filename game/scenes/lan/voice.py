"""Push-to-talk for one connection: the devices, who is heard, and who is muted."""

import logging
import time
from itertools import count

from game.logic.text import say
from game.net import reactor
from game.net.voice import VoiceEnd
from game.scenes.context import Context
from game.table.connection import Connection
from game.table.room import Room
from game.ui.sound_device import NoDeviceError, SoundDevice
from game.voice.codec import FRAME_SECONDS, RATE, SAMPLES, Encoder
from game.voice.mixer import Mixer

_log = logging.getLogger(__name__)

_TAP_SECONDS = 0.3
DEAD_FRAMES = round(3 / FRAME_SECONDS)
"""A system that refuses the microphone may give perfect silence in place of an error."""


class VoiceChat:
    """Call `update` at every tick, and `close` on leaving the table."""

    def __init__(self, ctx: Context, connection: Connection) -> None:
        self.mixer = Mixer()
        self.on = False
        self.speaking: frozenset[int] = frozenset()
        """Person numbers, with the reader's own while the microphone is open."""
        self._ctx = ctx
        self._end: VoiceEnd | None = getattr(connection, "voice", None)
        self._loudspeaker: SoundDevice | None = None
        self._microphone: SoundDevice | None = None
        self._held = False
        self._held_since = 0.0
        self._numbers = count()
        self._silent_frames = 0
        self._has_sounded = False
        self._encoder = Encoder()

    @property
    def talking(self) -> bool:
        return self._microphone is not None

    @property
    def was_only_tapped(self) -> bool:
        return not self._held or time.monotonic() - self._held_since < _TAP_SECONDS

    def places_speaking(self, room: Room) -> frozenset[int]:
        places = enumerate(room.players)
        return frozenset(place for place, player in places if player.person in self.speaking)

    def update(self, room: Room | None, held: bool) -> bool:
        """`held` is whether the key or the button is down. True if there is news to draw."""
        on, before = bool(self._end and room and room.options.voice), (self.on, self.speaking)
        if on != self.on:
            self._switch(on)
        if (held and on) != self._held:
            self._hold(held and on)
        if self._silent_frames >= DEAD_FRAMES:
            self._silent_frames = 0
            self._ctx.toast(say("voice.silent"), warning=True)
        self.mixer.volume = min(1.0, self._ctx.sound.volume / 0.8)
        own = {room.person} if room and self.talking else set()
        self.speaking = (self.mixer.speaking - self.mixer.muted if on else frozenset()) | own
        return before != (self.on, self.speaking)

    def hear(self, person: int, heard: bool) -> None:
        self.mixer.muted = self.mixer.muted - {person} if heard else self.mixer.muted | {person}

    def close(self) -> None:
        self._close_microphone()
        self._switch(False)

    def _switch(self, on: bool) -> None:
        self.on = on
        if self._loudspeaker:
            self._loudspeaker.close()
            self._loudspeaker = None
        if on:
            try:
                self._loudspeaker = SoundDevice(RATE, SAMPLES, self._play, capture=False)
            except NoDeviceError as error:
                _log.info("no loudspeaker: %s", error)
                self._ctx.toast(say("voice.no_loudspeaker"), warning=True)
        if self._end:
            reactor.call(setattr, self._end, "listener", self._received if on else None)

    def _hold(self, held: bool) -> None:
        self._held, self._held_since = held, time.monotonic()
        self._close_microphone()
        if not held:
            return
        self._encoder = Encoder()
        try:
            self._microphone = SoundDevice(RATE, SAMPLES, self._record, capture=True)
        except NoDeviceError as error:
            _log.info("no microphone: %s", error)
            self._ctx.toast(say("voice.no_microphone"), warning=True)

    def _close_microphone(self) -> None:
        if self._microphone:
            self._microphone.close()
            self._microphone = None

    def _received(self, speaker: int, number: int, packet: bytes) -> None:
        if self._loudspeaker:
            self.mixer.put(speaker, number, packet)

    def _play(self, frame: memoryview) -> None:
        frame[:] = self.mixer.take()

    def _record(self, frame: memoryview) -> None:
        samples = bytes(frame)
        self._has_sounded |= any(samples)
        self._silent_frames = 0 if self._has_sounded else self._silent_frames + 1
        if self._end:
            reactor.call(self._end.talk, next(self._numbers), self._encoder.encode(samples))

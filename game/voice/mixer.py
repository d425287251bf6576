"""Turns the packets of several speakers into one steady sound."""

import threading
from array import array

from game.voice.codec import SILENCE, Decoder

DELAY = 3
"""Frames for which a speaker's first packet waits, so that later ones may be as much late."""
MOST_QUEUED = 7
"""With more frames than this waiting, the oldest are late and are dropped."""
MOST_CONCEALED = 5
"""After so many missing frames in a row, the speaker has stopped."""
_SPEAKERS = 8


class JitterBuffer:
    """One speaker's packets, from the first until they stop."""

    def __init__(self, first: int) -> None:
        self._next = first
        self._packets: dict[int, bytes] = {}
        self._decoder = Decoder()
        self._wait = DELAY
        self._missed = 0

    @property
    def ended(self) -> bool:
        return self._missed > MOST_CONCEALED

    def put(self, number: int, packet: bytes) -> None:
        if number < self._next:
            return
        self._packets[number] = packet
        if number - self._next >= MOST_QUEUED:
            self._next = number - DELAY
            self._packets = {n: kept for n, kept in self._packets.items() if n >= self._next}

    def take(self) -> bytes:
        if self._wait:
            self._wait -= 1
            return SILENCE
        packet = self._packets.pop(self._next, None)
        self._next += 1
        if packet is None:
            self._missed += 1
            return self._decoder.conceal()
        self._missed = 0
        return self._decoder.decode(packet)


class Mixer:
    """The network's thread puts, and the sound device's takes. Speakers are person numbers."""

    def __init__(self) -> None:
        self.muted: frozenset[int] = frozenset()
        self.speaking: frozenset[int] = frozenset()
        """Muted or not. Both sets are replaced as a whole, so any thread may read them."""
        self.volume = 1.0
        self._buffers: dict[int, JitterBuffer] = {}
        self._lock = threading.Lock()

    def put(self, speaker: int, number: int, packet: bytes) -> None:
        with self._lock:
            if speaker not in self._buffers and len(self._buffers) < _SPEAKERS:
                self._buffers[speaker] = JitterBuffer(number)
            if buffer := self._buffers.get(speaker):
                buffer.put(number, packet)

    def take(self) -> bytes:
        """The next frame. Call it once for every 20 ms."""
        with self._lock:
            frames = {speaker: buffer.take() for speaker, buffer in self._buffers.items()}
            self._buffers = {s: buffer for s, buffer in self._buffers.items() if not buffer.ended}
            self.speaking = frozenset(self._buffers)
        heard = [array("h", frame) for s, frame in frames.items() if s not in self.muted]
        if not heard:
            return SILENCE
        sums = (round(sum(samples) * self.volume) for samples in zip(*heard, strict=True))
        return array("h", (max(-32768, min(32767, sample)) for sample in sums)).tobytes()

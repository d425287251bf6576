"""Opus, in frames of 20 ms of 16-bit mono sound."""

import opuslib_next as opus

RATE = 16_000
FRAME_SECONDS = 0.02
SAMPLES = 320
FRAME_BYTES = 2 * SAMPLES
SILENCE = bytes(FRAME_BYTES)
PACKET_BYTES = 160
"""The most that a packet may hold. The encoder's have 80."""

_BITS_PER_SECOND = 32_000
_EXPECTED_LOSS = 25
"""In percent. The encoder then leans less on the frames before."""


class Encoder:
    def __init__(self) -> None:
        # In this mode a missing frame is concealed at nearly its level. In VOIP mode it dips.
        self._opus = opus.Encoder(RATE, 1, opus.APPLICATION_RESTRICTED_LOWDELAY)
        self._opus.bitrate, self._opus.vbr = _BITS_PER_SECOND, 0
        self._opus.packet_loss_perc = _EXPECTED_LOSS
        self._opus.complexity = 5

    def encode(self, frame: bytes) -> bytes:
        return bytes(self._opus.encode(frame, SAMPLES))


class Decoder:
    """Each call gives exactly one frame, whatever the packet holds."""

    def __init__(self) -> None:
        self._opus = opus.Decoder(RATE, 1)

    def decode(self, packet: bytes) -> bytes:
        try:
            return bytes(self._opus.decode(packet, SAMPLES)).ljust(FRAME_BYTES, b"\0")
        except opus.OpusError:
            return SILENCE

    def conceal(self) -> bytes:
        """In place of a missing frame, a continuation of what came last."""
        return self.decode(b"")

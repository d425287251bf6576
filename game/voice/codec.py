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
"""In percent. Each packet then carries a coarse copy of the one before it."""


class Encoder:
    def __init__(self) -> None:
        self._opus = opus.Encoder(RATE, 1, opus.APPLICATION_VOIP)
        self._opus.bitrate, self._opus.vbr = _BITS_PER_SECOND, 0
        self._opus.inband_fec, self._opus.packet_loss_perc = 1, _EXPECTED_LOSS
        self._opus.complexity = 5

    def encode(self, frame: bytes) -> bytes:
        return bytes(self._opus.encode(frame, SAMPLES))


class Decoder:
    """Each call gives exactly one frame, whatever the packet holds."""

    def __init__(self) -> None:
        self._opus = opus.Decoder(RATE, 1)

    def decode(self, packet: bytes) -> bytes:
        return self._frame(packet, from_copy=False)

    def conceal(self, following: bytes | None = None) -> bytes:
        """A missing frame: from its copy in the `following` packet, or else from what came last."""
        return self._frame(following or b"", from_copy=following is not None)

    def _frame(self, packet: bytes, from_copy: bool) -> bytes:
        try:
            return bytes(self._opus.decode(packet, SAMPLES, from_copy)).ljust(FRAME_BYTES, b"\0")
        except opus.OpusError:
            return SILENCE

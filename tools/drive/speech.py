"""A made signal that an encoder takes for speech, and ways to judge what comes out."""

import numpy as np
from numpy.typing import NDArray

from game.voice.codec import FRAME_BYTES, RATE, SAMPLES

Samples = NDArray[np.float64]


def vowel(seconds: float, pitch: float = 140) -> bytes:
    """A held vowel whose pitch wanders, so that no stretch of it is like another."""
    time = np.arange(round(seconds * RATE)) / RATE
    wander = 1 + 0.12 * np.sin(2 * np.pi * 0.7 * time) + 0.06 * np.sin(2 * np.pi * 1.9 * time)
    phase = 2 * np.pi * np.cumsum(pitch * wander) / RATE
    wave = np.sum([np.sin(harmonic * phase) / harmonic for harmonic in range(1, 16)], axis=0)
    return bytes((4000 * wave).astype(np.int16).tobytes())


def frames(sound: bytes) -> list[bytes]:
    return [sound[start : start + FRAME_BYTES] for start in range(0, len(sound), FRAME_BYTES)]


def samples(sound: bytes) -> Samples:
    return np.frombuffer(sound, np.int16).astype(np.float64)


def loudness(sound: bytes) -> Samples:
    """The root mean square of each frame."""
    return np.asarray(np.sqrt((samples(sound).reshape(-1, SAMPLES) ** 2).mean(axis=1)))


def lag(said: bytes, heard: bytes) -> tuple[float, float]:
    """By how many seconds `heard` follows `said`, and how alike they then are, from 0 to 1."""
    one, other = samples(said), samples(heard)
    size = len(one) + len(other)
    products = np.fft.irfft(np.fft.rfft(other, size) * np.fft.rfft(one, size).conj(), size)
    best = int(products[: len(other)].argmax())
    return best / RATE, float(products[best] / np.linalg.norm(one) / np.linalg.norm(other))

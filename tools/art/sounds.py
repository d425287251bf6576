"""The sound effects, synthesised: filtered noise for cards, struck and blown notes for the rest."""

import io
import wave
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 22050
Signal: TypeAlias = NDArray[np.float64]

_SEMITONES = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
# Partials as (multiple of the pitch, loudness, how much faster it dies).
WOOD = ((1, 1, 1), (3.9, 0.25, 3), (9.2, 0.06, 6))
BELL = ((1, 1, 1), (2, 0.35, 1.5), (3.01, 0.14, 2.2), (4.17, 0.08, 3.5))


def pitch(note: str) -> float:
    """The frequency of a note such as `A4` or `Eb5`."""
    semitones = _SEMITONES[note[0]] - ("b" in note) + 12 * (int(note[-1]) - 4)
    return float(440 * 2 ** (semitones / 12))


def clock(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def struck(note: str, ring: float, partials: tuple[tuple[float, float, float], ...]) -> Signal:
    t = clock(ring * 5)
    audible = [each for each in partials if each[0] * pitch(note) < RATE / 2]
    tone = np.sum(
        [
            level * np.sin(2 * np.pi * pitch(note) * multiple * t) * np.exp(-t * haste / ring)
            for multiple, level, haste in audible
        ],
        axis=0,
    )
    return np.asarray(tone * np.minimum(1, t / 0.002))


def horn(note: str, seconds: float) -> Signal:
    """Brass: the louder it swells, the more overtones it has."""
    t = clock(seconds + 0.12)
    swell = np.minimum(1, t / 0.03) * np.clip((seconds + 0.12 - t) / 0.14, 0, 1) * np.exp(-t * 0.7)
    phase = 2 * np.pi * pitch(note) * t + np.minimum(1, t * 2) * 0.35 * np.sin(2 * np.pi * 5.5 * t)
    overtones = [n for n in range(1, 9) if n * pitch(note) < RATE / 2]
    return np.asarray(
        np.sum([np.sin(n * phase) * swell ** (1 + n / 3) / n**1.25 for n in overtones], axis=0)
    )


def rustle(seconds: float, centre: float, rise: float, seed: int, octaves: float = 0.8) -> Signal:
    """Noise round a frequency, which swells for `rise` seconds and then dies away."""
    t = clock(seconds)
    spectrum = np.fft.rfft(np.random.default_rng(seed).standard_normal(len(t)))
    distance = np.log2(np.maximum(1, np.fft.rfftfreq(len(t), 1 / RATE)) / centre) / octaves
    noise = np.fft.irfft(spectrum * np.exp(-(distance**2) / 2), len(t))
    envelope = np.minimum(1, t / rise) ** 2 * np.exp(
        -5 * np.maximum(0, t - rise) / (seconds - rise)
    )
    return np.asarray(noise * envelope / np.abs(noise).max())


def thud(frequency: float, ring: float) -> Signal:
    """A knock on the table, whose pitch drops."""
    t = clock(ring * 5)
    phase = 2 * np.pi * frequency * (t + 0.012 * (1 - np.exp(-t / 0.012)))
    return np.asarray(np.sin(phase) * np.exp(-t / ring))


def together(*parts: tuple[float, Signal]) -> Signal:
    """Mix signals, each from its own moment."""
    starts = [round(moment * RATE) for moment, _ in parts]
    whole = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        whole[start : start + len(part)] += part
    return whole


def tune(
    notes: str, step: float, ring: float, partials: tuple[tuple[float, float, float], ...] = BELL
) -> Signal:
    return together(
        *((n * step, struck(note, ring, partials)) for n, note in enumerate(notes.split()))
    )


def brass(*chords: tuple[str, float]) -> Signal:
    """Chords one after another, each with its length."""
    parts, moment = [], 0.0
    for notes, seconds in chords:
        parts += [(moment, horn(note, seconds * 0.85)) for note in notes.split()]
        moment += seconds
    return together(*parts)


def in_a_room(dry: Signal) -> Signal:
    tail = np.convolve(dry, rustle(0.35, 1200, 0.02, seed=9, octaves=1.5))
    return together((0, dry), (0.015, tail * 0.16 * np.abs(dry).max() / np.abs(tail).max()))


def _shuffle() -> Signal:
    riffle = [
        (0.46 * (n / 30) ** 0.8, rustle(0.03, 2300 + 35 * n, 0.001, n) * (0.5 + n % 3 / 5))
        for n in range(30)
    ]
    squaring = [(0.5, rustle(0.22, 2600, 0.08, 40) * 0.5), (0.74, thud(190, 0.014) * 0.6)]
    return together(*riffle, *squaring)


def _played(take: int) -> Signal:
    snap = rustle(0.07, 1700 + 250 * take, 0.002, take, 1.1)
    return together(
        (0, rustle(0.05, 3200, 0.035, take + 5) * 0.2),
        (0.03, snap),
        (0.03, thud(150 + 14 * take, 0.016) * 0.5),
    )


def _knock() -> Signal:
    return together((0, thud(210, 0.02)), (0, rustle(0.03, 900, 0.001, 3) * 0.5))


def _effects() -> dict[str, tuple[float, Signal]]:
    """Each sound with its peak level. What is heard all the time is quiet."""
    sparkle = tune("C6 E6 G6 C7 G6 C7 E7", 0.06, 0.14)
    call = brass(
        ("G4", 0.12),
        ("C5", 0.12),
        ("E5", 0.12),
        ("G5 E5 C5", 0.24),
        ("E5 C5", 0.12),
        ("G5 E5 C5 C4", 0.7),
    )
    finale = brass(
        *[("C5 G4 E4", 0.13)] * 3,
        ("C5 G4 E4 C3", 0.39),
        ("Eb5 C5 Ab4 Ab3", 0.39),
        ("F5 D5 Bb4 Bb3", 0.39),
        ("G5 E5 C5 G4 C4 C3", 1.1),
    )
    return {
        **{f"deal-{n}": (0.3, rustle(0.09, 2800 + 400 * n, 0.02, n)) for n in (1, 2, 3)},
        **{f"play-{n}": (0.62, _played(n)) for n in (1, 2, 3)},
        "shuffle": (0.45, _shuffle()),
        "flip": (
            0.36,
            together((0, rustle(0.08, 3600, 0.05, 1) * 0.5), (0.06, rustle(0.04, 2000, 0.001, 2))),
        ),
        "select": (0.24, rustle(0.05, 3800, 0.012, 4)),
        "sweep": (0.28, rustle(0.34, 1500, 0.13, 6, 1.0)),
        "tap": (0.3, struck("G5", 0.018, WOOD)),
        "back": (0.3, struck("D5", 0.02, WOOD)),
        "key": (0.22, together((0, struck("C6", 0.008, WOOD)), (0, rustle(0.02, 3000, 0.001, 7)))),
        "count": (0.18, struck("E6", 0.012, BELL)),
        "illegal": (0.42, tune("Eb4 C4", 0.1, 0.04, WOOD)),
        "pass": (0.45, together((0, _knock()), (0.12, _knock() * 0.75))),
        "bid": (0.4, tune("E5 A5", 0.06, 0.05, WOOD)),
        "trick": (0.3, tune("G5 C6", 0.07, 0.08)),
        "turn": (0.26, in_a_room(struck("G5", 0.13, BELL))),
        "chat": (0.3, tune("A5 E6", 0.05, 0.03, WOOD)),
        "hint": (0.3, in_a_room(tune("E6 G6 B6", 0.05, 0.09))),
        "join": (0.38, tune("C5 E5 G5", 0.08, 0.07, WOOD)),
        "leave": (0.34, tune("G5 E5 C5", 0.08, 0.07, WOOD)),
        "start": (0.45, in_a_room(tune("C5 G5 C6 E6", 0.07, 0.13))),
        "declare": (0.45, in_a_room(brass(("G4 D4", 0.12), ("C5 G4 E4", 0.32)))),
        "double": (
            0.65,
            in_a_room(
                together((0, thud(90, 0.07) * 3), (0, brass(("D4 A4", 0.13), ("F4 Ab4 D5", 0.36))))
            ),
        ),
        "win": (
            0.55,
            in_a_room(
                together((0, tune("C5 E5 G5", 0.09, 0.12)), (0.27, tune("E5 G5 C6", 0, 0.22)))
            ),
        ),
        "lose": (
            0.4,
            in_a_room(
                together(
                    (0, tune("G4 F4 Eb4", 0.17, 0.11, WOOD)), (0.51, tune("C4 C3", 0, 0.2, WOOD))
                )
            ),
        ),
        "big_win": (0.7, in_a_room(together((0, call), (0.72, sparkle * 0.6)))),
        "fanfare": (
            0.75,
            in_a_room(together((0, finale), (1.56, thud(65, 0.16) * 2), (1.6, sparkle))),
        ),
    }


def _wav(signal: Signal, peak: float) -> bytes:
    fade = np.minimum(1, np.arange(len(signal))[::-1] / (0.008 * RATE))
    samples = signal * fade * (peak * 32767 / np.abs(signal).max())
    file = io.BytesIO()
    with wave.open(file, "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(samples.astype("<i2").tobytes())
    return file.getvalue()


def recordings() -> dict[str, bytes]:
    return {name: _wav(signal, peak) for name, (peak, signal) in _effects().items()}

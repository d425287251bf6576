"""A microphone or a loudspeaker that is fed frame by frame, on SDL's own thread."""

import ctypes
import sys
from collections.abc import Callable

from pygame._sdl2 import audio, sdl2

_WAITS_FOR_DEVICES = sys.platform == "win32"


class NoDeviceError(Exception):
    """There is none, or the system does not allow its use."""


class SoundDevice:
    """The system's default device, in 16-bit mono. `on_frame` reads or fills each frame."""

    def __init__(
        self, rate: int, samples: int, on_frame: Callable[[memoryview], None], *, capture: bool
    ) -> None:
        require_device(capture=capture)
        _start_audio()
        try:
            self._device = audio.AudioDevice(
                None, capture, rate, audio.AUDIO_S16, 1, samples, 0, lambda _, data: on_frame(data)
            )
        except RuntimeError as error:
            _release_audio()
            raise NoDeviceError(str(error)) from error
        self._device.pause(0)

    def close(self) -> None:
        # pygame's own `close` keeps the GIL while it waits for SDL's thread, which may be waiting
        # for the GIL to call `on_frame`. A call through ctypes lets go of it.
        _sdl().SDL_CloseAudioDevice(self._device.deviceid)
        self._device.close()
        _release_audio()


def require_device(*, capture: bool) -> None:
    """Ask before opening one: SDL's Windows driver waits eight seconds for one to be plugged in."""
    if not _WAITS_FOR_DEVICES:  # other drivers may list none, and still open their default
        return
    _start_audio()
    try:
        if not audio.get_audio_device_names(capture):
            raise NoDeviceError("nothing is plugged in")
    finally:
        _release_audio()


def _start_audio() -> None:
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
    except RuntimeError as error:
        raise NoDeviceError(str(error)) from error


def _release_audio() -> None:
    """SDL counts the starts of its audio. With one left over, the mixer would never open again."""
    _sdl().SDL_QuitSubSystem(sdl2.INIT_AUDIO)


def _sdl() -> ctypes.CDLL:
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else audio.__file__)

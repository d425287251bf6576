"""Times speech from one guest's microphone to another's loudspeaker, over loopback.

python -m tools.bench.voice

A made vowel takes the microphone's place. It goes through the encoder, a real host and the mixer,
which is read every 20 ms as a sound device would. The devices' own buffers are not included.
"""

import random
import statistics
import time
from contextlib import ExitStack, closing

from game.logic.terms import Terms
from game.net import reactor
from game.net.joining import Joined
from game.table.messages import Said
from game.table.requests import Phrase
from game.table.room import Options
from game.voice.codec import FRAME_SECONDS, Encoder
from game.voice.mixer import Mixer
from tools.drive.lan_rig import hosted, joined
from tools.drive.speech import frames, lag, loudness, vowel

SECONDS = 10


def speak(mouth: Joined, ear: Joined, said: bytes, lost: float = 0, late: float = 0) -> bytes:
    """What is heard, from the moment when the first sample was spoken."""
    mixer, encoder, dice = Mixer(), Encoder(), random.Random(1)
    ear.voice.listener = mixer.put
    time.sleep(0.3)
    spoken, heard, start = frames(said), [mixer.take()], time.monotonic()
    due: dict[int, list[tuple[int, bytes]]] = {}
    for number in range(len(spoken) + 20):
        # A frame can be sent only once all of it has been spoken.
        time.sleep(max(0.0, start + (number + 1) * FRAME_SECONDS - time.monotonic()))
        heard.append(mixer.take())
        if number < len(spoken):
            packet = number, encoder.encode(spoken[number])
            if dice.random() >= lost:
                delay = dice.randint(1, 10) if dice.random() < late else 0
                due.setdefault(number + delay, []).append(packet)
        for packet in due.pop(number, ()):
            reactor.call(mouth.voice.talk, *packet)
    return b"".join(heard)


def message_times(sender: Joined, reader: Joined, talkers: list[Joined]) -> list[float]:
    """Milliseconds for a message of the game, each sent just behind the talkers' packets."""
    packets, times = list(map(Encoder().encode, frames(vowel(1)))), []
    for number in range(SECONDS * len(packets)):
        time.sleep(FRAME_SECONDS)
        for talker in talkers:
            reactor.call(talker.voice.talk, number, packets[number % len(packets)])
        if number % len(packets) == 0:
            start = time.perf_counter()
            sender.send(Phrase("hello"))
            while not any(isinstance(message, Said) for message in reader.wait(1)):
                pass
            times.append(1000 * (time.perf_counter() - start))
    return times


def main() -> None:
    said = vowel(SECONDS)
    with ExitStack() as stack:
        host = stack.enter_context(
            closing(hosted(Terms("skruuvi", 4), options=Options(voice=True)))
        )
        guests = [stack.enter_context(closing(joined(host, name))) for name in "ABC"]
        for guest in guests:
            guest.voice.listener = Mixer().put
        for name, lost, late in (("clean", 0, 0), ("5% lost", 0.05, 0), ("5% late", 0, 0.05)):
            heard = speak(guests[0], guests[1], said, lost, late)
            seconds, _ = lag(said, heard)
            first = round(seconds / FRAME_SECONDS) + 1
            levels = loudness(heard)[first : first + len(frames(said)) - 2] / loudness(said).mean()
            print(
                f"{name:8} mouth to ear {1000 * seconds:.0f} ms; quietest of {len(levels)} frames "
                f"{levels.min():.0%}, {(levels < 0.5).sum()} under half"
            )
        for talkers in ([], guests):
            times = message_times(guests[0], guests[1], talkers)
            print(
                f"{len(talkers)} talk: a message takes {statistics.median(times):.1f} ms, "
                f"at most {max(times):.1f} ms of {len(times)}"
            )


if __name__ == "__main__":
    main()

"""What a seat shows for a few seconds: a face, or a line of chat."""

from game.present.events import Feeling
from game.present.model import Mood
from game.ui.canvas import Label

CHAT_SECONDS = 4.5


class Expressions:
    def __init__(self) -> None:
        self._now = 0.0
        self._moods: dict[int, tuple[Mood, float]] = {}
        self._chat: dict[int, tuple[Label, float]] = {}

    def feel(self, feeling: Feeling) -> None:
        self._moods[feeling.seat] = feeling.mood, self._now + feeling.seconds

    def calm_down(self) -> None:
        self._moods.clear()

    def speak(self, seat: int, words: Label) -> None:
        self._chat[seat] = words, self._now + CHAT_SECONDS
        self.feel(Feeling(seat, "talking", 1.2))

    def moods(self) -> dict[int, Mood]:
        return {seat: mood for seat, (mood, end) in self._moods.items() if end >= self._now}

    def chat(self) -> dict[int, Label]:
        return {seat: words for seat, (words, end) in self._chat.items() if end >= self._now}

    def update(self, dt: float) -> bool:
        """Whether one has ended."""
        before = self.moods(), self.chat()
        self._now += dt
        return before != (self.moods(), self.chat())

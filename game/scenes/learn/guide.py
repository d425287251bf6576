"""The voice that leads through a lesson at the table."""

from collections.abc import Callable, Sequence

from game.logic.text import Text, say
from game.scenes.addon import Addon, AddonButton, AtTable, Cue, Location
from game.scenes.learn.lesson import LEARNER, Ask, Lesson, Stop
from game.table.messages import Message, Snapshot


class Guide(Addon):
    """It finds its place from the view alone, so a move that is taken back cannot confuse it."""

    def __init__(self, lesson: Lesson, onward: AddonButton, passed: Callable[[], None]) -> None:
        self.lesson = lesson
        self.onward = onward
        self.passed = passed
        self._read: dict[int, int] = {}
        """For each stop, how many of its remarks have been read."""

    def shown(self, table: AtTable, message: Message) -> None:
        if isinstance(message, Snapshot):
            self._read = {at: count for at, count in self._read.items() if at < _place(table)}

    def cue(self, table: AtTable) -> Cue | None:
        at, text = _place(table), self.lesson.text
        stop = self.lesson.route.stops.get(at, Stop())
        if unread := stop.remarks[self._read.get(at, 0) :]:
            return Cue(text(unread[0].key), wait=True)
        if stop.task is None:
            return None
        task, action = stop.task
        if isinstance(task, Ask):
            return Cue(text(task.key), only=(action,), otherwise=text(f"{task.key}_why"))
        again = say("learn.not_quite", task=text(task.key))
        return Cue(text(task.key), highlight=(action,), only=(action,), otherwise=again)

    def heard(self, table: AtTable) -> None:
        at, stops = _place(table), self.lesson.route.stops
        self._read[at] = self._read.get(at, 0) + 1
        if not self.lesson.plays_on and at == max(stops) and self.cue(table) is None:
            self.passed()
            self.onward.run()

    def opened(self, table: AtTable, location: Location) -> None:
        self.passed()

    def buttons(self, table: AtTable, location: Location) -> Sequence[AddonButton]:
        return [self.onward] if location == "result" else []

    def notes(self, table: AtTable, location: Location) -> Sequence[Text]:
        view = table.state.view
        if location != "result" or view is None or view.result is None:
            return []
        return [self.lesson.text("won" if LEARNER in view.result.winners else "lost")]


def _place(table: AtTable) -> int:
    return len(table.state.view.events) if table.state.view else 0

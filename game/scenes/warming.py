"""How far `strong` has been compiled, for the screens where a level is chosen."""

from game.logic.text import say
from game.scenes.context import Context
from game.ui.canvas import Label


class Warming:
    def __init__(self, ctx: Context) -> None:
        self._ctx = ctx
        self._percent: int | None = None

    def update(self, game: str) -> bool:
        """True if the label has changed."""
        wanted = self._ctx.settings.setup.level == "strong"
        done = self._ctx.worker.progress(game) if wanted else None
        before, self._percent = self._percent, None if done is None else int(done * 100)
        return self._percent != before

    def label(self, usual: Label) -> Label:
        """`usual`, unless the compiler is at work."""
        return usual if self._percent is None else say("computers.warming", percent=self._percent)

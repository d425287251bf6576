"""What the player is being told beyond the rules' own line: a refusal, a hint or a guide's cue."""

import logging
from concurrent.futures import Future

from game.ai import coach
from game.logic.actions import Action, Give
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.addon import Cue
from game.scenes.context import Context

REFUSAL_SECONDS = 3.0
_log = logging.getLogger(__name__)


class Advice:
    def __init__(self, ctx: Context) -> None:
        self.ctx = ctx
        self.cue: Cue | None = None
        self.guided = False
        """A guide has spoken at this table."""
        self.hint: coach.Hint | None = None
        self.remark: Text | None = None
        """It stays until the player taps it away or acts."""
        self.refusal: Text | None = None
        self._refused_for = 0.0
        self._asked: Future[coach.Hint] | None = None

    @property
    def note(self) -> Text | None:
        return self.remark or (self.cue.text if self.cue else None)

    @property
    def advised(self) -> tuple[Action, ...]:
        return (self.hint.action,) if self.hint else self.cue.highlight if self.cue else ()

    @property
    def waiting(self) -> bool:
        """A guide wants a tap before anything else happens."""
        return self.cue is not None and self.cue.wait

    @property
    def strict(self) -> bool:
        """A guide accepts only some of the legal actions."""
        return self.cue is not None and self.cue.only is not None

    @property
    def thinking(self) -> bool:
        return self._asked is not None

    def allows(self, action: Action) -> bool:
        """Whether the guide, if there is one, lets the action pass. If not, it says why."""
        cue = self.cue
        if cue is None or cue.only is None or _plain(action) in map(_plain, cue.only):
            return True
        self.remark = cue.otherwise or cue.text
        self.ctx.sound.play("illegal")
        return False

    def hear(self, cue: Cue | None) -> None:
        self.cue, self.guided = cue, self.guided or cue is not None

    def explain(self, remark: Text) -> None:
        self.remark = remark

    def dismiss(self) -> bool:
        """Whether there was a remark to take away."""
        remark, self.remark = self.remark, None
        return remark is not None

    def refuse(self, reason: Text) -> None:
        self.refusal, self._refused_for = reason, 0.0
        self.ctx.sound.play("illegal")

    def ask(self, view: View, seed: int) -> None:
        if self.cue and self.cue.only:
            self.hint = coach.Hint(self.cue.only[0], self.cue.otherwise or self.cue.text)
        if self.hint:
            self.remark = self.hint.reason
        elif self._asked is None:
            self._asked = self.ctx.worker.run(coach.hint, view, seed)
            self.remark = say("table.hint.thinking")

    def clear(self) -> None:
        if self._asked:
            self._asked.cancel()
        self.hint = self.remark = self.refusal = self._asked = None

    def update(self, dt: float) -> bool:
        self._refused_for += dt
        if self.refusal and self._refused_for > REFUSAL_SECONDS:
            self.refusal = None
            return True
        if self._asked is None or not self._asked.done():
            return False
        asked, self._asked = self._asked, None
        if asked.cancelled() or asked.exception():
            _log.error("no hint: %r", asked)
            self.remark = say("table.hint.failed")
        else:
            self.hint = asked.result()
            self.remark = self.hint.reason
            self.ctx.sound.play("hint")
        return True


def _plain(action: Action) -> object:
    """A guide does not mind in which order a packet was picked."""
    return frozenset(action.cards) if isinstance(action, Give) else action

"""Short messages that show for a moment, above every scene."""

from dataclasses import dataclass

from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.motion import Motion, Tween
from game.ui.theme import BLACK, faded
from game.ui.widgets import Ui

WAITING = 4


@dataclass(slots=True)
class Toast:
    label: Label
    warning: bool
    seconds: float


class Toasts:
    """They show one at a time, and a warning for longer."""

    def __init__(self, motion: Motion) -> None:
        self.queue: list[Toast] = []
        self._shown = Tween(motion)

    def add(self, label: Label, warning: bool) -> None:
        if any(toast.label == label for toast in self.queue):
            return
        if self.queue and not self.queue[0].warning:
            self.queue[0].seconds = min(self.queue[0].seconds, 1.0)
        self.queue.append(Toast(label, warning, 7.0 if warning else 3.2))
        del self.queue[1:-WAITING]

    def update(self, dt: float) -> bool:
        if not self.queue:
            return False
        toast, target = self.queue[0], self._shown.target
        toast.seconds -= dt
        self._shown.to(float(toast.seconds > 0), 0.2)
        if toast.seconds <= 0 and not self._shown.moving:
            self.queue.pop(0)
            return True
        return target != self._shown.target

    def draw(self, ui: Ui) -> None:
        if not self.queue or not self._shown.value:
            return
        toast, theme = self.queue[0], ui.theme
        width = min(ui.text_width(toast.label, 17, True) + 2, ui.area.w - 100, 560)
        height = min(ui.text_height(toast.label, width, 17, True), 130) + 24
        top = (height + 14) * self._shown.value - height - 4
        box = Box(ui.area.cx - width / 2 - 33, top, width + 66, height)
        ui.plate(box.moved(0, 4), faded(BLACK, 0.35), radius=14)
        ui.plate(box, theme.paper, theme.danger if toast.warning else theme.gold, 14, 2.5)
        sign, rest = box.inset(16, 12).cut_left(24, 10)
        ink = theme.danger if toast.warning else theme.ink
        ui.icon("warning" if toast.warning else "info", sign, ink)
        written, ui.written = ui.written, []
        ui.text(toast.label, rest, 17, theme.ink, bold=True, wrap=True, elide=True)
        ui.written = written  # a toast passes over the scene and is no part of its layout

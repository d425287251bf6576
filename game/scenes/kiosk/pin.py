"""Asking for the operator's PIN, and choosing one."""

import logging
import math
from collections.abc import Callable
from functools import partial

from game.logic.text import Text, say
from game.scenes.context import Context
from game.store.kiosk import PIN_LENGTH, SHORTEST_PIN
from game.ui.controls import Do
from game.ui.keyboard import Check, TextDialog

FREE_TRIES = 3
LONGEST_WAIT = 600

_log = logging.getLogger(__name__)


class PinPrompt:
    """After a few wrong PINs, each further try has a longer wait."""

    def __init__(self, ctx: Context, on_right: Do) -> None:
        self._ctx = ctx
        self._on_right = on_right
        self._wrong = 0
        self._wait = 0.0
        self._keypad: TextDialog | None = None

    def update(self, dt: float) -> None:
        self._wait = max(0.0, self._wait - dt)

    def ask(self, pin: str) -> None:
        if self._wait:
            self._ctx.toast(say("kiosk.wait", count=math.ceil(self._wait)), warning=True)
        elif self._keypad not in self._ctx.app.scenes:
            self._keypad = _keypad(say("kiosk.pin"), partial(self._check, pin))
            self._ctx.push(self._keypad)

    def _check(self, pin: str, given: str) -> None:
        if given == pin:
            self._wrong = 0
            self._on_right()
        elif given:
            self._wrong += 1
            if self._wrong >= FREE_TRIES:
                self._wait = min(LONGEST_WAIT, 30 * (self._wrong - FREE_TRIES + 1))
            _log.warning("a wrong PIN was entered (%d in a row)", self._wrong)
            self._ctx.sound.play("illegal")
            self._ctx.toast(say("kiosk.wrong_pin"), warning=True)


def choose_pin(ctx: Context, on_chosen: Callable[[str], object]) -> None:
    """It is asked for twice, since a slip would lock the operator out."""

    def long_enough(pin: str) -> Text | None:
        rule = say("kiosk.pin_rule", least=SHORTEST_PIN, most=PIN_LENGTH)
        return rule if len(pin) < SHORTEST_PIN else None

    def compare(first: str, second: str) -> None:
        if first == second:
            on_chosen(first)
        else:
            ctx.toast(say("kiosk.pins_differ"), warning=True)
            choose_pin(ctx, on_chosen)

    def repeat(first: str) -> None:
        ctx.push(_keypad(say("kiosk.repeat_pin"), partial(compare, first)))

    ctx.push(_keypad(say("kiosk.new_pin"), repeat, long_enough))


def _keypad(
    title: Text, on_done: Callable[[str], object], check: Check | None = None
) -> TextDialog:
    return TextDialog(title, "", on_done, PIN_LENGTH, "digits", secret=True, check=check)

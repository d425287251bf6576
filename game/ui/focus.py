"""The keyboard's way round a frame's controls."""

from math import inf

import pygame

from game.ui.controls import Control, Memory
from game.ui.frame import Frame

WAYS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
_PAGES = {pygame.K_PAGEUP: -0.9, pygame.K_PAGEDOWN: 0.9, pygame.K_HOME: -1e6, pygame.K_END: 1e6}
_LINE = 56
MOVING_KEYS = frozenset({pygame.K_TAB, *WAYS, *_PAGES})


def settle(frame: Frame, memory: Memory) -> bool:
    """Give the focus to a default that has just appeared, or if its holder is gone."""
    reachable = [control for control in frame.controls if control.focusable]
    default = next((control for control in reachable if control.default), None)
    before, had_default = memory.focus, memory.had_default
    memory.had_default = default is not None
    if all(control.name != before for control in reachable) or (default and not had_default):
        shown = (c for c in reachable if c.clip is None or c.clip.holds(c.box))
        chosen = default or next((c for c in shown if c.scroller), None)
        chosen = chosen or next(iter(reachable), None)
        memory.focus = chosen.name if chosen else None
    return memory.focus != before


def move(frame: Frame, memory: Memory, key: int, backwards: bool) -> None:
    """Answer one of `MOVING_KEYS`."""
    reachable = [control for control in frame.controls if control.focusable]
    current = next((control for control in reachable if control.name == memory.focus), None)
    lists = [scroller for scroller in frame.scrollers if scroller.limit]
    scroller = (current and current.scroller) or (lists[-1] if lists else None)
    if key in _PAGES:
        if scroller:
            scroller.move(_PAGES[key] * scroller.box.h)
        return
    if key == pygame.K_TAB:
        if current:
            index = reachable.index(current) + (-1 if backwards else 1)
            _focus(memory, reachable[index % len(reachable)])
        return
    dx, dy = WAYS[key]
    if current and current.on_step and dx:
        current.on_step(dx)
        return
    target = _neighbour(current, reachable, dx, dy) if current else None
    if scroller and dy and not (target and target.scroller is scroller):
        # Text with no control in it has to be read too.
        before = scroller.offset
        plain = all(control.scroller is not scroller for control in reachable)
        if plain or (current and current.scroller is scroller):
            scroller.move(dy * _LINE)
        if scroller.offset != before:
            return
    if target:
        _focus(memory, target)


def _focus(memory: Memory, control: Control) -> None:
    memory.focus = control.name
    if control.scroller:
        control.scroller.reveal(control.box)


def _neighbour(origin: Control, controls: list[Control], dx: int, dy: int) -> Control | None:
    if not (origin.row and dx):
        return _nearest(origin, controls, dx, dy)
    row = [control for control in controls if control.row == origin.row]
    index = row.index(origin) + dx
    if 0 <= index < len(row):
        return row[index]
    return _nearest(origin, [origin, *(c for c in controls if c.row != origin.row)], dx, dy)


def _nearest(origin: Control, controls: list[Control], dx: int, dy: int) -> Control | None:
    def cost(control: Control) -> float:
        a, b = origin.box, control.box
        x, y = b.cx - a.cx, b.cy - a.cy
        along, aside = (x * dx, abs(y)) if dx else (y * dy, abs(x))
        apart = aside - ((a.h + b.h) if dx else (a.w + b.w)) / 2
        # A neighbour in the same row is never "above", though a fan of cards is curved.
        least = 1 if dx else min(a.h, b.h) / 2
        elsewhere = control.scroller is not origin.scroller
        if along < least or (elsewhere and not control.visible):
            return inf
        off_line = 1000 + 3 * apart if apart >= 0 and dx else 3 * max(0, apart)
        return along + aside / 10 + off_line + (2000 if elsewhere and origin.scroller else 0)

    best = min(controls, key=cost)
    return best if cost(best) < inf else None

"""Finds the faults of a frame's layout."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from game.ui.box import Box
from game.ui.controls import TOUCH_SIZE
from game.ui.frame import Frame
from game.words import topics

_SLACK = 1.0
_KEY = re.compile(r"\b([a-z_]+)\.(?!(?:toml|json|csv|pdf|sgf)\b)[\w-]+(\.[\w-]+)*")


def faults(frame: Frame) -> list[str]:
    return [*_control_faults(frame), *_text_faults(frame)]


def _control_faults(frame: Frame) -> Iterator[str]:
    names = Counter(control.name for control in frame.controls)
    yield from (f"two controls are named {name}" for name, count in names.items() if count > 1)
    fixed = [control for control in frame.controls if not control.loose]
    for control in fixed:
        box = control.box
        if min(box.w, box.h) < TOUCH_SIZE - 0.5:
            yield f"control {control.name} is too small: {box.w:.0f}×{box.h:.0f}"
        if _out_of_sight(box, control.clip, frame.area):
            yield f"control {control.name} is off screen"
    for one, other in combinations(fixed, 2):
        if _collide(one.visible, other.visible):
            yield f"controls {one.name} and {other.name} overlap"


def _text_faults(frame: Frame) -> Iterator[str]:
    shown = []
    for text in frame.written:
        if text.clipped:
            yield f"text is clipped: {text.text!r}"
        if _out_of_sight(text.box, text.clip, frame.area):
            yield f"text is off screen: {text.text!r}"
        if (key := _KEY.search(text.text)) and key[1] in topics():
            yield f"text has no translation: {text.text!r}"
        if visible := text.box.overlap(text.clip) if text.clip else text.box:
            shown.append((text.text, visible))
    for (one, here), (other, there) in combinations(shown, 2):
        if one != other and _collide(here, there):
            yield f"texts {one!r} and {other!r} overlap"
    for control in frame.controls:
        edge = None if control.loose else control.visible
        for words, box in shown:
            if edge and _collide(box, edge) and not edge.holds(box, 2.5):
                yield f"text {words!r} crosses the edge of control {control.name}"


def _out_of_sight(box: Box, clip: Box | None, area: Box) -> bool:
    """What a list has scrolled away is not out of sight, but what is too wide for it is."""
    if clip is None:
        return not area.holds(box, _SLACK)
    return not (area.holds(clip, 6) and clip.holds(box._replace(y=clip.y, h=0), _SLACK))


def _collide(one: Box | None, other: Box | None) -> bool:
    shared = one.overlap(other) if one and other else None
    return shared is not None and min(shared.w, shared.h) > _SLACK

"""Where everything lies on the table, in design units, for three or four seats."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.ui.box import Box, Point

TALL = 1.4
"""A card's height for a width of one."""
BAR = 48
TOOLS = 6
TOOL_GAP = 2
LINE = 40
BUBBLE = 42
LIFT = 15
NARROWEST = 37
"""How much of a held card must show for a finger to pick it."""


class Pose(NamedTuple):
    """A card's centre, width and turn, clockwise in degrees."""

    x: float
    y: float
    width: float
    angle: float = 0.0

    @property
    def box(self) -> Box:
        return Box.around((self.x, self.y), self.width, self.width * TALL)

    @property
    def corner(self) -> Point:
        """On the top edge, above the index."""
        x, y, width, angle = self.lifted(self.width * TALL / 2 + 6)
        return x - width * 0.19, y - width * 0.19 * math.radians(angle)

    def lifted(self, height: float) -> "Pose":
        turn = math.radians(self.angle)
        return self._replace(x=self.x + height * math.sin(turn), y=self.y - height * math.cos(turn))

    def covers(self, point: Point) -> bool:
        turn = math.radians(self.angle)
        dx, dy = point[0] - self.x, point[1] - self.y
        across = dx * math.cos(turn) + dy * math.sin(turn)
        down = dy * math.cos(turn) - dx * math.sin(turn)
        return abs(across) <= self.width / 2 and abs(down) <= self.width * TALL / 2


@dataclass(frozen=True)
class Chair:
    plate: Box
    hand: Box
    """A closed hand keeps to its top. An open one may fill it."""
    played: Pose
    pile: Pose
    bubble: Point
    """The tip of the speech bubble."""
    bubble_above: bool = False


@dataclass(frozen=True)
class Layout:
    area: Box
    portrait: bool
    zoom: float
    """How much larger the cards are than on the smallest screen."""
    header: Box
    tools: Box
    chairs: tuple[Chair, ...]
    """Clockwise from the bottom."""
    middle: Box
    """For the trick, or the choice that is being made."""
    sheet: Box
    """For a choice that needs more room than `middle`."""
    aside: Box
    line: Box
    spare: Box
    """For one more button beside the line."""
    note: Box
    """For the words of a coach."""
    trick_zoom: float

    @property
    def parked(self) -> Pose:
        """Where the skat waits during play."""
        if not self.portrait:
            return Pose(self.spare.right - 44, self.spare.cy, 30)
        width = 32 * self.zoom
        if len(self.chairs) == 3:
            return Pose(self.area.cx, self.aside.y - width * 0.8, width)
        return Pose(self.aside.right - width, self.aside.y + width * 0.7, width)


@lru_cache(maxsize=8)
def lay_out(area: Box, seats: int, controls: bool = True, watched: bool = False) -> Layout:
    """Without `controls` no room is kept for the tool bar or a line of advice.

    A `watched` table has no hand to play from, so its trick can be read across a room.
    """
    return (_portrait if area.h > area.w else _landscape)(area, seats, controls, watched)


def _landscape(area: Box, seats: int, controls: bool, watched: bool) -> Layout:
    zoom = min(area.w / 800, area.h / 480, 1.25)
    inner = _inside_rim(area, zoom)
    wide = min(max(area.w * 0.215, 136), 204)
    bar, rest = inner.cut_top(BAR, 8)
    card, trick_zoom = (44, 1.6 * zoom) if watched else (96 if controls else 74, zoom)
    hand, rest = rest.cut_bottom(card * zoom * TALL, 12 if controls else 4)
    left, rest = rest.cut_left(wide, 8)
    right, rest = rest.cut_right(wide, 8)
    line, middle = rest.cut_bottom(LINE, 6) if controls else rest.cut_bottom(0, 6)
    tools = bar.cut_right(controls * _tool_bar(zoom))[0]
    sheet = Box(inner.x, middle.y, inner.w, left.bottom - BAR - 4 - middle.y)
    top = Box.around(bar.center, wide, BAR)
    header = Box(bar.x, bar.y, min((top.x if seats == 4 else tools.x) - bar.x - 8, 480), BAR)
    under_top = Box(middle.x + 56, top.bottom + 2, middle.w - 112, 36 * zoom)
    if seats == 4:
        middle = middle.cut_top(under_top.bottom - middle.y)[1]
    played = trick(middle, seats, trick_zoom)
    pile, own = 28 * zoom, left.cut_bottom(BAR)[0]
    chairs = [
        Chair(
            own, hand, played[0], Pose(own.x + 30, own.y - 24, pile, 90), (own.cx + 24, own.y), True
        ),
        _side(left, played[1], Pose(left.right + 8 + pile * 0.7, left.y + BAR / 2, pile, 90), zoom),
        _side(right, played[-1], Pose(right.x - 8 - pile * 0.7, right.y + BAR / 2, pile, 90), zoom),
    ]
    if seats == 4:
        heap = Pose(top.right + 12 + pile * 0.7, under_top.cy + 2, pile, 90)
        chairs.insert(2, Chair(top, under_top, played[2], heap, (top.cx, top.bottom)))
    aside, spare = right.cut_top(BAR + 68 * zoom)[1], right.cut_bottom(BAR)[0]
    note = left.cut_top(BAR + BUBBLE)[1].cut_bottom(BAR, 4)[1]
    boxes = middle, sheet, aside, line, spare, note
    return Layout(area, False, zoom, header, tools, tuple(chairs), *boxes, trick_zoom)


def _inside_rim(area: Box, zoom: float) -> Box:
    """The smallest screen has no room to spare the rim."""
    more = max(zoom - 1, 0)
    return area.inset(8 + 52 * more, 6 + 36 * more)


def _tool_bar(zoom: float) -> float:
    return TOOLS * (BAR * max(zoom, 1) + TOOL_GAP) - TOOL_GAP


def _side(column: Box, played: Pose, pile: Pose, zoom: float) -> Chair:
    plate, rest = column.cut_top(BAR, 4)
    return Chair(
        plate,
        rest.cut_top(min(rest.h - BAR - 4, 112 * max(zoom, 1)))[0],
        played,
        pile,
        (plate.cx, plate.bottom),
    )


def _portrait(area: Box, seats: int, controls: bool, watched: bool) -> Layout:
    zoom = min(area.w / 480, area.h / (800 if controls else 740), 1.25)
    header, rest = _inside_rim(area, zoom).cut_top(BAR, 6)
    bar, rest = rest.cut_bottom(BAR, 8)
    height, trick_zoom = (100, 1.6 * zoom) if watched else (200 if controls else 160, zoom)
    hand, rest = rest.cut_bottom(height * zoom, 8)
    line, sheet = rest.cut_bottom(LINE, 6) if controls else rest.cut_bottom(0, 6)
    far, rest = sheet.cut_top(BAR + 4 + (88 if controls else 128) * zoom, 2)
    aside, middle = rest.cut_top(controls * (84 if seats == 4 else 52) * zoom, 4)
    tools, own = bar.cut_right(_tool_bar(zoom), 6)
    played, pile = trick(middle, seats, trick_zoom), 26 * zoom
    heap = Pose(middle.x + pile, middle.bottom - pile, pile, 90)
    chairs = [Chair(own, hand, played[0], heap, (middle.cx, middle.bottom), True)]
    for column, pose in zip(
        far.columns(seats - 1, 4 if seats == 4 else 48), played[1:], strict=True
    ):
        plate, cards = column.cut_top(BAR, 4)
        heap = Pose(cards.cx, cards.bottom - pile / 2, pile, 90)
        chairs.append(Chair(plate, cards, pose, heap, (plate.cx, plate.bottom)))
    spare = Box(line.right - 136, line.cy - BAR / 2, 136, BAR)
    under = far.cut_top(BAR + BUBBLE)[1]
    note = under._replace(h=under.h + (4 if seats == 4 else 26))
    boxes = middle, sheet, aside, line, spare, note
    return Layout(area, True, zoom, header, tools, tuple(chairs), *boxes, trick_zoom)


def trick(middle: Box, seats: int, zoom: float) -> list[Pose]:
    """Each card lies towards its player, clear of the others' indices."""
    width = min(middle.h / (2.45 if seats == 4 else 2.15), middle.w / 4.2, 96 * zoom)
    x, y = middle.center
    if seats == 4:
        reach = width * 0.5
        sides = [(0, reach, 2), (-1.08 * width, 0, -5), (0, -reach, -2), (1.08 * width, 0, 5)]
    else:
        reach = width * 0.3
        sides = [(0, reach, 2), (-1.06 * width, -reach, -7), (1.06 * width, -reach, 7)]
    return [Pose(x + dx, y + dy, width, angle) for dx, dy, angle in sides]


def held(box: Box, count: int, portrait: bool) -> list[Pose]:
    """The hand at the bottom: one fan, or two when one would be too tight to tap."""
    width = box.h / (2 if portrait else TALL)
    low = box.bottom - width * TALL / 2
    if not portrait:
        return fan(box.cx, low - 3, box.w - 24, count, width, 0.66, 0.7)
    if (count - 1) * NARROWEST * min(width / 100, 1) <= box.w - 26 - width:
        return fan(box.cx, box.cy, box.w - 26, count, width, 0.62, 0.7)
    back = fan(box.cx, box.y + width * TALL / 2, box.w - 12, (count + 1) // 2, width, 0.62, 0.5)
    return back + fan(box.cx, low, box.w - 12, count // 2, width, 0.62, 0.5)


def closed(box: Box, count: int, zoom: float) -> list[Pose]:
    """Another seat's hand, seen from the back."""
    width = min(40 * zoom, box.h / TALL)
    y = box.y + width * TALL / 2
    return fan(box.cx, y, min(box.w - 20, 148 * zoom), count, width, 0.3, 2.6 * min(box.h / 90, 1))


def opened(box: Box, count: int) -> list[Pose]:
    """Another seat's hand face up, in one row or two, with every index in view."""
    if box.h < 60:
        width = min(box.h + 8, box.w / 6)
        return fan(box.cx, box.y + width * TALL / 2, box.w, count, width, 0.6, 0)
    width = min(box.h / (TALL + 0.8), box.w / 3.3)
    upper = count if (count - 1) * 0.52 * width <= box.w - width else (count + 1) // 2
    y = box.y + width * TALL / 2
    rows = (upper, y), (count - upper, y + width * 0.8)
    return [
        pose for size, row in rows for pose in fan(box.cx, row, box.w - 2, size, width, 0.75, 0)
    ]


def fan(
    x: float, y: float, room: float, count: int, width: float, step: float, bend: float = 1.0
) -> list[Pose]:
    """Cards along an arc, at most `step` widths apart."""
    gap = min(step * width, (room - width) / max(count - 1, 1))
    turn = bend * min(1.5, 12 / max(count - 1, 1))
    offsets = [place - (count - 1) / 2 for place in range(count)]
    sag = gap * math.radians(turn) / 2
    return [Pose(x + n * gap, y + n * n * sag, width, n * turn) for n in offsets]


def slots(middle: Box, count: int, zoom: float) -> list[Pose]:
    """Where chosen cards wait to be sent, between their captions and the button."""
    room = middle.cut_bottom(BAR, 8)[1].cut_top(26)[1]
    width = min(room.h / TALL, middle.w / 5, 92 * zoom)
    return fan(room.cx, room.bottom - width * TALL / 2, middle.w, count, width, 1.3, 0)

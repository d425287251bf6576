"""Rectangles in design units, and the ways to divide them."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(center: Point, w: float, h: float) -> "Box":
        return Box(center[0] - w / 2, center[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def center(self) -> Point:
        return self.cx, self.cy

    def inset(self, dx: float, dy: float | None = None) -> "Box":
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def centered(self, w: float, h: float) -> "Box":
        """A box in the middle of this one, and no larger than it."""
        return Box.around(self.center, min(w, self.w), min(h, self.h))

    def cut_top(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        """The piece that is cut off, and the rest. So for the other three sides."""
        x, y, w, h = self
        return Box(x, y, w, size), Box(x, y + size + gap, w, h - size - gap)

    def cut_bottom(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y + h - size, w, size), Box(x, y, w, h - size - gap)

    def cut_left(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x, y, size, h), Box(x + size + gap, y, w - size - gap, h)

    def cut_right(self, size: float, gap: float = 0) -> tuple["Box", "Box"]:
        x, y, w, h = self
        return Box(x + w - size, y, size, h), Box(x, y, w - size - gap, h)

    def columns(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        """So many equal columns, or columns with these weights."""
        return [Box(x, self.y, w, self.h) for x, w in _spans(self.x, self.w, shares, gap)]

    def rows(self, shares: int | Sequence[float], gap: float = 0) -> list["Box"]:
        return [Box(self.x, y, self.w, h) for y, h in _spans(self.y, self.h, shares, gap)]

    def grid(self, columns: int, rows: int, gap: float = 0) -> list["Box"]:
        """The cells in reading order."""
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] <= self.right and self.y <= point[1] <= self.bottom

    def holds(self, other: "Box", slack: float = 0.6) -> bool:
        """Whether `other` lies inside, give or take rounding."""
        room = self.inset(-slack)
        return room.contains((other.x, other.y)) and room.contains((other.right, other.bottom))

    def meets(self, other: "Box") -> bool:
        """Quicker than `overlap`, for what is asked of every text in every frame."""
        x, y, w, h = other
        return self.x < x + w and x < self.x + self.w and self.y < y + h and y < self.y + self.h

    def overlap(self, other: "Box") -> "Box | None":
        x, y = max(self.x, other.x), max(self.y, other.y)
        w, h = min(self.right, other.right) - x, min(self.bottom, other.bottom) - y
        return Box(x, y, w, h) if w > 0 and h > 0 else None


def _spans(start: float, length: float, shares: int | Sequence[float], gap: float) -> list[Point]:
    weights = [1.0] * shares if isinstance(shares, int) else shares
    if not weights:
        return []
    unit = (length - gap * (len(weights) - 1)) / sum(weights)
    spans = []
    for weight in weights:
        spans.append((start, weight * unit))
        start += weight * unit + gap
    return spans

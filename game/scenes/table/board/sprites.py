"""The cards on the table. Each one is drawn to its spot by a spring, so that none ever jumps."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from game.logic.cards import HIDDEN, Card
from game.logic.events import DECK
from game.present.events import STAGGER
from game.scenes.table.board.arrangement import Spot
from game.scenes.table.board.geometry import Pose
from game.ui.box import Point

STIFFNESS = 17.0
FLIP_SECONDS = 0.22
SHAKE_SECONDS = 0.42


@dataclass(eq=False)
class Sprite:
    spot: Spot
    pose: Pose
    face: Card = HIDDEN
    face_width: float = 0.0
    """With `face`, it outlasts the spot while the card turns over."""
    up: float = 0.0
    """From 0, face down, to 1, face up."""
    lift: float = 0.0
    pinned: Point | None = None
    """Where a finger holds it."""
    delay: float = 0.0
    shaking: float = 0.0
    flying: bool = False
    """It is on its way from one place to another, above the cards that lie still."""
    speed: list[float] = field(default_factory=lambda: [0.0] * 4)

    @property
    def goal(self) -> Pose:
        pose = self.spot.pose
        if self.pinned:
            return Pose(*self.pinned, pose.width)
        return pose.lifted(self.lift) if self.lift else pose

    @property
    def still(self) -> bool:
        return self.pose == self.goal and self.up == self.spot.face_up and not self.shaking

    @property
    def sway(self) -> float:
        return 22 * self.shaking * math.sin(self.shaking * 44)

    def send(self, spot: Spot, delay: float = 0.0) -> None:
        if spot.place != self.spot.place:
            self.flying, self.delay, self.pinned, self.lift = True, delay, None, 0.0
        if spot.face_up:
            self.face, self.face_width = spot.card, spot.pose.width
        self.spot = spot

    def land(self) -> None:
        self.pose, self.up, self.speed = self.goal, float(self.spot.face_up), [0.0] * 4
        self.flying, self.delay = False, 0.0

    def update(self, dt: float) -> None:
        self.shaking = max(self.shaking - dt, 0.0)
        if self.delay > 0:
            self.delay -= dt
            return
        turn = dt / FLIP_SECONDS
        self.up = min(self.up + turn, 1.0) if self.spot.face_up else max(self.up - turn, 0.0)
        goal, stiffness = self.goal, STIFFNESS * (3 if self.pinned else 1)
        decay, values = math.exp(-stiffness * dt), []
        for axis, (now, wanted) in enumerate(zip(self.pose, goal, strict=True)):
            pull = (self.speed[axis] + stiffness * (now - wanted)) * dt
            self.speed[axis] = (self.speed[axis] - stiffness * pull) * decay
            values.append(wanted + (now - wanted + pull) * decay)
        self.pose = Pose(*values)
        gap = max(abs(now - wanted) for now, wanted in zip(values, goal, strict=True))
        self.flying = self.flying and gap > 30
        if gap < 0.25:
            self.pose, self.speed = goal, [0.0] * 4


class Pack:
    """One sprite for each card, in the order of the latest spots."""

    def __init__(self) -> None:
        self.sprites: list[Sprite] = []

    def lay(self, spots: Sequence[Spot]) -> None:
        """Give each spot the sprite that has most claim to it."""
        free = list(self.sprites)
        chosen: dict[int, Sprite] = {}
        for fits in _CLAIMS:
            for number, spot in enumerate(spots):
                if number not in chosen and (
                    sprite := next((s for s in free if fits(s.spot, spot)), None)
                ):
                    chosen[number] = sprite
                    free.remove(sprite)
        self.sprites, leaving = [], 0
        for number, spot in enumerate(spots):
            sprite = chosen.get(number) or Sprite(spot, spot.pose)
            dealt = sprite.spot.place == DECK != spot.place
            sprite.send(spot, STAGGER * leaving if dealt else 0.0)
            leaving += dealt
            self.sprites.append(sprite)

    def find(self, card: Card) -> Sprite | None:
        return next((sprite for sprite in self.sprites if sprite.spot.card == card), None)

    def land(self) -> None:
        for sprite in self.sprites:
            sprite.land()

    def update(self, dt: float) -> bool:
        """Whether anything moved."""
        moving = [sprite for sprite in self.sprites if not sprite.still]
        for sprite in moving:
            sprite.update(dt)
        return bool(moving)

    def from_below(self) -> list[Sprite]:
        return sorted(self.sprites, key=_height)


def _height(sprite: Sprite) -> float:
    if sprite.pinned:
        return 9
    if sprite.delay > 0:
        return 2
    return max(sprite.spot.layer, 3.5) if sprite.flying else sprite.spot.layer


_CLAIMS: tuple[Callable[[Spot, Spot], bool], ...] = (
    lambda old, new: new.card != HIDDEN and old.card == new.card,
    lambda old, new: old.place == new.place and old.card == new.card,
    lambda old, new: old.place == new.place,
    lambda old, new: True,
)

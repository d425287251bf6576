"""The player's own cards: tapping and dragging one to play it, and putting a packet together."""

from functools import partial
from math import dist

from game.logic.actions import Give
from game.logic.cards import Card
from game.scenes.table.board.arrangement import Draft
from game.scenes.table.board.board import Board
from game.scenes.table.board.geometry import BAR, LIFT, Layout, Pose, slots
from game.scenes.table.board.marks import badge, caption, halo
from game.scenes.table.board.sprites import SHAKE_SECONDS, Sprite
from game.scenes.table.controls.buttons import draw_call
from game.scenes.table.controls.turn import Turn
from game.ui import art
from game.ui.box import Box, Point
from game.ui.controls import Drag
from game.ui.widgets import Ui

PICKED_LIFT = 24
SLOPPY_TAP = 22
"""A drag as short as this was meant as a tap."""


class Hand:
    def __init__(self, turn: Turn, board: Board) -> None:
        self.turn = turn
        self.board = board
        self.choices = {c.card for c in turn.cards.values() if c.state in ("playable", "pickable")}
        self.dim = {card.card for card in turn.cards.values() if card.state == "dimmed"}
        self.glow: set[Card] = set()
        self._slots: list[Pose] = []
        self._advised: set[Card] = set()
        self._focused: Sprite | None = None

    def offer(self, ui: Ui, layout: Layout) -> None:
        """Name the cards as controls, and work out which lift and glow."""
        turn, board = self.turn, self.board
        # Where a chooser has the middle, picked cards stay in the hand and stand out of it.
        slotted = () if turn.model.chooser else tuple(turn.picked)
        self._slots = slots(layout.middle, len(slotted), layout.zoom)
        advised = turn.advised_cards if self.choices else set()
        self.glow = {*advised, *filter(None, [turn.raised]), *(() if slotted else turn.packet)}
        buttons = not any(card.request for card in turn.cards.values())
        board.rearrange(Draft(slotted, turn.held, buttons))
        if not self.choices:
            return
        self._focused = None
        if advised != self._advised:
            self._advised = advised
            ui.memory.focus = f"card.{min(advised)}" if advised else ui.memory.focus
        mine = [s for s in board.pack.sprites if s.spot.place == turn.view.seat]
        first = next((s for s in mine if s.spot.card in self.choices), None)
        for sprite in mine:
            card, legal = sprite.spot.card, sprite.spot.card in self.choices
            state = ui.control(
                f"card.{card}",
                sprite.spot.pose.box,
                partial(self._tap, sprite),
                on_drag=partial(self._drag, sprite),
                on_drop=partial(self._drop, sprite, layout),
                hit=partial(_touches, sprite),
                loose=True,
                focusable=legal,
                default=sprite is first,
                row="packet" if card in slotted else "hand",
            )
            if state.focused:
                self._focused = sprite
            lifted = state.focused or state.pressed or state.hovered or card in self.glow
            if card in turn.picked:
                self._lift(ui, sprite, 0 if slotted else LIFT if layout.portrait else PICKED_LIFT)
            else:
                self._lift(ui, sprite, LIFT if lifted and legal else 0)

    def draw_slots(self, ui: Ui) -> None:
        for pose in self._slots if ui.painting else ():
            ui.image(art.card_slot(round(pose.width * ui.scale), ui.look), (pose.x, pose.y))

    def draw_marks(self, ui: Ui) -> None:
        """A star on each advised card, and arrows at those picked and at the keyboard's."""
        for sprite in self.board.pack.sprites:
            x, y = sprite.pose.corner
            if sprite.spot.card in self.turn.picked:
                if not self._slots:
                    badge(ui, "down", (x + 26, y + 20), ui.theme.gold_light, 22)
            elif sprite.spot.card in self._advised:
                badge(ui, "star", (x + 10, y + 20), ui.theme.gold_light, 22)
        if self._focused:
            x, y = self._focused.pose.corner
            at = (x - self._focused.pose.width * 0.1, y + self._focused.pose.width * 0.85)
            badge(ui, "up", at, ui.theme.focus, 30)

    def draw_tray(self, ui: Ui, layout: Layout) -> None:
        """Where a packet's cards go, and the button that sends it."""
        turn, packet = self.turn, self.turn.model.packet
        if packet is None or turn.model.chooser:
            return
        xs = [pose.x for pose in self._slots]
        xs = xs if len(packet.captions) == len(xs) else [(xs[0] + xs[-1]) / 2]
        for label, x in zip(packet.captions, xs, strict=True):
            caption(ui, label, (x, self._slots[0].box.y - 12))
        others = packet.buttons
        foot = layout.middle.cut_bottom(BAR)[0].moved(0, -2)
        send, *cells = foot.centered(208 * (1 + len(others)), BAR).columns(1 + len(others), 8)
        missing = turn.picked.count(None)
        label, press = packet.labels[-1 - missing], turn.send_packet
        ui.button("send", send, label, press, "primary", enabled=not missing, on_refused=press)
        if not missing and set(turn.picked) == turn.advised_cards:
            halo(ui, send)
        for button, cell in zip(others, cells, strict=True):
            draw_call(ui, cell, turn, button, size=18)

    def _lift(self, ui: Ui, sprite: Sprite, height: float) -> None:
        if sprite.lift != height:
            sprite.lift = height
            ui.motion.keep_awake()

    def _tap(self, sprite: Sprite) -> None:
        turn, card = self.turn, sprite.spot.card
        if card not in self.choices:
            self._refuse(sprite)
        elif turn.model.packet:
            self._pick(card)
        elif turn.ctx.settings.confirm_card and turn.raised != card:
            turn.raised = card
            turn.ctx.sound.play("select")
        else:
            self._play(sprite)

    def _play(self, sprite: Sprite) -> None:
        request = self.turn.cards[sprite.spot.card].request
        if not (request and self.turn.send(request)):
            sprite.shaking = SHAKE_SECONDS

    def _refuse(self, sprite: Sprite) -> None:
        sprite.shaking = SHAKE_SECONDS
        if reason := self.turn.cards[sprite.spot.card].why_not:
            self.turn.advice.refuse(reason)

    def _pick(self, card: Card, slot: int | None = None) -> None:
        """Put a card in a slot of the packet, or back in the hand if it has one."""
        picked = self.turn.picked
        if card in picked:
            origin = picked.index(card)
            picked[origin] = None if slot is None else picked[slot]
        elif slot is None:
            slot = self._slot_for(card)
        if slot is not None:
            picked[slot] = card
        self.turn.ctx.sound.play("select")
        if None not in picked and self.turn.ctx.app.attention.keyboard:
            self.turn.ctx.app.scene.memory.focus = "send"

    def _slot_for(self, card: Card) -> int:
        """The slot that is advised for it, or the first free one, or else the last."""
        picked = self.turn.picked
        free = [number for number, held in enumerate(picked) if held is None]
        for action in self.turn.advice.advised:
            if (
                isinstance(action, Give)
                and card in action.cards
                and action.cards.index(card) in free
            ):
                return action.cards.index(card)
        return free[0] if free else len(picked) - 1

    def _drag(self, sprite: Sprite, drag: Drag) -> None:
        if sprite.spot.card in self.choices:
            rest = sprite.spot.pose
            sprite.pinned = (
                rest.x + drag.pos[0] - drag.start[0],
                rest.y + drag.pos[1] - drag.start[1],
            )

    def _drop(self, sprite: Sprite, layout: Layout, drag: Drag) -> None:
        card, at, sprite.pinned = sprite.spot.card, sprite.pinned or drag.pos, None
        if drag.cancelled:
            return
        if dist(drag.start, drag.pos) <= SLOPPY_TAP:
            self._tap(sprite)
        elif not _thrown(drag, layout.chairs[0].hand):
            if card in self.turn.picked:
                self._pick(card)
        elif card not in self.choices:
            self._refuse(sprite)
        elif self.turn.picked:
            self._pick(card, self._slot_at(card, at) if self._slots else None)
        else:
            self._play(sprite)

    def _slot_at(self, card: Card, at: Point) -> int:
        nearest = min(self._slots, key=lambda pose: dist(at, pose[:2]))
        aimed = dist(at, nearest[:2]) < nearest.width or card in self.turn.picked
        return self._slots.index(nearest) if aimed else self._slot_for(card)


def _thrown(drag: Drag, hand: Box) -> bool:
    """Whether the card was let go over the table, or flicked well towards it."""
    return drag.pos[1] < hand.y or drag.start[1] - drag.pos[1] > 70


def _touches(sprite: Sprite, point: Point) -> bool:
    """A lifted card still answers where it lay, or it would flicker under a mouse."""
    rest = sprite.spot.pose
    return rest.covers(point) or (sprite.lift > 0 and rest.lifted(sprite.lift).covers(point))

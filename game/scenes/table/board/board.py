"""A `BoardModel` laid out on the felt: cards, name plates, bubbles and the header."""

from collections.abc import Callable, Collection
from functools import partial

from game.logic.cards import HIDDEN, Card, Cards
from game.logic.events import WATCHER
from game.logic.games import GAMES
from game.logic.text import Text
from game.present.events import SEAT_CHANGE
from game.present.model import BoardModel, Mark
from game.scenes.context import Context
from game.scenes.table.board.arrangement import (
    NO_DRAFT,
    PILE,
    TRICK,
    Draft,
    arrange,
    backs,
    chair_of,
)
from game.scenes.table.board.asides import draw_aside
from game.scenes.table.board.expressions import Expressions
from game.scenes.table.board.geometry import Chair, Layout, held, lay_out
from game.scenes.table.board.idle_tasks import IdleTasks
from game.scenes.table.board.marks import badge, caption, tag
from game.scenes.table.board.painter import Face, Painter
from game.scenes.table.board.plates import FACE, draw_bubble, draw_header, draw_plate
from game.scenes.table.board.sprites import Pack, Sprite
from game.ui import art
from game.ui.box import Box, Point
from game.ui.controls import Do
from game.ui.motion import Tween, ease_in_out, lerp, overshoot
from game.ui.theme import faded
from game.ui.widgets import Ui

MOODS = ("surprised", "sad", "happy", "talking", "thinking")
_PLAIN = Mark()


def draw_felt(ui: Ui) -> None:
    if ui.painting:
        ui.surface.blit(art.felt(ui.surface.size, ui.look), (0, 0))


class Board:
    """It is given a model by `show`. Its attributes are for reading."""

    def __init__(self, ctx: Context, controls: bool = False) -> None:
        """With `controls` it leaves room for the table's buttons, and shows the calls."""
        self.ctx = ctx
        self.model: BoardModel | None = None
        self.layout: Layout | None = None
        self.pack = Pack()
        self.expressions = Expressions()
        self.idle_tasks = IdleTasks()
        self.moving = False
        self._controls = controls
        self._coming: Cards = ()
        self._expected: object = None
        self._painter = Painter()
        self._draft = NO_DRAFT
        self._chairs_before: dict[int, int] = {}
        self._seat_change = Tween(ctx.app.motion, 1.0)
        self._rise = Tween(ctx.app.motion, 1.0)

    def show(self, model: BoardModel, at_once: bool = False) -> None:
        """The cards glide from where they were."""
        if model == self.model:
            return
        before, chairs, self.model = self.model, self._chairs(), model
        if chairs != self._chairs() and len(chairs) == len(model.seats) and not at_once:
            self._chairs_before = chairs
            self._seat_change.jump(0).to(1, SEAT_CHANGE, ease_in_out, delay=0.3)
        if before and _fresh_call(model) not in (None, _fresh_call(before)):
            self._rise.jump(0).to(1, 0.25, overshoot)
        self._lay(at_once)

    def rearrange(self, draft: Draft = NO_DRAFT) -> None:
        before, self._draft = self._draft, draft
        if draft != before:
            self._lay()

    def expect(self, cards: Cards) -> None:
        """These are about to be dealt to the bottom seat."""
        self._coming = cards

    def release(self) -> None:
        """Free the pictures now. The collector, which does not see their size, would wait."""
        self._painter, self._expected, self.idle_tasks = Painter(), None, IdleTasks()

    def chair(self, seat: int) -> Chair:
        assert self.layout and self.model
        return chair_of(self.layout, seat, self.model.bottom)

    def card_at(self, point: Point) -> Card | None:
        shown = (s for s in reversed(self.pack.from_below()) if s.spot.face_up)
        return next((s.spot.card for s in shown if s.goal.covers(point)), None)

    def update(self, dt: float, busy: bool = False) -> bool:
        """`busy` says that something else on the screen is moving."""
        motion, was_moving = self.ctx.app.motion, self.moving
        self.moving = self.pack.update(dt * motion.speed)
        if motion.reduced:
            self.pack.land()
        if not (busy or self.moving or was_moving or motion.moving):
            self.idle_tasks.do_some()
        return self.expressions.update(dt) or self.moving or was_moving or self._painter.behind

    def prepare(self, ui: Ui, box: Box) -> Layout:
        """Choose the deck, the words and the layout for this frame."""
        model = self.model
        assert model
        ui.look = self.ctx.look_for(model.game)
        ui.words = self.ctx.words_for(model.game).at_table(model.names, model.reader)
        layout = lay_out(box, len(model.seats), self._controls, model.reader == WATCHER)
        if layout != self.layout:
            self.layout = layout
            self._lay(at_once=True)
        if ui.painting:
            self._look_ahead(ui, layout, model)
        return layout

    def draw(self, ui: Ui, box: Box) -> None:
        if self.model:
            self.draw_furniture(ui, self.prepare(ui, box))
            self.draw_cards(ui)
            self.draw_speech(ui)

    def furniture(self) -> object:
        """All that `draw_furniture` takes from the board. Dealing does not change it."""
        model = self.model
        assert model
        plates = [
            (s.player, s.person, s.roles, s.to_act, s.laid_open, s.badge) for s in model.seats
        ]
        told = model.header, model.declared, model.aside, model.bottom, plates
        return told, self._seat_change.value, self.layout, self.expressions.moods()

    def draw_furniture(
        self, ui: Ui, layout: Layout, clock: float | None = None, on_aside: Do | None = None
    ) -> None:
        """`clock` is the share of its time that the seat to act has left."""
        model, moods = self.model, self.expressions.moods()
        assert model
        if model.declared:
            ring = layout.middle.centered(layout.middle.h * 2, layout.middle.h * 0.86)
            ui.plate(ring, None, faded(ui.theme.on_felt, 0.1), radius=ring.h / 2, edge_width=2)
        draw_header(ui, layout.header, model.header, counts=model.declared)
        if self._controls:
            draw_aside(ui, layout, model, on_aside)
        for number, seat in enumerate(model.seats):
            total = seat.person.total
            total = None if total is None else round(ui.ease(f"total.{seat.player}", total, 0.8))
            thinks = seat.to_act and number != model.reader
            mood = moods.get(number, "thinking" if thinks else "calm")
            box = self._plate(layout, number, seat.player)
            if self._seat_change.moving:
                ui.cover(box)
            draw_plate(ui, box, seat, total, mood, clock if seat.to_act else None)

    def draw_cards(self, ui: Ui, glow: Collection[Card] = (), dim: Collection[Card] = ()) -> None:
        model, draft = self.model, self._draft
        assert model and self.layout
        sprites = self.pack.from_below()
        glow = {*glow, *(played.card for played in model.trick if played.wins)}
        # Above a front row the mark would hide the back row's indices, so it goes on the card.
        two_rows = self.layout.portrait and len(model.seats[model.bottom].cards) > 10
        inward = (8, 18) if two_rows else (0, 0)
        self._painter.begin(hurried=self.moving)
        for sprite in _uncovered(sprites) if ui.painting else ():
            card = sprite.spot.card
            mark = model.marks.get(card, _PLAIN)
            self._painter.paint(ui, sprite, mark.dim or card in dim, mark.glow or card in glow)
            if mark.new and card not in draft.picked:
                x, y = sprite.pose.corner
                badge(ui, "plus", (x + inward[0], y + inward[1]), ui.theme.gold, 17)
        for sprite in sprites:
            if label := model.marks.get(sprite.spot.card, _PLAIN).tag:
                box, played = sprite.pose.box, sprite.spot.place == TRICK
                at = (box.right - 8, box.y + 8) if played else (box.x + 18, box.y - 6)
                tag(ui, label, at, ui.theme.danger, ui.theme.text, 15 if played else 12)

    def draw_speech(self, ui: Ui, explain: Callable[[Text], None] | None = None) -> None:
        """Captions and bubbles, which lie over the cards. `explain` takes a call's meaning."""
        model = self.model
        assert model
        self._draw_captions(ui, model)
        for number, seat in enumerate(model.seats if self._controls else ()):
            in_the_way = self._draft.buttons if number == model.bottom else seat.laid_open
            bubble = seat.bubble
            if bubble is None or in_the_way or number in self.expressions.chat():
                continue
            asks = bool(explain and bubble.meaning) and not bubble.passes
            rise = self._rise.value if bubble.fresh else 1
            box = draw_bubble(ui, self.chair(number), bubble.label, bubble.fresh, rise, asks)
            if explain and bubble.meaning:
                tap = partial(explain, bubble.meaning)
                ui.control(f"said.{number}", box.inset(-4, -8), tap, loose=True, focusable=False)

    def draw_chat(self, ui: Ui) -> None:
        for seat, words in self.expressions.chat().items():
            draw_bubble(ui, self.chair(seat), words, True, 1)

    def _draw_captions(self, ui: Ui, model: BoardModel) -> None:
        assert self.layout
        for number, seat in enumerate(model.seats):
            if seat.tricks:
                caption(ui, str(len(seat.tricks)), self.chair(number).pile[:2])
        if model.stock.parked:
            box = self.layout.parked.box
            at = (box.cx, box.bottom + 6) if self.layout.portrait else (box.x - 34, box.cy)
            caption(ui, model.stock.label, at)
        for played in model.trick:
            sprite = self.pack.find(played.card)
            if played.caption is None or (sprite and (sprite.flying or self._draft.buttons)):
                continue
            box, chairs = self.chair(played.seat).played.box, len(model.seats)
            chair = (played.seat - model.bottom) % chairs
            # Above and below the trick there is no room, so those captions lie on the card's edge.
            y = box.y - 4 if 2 * chair == chairs else box.bottom + (13 if chair else 0)
            if played.wins:
                tag(ui, played.caption, (box.cx, y), ui.theme.gold, ui.theme.on_gold)
            else:
                caption(ui, played.caption, (box.cx, y))

    def _look_ahead(self, ui: Ui, layout: Layout, model: BoardModel) -> None:
        """Have pictures drawn before they are needed in the middle of a movement."""
        hand = held(layout.chairs[0].hand, 1, layout.portrait)[0]
        widths = [round(pose.width * ui.scale) for pose in (layout.chairs[0].played, hand)]
        draw, px = self._painter.upright, round(FACE * ui.scale)
        if self._expected != (expected := (widths, ui.look, model.game)):
            self._expected = expected
            pack = (HIDDEN, *GAMES[model.game].pack) if self._controls else ()
            faces = [Face(card, width, ui.look) for width in widths for card in pack]
            self._painter.expect(faces)
            people = [seat.person for seat in model.seats]
            moods = [(who.name, px, mood, who.computer) for mood in MOODS for who in people]
            portraits = [partial(art.portrait, *mood) for mood in moods]
            self.idle_tasks.plan([*portraits, *(partial(draw, face) for face in faces)])
        if self._coming:
            dealt = [Face(HIDDEN, round(pose.width * ui.scale), ui.look) for pose in backs(layout)]
            dealt += [Face(card, widths[1], ui.look) for card in self._coming]
            self.idle_tasks.put_first([partial(draw, face) for face in dealt])
            self._coming = ()

    def _chairs(self) -> dict[int, int]:
        """By player."""
        if self.model is None:
            return {}
        seats, bottom = self.model.seats, self.model.bottom
        return {seat.player: (number - bottom) % len(seats) for number, seat in enumerate(seats)}

    def _plate(self, layout: Layout, seat: int, player: int) -> Box:
        goal, share = self.chair(seat).plate, self._seat_change.value
        if share == 1 or len(self._chairs_before) != len(layout.chairs):
            return goal
        start = layout.chairs[self._chairs_before[player]].plate
        # Those who pass each other swing wide, one each way.
        swing = 0.6 * share * (1 - share) * abs(goal.x - start.x) * (goal.x < start.x)
        return goal._replace(x=lerp(start.x, goal.x, share), y=lerp(start.y, goal.y, share) + swing)

    def _lay(self, at_once: bool = False) -> None:
        if self.model and self.layout and len(self.layout.chairs) == len(self.model.seats):
            self.pack.lay(arrange(self.model, self.layout, self._draft))
            if at_once or self.ctx.app.motion.reduced:
                self.pack.land()


def _fresh_call(model: BoardModel) -> tuple[int, Text] | None:
    said = ((number, seat.bubble) for number, seat in enumerate(model.seats))
    return next(((number, b.label) for number, b in said if b and b.fresh), None)


def _uncovered(sprites: list[Sprite]) -> list[Sprite]:
    """Of cards that lie exactly on one another, as in a pile, only the top one is painted."""
    top = {(sprite.pose, sprite.spot.place == PILE): sprite for sprite in sprites}
    return [s for s in sprites if top[s.pose, s.spot.place == PILE] is s]

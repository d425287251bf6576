"""A view laid out on the felt: cards, name plates, bubbles and the contract. It takes no input."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial

from game.logic.cards import HIDDEN, Card, Cards
from game.logic.events import Called, Contract, Moved, Played, Shown
from game.logic.text import say
from game.logic.view import View
from game.scenes.context import Context
from game.scenes.table.arrangement import (
    NO_DRAFT,
    PILE,
    TRICK,
    Draft,
    arrange,
    backs,
    chair_of,
    stock_is_parked,
)
from game.scenes.table.chores import Chores
from game.scenes.table.geometry import Chair, Layout, held, lay_out
from game.scenes.table.marks import badge, caption, tag
from game.scenes.table.painter import Face, Painter
from game.scenes.table.plates import FACE, Sitter, draw_bubble, draw_header, draw_plate
from game.scenes.table.sprites import Pack, Sprite
from game.scenes.table.style import Style
from game.scenes.table.styles import style_of
from game.ui import art
from game.ui.box import Box, Point
from game.ui.canvas import Label
from game.ui.motion import Tween, ease_in_out, lerp, overshoot
from game.ui.theme import faded
from game.ui.widgets import Ui

SEAT_CHANGE = 1.4
MOODS = ("surprised", "sad", "happy", "talking", "thinking")


def draw_felt(ui: Ui) -> None:
    if ui.painting:
        ui.surface.blit(art.felt(ui.surface.size, ui.look), (0, 0))


class Board:
    def __init__(self, ctx: Context, controls: bool = False) -> None:
        """With `controls` it leaves room for the table's buttons, and shows the calls."""
        self.ctx = ctx
        self.view: View | None = None
        self.layout: Layout | None = None
        self.pack = Pack()
        self.bottom = 0
        self.sitters: Sequence[Sitter] = ()
        self.glow: Collection[Card] = ()
        self.dim: Collection[Card] = ()
        self.tags: Mapping[Card, str] = {}
        self.turn: int | None = None
        self.clock: float | None = None
        """The share of its time that the seat to act has left."""
        self.winner: int | None = None
        self.moods: dict[int, str] = {}
        self.chat: dict[int, Label] = {}
        self.on_call: Callable[[Called], None] | None = None
        """Explains a computer's call."""
        self.on_aside: Callable[[], None] | None = None
        self.coming: Cards = ()
        """The cards that are about to be dealt to the bottom seat."""
        self.numbered = True
        """Whether the header counts the session's deals."""
        self.chores = Chores()
        self._controls = controls
        self._expected: object = None
        self._painter = Painter()
        self._draft = NO_DRAFT
        self._sorted = ctx.settings.sort_order
        self.moving = False
        self._chairs_before: dict[int, int] = {}
        self._seat_change = Tween(ctx.app.motion, 1.0)
        self._rise = Tween(ctx.app.motion, 1.0)

    def show(
        self,
        view: View,
        names: Sequence[str | Sitter],
        bottom: int | None = None,
        totals: Sequence[int] | None = None,
        at_once: bool = False,
    ) -> None:
        """Names and totals are by seat. The cards glide from where they were."""
        before, chairs = self.view, self._chairs()
        self.view, self.bottom = view, max(view.seat if bottom is None else bottom, 0)
        self.sitters = [
            Sitter(who, who != self.ctx.name, totals[seat] if totals else None)
            if isinstance(who, str)
            else who
            for seat, who in enumerate(names)
        ]
        if chairs != self._chairs() and len(chairs) == len(names) and not at_once:
            self._chairs_before = chairs
            self._seat_change.jump(0).to(1, SEAT_CHANGE, ease_in_out, delay=0.3)
        if before and before.events != view.events:
            self._draft = NO_DRAFT
            if isinstance(view.events[-1], Called):
                self._rise.jump(0).to(1, 0.25, overshoot)
        self._lay(at_once)

    def rearrange(self, draft: Draft = NO_DRAFT) -> None:
        if draft != self._draft:
            self._draft = draft
            self._lay()

    @property
    def style(self) -> Style:
        assert self.view
        return style_of(self.view.terms.game)

    def release(self) -> None:
        """Free the pictures now. The collector, which does not see their size, would wait."""
        self._painter, self._expected, self.chores = Painter(), None, Chores()

    def chair(self, seat: int) -> Chair:
        assert self.layout
        return chair_of(self.layout, seat, self.bottom)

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
            self.chores.do_some()
        return self.moving or was_moving or self._painter.behind

    def prepare(self, ui: Ui, box: Box) -> Layout:
        """Choose the deck, the words and the layout for this frame."""
        assert self.view
        view = self.view
        names = [sitter.name for sitter in self.sitters]
        ui.look = self.ctx.look_for(view.terms.game)
        ui.words = self.ctx.words_for(view.terms.game).at_table(names, view.seat)
        layout = lay_out(box, len(view.hands), self._controls)
        if layout != self.layout or self._sorted != self.ctx.settings.sort_order:
            resized, self.layout = layout != self.layout, layout
            self._lay(at_once=resized)
        if ui.painting:
            self._look_ahead(ui, layout, view)
        return layout

    def draw(self, ui: Ui, box: Box) -> None:
        if self.view:
            self.draw_furniture(ui, self.prepare(ui, box))
            self.draw_cards(ui)
            self.draw_speech(ui)

    def furniture(self) -> object:
        """All that `draw_furniture` depends on. Dealing does not change it."""
        assert self.view
        view = self.view
        told = view.seat, view.begun, view.calls, view.contract, view.winners, view.open_hands
        moved = view.result, [move.phase for move in view.passes], self._seat_change.value
        asked = self.turn, self.clock, view.prompt and view.prompt.phase
        return told, moved, asked, self.layout, self.sitters, dict(self.moods)

    def draw_furniture(self, ui: Ui, layout: Layout) -> None:
        assert self.view
        view, style = self.view, self.style
        if view.contract:
            ring = layout.middle.centered(layout.middle.h * 2, layout.middle.h * 0.86)
            ui.plate(ring, None, faded(ui.theme.on_felt, 0.1), radius=ring.h / 2, edge_width=2)
        summary = style.summary(view)
        facts = tuple(f for f in summary.facts if self.numbered or f.key != "table.deal")
        draw_header(
            ui, layout.header, summary._replace(facts=facts), counts=view.contract is not None
        )
        if self._controls:
            style.draw_aside(ui, layout, view, self.on_aside)
        for seat, sitter in enumerate(self.sitters):
            player, to_act = view.plan.players[seat], seat == self.turn
            if sitter.total is not None:
                total = ui.ease(f"total.{player}", sitter.total, 0.8)
                sitter = sitter._replace(total=round(total))
            mood = self.moods.get(seat, "thinking" if to_act and seat != view.seat else "calm")
            box, clock = self._plate(layout, seat, player), self.clock if to_act else None
            if self._seat_change.moving:
                ui.cover(box)
            draw_plate(ui, box, sitter, style.roles(view, seat), mood, to_act, clock)

    def draw_cards(self, ui: Ui) -> None:
        assert self.view
        view, style = self.view, self.style
        sprites = self.pack.from_below()
        won = [card for seat, card in view.trick if seat == self.winner]
        received = style.received(view)
        # Above a front row the mark would hide the back row's indices, so it goes on the card.
        two_rows = self.layout and self.layout.portrait and len(view.hand) > 10
        inward = (8, 18) if two_rows else (0, 0)
        self._painter.begin(hurried=self.moving)
        for sprite in _uncovered(sprites) if ui.painting else ():
            card = sprite.spot.card
            self._painter.paint(ui, sprite, card in self.dim, card in self.glow or card in won)
            if card in received and card not in self._draft.picked:
                x, y = sprite.pose.corner
                badge(ui, "plus", (x + inward[0], y + inward[1]), ui.theme.gold, 17)
        tags = {**style.tags(view), **self.tags}
        for sprite in sprites:
            if label := tags.get(sprite.spot.card):
                box = sprite.pose.box
                at = (
                    (box.right - 8, box.y + 8)
                    if sprite.spot.place == TRICK
                    else (box.x + 18, box.y - 6)
                )
                tag(
                    ui,
                    label,
                    at,
                    ui.theme.danger,
                    ui.theme.text,
                    15 if sprite.spot.place == TRICK else 12,
                )

    def draw_speech(self, ui: Ui) -> None:
        """Captions and bubbles, which lie over the cards."""
        assert self.view
        view, style = self.view, self.style
        self._draw_captions(ui, view)
        calls = standing_calls(view, style.pass_code) if self._controls else {}
        for seat, sitter in enumerate(self.sitters):
            chair, call = self.chair(seat), calls.get(seat)
            in_the_way = self._draft.buttons if seat == self.bottom else view.sees(seat)
            if call and not in_the_way and seat not in self.chat:
                fresh = call is next(iter(calls.values()))
                explain = self.on_call if sitter.computer and style.meaning(view, call) else None
                asks = explain is not None and call.code != style.pass_code
                box = draw_bubble(
                    ui, chair, call.label, fresh, self._rise.value if fresh else 1, asks
                )
                if explain:
                    reach = box.inset(-4, -8)
                    ui.control(
                        f"said.{seat}", reach, partial(explain, call), loose=True, focusable=False
                    )

    def draw_chat(self, ui: Ui) -> None:
        for seat, words in self.chat.items():
            draw_bubble(ui, self.chair(seat), words, True, 1)

    def _draw_captions(self, ui: Ui, view: View) -> None:
        assert self.layout
        for seat in set(view.winners):
            pile = self.chair(seat).pile
            caption(ui, str(view.winners.count(seat)), (pile.x, pile.y))
        if stock_is_parked(view):
            box = self.layout.parked.box
            at = (box.cx, box.bottom + 6) if self.layout.portrait else (box.x - 34, box.cy)
            caption(ui, self.style.stock, at)
        for number, (seat, card) in enumerate(view.trick):
            if (sprite := self.pack.find(card)) and (sprite.flying or self._draft.buttons):
                continue
            box = self.chair(seat).played.box
            chair, chairs = (seat - self.bottom) % len(view.hands), len(view.hands)
            # Above and below the trick there is no room, so those captions lie on the card's edge.
            y = box.y - 4 if 2 * chair == chairs else box.bottom + (13 if chair else 0)
            at = (box.cx, y)
            if seat == self.winner:
                key = "table.led_and_won" if number == 0 else "table.won"
                tag(ui, say(key, seat=seat), at, ui.theme.gold, ui.theme.on_gold)
            elif number == 0:
                caption(ui, say("table.led", seat=seat), at)

    def _look_ahead(self, ui: Ui, layout: Layout, view: View) -> None:
        """Have pictures drawn before they are needed in the middle of a movement."""
        hand = held(layout.chairs[0].hand, 1, layout.portrait)[0]
        widths = [round(pose.width * ui.scale) for pose in (layout.chairs[0].played, hand)]
        draw, px = self._painter.upright, round(FACE * ui.scale)
        if self._expected != (expected := (widths, ui.look, view.terms.game)):
            self._expected = expected
            pack = (HIDDEN, *view.order.height) if self._controls else ()
            faces = [Face(card, width, ui.look) for width in widths for card in pack]
            self._painter.expect(faces)
            moods = [(s.name, px, mood, s.computer) for mood in MOODS for s in self.sitters]
            self.chores.plan(
                [
                    *(partial(art.portrait, *mood) for mood in moods),
                    *(partial(draw, face) for face in faces),
                ]
            )
        if self.coming:
            dealt = [Face(HIDDEN, round(pose.width * ui.scale), ui.look) for pose in backs(layout)]
            dealt += [Face(card, widths[1], ui.look) for card in self.coming]
            self.chores.put_first([partial(draw, face) for face in dealt])
            self.coming = ()

    def _chairs(self) -> dict[int, int]:
        """By player."""
        players = self.view.plan.players if self.view else ()
        return {who: (seat - self.bottom) % len(players) for seat, who in enumerate(players)}

    def _plate(self, layout: Layout, seat: int, player: int) -> Box:
        goal, share = self.chair(seat).plate, self._seat_change.value
        if share == 1 or len(self._chairs_before) != len(layout.chairs):
            return goal
        start = layout.chairs[self._chairs_before[player]].plate
        # Those who pass each other swing wide, one each way.
        swing = 0.6 * share * (1 - share) * abs(goal.x - start.x) * (goal.x < start.x)
        return goal._replace(x=lerp(start.x, goal.x, share), y=lerp(start.y, goal.y, share) + swing)

    def _lay(self, at_once: bool = False) -> None:
        view, self._sorted = self.view, self.ctx.settings.sort_order
        if view and self.layout and len(self.layout.chairs) == len(view.hands):
            self.pack.lay(arrange(view, self.layout, self.bottom, self._sorted, self._draft))
            if at_once or self.ctx.app.motion.reduced:
                self.pack.land()


def standing_calls(view: View, pass_code: str) -> dict[int, Called]:
    """Each seat's latest call since a card last moved or the contract was made, newest first."""
    calls: dict[int, Called] = {}
    closed = False
    for event in reversed(view.events):
        if isinstance(event, Called):
            if not (closed and event.code == pass_code):
                calls.setdefault(event.seat, event)
            if closed:
                break
        elif isinstance(event, Moved | Played | Shown):
            break
        closed = closed or isinstance(event, Contract)
    return calls


def _uncovered(sprites: list[Sprite]) -> list[Sprite]:
    """Of cards that lie exactly on one another, as in a pile, only the top one is painted."""
    top = {(sprite.pose, sprite.spot.place == PILE): sprite for sprite in sprites}
    return [s for s in sprites if top[s.pose, s.spot.place == PILE] is s]

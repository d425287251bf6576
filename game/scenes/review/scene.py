"""The review of one deal, move by move, with all hands open."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile

import pygame
from msgspec.structs import replace

from game.logic.actions import Call, Give
from game.logic.cards import Card
from game.logic.events import ALL_SEEING, TrickWon, told
from game.logic.log import DealLog, positions
from game.logic.text import Text, say
from game.logic.view import View, view_of
from game.present.board import board_model
from game.present.model import Mark, Person
from game.present.presenter import presenter_of
from game.scenes.context import Context, Screen
from game.scenes.review.analysis import Analysis
from game.scenes.review.comment import Comment, comment_on, summing_up
from game.scenes.review.graph import Graph
from game.scenes.review.outcome import draw_outcome
from game.scenes.review.passes import Passes, passes
from game.scenes.table import TableScene
from game.scenes.table.board.board import Board, draw_felt
from game.table import local
from game.ui.box import Box
from game.ui.dialog import Answer, Menu
from game.ui.widgets import Kind, Ui


class ReviewScene(Screen):
    """Step 0 is the deal, step n follows the n-th move, and the step after those is the result."""

    def __init__(
        self,
        ctx: Context,
        log: DealLog,
        names: Sequence[str],
        seat: int | None,
        move: int | None = None,
    ) -> None:
        """`names` are by seat. `seat` is the reviewer's own, if they played. It opens at `move`."""
        super().__init__(ctx)
        self.log = log
        self.names = ctx.words.named(names)
        self.analysis = Analysis(log, ctx.worker)
        self.board = Board(ctx)
        self._positions = list(positions(log))
        self._whole = self._positions[-1].view(ALL_SEEING)
        self._passes = passes(self._whole)
        declarer = self._whole.contract.declarer if self._whole.contract else None
        self._seat = (
            next(s for s in (seat, declarer, *log.plan.active) if s in log.plan.active) or 0
        )
        self._last = len(log.moves) + 1
        self._first_lead = self.analysis.cards[0] if self.analysis.cards else 0
        self.step = self._first_lead if move is None else move + 1
        self._show(at_once=True)

    def go_to(self, step: int) -> None:
        step = max(0, min(step, self._last))
        if step != self.step:
            self.step = step
            self.ctx.sound.play("flip")
            self._show()

    def leave(self) -> None:
        self.analysis.stop()

    def update(self, dt: float) -> bool:
        if found := self.analysis.update(self.step - 1):
            self._show()
        return found | self.board.update(dt)

    def key(self, event: pygame.Event) -> bool:
        steps = {
            pygame.K_LEFT: self.step - 1,
            pygame.K_RIGHT: self.step + 1,
            pygame.K_PAGEUP: self._landmark(-1),
            pygame.K_PAGEDOWN: self._landmark(1),
            pygame.K_HOME: 0,
            pygame.K_END: self._last,
        }
        self.go_to(steps.get(event.key, self.step))
        return event.key in steps

    def draw(self, ui: Ui) -> None:
        draw_felt(ui)
        panel, felt = ui.area.cut_bottom(252 if ui.portrait else 122)
        self.board.draw(ui, felt)
        felt = felt.inset(8, 6)
        tools, felt = felt.cut_bottom(48, 6) if ui.portrait else felt.cut_top(48, 6)
        self._draw_tools(ui, tools)
        if self.step == self._last and self._whole.result:
            free = felt.cut_top(170)[1] if ui.portrait else felt.inset(190, 0)
            draw_outcome(ui, free, self._whole.result, self.names)
        wall = panel.inset(-8, 0)._replace(h=panel.h + 8)
        ui.plate(wall, ui.theme.panel, ui.theme.edge, radius=0)
        self._draw_panel(ui, panel.inset(10, 9).centered(1040, panel.h))

    def _draw_panel(self, ui: Ui, panel: Box) -> None:
        if ui.portrait:
            buttons, panel = panel.cut_bottom(48, 8)
            graph, words = panel.cut_bottom(82, 6)
            earlier, before, after, later = buttons.columns((2, 3, 3, 2), 6)
        else:
            buttons, panel = panel.cut_right(140, 12)
            graph, words = panel.cut_left(panel.w * 0.38, 12)
            before, after, earlier, later = buttons.grid(2, 2, 6)
        Graph(ui, graph, self.analysis).draw(self.step - 1, lambda number: self.go_to(number + 1))
        self._draw_comment(ui, words)
        for name, box, icon, step in (
            ("earlier", earlier, "first", self._landmark(-1)),
            ("previous", before, "back", max(self.step - 1, 0)),
            ("next", after, "next", min(self.step + 1, self._last)),
            ("later", later, "last", self._landmark(1)),
        ):
            kind: Kind = "primary" if name == "next" else "plain"
            go = partial(self.go_to, step)
            ui.button(name, box, None, go, kind, icon=icon, enabled=step != self.step)

    def _draw_tools(self, ui: Ui, bar: Box) -> None:
        close, bar = bar.cut_right(52, 4)
        cards, bar = bar.cut_right(52, 4)
        again = bar.cut_right(158)[0]
        ui.button(
            "try_again", again, say("review.try_again"), self._choose_seat, icon="refresh", size=16
        )
        ui.button(
            "passes", cards, None, self._show_passes, icon="cards", enabled=bool(self._passes)
        )
        ui.button("close", close, None, self.close, icon="close")

    def _draw_comment(self, ui: Ui, box: Box) -> None:
        comment, theme = self._comment(), ui.theme
        top, box = box.cut_top(22, 3)
        if comment.verdict:
            label = say(f"review.{comment.verdict}")
            badge, top = top.cut_right(ui.text_width(label, 13, bold=True) + 22, 8)
            mistake = comment.verdict == "mistake"
            ui.plate(badge, theme.danger if mistake else theme.raised, theme.edge, radius=11)
            ui.text(label, badge, 13, bold=True, align="center")
        ui.text(comment.title, top, 17, theme.gold, bold=True, elide=True)
        ui.text(" ".join(map(ui.words, comment.sentences)), box, 15, valign="top", wrap=True)

    def _comment(self) -> Comment:
        number, result = self.step - 1, self._whole.result
        if self.step == 0:
            return Comment(say("review.start"), (say("review.how"),))
        if self.step == self._last:
            title = say("review.end" if result else "review.cut_short")
            return summing_up(title, self.log, self.analysis)
        move = self.log.moves[number]
        prompt = self._positions[number].deal.prompt(move.seat)
        comment = comment_on(move, number, prompt, self.analysis)
        shows = self._shows(number) if isinstance(move.action, Call) else None
        return comment._replace(sentences=(shows, *comment.sentences)) if shows else comment

    def _shows(self, number: int) -> Text | None:
        """What the call that is this move tells a partner."""
        index = sum(isinstance(move.action, Call) for move in self.log.moves[:number])
        presenter = presenter_of(self.log.terms.game)
        return presenter.meaning(self._whole, index) if index < len(self._whole.calls) else None

    def _landmark(self, way: int) -> int:
        """The nearest of the start, the first lead, the moves that cost something and the end."""
        moves = (*self.analysis.costly, *self.analysis.bad_choices)
        steps = {0, self._first_lead, self._last, *(number + 1 for number in moves)}
        ahead = [step for step in steps if (step - self.step) * way > 0]
        return min(ahead, key=lambda step: abs(step - self.step), default=self.step)

    def _show(self, at_once: bool = False) -> None:
        view, winner = self._view()
        people = [Person(name, name != self.ctx.name) for name in self.names]
        turn = self._positions[min(self.step, self._last - 1)].deal.turn
        model = board_model(view, people, self.ctx.preferences, turn, winner)
        marks = model.marks | self._marks(view)
        self.board.show(replace(model, bottom=self._seat, marks=marks), at_once)

    def _view(self) -> tuple[View, int | None]:
        """A full trick stays on the table until the next step, so its winner comes with it."""
        if self.step == self._last:
            return self._whole, None
        position = self._positions[self.step]
        before = position.news[: len(position.news) - len(position.latest)]
        latest = tuple(takewhile(lambda event: not isinstance(event, TrickWon), position.latest))
        winner = next((e.seat for e in position.latest if isinstance(e, TrickWon)), None)
        return view_of(ALL_SEEING, told(before + latest, ALL_SEEING)), winner

    def _marks(self, view: View) -> dict[Card, Mark]:
        found = self.analysis.assessments.get(self.step - 1)
        if found and found.is_mistake and isinstance(found.better, Give):
            return dict.fromkeys(found.better.cards, Mark(glow=True))
        value = self.analysis.values.get(self.step - 1)
        if not (value and value.cost):
            return {}
        hand = view.hands[self.log.moves[self.step - 1].seat]
        cost = f"{'−' if value.open.exact else '≈ −'}{value.cost:.0f}"
        marks = dict.fromkeys(hand, Mark(dim=True))
        return marks | {value.best: Mark(glow=True), value.played: Mark(tag=cost)}

    def _show_passes(self) -> None:
        self.ctx.push(Passes(self.ctx, self.log.terms.game, self._passes, self.names))

    def _choose_seat(self) -> None:
        seats = sorted(self.log.plan.active, key=lambda seat: seat != self._seat)
        answers = [
            Answer(
                f"seat.{seat}",
                self.names[seat],
                partial(self._try_again, seat),
                "primary" if seat == self._seat else "plain",
            )
            for seat in seats
        ]
        self.ctx.push(Menu(say("review.whose_cards"), answers))

    def _try_again(self, seat: int) -> None:
        """From before the move on screen if it is this seat's; from the start at the result."""
        kept = 0 if self.step == self._last else self.step
        if kept and (self.log.moves[kept - 1].seat == seat or self._positions[kept].deal.result):
            kept -= 1
        ctx, log = self.ctx, replace(self.log, moves=self.log.moves[:kept])
        ctx.push(TableScene(ctx, local.practice(log, seat, ctx.name, ctx.worker, "strong")))

"""What each event looks and sounds like, and how long it takes."""

from functools import partial

from game.logic.events import (
    DECK,
    Begun,
    Called,
    Contract,
    Event,
    Moved,
    Played,
    Scored,
    Shown,
    TrickWon,
)
from game.logic.result import Result
from game.logic.terms import Plan
from game.logic.text import Text, say
from game.logic.view import View
from game.scenes.context import Context
from game.scenes.table.board import SEAT_CHANGE, Board
from game.scenes.table.chores import Chore
from game.scenes.table.sprites import STAGGER
from game.scenes.table.style import contract_titles
from game.scenes.table.styles import style_of
from game.ui.art import banners
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.effects import Effects
from game.ui.widgets import Ui
from game.words import entries, signed

BANNER = 1.9
CHAT_SECONDS = 4.5


class Show:
    def __init__(self, ctx: Context, board: Board, silent: bool) -> None:
        self.ctx = ctx
        self.board = board
        self.silent = silent
        self.effects = Effects(ctx.look, ctx.settings.reduced_motion)
        self._plan: Plan | None = None
        self._moods_end: dict[int, float] = {}
        self._chat_end: dict[int, float] = {}
        self._now = 0.0

    def perform(self, event: Event, view: View) -> float:
        """The seconds until the next event. The board shows the view already."""
        self.board.winner, seconds = None, 0.0
        match event:
            case Begun():
                seconds = self._begin(view)
            case Moved(source, _, cards) if source == DECK:
                self.sound("deal")
                seconds = 0.05 + STAGGER * len(cards)
            case Moved():
                self.sound("sweep")
                seconds = 0.7
            case Shown(_, cards):
                self.sound("flip")
                seconds = 1.0 + 0.35 * min(len(cards), 4)
            case Called():
                seconds = self._call(event, view)
            case Contract():
                seconds = self._contract(view)
            case Played():
                self.sound("play")
                seconds = 0.5
            case TrickWon(seat):
                seconds = self._sweep(seat, view)
            case Scored(result):
                seconds = self._score(result, view)
        self._plan = view.plan
        return seconds / self.ctx.settings.speed

    def crown(self, seat: int) -> float:
        self.board.winner = seat
        self.sound("trick")
        return self.ctx.settings.trick_pause

    def cut(self, view: View | None) -> None:
        """The table has jumped to this view."""
        self._plan, self.board.winner = view.plan if view else None, None
        self.board.moods.clear()
        self.effects.skip()

    def chat(self, seat: int, words: Label) -> None:
        self.board.chat[seat], self._chat_end[seat] = words, self._now + CHAT_SECONDS
        self._feel(seat, "talking", 1.2)

    def celebrate(self, won: bool) -> None:
        """The end of a session."""
        self.sound("fanfare" if won else "win")
        self.effects.confetti(self._screen.px(self._screen.area))
        if won:
            self.effects.fireworks(self._screen.px(self._screen.area))

    def sound(self, name: str) -> None:
        if not self.silent:
            self.ctx.sound.play(name)

    def update(self, dt: float) -> bool:
        self._now += dt
        effects, changed = self.effects, self.effects.active
        effects.look, effects.reduced_motion = self.ctx.look, self.ctx.settings.reduced_motion
        effects.update(dt * max(self.ctx.settings.speed, 1))
        for ends, shown in ((self._moods_end, self.board.moods), (self._chat_end, self.board.chat)):
            for seat in [seat for seat, end in ends.items() if end < self._now]:
                del ends[seat]
                shown.pop(seat, None)
                changed = True
        return changed

    @property
    def _screen(self) -> Ui:
        return self.ctx.app.ui

    def _begin(self, view: View) -> float:
        self.sound("shuffle")
        self.board.moods.clear()
        plan, before = view.plan, self._plan
        if before is None and self._screen.painting:
            self.board.chores.put_first(self._rehearsal(view))
        if before and before.players != plan.players and plan.number > 1:
            partner = (view.seat + 2) % len(plan.players)
            detail = say("table.new_partner", seat=partner) if view.seat >= 0 else None
            self._banner(view, say("table.change_seats"), "call", detail, low=True)
            return SEAT_CHANGE + 0.8
        announcement = style_of(view.terms.game).announcement(plan)
        if announcement and (before is None or before.kind != plan.kind):
            self._banner(view, announcement, "call")
            return BANNER
        return 0.6

    def _rehearsal(self, view: View) -> list[Chore]:
        """Reads the words, and draws the ribbons, that the deal will want at busy moments."""
        topics = "rules", "cards", "feat", view.terms.game.partition("-")[0]
        ribbon = partial(banners.ribbon, "A", room=self._screen.surface.size, look=self.ctx.look)
        kinds = ("", "call"), ("A", "win"), ("A", "lose")
        return [
            *(partial(entries, topic) for topic in topics),
            *(partial(ribbon, detail, kind=kind) for detail, kind in kinds),
        ]

    def _call(self, call: Called, view: View) -> float:
        style = style_of(view.terms.game)
        self._feel(call.seat, "talking", 0.5)
        if call.code in style.doubles:
            self.sound("double")
            self._banner(view, call.label, "call", say("table.name", seat=call.seat))
            self._sparks(self.board.chair(call.seat).plate if self.board.layout else None)
            for seat in set(view.plan.active) - {call.seat}:
                self._feel(seat, "surprised", BANNER)
            return BANNER
        passed = call.code == style.pass_code
        self.sound("pass" if passed else "bid")
        return 0.45 if passed or call.seat == view.seat else 0.8

    def _contract(self, view: View) -> float:
        if sum(isinstance(event, Contract) for event in view.events) > 1:
            return 0.0
        self.sound("declare")
        self._banner(view, contract_titles(view)[0], "call", style_of(view.terms.game).aim(view))
        return BANNER

    def _sweep(self, seat: int, view: View) -> float:
        style, screen = style_of(view.terms.game), self._screen
        self.sound("sweep")
        wanted, gain = style.wants_tricks(view, seat), style.gain(view)
        self._feel(seat, "happy" if wanted else "sad", 1.2)
        if gain and self.board.layout and screen.painting:
            box = self.board.chair(seat).played.box
            colour = screen.theme.gold_light if wanted else screen.theme.bad
            self.effects.float_text(
                signed(gain), screen.px(box).center, round(32 * screen.scale), colour
            )
        return 0.4

    def _score(self, result: Result, view: View) -> float:
        if not any(result.scores):
            return 0.5
        won = view.seat in result.winners
        lost = view.seat in view.plan.active and not won
        for seat in view.plan.active:
            self._feel(seat, "happy" if seat in result.winners else "sad", 60)
        verdict = say("table.you_win" if won else "table.you_lose" if lost else "rules.deal_over")
        title = say(f"feat.{result.feats[0]}") if result.feats else verdict
        detail = result.headline
        if (
            title is verdict
            and view.contract
            and detail.values.get("seat") == result.declarer == view.seat
        ):
            # The headline would say "You win" a second time.
            score = signed(result.scores[view.seat])
            detail = say("table.own_result", game=view.contract.label, score=score)
        self._banner(view, title, "lose" if lost else "win", detail)
        self.sound("lose" if lost else "big_win" if result.feats else "win")
        area = self._screen.px(self._screen.area)
        if won:
            self.effects.confetti(area)
        if result.feats and not lost:
            self.effects.fireworks(area)
        return BANNER

    def _feel(self, seat: int, mood: str, seconds: float) -> None:
        self.board.moods[seat], self._moods_end[seat] = mood, self._now + seconds

    def _sparks(self, box: Box | None) -> None:
        if box:
            self.effects.burst(self._screen.px(box).center, box.w * self._screen.scale / 2)

    def _banner(
        self, view: View, title: Text, kind: str, detail: Text | None = None, low: bool = False
    ) -> None:
        screen, names = self._screen, [sitter.name for sitter in self.board.sitters]
        if not screen.painting:
            return
        words = self.ctx.words_for(view.terms.game).at_table(names, view.seat)
        layout = self.board.layout
        middle = screen.area if layout is None else layout.chairs[0].hand if low else layout.middle
        area = screen.area.moved(0, middle.cy - screen.area.cy)
        self.effects.banner(words(title), screen.px(area), kind, words(detail) if detail else "")

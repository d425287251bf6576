"""The list of lessons, the primer that comes before each, and the way on to a first game."""

from collections.abc import Iterable
from functools import partial

from game.logic.games import part
from game.logic.text import say
from game.scenes import starting
from game.scenes.addon import AddonButton
from game.scenes.context import Context
from game.scenes.learn.blocks import draw_blocks
from game.scenes.learn.guide import Guide
from game.scenes.learn.lesson import LEARNER, Course, Lesson
from game.scenes.learn.rules import RulesScene
from game.scenes.page import Page
from game.scenes.setup import SetupScene
from game.scenes.table import TableScene
from game.scenes.table.board.marks import card_row
from game.table import local
from game.ui.box import Box
from game.ui.canvas import Label
from game.ui.dialog import Answer, Dialog
from game.ui.widgets import Kind, Ui

BUTTON = 54


def courses(games: Iterable[str]) -> list[Course]:
    modules = dict.fromkeys(part("game.scenes.learn.{family}_lessons", game) for game in games)
    first = [module.COURSE for module in modules if module]
    return [course for start in first for course in (start, start.sequel) if course]


class LearnScene(Page):
    def __init__(self, ctx: Context) -> None:
        super().__init__(ctx)
        self.courses = courses(ctx.policy.games)
        self.course = self.courses[0]

    def heading(self) -> Label:
        return say("learn.title")

    def body(self, ui: Ui, box: Box) -> None:
        ctx, course = self.ctx, self.course
        _dress(ui, ctx, course)
        box = box.centered(760, 720 if ui.portrait else 520)
        if len(self.courses) > 1:
            top, box = box.cut_top(48, 8)
            options = [(course.name, say(f"learn.{course.name}.name")) for course in self.courses]
            ui.choice("course", top, options, course.name, self._pick)
        foot, box = box.cut_bottom(BUTTON, 10)
        due = next((x for x in course.lessons if x.name not in ctx.settings.lessons), None)
        count, listed = len(course.lessons), f"lessons.{course.name}"
        height = max((box.h + 6) / count - 6, 80 if ui.portrait else 49)
        if due and listed not in ui.memory.scrollers:
            ui.scroll_to(listed, (course.lessons.index(due) - 1) * (height + 6))
        for number, row in ui.rows(listed, box, count, height, 6):
            self._draw_lesson(ui, row, number, course.lessons[number] is due)
        rules, play = foot.columns((2, 3), 8)
        show_rules = partial(self._show_rules, course)
        ui.button("rules", rules, say("learn.rules_button"), show_rules, icon="book")
        start = partial(first_game, ctx, course)
        kind: Kind = "plain" if due else "primary"
        ui.button("play", play, say("learn.first_game"), start, kind, icon="play")

    def _draw_lesson(self, ui: Ui, box: Box, number: int, due: bool) -> None:
        theme, lesson = ui.theme, self.course.lessons[number]
        start = partial(self._start, number)
        state = ui.control(f"lesson.{number + 1}", box, start, default=due)
        inner = ui.face(box, state, selected=due).inset(10, 4)
        picture, inner = inner.cut_left(min(inner.h * 1.25, 88), 12)
        mark, words = inner.cut_right(34, 6)
        card_row(ui, lesson.emblem, picture.centered(picture.w, 72))
        title, about = words.centered(words.w, 70 if ui.portrait else 46).cut_top(22)
        label = say("learn.numbered", number=number + 1, title=lesson.text("title"))
        ui.text(label, title, 18, theme.ink if due else theme.text, bold=True)
        ui.text(lesson.text("about"), about, 15, theme.ink if due else theme.muted, wrap=True)
        done = lesson.name in self.ctx.settings.lessons
        ink = theme.good if done else theme.ink if due else theme.muted
        ui.icon("check" if done else "next", mark.centered(24, 24), ink)

    def _pick(self, name: str) -> None:
        self.course = next(course for course in self.courses if course.name == name)

    def _start(self, number: int) -> None:
        self.ctx.push(PrimerScene(self.ctx, self.course, number))

    def _show_rules(self, course: Course) -> None:
        self.ctx.push(RulesScene(self.ctx, course.first_game))


class PrimerScene(Page):
    """What there is to know before sitting down to a lesson."""

    widest = 800.0

    def __init__(self, ctx: Context, course: Course, number: int) -> None:
        super().__init__(ctx)
        self.course = course
        self.number = number
        self.lesson: Lesson = course.lessons[number]

    def heading(self) -> Label:
        return say("learn.numbered", number=self.number + 1, title=self.lesson.text("title"))

    def body(self, ui: Ui, box: Box) -> None:
        _dress(ui, self.ctx, self.course)
        foot, box = box.cut_bottom(BUTTON, 8)
        draw_blocks(ui, "primer", box, self.lesson.primer, grow=True)
        label = say("learn.to_the_table")
        ui.button("start", foot.centered(320, BUTTON), label, self._sit_down, "primary", size=20)

    def _sit_down(self) -> None:
        ctx, route = self.ctx, self.lesson.route
        ctx.worker.warm_up(route.start.terms.game)
        last = self.lesson is self.course.lessons[-1]
        onward = AddonButton(
            say("learn.finish" if last else "learn.next"), self._go_on, primary=True
        )
        guide = Guide(self.lesson, onward, self._tick)
        table = local.practice(route.start, LEARNER, ctx.name, ctx.worker, "medium", route.moves)
        ctx.replace(TableScene(ctx, table, addons=[guide]))

    def _tick(self) -> None:
        done = self.ctx.settings.lessons
        if self.lesson.name not in done:
            self.ctx.change(lessons=(*done, self.lesson.name))

    def _go_on(self) -> None:
        """From the lesson's table, which has taken this scene's place."""
        ctx, course = self.ctx, self.course
        if self.lesson is not course.lessons[-1]:
            ctx.replace(PrimerScene(ctx, course, self.number + 1))
            return
        ctx.app.scene.close()
        ctx.sound.play("win")
        play = Answer("play", say("learn.first_game"), partial(first_game, ctx, course), "primary")
        answers = [Answer("later", say("learn.later")), play]
        ctx.push(Dialog(say("learn.ready"), say(f"learn.{course.name}.farewell"), answers))


def first_game(ctx: Context, course: Course) -> None:
    """A short game, or set-up if a kiosk does not offer it."""
    if course.first_game.game in ctx.policy.games:
        starting.play(ctx, course.first_game, course.levels)
    else:
        ctx.push(SetupScene(ctx))


def _dress(ui: Ui, ctx: Context, course: Course) -> None:
    game = course.first_game.game
    ui.words, ui.look = ctx.words_for(game), ctx.look_for(game)

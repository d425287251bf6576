"""The list of lessons, every primer and cue, and every rules page."""

from collections.abc import Iterator

from game.logic import skat
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.scenes.learn import LearnScene, RulesScene
from game.scenes.table import TableScene
from tools.drive.driver import Driver
from tools.drive.table_player import hurry, sensible, tap_action


def follow(d: Driver) -> Iterator[str]:
    """Do as the lesson on the table says, until it moves on or shows its result.

    It stops at each cue, and gives the last part of its key.
    """
    table = d.scene
    assert isinstance(table, TableScene)
    advice = table.seat.advice
    while d.scene is table:
        hurry(d, table, lambda: table.seat.turn or advice.waiting or table.sheet)
        if table.sheet:
            return
        cue, turn = advice.cue, table.seat.turn
        if cue:
            yield cue.text.key.rpartition(".")[2]
        if advice.waiting:
            d.tap("next")
        elif turn:
            tap_action(d, table, cue.only[0] if cue and cue.only else sensible(turn.view))
            assert table.seat.turn is not turn, f"stuck at {d.texts}"


def shots_lessons(d: Driver) -> Iterator[str]:
    menu = LearnScene(d.ctx)
    d.ctx.push(menu)
    for course in menu.courses:
        d.settle()
        d.tap(f"course.{course.name}")
        yield course.name
        d.tap("lesson.1")
        for lesson in course.lessons:
            d.settle()
            yield f"{lesson.name}-primer"
            d.tap("start")
            for cue in follow(d):
                d.settle()
                yield f"{lesson.name}-{cue}"
            if lesson.plays_on:
                d.settle()
                yield f"{lesson.name}-result"
                d.tap("next")
        d.settle()
        yield f"{course.name}-finished"
        d.tap("later")


def shots_rules(d: Driver) -> Iterator[str]:
    options = tuple(switch.name for switch in GAMES["skruuvi"].switches)
    tables = skat.PRESETS["pub"], skat.PRESETS["historic"], Terms("skruuvi", 12, rules=options)
    for terms in tables:
        scene = RulesScene(d.ctx, terms)
        d.ctx.push(scene)
        d.settle()
        for topic in scene.topics:
            d.tap(f"topic.{topic.name}")
            yield f"{terms.game}-{topic.name}"
        d.ctx.home()

"""The high scores, and the screens of a kiosk."""

from collections.abc import Iterator

import pygame

from game.logic.terms import Terms
from game.scenes import kiosk, starting
from game.scenes.high_scores import HighScoresScene
from game.scenes.high_scores.initials import InitialsScene, high_score
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.mode import KioskMode
from game.scenes.table import TableScene
from game.store.high_scores import Contest, HighScores
from game.store.kiosk import Choices, location
from game.store.kiosk_games import KioskGames
from tools.drive.driver import Driver
from tools.drive.table_player import play_until, wait_for_turn
from tools.shots.lan import await_network

CONTEST = Contest(Terms("skat-historic", 9), "medium")
SHORT = Terms("skat-simple", 3)
TOTALS = {"WWW": 12480, "ÄJÖ": 612, "MAX": 455, "EVA": 380, "JO": 264, "???": 120, "LEA": 48}


def _fill(d: Driver) -> HighScores:
    scores = HighScores(d.ctx.database)
    for initials, total in TOTALS.items():
        scores.enter(CONTEST, initials, total)
    return scores


def shots_high_scores(d: Driver) -> Iterator[str]:
    d.tap("high_scores")
    yield "high-scores-empty"
    score = _fill(d).enter(CONTEST, "???", 540)
    assert score
    ranked = high_score(d.ctx, CONTEST, score)
    d.ctx.replace(InitialsScene(d.ctx, ranked, lambda: HighScoresScene(d.ctx, CONTEST, score)))
    d.tap("key.W")
    d.tap("key.Å")
    yield "initials"
    d.tap("ok")
    yield "high-scores"


def _install(d: Driver) -> KioskMode:
    _fill(d)
    games = KioskGames(d.ctx.database)
    for initials, total in TOTALS.items():
        games.start("first", SHORT)
        games.finish(games.start("real", SHORT), total // 3 - 50, initials)
    choices = Choices(pin="4711", language=d.ctx.settings.language, idle_seconds=60, name="Corner")
    return kiosk.install(d.ctx, choices)


def shots_visit(d: Driver) -> Iterator[str]:
    _install(d)
    d.wait(1.5)
    yield "welcome"
    d.tap("more")
    yield "more"
    d.press(pygame.K_ESCAPE)
    for family in ("skruuvi", "skat"):
        d.ctx.home()
        d.tap(f"family.{family}")
        d.tap("first")
        table = d.scene
        assert isinstance(table, TableScene)
        d.wait(1)
        for part in ("goal", "trumps"):
            yield f"first-{family}-{part}"
            d.tap("next")
        wait_for_turn(d, table)
        d.wait(1)
        yield f"first-{family}-advice"
    first = d.scene
    assert isinstance(first, TableScene)
    play_until(d, first, lambda: first.sheet)
    d.wait(5)
    yield "first-result"
    d.tap("next")
    yield "first-end"
    starting.play(d.ctx, SHORT, "easy", seed=4)
    real = d.scene
    assert isinstance(real, TableScene)
    play_until(d, real, lambda: real.sheet and real.sheet.location == "standings")
    d.tap("next")
    yield "real-end"
    d.tap("friends")
    await_network(d, lambda: "chat" in d.controls)
    yield "friends"
    d.app.idle = 60
    d.wait(0.3)
    yield "still-there"


def shots_attract(d: Driver) -> Iterator[str]:
    _install(d).attract(seed=1)
    show = d.scene
    assert isinstance(show, AttractScene)
    d.wait(16)
    for act in ("deal", "poster", "puzzle", "scores"):
        yield act
        if act == "puzzle":
            d.tap(next(name for name in d.controls if name.startswith("card.")))
            yield "puzzle-answered"
        show.next_act()
        d.wait(1.5)


def shots_operator(d: Driver) -> Iterator[str]:
    kiosk_mode = _install(d)
    kiosk_mode.adopt(Choices())
    kiosk_mode.offer_pin()
    yield "first-start"
    d.tap("none")
    kiosk_mode.adopt(Choices(pin="4711"))
    d.hold("corner.right", 3.2)
    d.type("4711")
    yield "operator-pin"
    d.tap("ok")
    yield "operator"
    d.tap("tab.days")
    yield "operator-days"
    location().write_text("volume = 50\nlangauge = 'de'\n")
    d.tap("reread")
    yield "operator-bad-file"
    d.tap("ok")
    d.tap("scores")
    d.tap("all_time")
    yield "operator-scores"
    d.tap("clear.2")
    yield "operator-clear"

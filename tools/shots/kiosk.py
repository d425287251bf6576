"""The high scores, and the screens of a kiosk."""

from collections.abc import Iterator

from game.logic.terms import Terms
from game.scenes import kiosk
from game.scenes.high_scores.initials import InitialsScene
from game.scenes.kiosk.attract import AttractScene
from game.store.high_scores import Contest, HighScores
from game.store.kiosk import Choices, location
from tools.drive.driver import Driver

CONTEST = Contest(Terms("skat-historic", 9), "medium")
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
    d.ctx.replace(InitialsScene(d.ctx, CONTEST, score))
    d.tap("key.W")
    d.tap("key.Å")
    yield "initials"
    d.tap("ok")
    yield "high-scores"


def shots_kiosk(d: Driver) -> Iterator[str]:
    _fill(d)
    choices = Choices(pin="4711", language=d.ctx.settings.language, idle_seconds=60, name="Corner")
    cabinet = kiosk.install(d.ctx, choices)
    d.tap("settings")
    d.app.idle = 60
    d.wait(0.3)
    yield "still-there"
    cabinet.attract(seed=1)
    show = d.scene
    assert isinstance(show, AttractScene)
    d.wait(14)
    for act in ("play", "scores", "poster"):
        yield f"attract-{act}"
        show.next_act()
        d.wait(1.5)
    d.hold("corner.right", 3.2)
    d.type("4711")
    yield "operator-pin"
    d.tap("ok")
    yield "operator"
    location().write_text("volume = 50\nlangauge = 'de'\n")
    d.tap("reread")
    yield "operator-bad-file"
    d.tap("ok")
    d.tap("scores")
    yield "operator-scores"
    d.tap("clear.2")
    yield "operator-clear"

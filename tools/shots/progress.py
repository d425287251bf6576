"""The training screen, each kind of drill, and a session's costliest decisions."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from game.ai import matches
from game.ai.coach.skat.drills import FRESH_KINDS
from game.logic.actions import Action, Call, Give
from game.logic.drill import Study
from game.logic.result import Outcome
from game.logic.terms import Terms
from game.scenes.progress import CostliestScene
from game.scenes.progress.drill import DrillScene, FreshDrillScene
from game.scenes.studies import studies_of
from game.store.saves import Header, Save, SavedDeal
from tools.drive.driver import Driver


def saved_session(d: Driver, deals: int, seed: int = 2, assisted: bool = False) -> Save:
    """A finished session in the history, in which the player played like `easy`."""
    terms = Terms("skat", deals)
    played = matches.session(terms, ["easy"] * 3, seed)
    saved = (SavedDeal(p.position.log, Outcome(p.position.log.plan, p.result)) for p in played)
    names, levels = ("Wilhelmina", "Aino", "Eero"), (None, "easy", "easy")
    save = Save(Header(terms, names, levels, assisted=assisted, finished=True), tuple(saved))
    d.ctx.saves.write(save)
    return save


def tap_answer(d: Driver, action: Action) -> None:
    if isinstance(action, Call):
        d.tap(f"option.{action.code}")
    elif isinstance(action, Give):
        for card in action.cards:
            d.tap(f"card.{card}")
        d.tap("confirm")
    else:
        d.tap(f"card.{action.card}")


def shots_training(d: Driver) -> Iterator[str]:
    d.tap("progress")
    d.settle()
    yield "new"
    progress, dice = studies_of(d.ctx).progress, Random(1)
    header = saved_session(d, 3).header
    for number in range(160):
        loss = dice.expovariate(1 / (9 - number / 30))
        study = Study({"bidding": loss, "defending": loss / 2}, (), dice.gauss(-8, 30), 0.0)
        progress.keep_study(header.id, number, study)
    for ago in range(1, 13):
        progress.answered_daily(date.today() - timedelta(ago), True)
    d.scene.resume()
    d.settle()
    yield "rated"
    d.tap("about")
    d.settle()
    yield "about"


def shots_drills(d: Driver) -> Iterator[str]:
    for kind in FRESH_KINDS:
        scene = FreshDrillScene(d.ctx, studies_of(d.ctx).progress, kind, seed=0)
        d.ctx.push(scene)
        d.settle()
        yield kind
        assert scene.position
        drill = scene.position.drill
        tap_answer(d, drill.options[0][0] if drill.options else drill.answers[0])
        yield f"{kind}-answered"
        d.ctx.home()


def shots_mistakes(d: Driver) -> Iterator[str]:
    costliest = CostliestScene(d.ctx, saved_session(d, 3))
    d.ctx.push(costliest)
    d.until(lambda: costliest.done)
    d.settle()
    yield "costliest"
    scene, seen = DrillScene(d.ctx, studies_of(d.ctx).progress), set()
    d.ctx.push(scene)
    d.settle()
    while scene.position:
        drill = scene.position.drill
        if drill.kind not in seen:
            seen.add(drill.kind)
            yield f"own-{drill.kind}"
        tap_answer(d, drill.answers[0])
        d.tap("next")
    yield "all-solved"

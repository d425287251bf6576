"""The review, a file's records and the challenge."""

from collections.abc import Iterator
from pathlib import Path

from game.ai import matches
from game.logic import records
from game.logic.games import GAMES
from game.logic.log import DealLog
from game.logic.terms import Terms
from game.logic.text import say
from game.scenes.review import ChallengeScene, review_records
from game.scenes.review.scene import ReviewScene
from game.store.record_files import BadRecord
from tools.drive.driver import Driver

NAMES = ("Wilhelmina", "Aino", "Eero", "Kalle")


def played(game: str) -> DealLog:
    terms = Terms(game, GAMES[game].default_deals)
    deals = matches.session(terms, ["easy"] * GAMES[game].seats(()), seed=2)
    return next(deal.position.log for deal in deals if deal.result.declarer is not None)


def shots_review(d: Driver) -> Iterator[str]:
    for game in ("skat", "skruuvi"):
        log = played(game)
        scene = ReviewScene(d.ctx, log, NAMES[: len(log.plan.players)], 0)
        d.ctx.push(scene)
        d.until(lambda: scene.analysis.done)  # noqa: B023
        yield f"{game}-first-lead"
        d.tap("later")
        yield f"{game}-costly-card"
        d.tap("passes")
        yield f"{game}-passes"
        d.tap("close")
        scene.go_to(2)
        d.settle()
        yield f"{game}-auction"
        scene.go_to(len(log.moves) + 1)
        d.settle()
        yield f"{game}-result"
        d.ctx.home()


def shots_records(d: Driver) -> Iterator[str]:
    good = records.read(records.write(played("skat"), NAMES[:3]))
    bad = BadRecord(Path("club.sgf"), 2, say("records.not_a_record"))
    review_records(d.ctx, "club.sgf", iter([good, bad, good]))
    d.settle()
    yield "list"
    d.tap("record.0")
    d.tap("try_again")
    yield "try-again"


def shots_challenge(d: Driver) -> Iterator[str]:
    d.ctx.push(ChallengeScene(d.ctx))
    d.settle()
    yield "choose"
    d.tap("fresh")
    yield "new-code"

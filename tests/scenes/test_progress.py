from datetime import date

import pytest

from game.ai.coach.skat import study
from game.logic.actions import Play
from game.logic.terms import Terms
from game.scenes import starting, studies
from game.scenes.context import Policy
from game.scenes.progress import CostliestScene
from game.scenes.progress import scene as training
from game.scenes.review.scene import ReviewScene
from game.scenes.studies import studies_of
from tests.scenes.test_review import tap_label, to_the_standings
from tools.drive.table_player import wait_for_turn
from tools.shots.progress import saved_session, tap_answer


def drill_on_screen(d):
    d.until(lambda: d.scene.position)
    return d.scene.position.drill


def wrong_answer(drill):
    choices = [action for action, _ in drill.options] or map(Play, drill.view.prompt.playable)
    return next(action for action in choices if action not in drill.answers)


def studied(d):
    background = studies_of(d.ctx)
    d.until(lambda: not background.busy)
    return background.progress


def test_a_missed_drill_comes_back_among_the_fresh_ones_until_it_is_solved(driver):
    driver.tap("progress")
    assert "mistakes" not in driver.controls
    driver.tap("worth")
    missed = drill_on_screen(driver)
    tap_answer(driver, wrong_answer(missed))
    assert any(text.startswith("No. With") for text in driver.texts)
    for _ in range(2):
        driver.tap("next")
        tap_answer(driver, drill_on_screen(driver).answers[0])
    driver.tap("next")
    assert drill_on_screen(driver) == missed
    tap_answer(driver, wrong_answer(missed))
    driver.tap("back")
    driver.tap("mistakes")
    tap_answer(driver, drill_on_screen(driver).answers[0])
    driver.tap("next")
    assert "You have solved them all." in driver.texts


@pytest.mark.parametrize(
    ("right", "line"), [(True, "One day, best 1"), (False, "A new one tomorrow")]
)
def test_only_the_first_try_at_the_daily_puzzle_counts(driver, monkeypatch, right, line):
    class Today(date):
        today = staticmethod(lambda: date(2027, 1, 4))

    monkeypatch.setattr(training, "date", Today)
    driver.tap("progress")
    for solves in (right, not right):
        driver.tap("daily")
        drill = drill_on_screen(driver)
        tap_answer(driver, drill.answers[0] if solves else wrong_answer(drill))
        driver.tap("next")
        assert line in driver.texts


def test_the_history_is_rated_in_the_background_but_not_a_session_with_hints(driver):
    plain, helped = saved_session(driver, 12), saved_session(driver, 3, seed=3, assisted=True)
    driver.tap("progress")
    progress = studied(driver)
    driver.wait(0.2)
    assert len(progress.studies(helped.header.id)) == 3
    assert driver.scene.rated == list(progress.studies(plain.header.id).values())
    assert any("over 12 deals. By results alone" in text for text in driver.texts)
    assert progress.unsolved > 0
    driver.ctx.saves.delete(plain.header.id)
    studies_of(driver.ctx).look_again()
    assert studied(driver).studies(plain.header.id) == {}


def test_a_deal_that_cannot_be_studied_is_tried_once_and_the_rest_go_on(driver, monkeypatch):
    tried = []
    monkeypatch.setattr(study, "study", lambda log, seat: tried.append(log) or 1 / 0)
    save = saved_session(driver, 3)
    scene = CostliestScene(driver.ctx, save)
    driver.ctx.push(scene)
    driver.until(lambda: scene.done)
    studies_of(driver.ctx).look_again()
    studied(driver)
    assert tried == save.logs
    assert "The coach could not work this out." in driver.texts


def test_nothing_is_studied_during_a_deal_or_at_a_kiosk(driver):
    save = saved_session(driver, 3)
    driver.ctx.app.layers.append(studies.Studies(driver.ctx, delay=0.5))
    starting.play(driver.ctx, Terms("skat", 3), "easy", seed=4)
    wait_for_turn(driver, driver.scene)
    driver.wait(3)
    driver.ctx.policy = Policy(kiosk=True)
    driver.ctx.home()
    driver.wait(3)
    assert studies_of(driver.ctx).progress.studies(save.header.id) == {}
    assert "progress" not in driver.controls


def test_the_costliest_decisions_follow_a_session_and_open_in_the_review(driver):
    save = saved_session(driver, 6)
    for name in ("history", "session.0", "costliest"):
        driver.tap(name)
    scene = driver.scene
    driver.until(lambda: scene.done)
    assert len(scene.found) == 3
    deal, mistake = scene.found[0]
    driver.tap("decision.0")
    assert isinstance(driver.scene, ReviewScene)
    assert (driver.scene.log, driver.scene.step) == (save.logs[deal], mistake.move + 1)


def test_the_standings_lead_to_the_costliest_decisions(driver):
    studies_of(driver.ctx)
    starting.play(driver.ctx, Terms("skat-simple", 3), "easy", seed=4)
    to_the_standings(driver)
    tap_label(driver, "Review")
    driver.until(lambda: driver.scene.done)
    assert len(driver.scene.studies.progress.studies(driver.scene.save.header.id)) >= 3

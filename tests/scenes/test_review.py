import pygame
import pytest

from game.ai import coach
from game.cli import main
from game.logic import challenge, records
from game.logic.events import ALL_SEEING
from game.logic.log import replay
from game.logic.terms import Terms
from game.scenes import starting
from game.scenes.review import ChallengeScene, review_records
from game.scenes.review.scene import ReviewScene
from game.scenes.table import TableScene
from game.store.record_files import read_records
from tests.logic.skat.deals import after
from tools.drive.table_player import play_until, wait_for_turn
from tools.shots.review import NAMES, played


def reviewing(d, game="skat"):
    log = played(game)
    scene = ReviewScene(d.ctx, log, NAMES[: len(log.plan.players)], 0)
    d.ctx.push(scene)
    d.until(lambda: scene.analysis.done)
    return scene


def tap_label(d, label):
    table = d.scene
    entries = table.buttons(table.sheet.location)
    d.wait(0.5)
    d.tap(f"entry.{[d.ctx.words(entry.label) for entry in entries].index(label)}")


def to_the_standings(d):
    table = d.scene
    play_until(d, table, lambda: table.sheet and table.sheet.location == "standings")
    return table


@pytest.mark.parametrize("game", ["skat", "skruuvi"])
def test_every_step_shows_all_hands(driver, game):
    scene = reviewing(driver, game)
    driver.press(pygame.K_HOME)
    while "next" in driver.controls:
        assert scene.board.model.reader == ALL_SEEING
        assert "??" not in [card for seat in scene.board.model.seats for card in seat.cards]
        driver.tap("next")
    assert scene.step == len(scene.log.moves) + 1
    assert (
        driver.ctx.words.at_table(scene.names, None)(replay(scene.log).deal.result.headline)
        in driver.texts
    )
    driver.tap("previous")
    assert len(scene.board.model.trick) == len(scene.log.plan.active)


def test_a_jump_lands_on_a_costly_card_and_shows_the_better_one(driver):
    scene = reviewing(driver)
    driver.tap("later")
    number = scene.analysis.costly[0]
    assert scene.step == number + 1
    glowing = [card for card, mark in scene.board.model.marks.items() if mark.glow]
    assert glowing == [scene.analysis.values[number].best]
    assert {"Mistake", "Bad luck"} & set(driver.texts)


def test_a_coach_that_fails_leaves_the_deal_to_step_through(driver, monkeypatch):
    monkeypatch.setattr(coach, "value_card", lambda *arguments: 1 / 0)
    scene = reviewing(driver)
    driver.tap("next")
    assert scene.analysis.failed
    assert "The coach could not work this out." in driver.texts


def test_trying_again_starts_before_ones_own_move_and_saves_nothing(driver):
    scene = reviewing(driver)
    number = next(n for n in scene.analysis.cards[3:] if scene.log.moves[n].seat == 0)
    scene.go_to(number + 1)
    driver.tap("try_again")
    driver.tap("seat.0")
    table = driver.scene
    wait_for_turn(driver, table)
    assert scene.log.moves[number].action.card in table.state.view.hand
    assert set(table.state.view.hands[1]) == {"??"}
    play_until(driver, table, lambda: table.sheet)
    table.leave_table()
    assert driver.scene is scene
    assert driver.ctx.saves.headers() == []


def test_a_session_is_reviewed_from_its_result_and_exported_from_its_standings(driver, home):
    starting.play(driver.ctx, Terms("skat-simple", 3), "easy", seed=4)
    table = driver.scene
    play_until(driver, table, lambda: table.sheet and table.state.log)
    tap_label(driver, "Review")
    assert driver.scene.log == table.state.log
    driver.tap("close")
    to_the_standings(driver)
    tap_label(driver, "Export")
    driver.tap("ok")
    (path,) = home.glob("exports/*.sgf")
    assert len(list(read_records(path))) == len(table.state.outcomes)
    driver.ctx.home()
    for name in ("history", "open", f"files.{path.name}", "record.2"):
        driver.tap(name)
    assert driver.scene.log.moves == list(read_records(path))[2].position.log.moves


def test_a_long_file_is_read_only_as_far_as_it_is_scrolled(driver):
    record = records.read(records.write(played("skat")))
    endless = iter(lambda: record, None)
    review_records(driver.ctx, "all.sgf", endless)
    driver.wait(2)
    assert len(driver.scene.rows) < 50
    driver.tap("record.1")
    assert driver.scene.log == record.position.log


def test_a_file_with_no_good_record_opens_no_window(tmp_path, capsys):
    (tmp_path / "bad.sgf").write_text("(;GM[Skat]MV[w CJ] ;)")
    assert main(["review", str(tmp_path / "bad.sgf")]) == 1
    assert "bad.sgf:1" in capsys.readouterr().err


def test_a_mistyped_code_can_be_corrected_and_the_end_compares_with_strong(driver):
    made = challenge.daily(challenge.TERMS[0], 2027, 3, 1)
    driver.ctx.push(ChallengeScene(driver.ctx))
    driver.tap("enter")
    driver.type(made.code[:-1].lower())
    driver.press(pygame.K_RETURN)
    driver.tap("correct")
    driver.type(made.code[-1])
    driver.press(pygame.K_RETURN)
    assert isinstance(driver.scene, TableScene)
    table = to_the_standings(driver)
    assert table.state.room.seed == made.seed
    driver.until(lambda: any("strong scored" in text for text in driver.texts))
    assert any(made.code in text for text in driver.texts)


def test_a_bad_call_is_a_mistake_with_a_cost_like_a_bad_card(driver):
    scene = ReviewScene(driver.ctx, after("p p p").log, NAMES[:3], 0)
    driver.ctx.push(scene)
    driver.until(lambda: scene.analysis.done)
    assert 2 in scene.analysis.bad_choices
    driver.press(pygame.K_END, pygame.K_PAGEUP)
    assert "Mistake" in driver.texts
    assert any("It cost about 44 points. The coach’s choice was 18." in t for t in driver.texts)

import weakref

import pytest

from game.logic.actions import Play
from game.logic.text import say
from game.scenes import kiosk
from game.scenes.kiosk.acts import BestScores, Poster
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.puzzle import Puzzle
from game.scenes.kiosk.welcome import WelcomeScene
from game.scenes.lan.phone_code import typed
from game.store.high_scores import Contest, HighScores
from game.store.kiosk import Choices
from game.table.requests import Rematch
from tests.scenes.kiosk.visits import SHORT, leave_alone, played_today


def go_to(driver, show, act):
    for _ in show.acts:
        if not isinstance(show.act, act):
            show.next_act()
    driver.wait(0.5)


def test_an_idle_title_gives_way_to_the_attract_mode_and_a_tap_ends_it(driver, mode):
    leave_alone(driver, 26)
    show = driver.scene
    assert isinstance(show, AttractScene)
    assert driver.ctx.words(say("kiosk.tap_to_play")) in driver.texts
    leave_alone(driver, 500)
    assert driver.scene is show
    driver.tap((400, 240))
    assert isinstance(driver.scene, WelcomeScene)
    assert driver.app.max_fps == 60


def test_the_days_best_take_over_from_those_of_all_time(driver, mode):
    HighScores(driver.ctx.database).enter(Contest(SHORT, "easy"), "ÄRR", 144)
    mode.attract(seed=1)
    show = driver.scene
    go_to(driver, show, BestScores)
    assert {"ÄRR", "144"} <= set(driver.texts)
    played_today(driver, EVA=96)
    show.next_act()
    go_to(driver, show, BestScores)
    assert {"Die Besten von heute", "EVA", "Schaffst du mehr als 96?"} <= set(driver.texts)
    assert "ÄRR" not in driver.texts


def test_each_offered_game_is_played_in_turn_and_each_card_is_explained(driver):
    kiosk.install(driver.ctx, Choices(games=("skat-simple", "skruuvi"))).attract(seed=1)
    act, captions = driver.scene.deal, []
    first = act.table
    for _ in range(1000):
        if act.deals:
            break
        if act.deal.caption not in captions:
            captions.append(act.deal.caption)
        act.update(0.5)
    played = [card for trick in first.state.view.tricks for _, card in trick]
    assert first.state.view.result
    assert [caption.values["card"] for caption in captions[1:]] == played
    assert sum("reason" in caption.values for caption in captions) >= 10
    driver.until(lambda: act.table.state.room)
    assert act.table.state.room.terms.game == "skruuvi"
    assert driver.ctx.saves.headers() == []


def test_the_poster_has_the_code_of_a_table_that_is_open(driver, mode):
    mode.attract(seed=1)
    driver.wait(2)
    go_to(driver, driver.scene, Poster)
    assert typed(mode.offer.phones.hosted.urls()[0]) in driver.texts


def test_the_attract_mode_lets_go_of_its_old_tables(driver):
    kiosk.install(driver.ctx, Choices()).attract(seed=1)
    show = driver.scene
    first = weakref.ref(show.deal.table)
    for _ in range(3):
        driver.step()
        show.deal.table.connection.send(Rematch(0))
    driver.step()
    assert first() is None


@pytest.mark.parametrize("right", [True, False])
def test_the_puzzle_is_answered_by_touch_and_the_next_tap_leads_to_a_game(driver, right):
    kiosk.install(driver.ctx, Choices()).attract(seed=1)
    show = driver.scene
    go_to(driver, show, Puzzle)
    drill = show.act.position.drill
    cards = drill.view.question.playable
    driver.tap(next(f"card.{c}" for c in cards if (Play(c) in drill.answers) == right))
    assert driver.scene is show
    assert ("Right!" in driver.texts, "Not that one" in driver.texts) == (right, not right)
    assert driver.ctx.words(drill.explanation) in driver.texts
    driver.tap((400, 300))
    assert isinstance(driver.scene, WelcomeScene)


def test_an_unanswered_puzzle_shows_its_answer_and_makes_way_for_a_new_one(driver):
    kiosk.install(driver.ctx, Choices()).attract(seed=1)
    show = driver.scene
    go_to(driver, show, Puzzle)
    first = show.act.position.drill
    driver.until(lambda: driver.ctx.words(first.explanation) in driver.texts, limit=25)
    show.next_act()
    go_to(driver, show, Puzzle)
    assert show.act.position.drill != first


def test_a_kiosk_without_skat_has_no_skat_puzzle(driver):
    kiosk.install(driver.ctx, Choices(games=("skruuvi",))).attract(seed=1)
    for _ in driver.scene.acts:
        driver.scene.next_act()
        assert not isinstance(driver.scene.act, Puzzle)

import pytest
from msgspec.structs import replace

from game.ai.coach.skat.sure_cards import points_so_far
from game.logic.actions import Call, Give, Play
from game.logic.games import GAMES
from game.logic.log import positions
from game.logic.skat import PRESETS
from game.logic.skat.cards import points
from game.logic.terms import Terms
from game.logic.text import Text
from game.present.rules import Grid, Heading, topics
from game.scenes.learn import LearnScene, RulesScene
from game.scenes.learn.lesson import LEARNER, Ask
from game.scenes.learn.scenes import PrimerScene, courses
from game.scenes.table import TableScene
from game.store.settings import SettingsFile
from game.words import english, lookup
from tools.drive.table_player import sit_down, tap_action, wait_for_turn
from tools.shots.learn import follow

SKAT, FURTHER, SKRUUVI = COURSES = courses(GAMES)
LESSONS = [lesson for course in COURSES for lesson in course.lessons]


def begin(driver, course, number):
    driver.ctx.push(PrimerScene(driver.ctx, course, number))
    driver.settle()
    driver.tap("start")
    return driver.scene, follow(driver)


def reach(cues, wanted):
    assert wanted in cues


def texts_of(blocks):
    for block in blocks:
        if isinstance(block, Grid):
            yield from (label for row in block.rows for label in row if isinstance(label, Text))
        elif isinstance(block, Text | Heading):
            yield block.text if isinstance(block, Heading) else block


@pytest.mark.parametrize("course", COURSES, ids=lambda course: course.name)
def test_a_newcomer_taps_through_every_lesson_and_into_a_real_game(driver, course):
    driver.tap("learn")
    driver.settle()
    driver.tap(f"course.{course.name}")
    driver.tap("lesson.1")
    for lesson in course.lessons:
        driver.settle()
        assert driver.scene.lesson is lesson
        driver.tap("start")
        table = driver.scene
        assert list(follow(driver)) == [x.key for x in lesson.script if not isinstance(x, str)]
        if lesson.plays_on:
            assert LEARNER in table.state.view.result.winners
            driver.wait(0.5)
            driver.tap("next")
    assert SettingsFile().load().lessons == tuple(lesson.name for lesson in course.lessons)
    assert driver.ctx.saves.headers(finished=True) == []
    driver.settle()
    driver.tap("play")
    wait_for_turn(driver, driver.scene)
    room = driver.scene.state.room
    assert (room.terms, room.practice) == (course.first_game, False)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
def test_a_lesson_has_a_whole_pack_and_all_its_words_and_moves_only_the_computers(lesson):
    assert sorted(lesson.dealt.cards) == sorted(GAMES[lesson.dealt.terms.game].pack)
    lines = [line for line in lesson.script if not isinstance(line, str)]
    keys = ["title", "about", *(["won", "lost"] if lesson.plays_on else [])]
    keys += [line.key for line in lines] + [f"{x.key}_why" for x in lines if isinstance(x, Ask)]
    texts = [*map(lesson.text, keys), *texts_of(lesson.primer)]
    assert [text.key for text in texts if not lookup(text.key)] == []
    tasks = [stop.task[1] for stop in lesson.route.stops.values() if stop.task]
    assert tasks == [move.action for move in lesson.route.moves if move.seat == LEARNER]


def test_the_card_points_that_the_guide_quotes_are_the_real_ones():
    route = SKAT.lessons[1].route
    log = replace(route.start, moves=route.start.moves + route.moves)
    quoted = {}
    for view in (position.view(LEARNER) for position in positions(log)):
        if (stop := route.stops.get(len(view.events))) and stop.remarks:
            won = [t for t, seat in zip(view.tricks, view.winners, strict=True) if seat == LEARNER]
            quoted[stop.remarks[0].key] = points([card for trick in won for _, card in trick])
    assert quoted == {"so_far": 36, "smear": 36, "sixty": 60, "safe": 77}


@pytest.mark.parametrize(
    ("number", "figures"),
    [(1, {"start": 13, "one_out": 29, "done": 61}), (2, {"smeared": 38, "done": 70})],
)
def test_the_further_lessons_count_right(number, figures):
    lesson = FURTHER.lessons[number]
    log = replace(lesson.route.start, moves=lesson.route.start.moves + lesson.route.moves)
    counted = {}
    for view in (position.view(LEARNER) for position in positions(log)):
        if (stop := lesson.route.stops.get(len(view.events))) and stop.remarks:
            counted[stop.remarks[0].key] = points_so_far(view)[0]
    assert counted == figures
    assert all(str(figure) in english(lesson.text(key)) for key, figure in figures.items())


@pytest.mark.parametrize(
    ("course", "number", "cue", "wrong", "reason"),
    [
        (SKAT, 0, "ten", Play("H8"), "The ten comes straight after the ace"),
        (SKAT, 2, "limit", Call("22"), "worth only 20"),
        (SKRUUVI, 1, "hand_on", Give(("HA", "C3", "C7")), "Not quite. Give one card"),
    ],
)
def test_a_wrong_answer_is_explained_and_not_played(driver, course, number, cue, wrong, reason):
    table, cues = begin(driver, course, number)
    reach(cues, cue)
    before = table.state.state
    tap_action(driver, table, wrong)
    driver.wait(0.2)
    assert table.state.state == before
    assert any(reason in text for text in driver.texts)


def test_after_a_move_is_taken_back_the_guide_asks_for_it_again(driver):
    _, cues = begin(driver, SKAT, 0)
    reach(cues, "give_up")
    driver.tap("take_back")
    driver.wait(0.2)
    assert list(follow(driver)) == ["top_trump", "one_suit", "give_up", "jack", "done"]


def test_a_lesson_that_is_left_early_is_not_ticked_off(driver):
    driver.ctx.push(LearnScene(driver.ctx))
    table, cues = begin(driver, SKRUUVI, 0)
    reach(cues, "rank")
    table.leave_table()
    assert isinstance(driver.scene, LearnScene)
    assert driver.ctx.settings.lessons == ()


@pytest.mark.parametrize(("game", "topic"), [("skat", "bidding"), ("skruuvi", "bids")])
def test_the_rules_are_one_tap_away_and_open_at_what_is_happening(driver, game, topic):
    table = sit_down(driver, Terms(game, GAMES[game].default_deals), seed=1)
    wait_for_turn(driver, table)
    driver.tap("rules")
    assert isinstance(driver.scene, RulesScene)
    assert driver.scene.topic.name == topic
    driver.settle()
    driver.tap("back")
    assert isinstance(driver.scene, TableScene)


def page(terms):
    texts = [text for topic in topics(terms) for text in texts_of(topic.blocks)]
    assert [text.key for text in texts if not lookup(text.key)] == []
    return " ".join(map(english, texts))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_page_explains_each_switch_that_is_on_and_no_other(game):
    plain = page(Terms(game.name, 12))
    for switch in game.switches:
        effect = english(f"switch.{switch.name}.help")
        assert effect in page(Terms(game.name, 12, rules=(switch.name,)))
        assert effect not in plain


def test_the_page_follows_the_rule_set_in_force():
    assert "dealt again" in page(PRESETS["simple"])
    assert "ouvert" not in page(PRESETS["simple"])
    assert "50 more for a win" in page(PRESETS["tournament"])
    assert "it is Ramsch" in page(PRESETS["pub"])
    assert "needs 91" in page(PRESETS["historic"])
    assert "redouble to ×3" in page(Terms("skruuvi", 12))
    assert "redouble to ×4" in page(Terms("skruuvi", 12, rules=("redouble-x4",)))

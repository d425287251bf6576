import pytest

from game.scenes import kiosk
from game.scenes.kiosk import pin
from game.scenes.kiosk.attract import AttractScene
from game.scenes.kiosk.operator import OperatorScene
from game.scenes.kiosk.welcome import WelcomeScene
from game.store import kiosk as kiosk_file
from game.store.high_scores import Contest, HighScores
from game.store.kiosk import Choices
from game.ui.keyboard import TextDialog
from tests.scenes.kiosk.visits import SHORT, enter_pin, leave_alone, played_today, taps
from tools.drive.driver import Driver


def test_without_a_pin_no_corner_opens(driver):
    kiosk.install(driver.ctx, Choices())
    for corner in [(5, 5), (795, 5), (5, 475), (795, 475)]:
        driver.hold(corner, 4)
        assert isinstance(driver.scene, WelcomeScene)


def test_a_long_press_and_the_pin_let_the_operator_quit(driver, mode):
    driver.app.draw()
    driver.hold("corner.left", 1.2)
    assert isinstance(driver.scene, WelcomeScene)
    enter_pin(driver, "4711")
    assert isinstance(driver.scene, OperatorScene)
    assert "4711" not in "".join(driver.texts)
    driver.tap("exit")
    assert not driver.app.running


def test_a_button_in_the_corner_keeps_its_tap(driver, mode):
    driver.tap("more")
    driver.tap("settings")
    driver.tap((40, 36))
    assert isinstance(driver.scene, WelcomeScene)


def test_wrong_pins_make_the_keypad_wait(driver, mode):
    driver.app.draw()
    for _ in range(pin.FREE_TRIES):
        enter_pin(driver, "1234")
        assert isinstance(driver.scene, WelcomeScene)
    driver.hold("corner.right", 3.2)
    assert not isinstance(driver.scene, TextDialog)
    for _ in range(300):
        mode.update(0.1)
    enter_pin(driver, "4711")
    assert isinstance(driver.scene, OperatorScene)


def test_the_operators_screen_locks_itself(driver, mode):
    driver.app.draw()
    enter_pin(driver, "4711")
    leave_alone(driver, 31)
    assert [type(scene) for scene in driver.app.scenes] == [WelcomeScene, AttractScene]


def test_the_operator_clears_one_entry(driver, mode):
    scores, contest = HighScores(driver.ctx.database), Contest(SHORT, "easy")
    for initials, total in [("BAD", 200), ("OK", 100)]:
        scores.enter(contest, initials, total)
    driver.tap("high_scores")
    assert "clear.1" not in driver.controls
    enter_pin(driver, "4711")
    for button in ("scores", "clear.1", "keep", "clear.1", "clear"):
        driver.tap(button)
    assert [score.initials for score in scores.table(contest)] == ["OK"]
    assert "BAD" not in driver.texts


def test_the_file_is_read_again_unless_it_has_a_fault(driver, mode):
    driver.app.draw()
    enter_pin(driver, "4711")
    kiosk_file.location().write_text("lan = false\nvolume = loud\n")
    driver.tap("reread")
    assert any("line 2" in text for text in driver.texts)
    assert driver.ctx.policy.lan
    driver.tap("ok")
    kiosk_file.location().write_text("lan = false\n")
    driver.tap("reread")
    assert not driver.ctx.policy.lan


@pytest.fixture
def operator(driver):
    kiosk_file.location().parent.mkdir(exist_ok=True)
    kiosk_file.location().write_text('# By the door\npin = "4711"  # ask Anna\nname = "Eck"\n')
    kiosk.install(driver.ctx)
    driver.app.draw()
    enter_pin(driver, "4711")


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_every_key_is_changed_by_touch_and_the_comments_stay(driver, operator, size):
    driver.resize(size)
    taps(driver, "game.skat-simple game.skat-historic language.fi idle_seconds.more volume.less")
    taps(driver, "lan name key.e ok pin" + " key.0 key.8 key.1 key.5 ok" * 2 + " done")
    assert kiosk_file.load() == Choices("0815", ("skat", "skruuvi"), "fi", 120, 70, False, "Ecke")
    assert kiosk_file.location().read_text().startswith('# By the door\npin = "0815"  # ask Anna\n')
    driver.tap("resume")
    assert (driver.ctx.settings.language, driver.ctx.sound.volume) == ("fi", 0.7)
    assert "friends" not in driver.controls
    enter_pin(driver, "0815")
    assert isinstance(driver.scene, OperatorScene)


def test_the_last_game_cannot_be_taken_off(driver, operator):
    taps(driver, " ".join(f"game.{game}" for game in Choices().games))
    assert kiosk_file.load().games == Choices().games[-1:]


def test_a_short_or_mistyped_pin_changes_nothing(driver, operator):
    taps(driver, "pin key.1 ok")
    assert "A PIN has 4 to 12 digits." in driver.texts
    taps(driver, "key.2 key.3 key.4 ok key.1 key.2 key.3 key.5 ok cancel no_pin keep")
    assert kiosk_file.load().pin == "4711"


def test_a_change_that_cannot_be_written_is_named_and_not_made(driver, operator):
    kiosk_file.location().with_suffix(".new").mkdir()
    driver.tap("lan")
    assert "The change could not be saved" in driver.texts
    assert driver.ctx.policy.lan and kiosk_file.load().lan


def test_the_operator_sees_the_games_of_each_day(driver, mode):
    played_today(driver, A=1, B=2)
    driver.tap("real")
    driver.wait(1)
    enter_pin(driver, "4711")
    driver.tap("tab.days")
    assert "Letzte 14 Tage: 3 begonnen, 2 zu Ende gespielt" in driver.texts


def test_the_operator_takes_initials_off_the_days_list(driver, mode):
    games = played_today(driver, BAD=200, OK=100)
    enter_pin(driver, "4711")
    taps(driver, "scores today list.0 clear")
    assert [score.initials for score in games.today("real", SHORT)] == ["OK"]
    assert games.days(1)[0].finished == 2


def test_a_pin_is_chosen_at_the_first_start(driver):
    kiosk.install(driver.ctx).offer_pin()
    taps(driver, "choose" + " key.0 key.8 key.1 key.5 ok" * 2 + " done")
    assert isinstance(driver.scene, OperatorScene)
    assert kiosk_file.load().pin == "0815"


def test_the_offer_of_a_pin_does_not_wait_for_a_visitor_or_come_again(driver):
    kiosk.install(driver.ctx).offer_pin()
    driver.tap("choose")
    leave_alone(driver, 91)
    assert [type(scene) for scene in driver.app.scenes] == [WelcomeScene, AttractScene]
    with Driver() as restarted:
        kiosk.install(restarted.ctx).offer_pin()
        assert isinstance(restarted.scene, WelcomeScene)

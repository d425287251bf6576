import pytest

from game.logic import session
from game.scenes.high_scores.initials import InitialsScene
from game.scenes.kiosk import offer
from game.scenes.kiosk.end import EndScene
from game.scenes.kiosk.welcome import WelcomeScene
from game.store.high_scores import Contest, HighScores
from tests.scenes.kiosk.visits import SHORT, played_today, taps
from tests.scenes.test_high_score_entry import stacked
from tools.drive.table_player import go_on, hurry, play_until, wait_for_turn


@pytest.mark.parametrize("choice", ["first", "real"])
def test_a_passer_by_holds_cards_within_two_taps(driver, mode, choice):
    mode.attract(seed=1)
    driver.tap((400, 240))
    driver.tap(choice)
    table = driver.scene
    hurry(driver, table, lambda: table.state.view and len(table.state.view.hand) == 10)
    assert len(table.model.hand) == 10


def test_a_flag_sets_the_language_until_the_next_visitor(driver, mode):
    taps(driver, "language.fi family.skruuvi")
    assert {"Oikea peli", "Skruuvi · 4 jakoa"} <= set(driver.texts)
    mode.next_visitor()
    driver.step()
    assert {"Echte Partie", "Einfacher Skat · 3 Spiele"} <= set(driver.texts)


@pytest.mark.parametrize("family", ["skat", "skruuvi"])
def test_the_coach_advises_each_card_of_a_first_game_which_leads_to_a_real_one(
    driver, mode, family
):
    taps(driver, f"language.en family.{family} first next next")
    table, advised = driver.scene, []

    def follow_the_coach(view):
        cue = table.seat.advice.cue
        assert driver.ctx.words_for(view.terms.game)(cue.text).lower() in map(
            str.lower, driver.texts
        )
        advised.append(cue.highlight[0])
        return advised[-1]

    play_until(driver, table, lambda: table.sheet, follow_the_coach)
    assert advised
    go_on(driver, table)
    assert isinstance(driver.scene, EndScene)
    assert "You are today’s first newcomer" in driver.texts
    driver.tap("real")
    table = driver.scene
    wait_for_turn(driver, table)
    assert (table.state.room.terms.game.startswith(family), table.state.room.practice) == (
        True,
        False,
    )


def test_a_first_game_takes_the_deal_that_was_found_while_the_title_showed(
    driver, mode, monkeypatch
):
    driver.wait(1)
    monkeypatch.setattr(offer, "first_deal", lambda *_: pytest.fail("the visitor had to wait"))
    driver.tap("first")
    assert driver.scene.state.view.contract.declarer == driver.scene.state.view.seat


def test_the_coachs_card_is_only_advice(driver, mode):
    taps(driver, "first next next")
    table = driver.scene
    play_until(driver, table, lambda: len(table.seat.turn.view.question.playable) > 1)
    advised = table.seat.advice.cue.highlight[0].card
    other = next(card for card in table.seat.turn.view.question.playable if card != advised)
    driver.tap(f"card.{other}")
    hurry(driver, table, lambda: other not in table.state.view.hand)
    assert advised in table.state.view.hand


def play_a_real_game(driver, take_a_hint=False):
    taps(driver, "language.en real")
    table = driver.scene
    wait_for_turn(driver, table)
    if take_a_hint:
        driver.tap("hint")
    play_until(driver, table, lambda: table.sheet and table.sheet.location == "standings")
    go_on(driver, table)
    return table.state.totals[0]


def test_a_real_game_is_signed_once_ranked_and_followed_by_another(driver, mode, monkeypatch):
    monkeypatch.setattr(session, "shuffled", stacked)
    games = played_today(driver, TOP=9000, LOW=-50)
    total = play_a_real_game(driver)
    assert isinstance(driver.scene, InitialsScene)
    taps(driver, "key.J key.O ok")
    assert {"Number 2 of 3 today", f"Your total: +{total}", "JO"} <= set(driver.texts)
    assert HighScores(driver.ctx.database).table(Contest(SHORT, "medium"))[0][1:3] == ("JO", total)
    driver.tap("again")
    wait_for_turn(driver, driver.scene)
    assert games.days(1)[0][1:] == (4, 3)


def test_a_game_with_a_hint_is_counted_but_not_ranked(driver, mode, monkeypatch):
    monkeypatch.setattr(session, "shuffled", stacked)
    games = played_today(driver, TOP=9000)
    play_a_real_game(driver, take_a_hint=True)
    assert any(text.startswith("That would be number 2 today") for text in driver.texts)
    assert (len(games.today("real", SHORT)), games.days(1)[0].finished) == (1, 2)
    driver.tap("done")
    assert (type(driver.scene), driver.ctx.settings.language) == (WelcomeScene, "de")

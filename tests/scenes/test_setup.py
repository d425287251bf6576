import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.scenes import presets
from game.scenes.context import Policy
from game.store.settings import Setup
from tools.drive.driver import Driver


def open_rules(driver, preset):
    for name in ("setup", f"preset.{preset}", "rules"):
        driver.tap(name)


def rules_offered(driver):
    return [name.removeprefix("rule.") for name in driver.controls if name.startswith("rule.")]


def started(driver):
    return driver.ctx.saves.headers()[0]


def test_one_tap_starts_simple_skat_for_a_newcomer(driver):
    driver.tap("play")
    assert started(driver).terms == Terms("skat-simple", 9)
    assert started(driver).levels == (None, "medium", "medium")


def test_the_set_up_is_remembered_for_the_next_start():
    with Driver() as driver:
        open_rules(driver, "tournament")
        for name in ("rule.four-players", "rule.kontra", "done", "level.easy"):
            driver.tap(name)
    with Driver() as driver:
        driver.tap("play")
        header = started(driver)
    assert header.terms == Terms("skat", 48, "seeger-fabian", ("four-players", "kontra"))
    assert header.levels[1:] == ("easy",) * 3


def test_a_switch_is_offered_only_while_it_applies(driver):
    open_rules(driver, "tournament")
    assert "bock-re" not in rules_offered(driver)
    for name in ("rule.kontra", "rule.bock-re", "rule.ramsch-rounds", "rule.kontra"):
        driver.tap(name)
    assert not {"bock-re", "ramsch-rounds"} & set(rules_offered(driver))
    assert driver.scene.terms.rules == ()


def test_reset_returns_to_the_preset(driver):
    open_rules(driver, "pub")
    for name in ("rule.kontra", "rounds.more", "reset"):
        driver.tap(name)
    assert set(driver.scene.terms.rules) == set(presets.all_presets()["pub"].rules)
    assert driver.scene.terms.deals == presets.all_presets()["pub"].deals


@pytest.mark.parametrize("preset", presets.all_presets())
@given(st.data())
def test_no_run_of_switches_gives_terms_that_the_game_refuses(preset, data):
    terms = presets.all_presets()[preset]
    for _ in range(6):
        name = data.draw(st.sampled_from(presets.switches_for(terms))).name
        terms = presets.switched(terms, name, name not in terms.rules)
        assert GAMES[terms.game].objection(terms) is None


def test_a_remembered_set_up_that_no_longer_fits_is_mended():
    setup = Setup("pub", terms={"pub": Terms("bridge", -5, "rubber", ("vulnerable", "kontra"))})
    assert presets.chosen(setup, GAMES) == ("pub", Terms("skat", 3, rules=("kontra",)))


def test_a_kiosk_offers_only_the_operators_games(driver):
    driver.ctx.policy = Policy(kiosk=True, games=("skruuvi",), lan=False)
    driver.tap("setup")
    assert [name for name in driver.controls if name.startswith("preset.")] == ["preset.skruuvi"]
    driver.tap("back")
    assert not {"host", "join"} & set(driver.controls)
    driver.tap("play")
    assert started(driver).terms.game == "skruuvi"


def test_a_computer_keeps_the_character_that_it_was_given(monkeypatch):
    with Driver() as driver:
        for name in ("setup", "characters", "character.Aino.bold", "done"):
            driver.tap(name)
    with Driver() as driver:
        asked, ask = {}, driver.ctx.worker.ask

        def noted(level, view, seed, character):
            asked[view.plan.players[view.seat]] = character
            return ask(level, view, seed, character)

        monkeypatch.setattr(driver.ctx.worker, "ask", noted)
        driver.tap("play")
        driver.until(lambda: "call.p" in driver.controls)
        driver.tap("call.p")
        driver.until(lambda: len(asked) == 2)
        people = {seat.person.name: seat.person for seat in driver.scene.model.board.seats}
    assert asked == {1: "bold", 2: ""}
    assert (people["Aino"].character.key, people["Eero"].character) == (
        "character.bold.label",
        None,
    )


def test_the_length_can_be_left_open_and_fixed_again(driver):
    for name in ("setup", "preset.pub", "deals.0"):
        driver.tap(name)
    assert "open-end" in driver.scene.terms.rules
    for name in ("rules", "rule.bierlachs", "scoring.seeger-fabian"):
        driver.tap(name)
    assert driver.scene.terms.scoring == "plain"
    assert "open end" in driver.texts
    driver.wait(10)
    for name in ("done", "deals.9"):
        driver.tap(name)
    assert driver.scene.terms.deals == 9
    assert not {"open-end", "bierlachs"} & set(driver.scene.terms.rules)

"""A game that is registered, and nothing more, can be played in every way."""

from contextlib import closing
from pathlib import Path

import pygame

import game
from game.scenes import starting
from game.scenes.lan import LobbyScene
from game.scenes.table import TableScene
from game.scenes.table.sheets.standings import StandingsSheet
from game.table.requests import Start
from tools.drive.driver import Driver
from tools.drive.lan_rig import Player, hosted, joined
from tools.drive.table_player import play_until, sensible, tap_action, wait_for_turn
from tools.shots.lan import await_network


def test_no_line_of_the_product_names_it():
    files = Path(game.__file__).parent.rglob("*.py")
    assert [path.name for path in files if "whist" in path.read_text("utf-8").lower()] == []


def test_it_is_set_up_played_saved_and_continued(whist):
    with Driver() as driver:
        for name in ("setup", "preset.whist", "start"):
            driver.tap(name)
        table = driver.scene
        play_until(driver, table, lambda: table.seat.turn and len(table.view.tricks) == 2)
        before = table.view
        assert driver.faults() == []
        driver.tap("rules")
        driver.press(pygame.K_ESCAPE)

    with Driver() as driver:
        driver.tap("continue")
        table = driver.scene
        wait_for_turn(driver, table)
        assert table.view == before
        play_until(driver, table, lambda: isinstance(table.sheet, StandingsSheet))
        assert sum(table.state.totals.values()) == 4 * whist.deals
        assert driver.picture()


def test_a_guest_plays_it_over_the_lan_with_the_host_at_the_table(whist, driver):
    host = hosted(whist)
    driver.ctx.push(LobbyScene(driver.ctx, host))
    with closing(joined(host, "Anna")) as connection:
        anna = Player(connection)

        def play():
            anna.step()
            table = driver.scene
            if isinstance(table, TableScene):
                table.skip()
                if table.seat.turn:
                    tap_action(driver, table, sensible(table.view))
                elif table.sheet and not (table.seat.answered or table.state.finished):
                    table.sheet.go_on()
                return table.state.finished and anna.state.finished
            if anna.state.room:
                host.send(Start())
            return False

        await_network(driver, play)
    assert anna.state.totals == driver.scene.state.totals
    assert len(anna.sent) == 4 * whist.deals


def test_a_hint_in_it_is_a_legal_card(whist, driver):
    starting.play(driver.ctx, whist, "strong", seed=1)
    table = driver.scene
    wait_for_turn(driver, table)
    driver.tap("hint")
    driver.until(lambda: table.seat.advice.hint, limit=5)
    assert table.seat.advice.hint.action.card in table.view.prompt.playable

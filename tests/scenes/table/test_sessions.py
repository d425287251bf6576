"""Whole sessions through the real scenes, by posted taps."""

import pygame
from msgspec.structs import replace

from game.logic.skat import PRESETS
from game.logic.terms import Terms
from game.scenes import printing, starting
from game.scenes.table import TableScene
from game.scenes.table.sheets.standings import StandingsSheet
from game.table import local
from game.words import signed
from tools.drive.table_player import (
    find,
    go_on,
    hurry,
    play_until,
    sit_down,
    trick_is_full,
    wait_for_turn,
)


def test_a_skat_match_to_the_podium_and_a_rematch(driver):
    starting.play(driver.ctx, Terms("skat", 3, "seeger-fabian"), "medium", seed=2)
    table = driver.scene
    play_until(driver, table, lambda: isinstance(table.sheet, StandingsSheet))
    driver.settle()
    while driver.scene is not table:
        driver.press(pygame.K_ESCAPE)  # the initials for a high score

    state = table.state
    assert sum(not outcome.result.void for outcome in state.outcomes) == state.room.terms.deals
    for standing in state.standings:
        assert state.room.players[standing.player].name in driver.texts
        assert signed(standing.total) in driver.texts
    assert driver.faults() == []

    go_on(driver, table)
    hurry(driver, table, lambda: table.sheet is None and table.state.view)
    assert table.state.view.plan.number == 1
    assert table.state.outcomes == ()


def test_a_skruuvi_session_in_portrait_with_a_new_partner_each_set(driver):
    driver.resize((480, 800))
    table = sit_down(driver, Terms("skruuvi", 12), seed=3)
    partners = {}

    def note_partner():
        view = table.state.view
        if table.seat.turn and view.plan.section not in partners:
            opposite = table.model.board.names[(view.seat + 2) % 4]
            partners[view.plan.section] = opposite
            assert driver.texts[driver.texts.index(opposite) + 1].startswith("Your partner")
        return isinstance(table.sheet, StandingsSheet)

    play_until(driver, table, note_partner)
    assert sorted(partners.values()) == ["Aino", "Eero", "Kalle"]
    assert len(table.state.outcomes) == 12
    assert sum(standing.total for standing in table.state.standings) == 0

    driver.tap("scores")
    rows = driver.scene.model.rows
    sets = [row.scores for row in rows if row.number is None]
    assert [sum(scores) for scores in zip(*sets, strict=True)] == rows[-1].totals
    assert rows[-1].totals == [table.state.totals[player] for player in range(4)]
    assert (len(sets), len(rows)) == (3, 15)


def test_the_dealer_of_four_watches_a_pub_deal_without_seeing_a_hand(driver):
    terms = Terms("skat", 4, rules=(*PRESETS["pub"].rules, "four-players"))
    table = sit_down(driver, terms, seed=1)
    sat_out = []

    def look():
        view = table.view
        if view and view.seat not in view.plan.active and view.contract and not view.open_hands:
            sat_out.append(
                any(s.spot.face_up for s in table.board.pack.sprites if s.spot.place >= 0)
            )
        return table.seat.turn or table.sheet

    play_until(driver, table, lambda: table.sheet and len(table.state.outcomes) == 1)
    while table.state.view.seat in table.state.view.plan.active:
        go_on(driver, table)
        hurry(driver, table, lambda: table.sheet is None)
        hurry(driver, table, look)
        play_until(driver, table, lambda: table.sheet)
    assert sat_out
    assert not any(sat_out)


def test_a_game_that_is_left_in_a_card_pass_continues_there(driver):
    ctx = driver.ctx
    ctx.push(
        TableScene(ctx, local.solo(Terms("skruuvi", 4), "Pia", "medium", ctx.worker, ctx.saves, 3))
    )
    table = driver.scene
    play_until(driver, table, lambda: table.seat.turn and table.seat.turn.picked)
    before = table.seat.turn.view
    driver.tap(f"card.{before.hand[0]}")
    driver.tap("menu")
    driver.tap("leave")

    driver.tap("continue")
    wait_for_turn(driver, driver.scene)
    assert driver.scene.seat.turn.view == before


def test_a_table_that_is_only_watched_offers_nothing_and_goes_on_by_itself(driver):
    finished = find(Terms("skat-simple", 3), lambda view: view.result and view.tricks)
    log = replace(finished.log, moves=finished.log.moves[:-1])
    connection = local.practice(
        log, (finished.log.moves[-1].seat + 1) % 3, "Pia", driver.ctx.worker
    )
    table = TableScene(driver.ctx, connection, watch_only=True)
    driver.ctx.push(table)
    for done in (
        lambda: trick_is_full(table),
        lambda: table.sheet,
        lambda: not table.sheet,
    ):
        hurry(driver, table, done)
        assert driver.controls == []


def test_the_score_list_takes_a_stake_and_is_printed(driver, tmp_path, monkeypatch):
    monkeypatch.setattr(printing, "export_folder", lambda: tmp_path)
    table = sit_down(driver, Terms("skat", 3), seed=2)
    play_until(driver, table, lambda: table.sheet)
    for name in ("scores", "stake"):
        driver.tap(name)
    assert "Settlement, 2 cent a point" in driver.texts
    for name in ("print", "ok"):
        driver.tap(name)
    (path,) = tmp_path.glob("skat-*.pdf")
    assert path.read_bytes().startswith(b"%PDF")

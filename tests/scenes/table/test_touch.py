"""Playing and passing cards, and making calls, by finger and by keyboard."""

import pygame
import pytest

from game.logic.actions import Call, Play
from game.logic.events import Played
from game.logic.terms import Terms
from game.table import local
from tools.drive.table_player import (
    find,
    hurry,
    in_phase,
    join_at,
    open_table,
    sensible,
    tap_action,
    wait_for_turn,
)

SKAT = Terms("skat", 9)
SKRUUVI = Terms("skruuvi", 12)


@pytest.fixture(scope="module")
def must_follow():
    return find(SKAT, lambda view: view.prompt.why_not and view.prompt.playable != view.hand)


@pytest.fixture
def table(driver, must_follow):
    return join_at(driver, must_follow)


def played(table):
    view = table.view
    return [e.card for e in view.events if isinstance(e, Played) and e.seat == view.seat]


def own_calls(table):
    return [call.code for call in table.view.calls if call.seat == table.view.seat]


def test_an_illegal_card_shakes_and_says_why(driver, table):
    view, before = table.seat.turn.view, played(table)
    card = next(card for card in view.hand if card not in view.prompt.playable)
    driver.tap(f"card.{card}")
    assert table.board.pack.find(card).shaking > 0
    assert driver.ctx.words(view.prompt.why_not) in driver.texts
    assert played(table) == before


def test_a_card_is_played_by_dragging_it_to_the_table_but_not_along_the_hand(driver, table):
    card, before = table.seat.turn.view.question.playable[0], played(table)
    x, y = driver.place(f"card.{card}")
    driver.drag(f"card.{card}", (x + 60, y))
    assert played(table) == before
    assert table.board.pack.find(card).pinned is None
    driver.drag(f"card.{card}", (400, 170))
    assert played(table) == [*before, card]


def test_a_double_tap_plays_one_card(driver, table):
    before, point = played(table), driver.place(f"card.{table.seat.turn.view.question.playable[0]}")
    driver.tap(point)
    driver.tap(point)
    wait_for_turn(driver, table)
    assert len(played(table)) == len(before) + 1


def test_a_second_tap_confirms_a_card_when_that_is_set(driver, table):
    driver.ctx.change(confirm_card=True)
    card, before = table.seat.turn.view.question.playable[0], played(table)
    driver.tap(f"card.{card}")
    assert played(table) == before
    assert any(text.startswith("Tap again") for text in driver.texts)
    driver.tap(f"card.{card}")
    assert played(table) == [*before, card]


def test_a_deal_is_played_with_the_enter_key_alone(driver, table):
    for _ in range(12):
        if table.sheet is None:
            driver.press(pygame.K_RETURN)
            assert table.seat.turn is None or driver.focus.startswith("card.")
            wait_for_turn(driver, table)
    assert table.state.view.result


def test_a_hint_lights_its_card_gives_its_reason_and_marks_the_session(driver, table):
    driver.tap("hint")
    driver.wait(0.2)
    hint = table.seat.advice.hint
    assert table.seat.hand.glow == {hint.action.card}
    assert any(text.lower().endswith(".") and len(text) > 20 for text in driver.texts)
    assert table.state.room.assisted


def test_take_back_returns_the_card_to_the_hand(driver):
    table = join_at(driver, find(SKAT, in_phase("play")))
    before = table.seat.turn.view
    tap_action(driver, table, Play(before.hand[0]))
    driver.wait(1)
    driver.tap("take_back")
    wait_for_turn(driver, table)
    assert table.seat.turn.view == before
    assert table.board.pack.find(before.hand[0]).spot.place == before.seat


def test_pause_stops_the_computers_until_the_player_resumes(driver):
    table = join_at(driver, find(SKAT, in_phase("play")))
    tap_action(driver, table, sensible(table.seat.turn.view))
    driver.tap("pause")
    driver.wait(3)
    assert len(table.view.trick) == 1
    driver.tap("resume")
    driver.until(lambda: table.view.tricks, limit=5)


def test_a_full_trick_stays_for_the_trick_pause_and_can_be_seen_again(driver):
    driver.ctx.change(trick_pause=2.0)
    table = join_at(driver, find(SKAT, in_phase("play", cards=2)))
    tap_action(driver, table, sensible(table.seat.turn.view))
    driver.wait(2.2)
    assert len(table.view.trick) == 3
    assert any("led" in text for text in driver.texts)
    assert any("win" in text for text in driver.texts)
    driver.wait(0.5)
    driver.tap("last_trick")
    assert {"Last trick", "Aino", "Eero", "Player"} <= set(driver.texts)


def test_an_overbid_is_said_before_the_game_is_named(driver):
    table = join_at(driver, find(SKAT, in_phase("declare"), ["99", "p", "s"]))
    driver.tap("game.D")
    assert any("but you bid 99" in text for text in driver.texts)
    assert table.view.contract is None
    driver.tap("game.N")
    assert "declare" not in driver.controls
    driver.tap("game.D")
    driver.tap("declare")
    hurry(driver, table, lambda: table.view.contract)
    assert table.view.contract.code == "D"


def test_conceding_asks_first_and_the_result_is_built_line_by_line(driver):
    position = find(SKAT, lambda view: view.contract and view.contract.declarer == view.seat, ["C"])
    table = join_at(driver, position)
    for name in ("menu", "call.RE", "no"):
        driver.tap(name)
    assert table.seat.turn
    for name in ("menu", "call.RE", "yes"):
        driver.tap(name)
    driver.until(lambda: table.sheet)
    reasons = [driver.ctx.words(line.reason) for line in table.state.view.result.lines]
    shown = set()
    for _ in range(30):
        shown.add(sum(reason in driver.texts for reason in reasons))
        driver.step(0.1)
    assert shown == set(range(len(reasons) + 1))


def test_a_defender_sees_the_claimed_cards_and_may_play_on(driver):
    table = join_at(driver, find(SKAT, in_phase("answer"), ["SC"]))
    declarer = table.state.view.contract.declarer
    assert all(s.spot.face_up for s in table.board.pack.sprites if s.spot.place == declarer)
    driver.tap("call.on")
    wait_for_turn(driver, table)
    assert table.seat.turn.view.question.playable


def test_one_card_goes_to_each_seat_after_a_change_of_mind(driver):
    table = join_at(driver, find(SKRUUVI, in_phase("hand_on")))
    view = table.seat.turn.view
    first, second, third, fourth = view.hand[:4]
    for card in (first, second, third, second):
        driver.tap(f"card.{card}")
    assert "send" not in driver.controls
    driver.tap(f"card.{fourth}")
    driver.drag(f"card.{first}", f"card.{third}")
    driver.tap("send")
    hurry(driver, table, lambda: len(table.view.hand) == 13)
    given = {m.target: m.cards for m in table.view.passes if m.phase == "hand_on"}
    assert [given[seat] for seat in view.prompt.packet.to] == [(third,), (fourth,), (first,)]


@pytest.mark.parametrize("size", [(800, 480), (480, 800)])
def test_each_of_seventeen_cards_shows_a_strip_wide_enough_to_tap(driver, size):
    driver.resize(size)
    table = join_at(driver, find(SKRUUVI, in_phase("return"), kind="kotka"))
    hand = table.seat.turn.view.hand
    assert len(hand) == 17
    for card in hand:
        box = table.board.pack.find(card).spot.pose.box
        hits = [driver.app.ui.control_at((x, box.y + 30)) for x in range(size[0])]
        assert sum(hit is not None and hit.name == f"card.{card}" for hit in hits) >= 38


def test_the_bidding_box_picks_the_cheapest_bid_and_says_what_it_promises(driver):
    table = join_at(driver, find(SKRUUVI, lambda view: view.calls, ["4H"]))
    assert "level.3" not in driver.controls
    driver.tap("suit.S")
    assert "Bid 5 spades" in driver.texts
    assert any("11 tricks: +25 or from −" in text for text in driver.texts)
    driver.tap("bid")
    assert own_calls(table) == ["5S"]


def test_passing_to_the_end_passes_again_unless_someone_bids(driver):
    table = join_at(driver, find(SKRUUVI, lambda view: view.calls, ["7H"]))
    driver.tap("pass_to_end")
    hurry(driver, table, lambda: table.view.passes or table.seat.turn)
    assert own_calls(table) == ["pass", "pass"]

    def partner_will_bid(view):
        return view.prompt.phase == "auction" and not view.calls and sensible(view) == Call("pass")

    table = join_at(driver, find(SKRUUVI, partner_will_bid))
    driver.tap("pass_to_end")
    wait_for_turn(driver, table)
    assert table.seat.turn.view.question.phase == "auction"
    assert own_calls(table) == ["pass"]


def test_a_forced_pass_is_made_for_the_player(driver):
    table = join_at(driver, find(SKRUUVI, lambda view: view.calls, ["7G"]))
    assert own_calls(table) == ["pass", "pass"]
    assert table.seat.turn.view.question.phase != "auction"


def test_tapping_a_computers_bid_shows_its_meaning(driver):
    position = find(SKRUUVI, lambda view: view.calls and view.calls[-1].code[1] in "SCDH")
    table = join_at(driver, position)
    driver.tap(f"said.{table.state.view.calls[-1].seat}")
    assert any(": Five or more" in text for text in driver.texts)


def test_two_cards_and_a_game_are_confirmed_together(driver):
    table = join_at(driver, find(SKAT, in_phase("lay-away"), ["s"]))
    away = table.view.hand[:2]
    for name in (f"card.{away[0]}", "game.G"):
        driver.tap(name)
    assert "send" not in driver.controls
    driver.tap(f"card.{away[1]}")
    driver.tap("send")
    hurry(driver, table, lambda: table.view.contract)
    assert (table.view.contract.code, table.view.stock) == ("G", away)


def test_a_limit_is_named_once_from_the_chips_or_the_whole_ladder(driver):
    table = join_at(driver, find(SKAT, in_phase("bid")))
    driver.tap("limit.other")
    driver.tap("limit.72")
    wait_for_turn(driver, table)
    assert table.seat.turn.model.phase == "choose"


def test_a_card_chosen_early_is_lifted_and_played_at_the_players_turn(driver):
    position = find(SKAT, in_phase("play", tricks=9))
    seat = (position.deal.turn + 2) % 3
    table = open_table(driver, local.practice(position.log, seat, "Pia", driver.ctx.worker))
    driver.step(0)
    driver.step(0)
    table.director.wait = 60
    (card,) = table.view.hand
    driver.tap(table.board.pack.find(card).goal[:2])
    assert table.board.pack.find(card).lift > 0
    wait_for_turn(driver, table)
    assert table.view.result


def test_the_offer_to_play_forced_cards_is_taken_with_one_tap(driver):
    table = join_at(driver, find(SKAT, lambda v: isinstance(v.prompt.forced, Play) and v.hand[3:]))
    card = table.view.prompt.forced.card
    driver.tap("play_forced")
    driver.wait(0.3)
    assert played(table)[-1] == card
    assert driver.ctx.settings.play_forced

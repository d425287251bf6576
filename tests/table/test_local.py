import pytest

from game.ai.worker import Inline
from game.logic.actions import Call, Give, Play
from game.logic.events import Begun
from game.logic.games import GAMES
from game.logic.log import DealLog, replay
from game.logic.terms import Terms
from game.store.database import Database
from game.store.saves import Saves
from game.table import local
from game.table.messages import Closed, Notice, Refused, Room, Snapshot, Told
from game.table.requests import Act, Leave, Pause, Rematch, TakeBack, UseHint
from tests.table.people import Dice, Seat, short_terms

SKRUUVI = Terms("skruuvi", 4)


@pytest.fixture
def saves():
    return Saves(Database())


def solo(saves=None, terms=SKRUUVI, seed=1):
    return Seat(local.solo(terms, "Anna", "easy", Dice(), saves, seed))


def reopened():
    """What a new process finds after a kill: nothing was closed."""
    saves = Saves(Database())
    return Seat(local.resume(saves.headers()[0].id, Dice(), saves))


@pytest.mark.parametrize("game", GAMES)
def test_a_session_is_played_to_its_standings_and_kept_as_history(game, saves):
    seat = solo(saves, short_terms(game))
    seat.play_until(lambda: seat.stage == "over")
    (header,) = saves.headers(finished=True)
    _, session = saves.resume(header.id)
    assert session.over
    assert seat.state.outcomes == session.outcomes
    assert seat.state.standings == session.standings
    assert seat.state.log == session.position.log


def test_the_room_comes_first_and_the_first_deal_is_told_so_that_it_can_be_animated():
    seat = solo()
    messages = seat.poll()
    assert [type(message) for message in messages[:4]] == [Room, Snapshot, Room, Told]
    assert isinstance(messages[3].events[0], Begun)
    assert seat.state.names == ("Anna", "Aino", "Eero", "Kalle")


def test_a_computer_gives_up_its_name_to_a_person():
    seat = Seat(local.solo(SKRUUVI, "aino", "easy", Dice(), None))
    seat.poll()
    assert seat.state.names == ("aino", "Otto", "Eero", "Kalle")


def test_a_double_tap_counts_once(saves):
    seat = solo(saves)
    seat.play_until(lambda: seat.to_act)
    seat.send(Pause(True))
    before, act = seat.state.state, seat.choice()
    seat.send(act, act)
    assert seat.state.state == before + 1
    assert not seat.got(Refused)


def test_an_illegal_action_is_refused_with_its_reason():
    seat = solo()
    seat.play_until(lambda: seat.to_act)
    before = seat.state
    seat.send(Act(before.state, Call("no such call")))
    assert seat.got(Refused)[0].reason.key == "rules.not_now"
    assert seat.state == before


def test_every_action_is_in_the_store_by_the_time_it_is_told(saves):
    seat = solo(saves)
    while seat.stage != "between":
        seat.step()
        stored = replay(saves.read(saves.headers()[0].id).logs[-1])
        assert stored.view(0).events[: len(seat.state.view.events)] == seat.state.view.events


def test_a_killed_game_continues_in_the_middle_of_a_card_pass(saves):
    seat = solo(saves)
    seat.play_until(lambda: seat.to_act and seat.state.prompt.packet and seat.state.view.passes)
    again = reopened()
    again.poll()
    assert again.state.view == seat.state.view
    assert isinstance(again.choice().action, Give)
    again.play_until(lambda: again.stage == "over")


def test_a_game_closed_between_deals_continues_with_the_result(saves):
    seat = solo(saves)
    seat.play_until(lambda: seat.stage == "between")
    seat.connection.close()
    again = reopened()
    again.poll()
    assert (again.stage, again.state.outcomes) == ("between", seat.state.outcomes)


@pytest.mark.parametrize("damage", [b"{", b"{}", b'{"version": 1}'])
def test_a_damaged_table_is_set_aside_with_a_message(saves, damage):
    solo(saves).poll()
    saves.database.write(("UPDATE sessions SET seating = ?", (damage,)))
    (closed,) = local.resume(saves.headers()[0].id, Dice(), saves).poll()
    assert closed.reason.key == "store.damaged_save"
    assert saves.headers() == []
    assert saves.database.read("SELECT seating FROM sessions") == [(damage,)]


def test_a_save_from_a_later_release_is_left_alone(saves):
    solo(saves).poll()
    saves.database.write(("UPDATE sessions SET seating = ?", (b'{"version": 99}',)))
    assert reopened().poll()[0].reason.key == "net.closed.newer_save"
    assert len(saves.headers()) == 1


def test_a_failing_disk_warns_once_and_catches_up_when_it_recovers(saves):
    seat = solo(saves)
    saves.database.read("PRAGMA query_only = ON")
    seat.play_until(lambda: len(seat.state.outcomes) == 2)
    assert [notice.warning for notice in seat.got(Notice)] == [True]
    saves.database.read("PRAGMA query_only = OFF")
    seat.play_until(lambda: seat.stage == "over")
    assert saves.outcomes(saves.headers()[0].id) == list(seat.state.outcomes)


def test_a_pause_stops_the_computers():
    seat = solo()
    seat.play_until(lambda: seat.state.turn not in (None, 0))
    seat.send(Pause(True))
    before = seat.state
    assert [seat.poll() for _ in range(5)] == [[]] * 5
    seat.send(Pause(False))
    assert seat.state.state == before.state + 1


def test_a_take_back_returns_to_the_last_choice_and_marks_the_session(saves):
    seat = solo(saves)
    seat.play_until(lambda: seat.to_act)
    assert not seat.state.can_take_back
    seat.play_until(lambda: seat.to_act and len(seat.state.prompt.playable) > 1)
    before = seat.state
    seat.step()
    seat.play_until(lambda: seat.to_act)
    seat.send(TakeBack())
    assert seat.state.view == before.view
    assert seat.state.state > before.state
    assert seat.state.room.assisted and saves.headers()[0].assisted
    again = reopened()
    again.poll()
    assert again.state.view == before.view


def test_a_rematch_is_a_new_unassisted_session_with_new_cards(saves):
    seat = solo(saves)
    seat.send(UseHint())
    seat.play_until(lambda: seat.stage == "over")
    assert seat.state.room.assisted
    seat.send(Rematch(seat.state.state))
    assert (seat.stage, seat.state.outcomes) == ("playing", ())
    assert (seat.state.room.assisted, seat.state.room.seed) == (False, None)
    assert [header.finished for header in saves.headers()] == [False, True]


def test_a_seed_repeats_cards_and_computers():
    logs = []
    for seed in (5, 5, 6):
        seat = solo(seed=seed)
        seat.play_until(lambda: seat.state.log)  # noqa: B023
        logs.append(seat.state.log)
    assert logs[0] == logs[1] != logs[2]


def test_leaving_for_good_deletes_the_save(saves):
    seat = solo(saves)
    seat.send(Leave())
    assert seat.got(Closed) and saves.headers() == []


def finished_log():
    seat = solo()
    seat.play_until(lambda: seat.state.log)
    return seat.state.log


@pytest.mark.parametrize("cut", [0, 9])
def test_scripted_computers_repeat_a_deal_from_any_point(cut):
    log = finished_log()
    start = DealLog(log.terms, log.plan, log.cards, log.moves[:cut])
    seat = Seat(local.practice(start, 2, "Anna", Dice(), script=log.moves[cut:]))
    for _ in range(2):
        own = [move.action for move in log.moves[cut:] if move.seat == 2]
        while seat.poll() or seat.stage != "over":
            if seat.to_act:
                seat.send(Act(seat.state.state, own.pop(0)))
        assert seat.state.log == log
        seat.send(Rematch(seat.state.state))


def test_practice_cannot_be_taken_back_beyond_its_start():
    log = finished_log()
    cut = next(i for i, move in enumerate(log.moves) if isinstance(move.action, Play))
    start = DealLog(log.terms, log.plan, log.cards, log.moves[:cut])
    seat = Seat(local.practice(start, log.moves[cut].seat, "Anna", Dice()))
    seat.send(TakeBack())
    assert seat.got(Refused) and seat.state.room.practice
    assert seat.state.view == replay(start).view(log.moves[cut].seat)


def test_the_table_says_once_that_medium_moves_for_a_player_that_fails(monkeypatch):
    monkeypatch.setattr("game.ai.skruuvi.easy.choose", lambda view, seed: 1 / 0)
    connection = local.solo(SKRUUVI, "Anna", "easy", Inline(), None, 1)
    seat = Seat(connection)
    while not seat.state.outcomes:
        seat.poll()
        if seat.to_act:
            connection.send(seat.choice())
    assert [notice.text.key for notice in seat.got(Notice)] == ["computers.failed"]

"""Getting seated, and what happens when somebody goes."""

import pytest

from game.logic.events import WATCHER
from game.logic.terms import Terms
from game.net.addresses import Address
from game.net.history import Diary
from game.store.database import Database
from game.store.saves import Saves
from game.table import requests as ask
from game.table.ledger import Ledger
from game.table.messages import Notice, Reconnecting, Refused
from game.table.room import Options
from game.table.seating import new_seating


def presences(world):
    return [player.presence for player in world.seat.state.room.players]


def names(seat):
    return [player.name for player in seat.state.room.players]


def refusal(world, seat, request):
    seat.send(request)
    world.settle()
    return seat.got(Refused)[-1].reason.key.rpartition(".")[2]


@pytest.fixture
def anna(world):
    """A guest whose turn it is, in the middle of a deal."""
    guest = world.join("Anna")
    world.start()
    world.play_until(lambda: guest.to_act and guest.state.view.tricks)
    return guest


def test_people_choose_seats_and_the_host_sets_levels(world):
    anna = world.join("Anna")
    anna.send(ask.Sit(2))
    world.seat.send(ask.SetLevel(1, "strong"))
    world.settle()
    assert names(anna) == ["Hanna", "Aino", "Anna"]
    assert anna.state.room.players[1].level == "strong"
    assert refusal(world, anna, ask.Sit(0)) == refusal(world, anna, ask.Sit(7)) == "taken"


def test_a_host_who_watches_sets_the_pace_of_a_table_of_computers(world):
    world.seat.send(ask.Sit(None))
    world.start()
    world.run(30)
    assert (world.table.stage, world.seat.state.view.seat) == ("between", WATCHER)
    world.seat.send(ask.Ready(world.seat.state.state))
    assert world.table.stage == "playing"


def test_two_people_of_one_name_can_be_told_apart(world):
    assert names(world.join("hanna")) == ["Hanna", "hanna 2", "Eero"]


def test_a_full_table_says_so_and_can_still_be_watched(world):
    world.join("Anna"), world.join("Ben")
    assert world.join("Carl").reason == "full"
    assert world.join("Carl", watch=True).state.room.place is None


def test_watchers_are_limited(world):
    reasons = [world.join(f"W{number}", watch=True).reason for number in range(17)]
    assert reasons == [None] * 16 + ["crowded"]


def test_a_pin_keeps_out_newcomers_but_not_a_guest_who_returns(world):
    anna = world.join("Anna")
    world.seat.send(ask.SetPin("1234"))
    assert world.join("Ben").reason == "needs_pin"
    assert world.join("Ben", pin="4321").reason == "wrong_pin"
    assert world.join("Ben", pin="1234").state.room.locked
    anna.cut()
    world.run(1)
    assert presences(world) == ["here"] * 3


def test_guessing_the_pin_locks_out_that_address_for_a_while(world):
    world.seat.send(ask.SetPin("1234"))
    assert {world.join("Eve", pin=str(guess)).reason for guess in range(5)} == {"wrong_pin"}
    assert world.join("Eve", pin="1234").reason == "pin_tries"
    assert world.join("Anna", pin="1234").reason is None
    world.run(30)
    assert world.join("Eve", pin="1234").reason is None


@pytest.mark.parametrize("connected", [True, False])
def test_a_removed_guest_is_told_and_does_not_come_back_by_itself(world, anna, connected):
    if not connected:
        anna.cut(silently=True)
    world.seat.send(ask.Remove(anna.state.room.person))
    world.run(10)
    assert anna.reason == "removed"
    assert presences(world) == ["here", "computer", "computer"]
    world.play_until(lambda: world.seat.state.finished, [world.seat])


def test_a_latecomer_watches_and_takes_a_computers_seat_between_deals(world, anna):
    lea = world.join("Lea")
    assert (lea.state.view.seat, lea.state.room.watchers[0].claim) == (WATCHER, 2)
    world.play_until(lambda: lea.stage == "between")
    assert (lea.state.room.place, lea.state.view.seat) == (2, WATCHER)
    world.play_until(lambda: lea.stage == "playing")
    assert len(lea.state.view.hand) == 10


def test_a_seat_cannot_be_changed_to_see_other_cards(world, anna):
    assert refusal(world, anna, ask.Sit(2)) == refusal(world, anna, ask.Sit(None)) == "in_deal"
    world.play_until(lambda: anna.stage == "between", [anna, world.seat])
    assert refusal(world, anna, ask.Sit(2)) == "in_session"


def test_chat_reaches_everybody_as_plain_text_or_as_a_phrase(world):
    anna, walter = world.join("Anna"), world.join("Walter", watch=True)
    anna.send(ask.Chat("<b>hi\0</b>\u202e \ud800there"), ask.Phrase("thanks"), ask.Phrase("x.y"))
    world.settle()
    typed, tapped = walter.state.chat
    assert (typed.name, typed.words) == ("Anna", "<b>hi</b> there")
    assert tapped.phrase.key == "phrase.thanks"
    assert world.seat.state.chat == anna.state.chat == walter.state.chat


def test_a_rematch_waits_for_everybody_and_keeps_the_table_together(world, anna):
    world.play_until(lambda: anna.state.finished)
    world.seat.send(ask.Rematch(world.seat.state.state))
    assert world.table.stage == "over"
    anna.send(ask.Rematch(anna.state.state))
    world.settle()
    assert (anna.stage, anna.state.outcomes, anna.state.room.place) == ("playing", (), 1)


def test_the_standings_keep_the_name_of_one_who_leaves_at_the_end(world, anna):
    world.play_until(lambda: anna.state.finished)
    anna.send(ask.Leave())
    world.settle()
    assert names(world.seat) == list(world.saves.headers()[0].names) == ["Hanna", "Anna", "Eero"]
    world.seat.send(ask.Rematch(world.seat.state.state))
    assert names(world.seat) == ["Hanna", "Aino", "Eero"]


def test_a_guest_keeps_a_finished_session_in_its_own_history_once(world, anna, tmp_path):
    saves = Saves(Database(tmp_path / "guest"))
    world.play_until(lambda: anna.state.finished)
    for _ in range(2):
        Diary(saves).note(world.table.ledger.table, anna.state)
    (header,) = saves.headers(finished=True)
    assert (header.guest, header.place, header.levels) == (True, 1, (None, None, "easy"))
    assert saves.outcomes(header.id) == list(anna.state.outcomes)


def test_the_host_decides_about_hints_and_nobody_takes_a_move_back(world, anna):
    assert refusal(world, anna, ask.TakeBack()) == "no_take_back"
    assert refusal(world, world.seat, ask.TakeBack()) == "no_take_back"
    world.seat.send(ask.SetOptions(Options(hints=False)))
    assert refusal(world, anna, ask.UseHint()) == "no_hints"


def test_a_dead_link_is_noticed_at_both_ends_within_ten_seconds(world, anna):
    anna.cut(silently=True)
    world.address = Address("elsewhere.test")
    world.run(9)
    assert presences(world)[1] == "missing"
    assert anna.state.reconnecting
    assert world.seat.got(Notice)[-1].text.key == "net.notice.missing"


def test_a_quiet_link_stays_up(world, anna):
    world.run(60)
    assert not anna.got(Reconnecting)


def test_an_action_sent_into_a_dead_link_is_played_once_after_the_rejoin(world, anna):
    act = anna.choice()
    anna.cut(silently=True)
    anna.send(act)
    world.run(10)
    moves = world.table.dealer.logs[-1].moves
    assert [move.action for move in moves].count(act.action) == 1


def test_a_restarted_guest_has_the_same_seat_hand_and_turn(world, anna):
    before = anna.state
    anna.kill()
    anna.start()
    world.run(0.2)
    assert (anna.state.view, anna.state.room) == (before.view, before.room)


def test_only_the_token_claims_a_seat(world, anna, tmp_path):
    world.join("Ben")
    anna.kill()
    world.run(9)
    world.folder = tmp_path / "another machine"
    assert world.join("Anna").reason == "full"


def test_after_the_grace_time_a_computer_plays_until_the_person_is_back(world, anna):
    state = anna.state.state
    anna.cut()
    anna.kill()
    world.run(37)
    assert (presences(world)[1], world.seat.state.state) == ("missing", state)
    world.run(2)
    assert presences(world)[1] == "away" and world.seat.state.state > state
    anna.start()
    world.play_until(lambda: anna.to_act)
    world.run(60)
    assert anna.to_act and presences(world)[1] == "here"


def test_the_turn_clock_stands_in_for_one_who_walked_away(world, anna):
    world.seat.send(ask.SetOptions(Options(turn_clock=20)), ask.Pause(True))
    world.run(30)
    world.seat.send(ask.Pause(False))
    world.run(19)
    assert anna.to_act
    world.run(2)
    assert presences(world)[1] == "away"
    anna.send(ask.Back())
    world.settle()
    assert presences(world)[1] == "here"


def test_a_guest_who_drops_in_the_lobby_frees_the_seat_after_the_grace_time(world):
    world.join("Anna").kill()
    world.run(40)
    assert presences(world) == ["here", "computer", "computer"]


def test_guests_follow_a_killed_host_to_its_new_address(world, anna):
    before = anna.state.view
    world.kill_host()
    world.run(60)
    world.address = Address("elsewhere.test", 5)
    world.continue_host()
    world.run(60)
    assert world.seat.state.room.gathering and anna.state.reconnecting
    anna.guest.heard_of(world.table.ledger.table, world.address)
    world.run(1)
    assert anna.state.view == before and not anna.state.room.gathering


def test_a_group_that_breaks_off_finds_its_seats_again(world, anna):
    before = anna.state.view
    world.host.close()
    world.settle()
    assert (anna.reason, anna.state.closed.adjourned) == ("adjourned", True)
    world.continue_host()
    anna.start()
    world.run(1)
    assert anna.state.view == before


def test_the_host_can_go_on_without_one_who_has_not_come_back(world, anna):
    world.kill_host()
    anna.kill()
    world.continue_host()
    world.start()
    world.play_until(lambda: world.seat.state.finished, [world.seat])


def test_guests_are_told_when_the_host_leaves_for_good(world, anna):
    world.seat.send(ask.Leave())
    world.settle()
    assert anna.reason == "for_good"
    assert anna.tickets.holder(world.table.ledger.table) is None
    assert world.saves.headers() == []


def test_a_guest_in_mid_game_does_not_sit_down_at_the_hosts_next_table(world, anna):
    world.kill_host()
    terms = Terms("skruuvi", 4)
    world.open(Ledger(terms, new_seating(terms, "Hanna", "easy"), lan=True))
    world.run(15)
    assert anna.reason == "other_table"
    assert presences(world).count("computer") == 3


def test_nobody_there_is_said_at_once(world):
    world.kill_host()
    anna = world.join("Anna")
    world.run(0.1)
    assert anna.reason == "nobody"

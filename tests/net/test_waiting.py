"""Whom a table waits for, for how long, and what its host can do about it."""

from game.logic.events import WATCHER
from game.table import requests as ask
from game.table.messages import LaidOpen, Refused
from game.table.seating import WATCHERS
from tests.table.pub import Pub, started


def test_watchers_who_drop_out_leave_a_paused_table(world):
    watchers = [world.join(f"W{number}", watch=True) for number in range(WATCHERS)]
    world.start()
    world.seat.send(ask.Pause(True))
    for watcher in watchers:
        watcher.kill()
    world.run(40)
    assert world.join("Anna", watch=True).reason is None


def test_a_latecomer_gets_a_free_seat_however_many_watch(world):
    for number in range(WATCHERS):
        world.join(f"W{number}", watch=True)
    world.start()
    assert world.join("Anna").reason is None
    assert world.seat.state.room.watchers[-1].claim == 1


def refused(seat):
    return [message.reason.key.rpartition(".")[2] for message in seat.got(Refused)]


def test_a_host_that_is_no_person_is_neither_seen_nor_waited_for_nor_shown_cards():
    pub, anna, ben = started()
    pub.play_until(lambda: pub.table.stage == "over", [anna, ben])
    assert (pub.room.name, pub.room.watchers, pub.room.place) == ("Pub", (), None)
    assert pub.screen.state.view.seat == WATCHER and not pub.screen.got(LaidOpen)


def test_the_first_guest_who_is_here_leads_a_table_with_no_person_as_host():
    pub = Pub()
    anna, ben = pub.join("Anna"), pub.join("Ben")
    ben.send(ask.Start())
    anna.send(ask.SetPin("1"))
    assert refused(ben) == refused(anna) == ["host_only"]
    pub.drop(anna)
    assert ben.state.room.leads
    ben.send(ask.Start())
    assert pub.table.stage == "playing"


def test_assigned_places_stay_and_only_the_host_starts():
    pub = Pub(assigned=True)
    anna = pub.join("Anna", place=2)
    anna.send(ask.Sit(0), ask.Sit(None), ask.Swap(anna.person.number, 0), ask.Start())
    assert (pub.names[2], pub.table.stage, len(refused(anna))) == ("Anna", "lobby", 4)
    pub.screen.send(ask.Start())
    pub.play_until(lambda: pub.table.stage == "over", [anna])
    anna.send(ask.Rematch(anna.state.state))
    assert pub.table.stage == "over"


def test_a_sleeping_phone_keeps_its_place_in_the_lobby_and_into_the_deal():
    pub = Pub()
    anna, ben = pub.join("Anna"), pub.join("Ben")
    pub.drop(ben)
    pub.run(100)
    anna.send(ask.Start())
    assert pub.shown(ben).presence == "missing"


def test_a_sleeping_phone_is_replaced_only_once_it_has_held_the_table_up():
    pub, anna, ben = started()
    pub.drop(ben)
    pub.run(100)
    assert (pub.shown(ben).presence, pub.shown(ben).seconds_left) == ("missing", None)
    pub.play_until(lambda: pub.shown(ben).seconds_left, [anna])
    assert pub.shown(ben).seconds_left == 30
    pub.run(29)
    assert (pub.shown(ben).presence, pub.shown(ben).seconds_left) == ("missing", 1)
    pub.run(1)
    assert pub.shown(ben).presence == "away"


def test_a_phone_may_sleep_while_somebody_else_still_reads_the_result():
    pub, anna, ben = started()
    pub.play_until(lambda: anna.stage == "between", [anna, ben])
    pub.drop(ben)
    pub.run(100)
    anna.send(ask.Ready(anna.state.state))
    assert (pub.table.stage, pub.shown(ben).seconds_left) == ("between", 30)


def test_the_leader_waits_longer_or_lets_the_computer_play_now():
    pub, anna, ben = started()
    pub.drop(anna)
    place = anna.person.place
    ben.send(ask.WaitLonger(place), ask.StandIn(ben.person.place))
    pub.run(60)
    assert (pub.shown(anna).seconds_left, pub.shown(ben).presence) == (30, "here")
    ben.send(ask.StandIn(place))
    assert (pub.shown(anna).presence, pub.shown(anna).seconds_left) == ("away", None)


def test_the_turn_clock_shows_on_the_seat_that_it_runs_for():
    pub, anna, ben = started(turn_clock=20)
    pub.run(5)
    assert (pub.shown(anna).seconds_left, pub.shown(ben).seconds_left) == (15, None)


def test_the_host_gives_a_seat_back_to_a_browser_that_has_forgotten_it():
    pub = Pub()
    anna, ben, carl = map(pub.join, ("Anna", "Ben", "Carl"))
    anna.send(ask.Start())
    hand, place = ben.state.view.hand, ben.person.place
    pub.drop(ben)
    again = pub.join("ben")
    assert again.state.view.seat == WATCHER
    give = ask.GiveSeat(pub.shown(ben).claimant, place)
    anna.send(give)
    pub.screen.send(ask.GiveSeat(again.person.number, carl.person.place))
    pub.drop(carl)
    pub.screen.send(ask.GiveSeat(anna.person.number, carl.person.place))
    assert refused(anna) + refused(pub.screen) == ["host_only", "taken", "in_deal"]
    pub.screen.send(give)
    assert (again.state.view.hand, pub.names) == (hand, ["Anna", "Ben", "Carl"])
    assert pub.table.seating.sealed(ben.person.seal) is None


def test_two_who_ask_for_the_same_swap_do_not_undo_it():
    pub = Pub("skruuvi")
    anna, ben, carl = map(pub.join, ("Anna", "Ben", "Carl"))
    ben.send(ask.Swap(ben.person.number, 2))
    carl.send(ask.Swap(carl.person.number, 1), ask.Swap(anna.person.number, 3))
    assert (pub.names[:3], refused(carl)) == (["Anna", "Carl", "Ben"], ["host_only"])


def test_lots_move_everybody_and_the_computers_keep_their_levels():
    pub = Pub("skruuvi")
    anna = pub.join("Anna")
    anna.send(ask.SetLevel(1, "strong"))
    places = set()
    for _ in range(100):
        anna.send(ask.DrawLots())
        places.add(anna.state.room.place)
        strong = [player for player in pub.room.players if player.level == "strong"]
        assert [player.presence for player in strong] == ["computer"]
    assert (places, pub.room.lots) == ({0, 1, 2, 3}, 100)


def test_a_host_who_gives_a_name_late_is_told_apart_from_a_guest(world):
    anna = world.join("Anna")
    world.seat.send(ask.Rename("anna"))
    world.settle()
    assert anna.state.room.host_name == "anna 2"

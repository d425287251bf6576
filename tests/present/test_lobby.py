"""The lobby and the waiting line, from rooms that a real table sent."""

import pytest
from msgspec.structs import replace

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.present.events import Moment
from game.present.lobby import lobby
from game.present.reader import Reader
from game.present.table import table_model
from game.present.waiting import waiting
from game.table import requests as ask
from game.words import english
from tests.table.pub import Pub, started


def press(seat, buttons, name):
    seat.send(next(button.request for button in buttons if button.name == name))


def line(seat):
    text = waiting(seat.state).line
    return text and english(text)


@pytest.mark.parametrize("deals", GAMES["skruuvi"].lengths(()))
def test_the_partnerships_are_those_that_will_be_dealt(deals):
    game, terms = GAMES["skruuvi"], Terms("skruuvi", deals)
    promised = [
        one.pairs for one in game.partnerships(terms) for _ in range(one.first, one.last + 1)
    ]
    seatings = [game.plan(terms, [None] * done).players for done in range(deals)]
    assert promised == [(players[::2], players[1::2]) for players in seatings]


def test_the_lobby_starts_from_the_readers_seat_and_follows_a_swap():
    pub = Pub("skruuvi")
    anna, ben = pub.join("Anna"), pub.join("Ben")
    shown = lobby(ben.state.room)
    assert [(seat.place, seat.pair) for seat in shown.seats] == [(1, 0), (2, 1), (3, 0), (0, 1)]
    assert (shown.start, shown.lots, line(ben)) == (None, None, "Waiting for Anna to start")
    press(ben, shown.seats[1].buttons, "sit")
    (first,) = lobby(ben.state.room).partners
    assert (english(first.deals), english(first.pairs[0])) == ("Deals 1–4", "Ben & Anna")
    press(anna, lobby(anna.state.room).seats[2].buttons, "swap")
    assert (anna.state.room.place, ben.state.room.place) == (2, 0)


def test_nothing_is_offered_that_a_host_of_the_first_release_would_hang_up_on():
    pub = Pub("skruuvi")
    anna, _ = pub.join("Anna"), pub.join("Ben")
    old = replace(anna.state.room, leader=None, can_swap=False, name="")
    shown = lobby(old)
    offered = {type(button.request) for seat in shown.seats for button in seat.buttons}
    assert (offered, shown.lots, shown.start) == ({ask.Sit}, None, None)


def test_everybody_sees_the_time_left_for_somebody_who_dropped_out():
    pub, anna, ben = started()
    assert (waiting(anna.state).own_turn, waiting(ben.state).own_turn) == (True, False)
    pub.drop(anna)
    pub.run(7)
    assert line(ben) == "Waiting for Anna to wake their phone. A computer plays in 0:23"
    press(ben, waiting(ben.state).buttons, "wait_longer")
    assert [one.label for one in waiting(pub.screen.state).countdowns] == ["1:23"]
    press(ben, waiting(ben.state).buttons, "stand_in")
    assert (line(ben), waiting(ben.state).countdowns) == (None, ())


def test_the_turn_clock_warns_its_player_near_the_end():
    pub, anna, ben = started(turn_clock=30)
    pub.run(19)
    assert not waiting(anna.state).urgent
    pub.run(1)
    assert (waiting(anna.state).urgent, waiting(ben.state).urgent) == (True, False)
    assert line(anna) == "10 seconds, then a computer plays for you"
    pub.run(10)
    press(anna, waiting(anna.state).buttons, "back")
    assert pub.shown(anna).presence == "here"


def test_the_last_to_read_the_result_is_named_and_called():
    pub, anna, ben = started()
    pub.play_until(lambda: anna.stage == "between", [anna, ben])
    anna.send(ask.Ready(anna.state.state))
    assert line(anna) == "Waiting for Ben to be ready for the next deal"
    assert (waiting(anna.state).own_turn, waiting(ben.state).own_turn) == (False, True)


def test_the_host_is_offered_to_give_a_seat_back():
    pub, anna, _ = started()
    pub.drop(anna)
    again = pub.join("Anna")
    assert line(again) == "Waiting for the host to give you the seat of Anna"
    press(pub.screen, waiting(pub.screen.state).buttons, "give")
    assert waiting(again.state).own_turn


def test_the_line_stays_with_the_one_to_act_while_another_has_dropped_out():
    pub = Pub()
    anna, ben = pub.join("Anna"), pub.join("Ben", phone=False)
    anna.send(ask.Start())
    pub.play_until(lambda: anna.to_act, [ben])
    pub.drop(ben)
    shown = waiting(pub.screen.state)
    assert (shown.line, [one.place for one in shown.countdowns]) == (None, [ben.person.place])
    assert [button.name for button in shown.buttons] == ["wait_longer", "stand_in"]


def test_a_shared_screen_cannot_be_started_until_somebody_sits():
    pub = Pub()
    assert (lobby(pub.room).start, line(pub.screen)) == (None, "Scan the code to take a seat")
    pub.join("Anna")
    assert lobby(pub.room).start.request == ask.Start()


def test_a_shared_screen_says_nothing_of_itself_and_offers_no_seat():
    pub, _, _ = started()
    shown = table_model(Moment(pub.screen.state), Reader())
    assert (shown.line, shown.free_seats) == (pub.screen.state.prompt.line, ())

"""A guest's checks must let through, unchanged, all that an honest table can say."""

import random

import pytest

from game.logic.actions import Call
from game.logic.events import WATCHER
from game.logic.games import GAMES
from game.logic.terms import Terms
from game.net.stream import encode
from game.net.validation import scrubbed, validated
from game.net.wire import from_host, parse
from game.table.dealer import Dealer
from game.table.messages import LaidOpen
from tests.net.world import World
from tests.playouts import random_action
from tests.table.people import short_terms


def received(state, message):
    assert from_host(scrubbed(parse(encode(message)[4:]))) == message
    return validated(state, message)


def play_through(terms, seed, folder):
    dice, dealer = random.Random(seed), Dealer(terms)
    state = World(folder, terms).join("Anna").state
    places = range(len(state.room.players))
    while dealer.stage != "over":
        if dealer.stage == "playing":
            seat = dice.choice(places)
            anytime = dealer.position.deal.prompt(seat).anytime
            if anytime and dice.random() < 0.02:
                if dealer.act(seat, Call(dice.choice(anytime).code)):
                    continue
            else:
                seat = dealer.turn
                dealer.act(seat, random_action(dealer.position.deal.prompt(seat), dice))
        else:
            dealer.deal(seed)
            reader = dice.choice([WATCHER, *places])
        state = received(state, dealer.latest(state.state + 1, reader, False))
    for message in (*dealer.recaps(0), *map(LaidOpen, dealer.logs)):
        received(state, message)
    assert received(state, dealer.snapshot(state.state, reader, False)) == state


@pytest.mark.parametrize("game", GAMES)
def test_a_session_with_every_switch_on_passes(game, tmp_path):
    rules = ()
    for switch in GAMES[game].switches:
        if not GAMES[game].rules_objection(Terms(game, 1, rules=(*rules, switch.name))):
            rules += (switch.name,)
    play_through(short_terms(game, rules), 1, tmp_path)

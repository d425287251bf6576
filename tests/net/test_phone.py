"""What the host presents to a phone, on a LAN in memory."""

import json

import pytest

from game.logic.terms import Terms
from game.logic.text import say
from game.net.host import Host
from game.present.model import Notes
from game.present.pace import Pace
from game.table.ledger import Ledger
from game.table.saving import Saver
from game.table.seating import automatic_seating
from game.table.table import Table
from tests.net.browserless import any_answer
from tests.net.world import World
from tests.table.people import Dice
from tools.drive.quick_thinker import QuickThinker


class Page:
    """The far end of a phone's link."""

    backlog = 0

    def __init__(self, world, name="Anna", **prefers):
        self.world = world
        self.messages = []
        self.peer = world.server.accept_phone(name)
        self.peer.opened(self)
        self.send({"type": "prefer", **prefers})
        self.send({"type": "hello", "version": 1, "token": name[0].lower() * 32, "name": name})

    def write(self, data):
        self.messages.append(json.loads(data))

    def close(self):
        pass

    abort = close

    def send(self, message):
        self.peer.received(json.dumps(message).encode())

    def got(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def screen(self):
        return self.got("screen")[-1]

    def wait_for_turn(self):
        self.world.start()
        self.world.play_until(self._asked)
        return self.screen["table"]["turn"]

    def play_until(self, done):
        def step():
            self._asked()
            if not done() and (answer := any_answer(self.screen)):
                self.send(answer)
            return done()

        self.world.play_until(step)

    def _asked(self):
        for ping in self.got("ping")[-1:]:
            self.send({"type": "pong", "number": ping["number"]})
        return self.screen["table"]["turn"]


def test_a_phone_reads_its_own_language_and_can_change_it(world):
    anna = Page(world, language="de")
    assert anna.screen["terms"] == ["Skat", "3 Spiele"]
    anna.send({"type": "prefer", "language": "fi"})
    assert anna.screen["terms"] == ["Skat", "3 jakoa"]


def test_a_deal_comes_as_steps_and_then_one_screen(world):
    anna = Page(world)
    del anna.messages[:]
    world.start()
    *steps, screen = anna.messages
    assert {step["type"] for step in steps} == {"step"}
    assert steps[0]["event"]["spoken"].startswith("Deal 1 of 3")
    assert (len(screen["table"]["hand"]), screen["fresh"]) == (10, False)


def test_a_return_brings_one_fresh_screen_and_a_repeated_answer_counts_once(world):
    anna = Page(world)
    anna.wait_for_turn()
    answer, state = any_answer(anna.screen), anna.screen["state"]
    anna.send(answer)
    again = Page(world)
    again.send(answer)
    assert anna.got("closed")[0]["key"] == "net.closed.elsewhere"
    assert [(one["state"], one["fresh"]) for one in again.got("screen")] == [(state + 1, True)]


@pytest.mark.parametrize("allowed", [True, False])
def test_a_hint_is_given_only_where_the_host_allows_it(tmp_path, allowed):
    world = World(tmp_path, Terms("skat", 3), hints=allowed)
    anna = Page(world)
    anna.wait_for_turn()
    world.table.thinking.thinker = QuickThinker()
    anna.send({"type": "hint"})
    world.step()
    assert [one["request"]["state"] for one in anna.got("advice")] == [
        anna.screen["state"]
    ] * allowed
    assert world.table.ledger.assisted == allowed


@pytest.mark.parametrize("forged", [False, True])
def test_a_standing_order_is_kept_only_if_it_was_offered(tmp_path, forged):
    anna = Page(World(tmp_path, Terms("skruuvi", 4)))
    button = next(one for one in anna.wait_for_turn()["chooser"]["buttons"] if one["order"])
    order = {**button["order"], "name": "other"} if forged else button["order"]
    state = anna.screen["state"]
    anna.send({"type": "order", "order": order})
    assert anna.screen["state"] == state + (not forged)


def test_a_phone_can_be_moved_to_a_screen_of_its_own_and_on_to_another_table(world):
    anna = Page(world, language="de")
    anna.peer.detach()
    anna.peer.show("club/list.js", Notes((say("ui.cancel"),)))
    assert anna.messages[-1]["data"]["lines"] == ["Abbrechen"]
    assert world.table.seating.at(1).presence == "missing"
    terms = Terms("skruuvi", 4)
    ledger = Ledger(terms, automatic_seating(terms, "Two", "easy"), lan=True)
    other = Host(Table(ledger, Dice(), Saver(None), world.clock), [].append, world.clock)
    other.attach(anna.peer, other.table.admit("Anna", anna.peer.seal, watch=False))
    assert anna.messages[-1]["terms"][0] == "Skruuvi"


def test_a_phone_a_desktop_guest_and_the_host_play_one_session(world):
    anna, ben = Page(world), world.join("Ben")
    world.start()
    anna.play_until(lambda: ben.state.finished)
    shown = anna.screen["table"]["standings"]["scores"]
    assert [one["score"] for one in shown] == [one.total for one in ben.state.standings]


def playable(page):
    return [one for one in page.screen["table"]["hand"] if one["state"] == "playable"]


def test_a_forced_card_waits_as_if_it_had_been_thought_about(tmp_path, monkeypatch):
    monkeypatch.setattr(Pace, "pause", lambda self, view: 2.0)
    world = World(tmp_path, Terms("skruuvi", 4))
    anna = Page(world)
    world.start()
    anna.play_until(lambda: len(playable(anna)) == 1 < len(anna.screen["table"]["hand"]))
    state = anna.screen["state"]
    anna.send({"type": "prefer", "play_forced": True})
    assert anna.screen["table"]["line"].startswith("Your only card")
    world.run(1.5)
    assert world.table.ledger.state == state
    world.run(0.7)
    assert world.table.ledger.state > state


def test_the_game_picker_follows_only_cards_that_may_be_laid_away(tmp_path):
    world = World(tmp_path, Terms("skat", 36))
    anna = Page(world)
    world.start()
    anna.play_until(lambda: (anna.screen["table"]["turn"] or {}).get("packet"))
    before, state = anna.screen["table"], anna.screen["state"]
    anna.send({"type": "picked", "state": state, "cards": ["XX", ""]})
    assert anna.screen["table"] == before
    anna.send({"type": "picked", "state": state, "cards": [before["hand"][0]["card"]] * 9})
    assert anna.screen["table"]["turn"]["chooser"] != before["turn"]["chooser"]

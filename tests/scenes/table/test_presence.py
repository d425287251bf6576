"""What the table shows of the people at it, and what add-ons can do there."""

import pytest
from msgspec.structs import replace

from game.logic.actions import Play
from game.logic.cards import RANKS
from game.logic.events import Called, Contract
from game.logic.terms import Terms
from game.logic.text import say
from game.scenes.addon import Addon, AddonButton, Cue
from game.scenes.table import TableScene
from game.table import local
from game.table.messages import Closed, Reconnecting, Said, Told
from game.table.requests import Back, Leave, Pause, Sit, Start
from game.table.room import Options
from tools.drive.table_player import find, go_on, in_phase, open_table, play_until, wait_for_turn
from tools.shots.table import Staged, with_guests

SKAT = Terms("skat-simple", 3)


@pytest.fixture
def link(driver):
    link = Staged(local.solo(SKAT, "Pia", "medium", driver.ctx.worker, None, 2))
    wait_for_turn(driver, open_table(driver, link))
    return link


def tell(driver, link, *presences, **changes):
    link.extra.append(replace(with_guests(driver.scene.state.room, *presences), **changes))
    driver.step()


def test_someone_who_was_away_takes_the_seat_back(driver, link):
    tell(driver, link, "away", "here", "here")
    driver.tap("back")
    assert link.sent == [Back()]


def test_the_host_of_a_continued_table_may_go_on_without_the_missing(driver, link):
    tell(driver, link, "here", "here", "missing", gathering=True)
    assert "Waiting for everybody to be back: Väinö" in driver.texts
    assert not any(name.startswith("call.") for name in driver.controls)
    driver.tap("start")
    assert link.sent == [Start()]


def test_nothing_can_be_answered_while_the_link_is_down(driver, link):
    link.extra.append(Reconnecting())
    driver.step()
    assert "Reconnecting …" in driver.texts
    assert not any(name.startswith("call.") for name in driver.controls)
    tell(driver, link, "here", "here", "here")
    assert any(name.startswith("call.") for name in driver.controls)


def test_the_turn_clock_runs_down(driver, link):
    tell(driver, link, "here", "here", "here", options=Options(turn_clock=4))
    driver.wait(2)
    assert 0.4 <= driver.scene.clock.share <= 0.55


def test_a_watcher_asks_for_a_computers_place(driver, link):
    tell(driver, link, "here", "computer", "here", place=None, host=False)
    driver.tap("sit")
    driver.tap("place.0")
    assert link.sent == [Sit(1)]


def test_chat_stays_text_and_goes_away(driver, link):
    link.extra.append(Said("Väinö", 2, "table.rematch {seat} <b>"))
    driver.step()
    assert "table.rematch {seat} <b>" in driver.texts
    driver.wait(5)
    assert "table.rematch {seat} <b>" not in driver.texts


@pytest.mark.parametrize(("answer", "sent"), [("for_now", []), ("for_good", [Leave()])])
def test_a_lan_table_is_left_for_now_or_for_good(driver, link, answer, sent):
    tell(driver, link, "here", "here", "here")
    for name in ("menu", "leave", answer):
        driver.tap(name)
    assert link.sent == sent
    assert len(driver.app.scenes) == 1


def test_a_closed_table_says_why_and_leads_back(driver, link):
    link.extra.append(Closed(say("net.closed.for_good")))
    driver.step()
    assert "The host has closed the table for good." in driver.texts
    driver.tap("ok")
    assert len(driver.app.scenes) == 1


def test_the_result_stays_up_when_the_table_closes_after_a_deal(driver, link):
    table = driver.scene
    play_until(driver, table, lambda: table.sheet)
    link.inner.send = lambda request: None
    go_on(driver, table)
    link.extra.append(Closed(say("net.closed.adjourned")))
    driver.wait(4)
    assert any(text.startswith("The host has broken off") for text in driver.texts)
    driver.tap("next")
    assert len(driver.app.scenes) == 1


def test_a_guest_who_waits_for_a_vanished_host_can_leave(driver, link):
    table = driver.scene
    play_until(driver, table, lambda: table.sheet)
    link.inner.send = lambda request: None
    go_on(driver, table)
    assert "next" not in driver.controls
    link.extra.append(Reconnecting())
    driver.wait(0.5)
    driver.tap("next")
    assert len(driver.app.scenes) == 1


def told_nonsense(driver, game, event, host):
    link = Staged(local.solo(Terms(game, 12), "Pia", "easy", driver.ctx.worker, None, 2))
    table = open_table(driver, link)
    wait_for_turn(driver, table)
    link.inner.poll = list
    tell(driver, link, *["here"] * 4, host=host)
    link.extra.append(Told(table.state.state + 1, 0, (event,), None, None))
    driver.wait(3)


UNKNOWN_BID = Called(1, "9Z", "auction", say("ui.ok"))
NO_SIDES = Contract("5H", say("ui.ok"), 1, (), (), RANKS)


@pytest.mark.parametrize("event", [UNKNOWN_BID, NO_SIDES])
def test_a_guest_is_told_when_the_hosts_news_makes_no_sense(driver, event):
    told_nonsense(driver, "skruuvi", event, host=False)
    assert any("makes no sense" in text for text in driver.texts)
    driver.tap("ok")
    assert len(driver.app.scenes) == 1


def test_an_error_at_ones_own_table_is_not_blamed_on_a_host(driver):
    with pytest.raises(KeyError):
        told_nonsense(driver, "skruuvi", UNKNOWN_BID, host=True)


def test_a_pause_that_meets_the_result_can_be_ended_there(driver, link):
    table = driver.scene
    play_until(driver, table, lambda: table.sheet)
    link.send(Pause(True))
    driver.wait(0.5)
    driver.tap("resume")
    go_on(driver, table)
    driver.until(lambda: table.sheet is None, limit=2)


def test_a_table_that_never_deals_can_be_left(driver, link):
    link.poll = list
    open_table(driver, link)
    driver.tap("menu")
    driver.tap("leave")
    assert len(driver.app.scenes) == 1


class Guide(Addon):
    def __init__(self):
        self.steps = []

    def cue(self, table):
        if not self.steps:
            return Cue(say("table.calls"), wait=True)
        if table.state.prompt.playable and not table.state.view.tricks:
            return Cue(
                say("table.next"),
                only=(Play(table.state.view.hand[0]),),
                otherwise=say("table.more"),
            )
        return None

    def heard(self, table):
        self.steps.append("heard")

    def buttons(self, table, place):
        return [AddonButton(say("table.more"), lambda: self.steps.append(place), primary=True)]


def test_a_guide_holds_the_table_restricts_the_play_and_replaces_the_results_button(driver):
    position, guide = find(SKAT, in_phase("play")), Guide()
    connection = local.practice(position.log, position.deal.turn, "Pia", driver.ctx.worker)
    table = TableScene(driver.ctx, connection, addons=[guide])
    driver.ctx.push(table)
    driver.wait(1)
    assert "The calls so far" in driver.texts
    assert not any(name.startswith("card.") for name in driver.controls)
    driver.tap("next")
    wait_for_turn(driver, table)

    wanted, other, *_ = table.state.view.hand
    driver.tap(f"card.{other}")
    assert "More" in driver.texts
    assert not table.view.trick
    driver.tap(f"card.{wanted}")
    play_until(driver, table, lambda: table.sheet)
    driver.wait(0.5)
    driver.tap("next")
    assert guide.steps == ["heard", "result"]

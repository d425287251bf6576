"""Phones sleep, reload and forget, and hosts are killed."""

from contextlib import closing

import pytest

from game.logic.actions import Play
from game.logic.terms import Terms
from game.net import reactor
from game.store.database import Database
from game.store.saves import Saves
from game.table.requests import GiveSeat
from game.table.saving import load
from tools.drive.browser import serve, state_of

SKAT = Terms("skat", 3)
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def hand(page):
    page.wait_for_selector(".playable")
    return page.eval_on_selector_all(".hand .flier", "cards => cards.map(one => one.dataset.card)")


def at_her_turn(phone):
    phone.join("Anna").play_until(".playable")
    return phone


def tap_a_card(page):
    card = page.get_attribute(".playable .flier", "data-card")
    page.locator(".playable").first.tap()
    return card


def plays_of(hosted, card):
    moves = reactor.wait_for(lambda: hosted.host.table.dealer.logs[-1].moves)
    return sum(move.action == Play(card) for move in moves)


def test_a_seat_survives_reloads_a_second_tab_and_a_browser_that_forgets(table, handset):
    hosted = table(SKAT)
    anna = at_her_turn(handset(hosted))
    cards = hand(anna.page)
    anna.page.evaluate("localStorage.clear()")
    anna.page.reload()
    assert hand(anna.page) == cards, "by the token in the address"

    second = anna.new_tab()
    second.goto(anna.url)
    assert hand(second) == cards, "by the token in storage"
    assert "somewhere else" in anna.page.inner_text(".panel")
    anna.page.get_by_role("button", name="Play here").click()
    assert hand(anna.page) == cards

    anna.close()
    again = handset(hosted).join("Anna")
    assert again.page.locator(".hand .card").count() == 0
    hosted.send(GiveSeat(hosted.host.table.seating.people[-1].number, place=0))
    assert hand(again.page) == cards, "by the host's word"


@pytest.mark.parametrize("sockets", [True, False])
def test_a_tap_on_a_link_that_died_in_silence_counts_once_after_waking(table, handset, sockets):
    hosted = table(SKAT)
    anna = at_her_turn(handset(hosted, sockets=sockets))
    (peer,) = hosted.host.peers
    peer.received = lambda data: None
    state, card = state_of(hosted), tap_a_card(anna.page)
    assert state_of(hosted) == state
    for _ in range(2):
        anna.page.evaluate(WAKE)
    anna.page.wait_for_selector(f'.hand [data-card="{card}"]', state="detached")
    assert plays_of(hosted, card) == 1


def test_a_tap_while_the_host_is_dead_counts_when_it_is_continued(table, handset):
    saves = Saves(Database())
    hosted = table(SKAT, saves=saves)
    anna = at_her_turn(handset(hosted))
    reactor.wait_for(lambda: [peer.abort() for peer in hosted.server.peers] and hosted._shut())
    anna.page.wait_for_selector(".offline")
    card = tap_a_card(anna.page)
    ledger, logs = load(saves, hosted.host.table.ledger.session)
    with closing(serve(ledger, saves, logs=logs)) as again:
        anna.page.wait_for_selector(f'.hand [data-card="{card}"]', state="detached")
        assert plays_of(again, card) == 1
        assert anna.page.locator(".offline").count() == 0

"""Whole sessions on the page, over both transports."""

import pytest

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.words import numeral
from tests.table.people import short_terms
from tools.drive.browser import state_of


def shown_totals(phone):
    names = phone.page.locator(".ranked .name").all_inner_texts()
    return dict(zip(names, phone.page.locator(".ranked .points").all_inner_texts(), strict=True))


def true_totals(hosted):
    table = hosted.host.table
    terms, players = table.ledger.terms, table.seating.players({})
    totals = GAMES[terms.game].totals(terms, table.dealer.session.outcomes)
    return {player.name: numeral(total) for player, total in zip(players, totals, strict=True)}


@pytest.mark.parametrize(
    "terms", [Terms("skat", 3, rules=("kontra", "ramsch")), short_terms("skruuvi")], ids=str
)
def test_a_session_with_one_phone_on_a_socket_and_one_that_must_poll(table, handset, terms):
    hosted = table(terms)
    anna = handset(hosted).join("Anna")
    ben = handset(hosted, language="fi-FI", sockets=False).join("Ben")
    assert anna.page.evaluate("isSecureContext") is False
    assert (anna.has_polled(), ben.has_polled()) == (False, True)
    assert ben.page.get_attribute("html", "lang") == "fi"
    ben.play_on(".ranked")
    anna.play_until(".ranked")
    ben.page.wait_for_selector(".ranked")
    assert shown_totals(anna) == shown_totals(ben) == true_totals(hosted)

    ended = state_of(hosted)
    for phone in (anna, ben):
        phone.page.click('[data-act="next"]')
    anna.page.wait_for_selector(".felt")
    assert state_of(hosted) > ended


def test_a_game_that_the_page_has_never_heard_of_is_played_and_watched(table, handset, whist):
    hosted = table(Terms("whist", 2))
    anna, walter = handset(hosted, reduced_motion=False).join("Anna"), handset(hosted)
    walter.page.goto(walter.url)
    walter.page.fill("input[name=name]", "Walter")
    walter.page.click("[data-watch]")
    walter.page.wait_for_selector(".lobby")
    anna.page.evaluate("player.hurry = 1")
    anna.play_until(".table:has(.tricks):has(.playable)")
    anna.page.evaluate("player.hurry = 30")
    walter.play_until(".backs")
    assert walter.page.locator(".hand .card").count() == 0
    walter.close()
    anna.play_until(".ranked")
    hosted.close()
    anna.page.get_by_text("the host has closed the table").first.wait_for()
    assert shown_totals(anna) == true_totals(hosted)

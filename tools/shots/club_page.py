"""Screenshots of the club's page in every state: `python -m tools.shots.club_page FOLDER`."""

import argparse
import os
import random
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page

from game.club.club import Club
from game.logic.club.evening import Programme
from game.net.addresses import LOOPBACK
from game.net.club.hosting import HostedClub
from tools.drive.browser import NAME, Handset, chromium
from tools.drive.club_rig import done, enrol, enter_deals, hosted_club, open_evening

ANSWERS = {
    "skat": {"declarer": "1", "game": "C", "matadors": "2"},
    "skruuvi": {"declarer": "1", "contract": "6M", "tricks": "1"},
}


def _after(page: Page, tap: str, shown: str) -> None:
    page.tap(tap)
    page.wait_for_selector(shown)


def tour(hosted: HostedClub, phone: Handset, game: str) -> Iterator[str]:
    """Brings the page to one state after another, and names each."""
    page = phone.page
    phone.knock("Anna")
    page.wait_for_selector("[data-member]")
    yield "check-in"
    _after(page, '[data-member="1"]', '[data-club="leave"]')
    done(hosted.do(lambda club: club.draw() or club.seat(0, 0, 1)))
    page.wait_for_selector('[data-club="keep"]')
    yield "drawn"
    done(hosted.do(Club.start))
    hosted.do(lambda club: enter_deals(club, 0, 5, random.Random(5)))
    _after(page, '[data-club="keep"]', '[data-row="4"]:enabled')
    for question, value in ANSWERS[game].items():
        yield question
        page.tap(f'[data-question="{question}"] [data-choice="{value}"]')
    yield "last"
    _after(page, '[data-row="4"]', ".correction")
    yield "correct"
    _after(page, '[data-club="strike"]', ".club-corrections")
    page.locator(".club-corrections").scroll_into_view_if_needed()
    yield "corrections"
    for tab in ("standings", "draw"):
        _after(page, f'[data-tab="{tab}"]', f'[data-tab="{tab}"][aria-pressed="true"]')
        yield tab


def open_club(game: str) -> HostedClub:
    hosted, usual = hosted_club(), Programme.usual(game)
    hosted.do(enrol)
    hosted.do(lambda club: open_evening(club, Programme(game, deals=usual.deals, way="cards")))
    hosted.listen(discovery_ports=[0])
    return hosted


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    with chromium() as browser, tempfile.TemporaryDirectory() as homes:
        for game, language in (("skat", "de"), ("skruuvi", "fi")):
            os.environ.update(MATADOR_HOME=f"{homes}/{game}", MATADOR_LAN="loopback")
            with closing(open_club(game)) as hosted:
                phone = Handset(browser, hosted.urls[0].replace(LOOPBACK, NAME), language=language)
                for number, state in enumerate(tour(hosted, phone, game)):
                    phone.page.screenshot(path=folder / f"{game}-{number}-{state}.png")
                wall = browser.new_page(viewport={"width": 1280, "height": 720})
                wall.goto(str(hosted.wall_url).replace(LOOPBACK, NAME))
                wall.screenshot(path=folder / f"wall-{game}.png")


if __name__ == "__main__":
    main()

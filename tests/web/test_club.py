"""The club's page in a real browser."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from game.club.club import Club
from game.logic.club.evening import Programme
from game.net.addresses import LOOPBACK
from game.net.club.hosting import Ports
from tests.web.conftest import need
from tests.web.test_page import AXE, SERIOUS
from tools.drive.browser import NAME, Handset
from tools.drive.club_rig import done, enrol, hosted_club, open_evening

expect.set_options(timeout=60_000)
PLAYERS = ["Anna Schmidt", "<b>Bo</b>", "Carla", "Dirk"]


@pytest.fixture
def hosted():
    with closing(hosted_club()) as hosted:
        hosted.do(lambda club: enrol(club, PLAYERS))
        yield hosted


@pytest.fixture
def phone(browser, hosted):
    phones = []

    def join(name):
        phones.append(Handset(browser, hosted.urls[0].replace(LOOPBACK, NAME), reduced_motion=True))
        phones[-1].knock(name)
        return phones[-1]

    yield join
    for one in phones:
        one.close()
    assert [error for one in phones for error in one.errors] == []


def tap(page, **answers):
    for question, value in answers.items():
        page.tap(f'[data-question="{question}"] [data-choice="{value}"]:enabled', force=True)


def serious(page):
    """What axe finds. Without axe the rest of a test still runs, and `all_checked` skips."""
    if AXE.exists() and not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
    return page.evaluate(SERIOUS) if AXE.exists() else []


def all_checked():
    need(AXE.exists(), "axe-core, which `npm install` brings")


def start(hosted, programme):
    hosted.do(lambda club: open_evening(club, programme))
    hosted.listen(discovery_ports=[0])
    done(hosted.do(Club.draw))
    for place in range(4):
        done(hosted.do(lambda club, place=place: club.seat(0, place, place + 1)))
    done(hosted.do(Club.start))


def test_a_skat_list_is_kept_corrected_and_survives_the_hosts_restart(hosted, phone):
    start(hosted, Programme(way="cards"))
    page, other = phone("anna").page, phone("Carla").page
    page.wait_for_selector("[data-member]")
    faults = serious(page)
    page.tap('[data-member="1"]')
    page.tap('[data-club="keep"]')
    tap(page, declarer=3)
    expect(page.get_by_role("alert")).to_have_text("Dirk deals and sits this one out.")

    for step in ({"declarer": 1}, {"game": "C"}, {"matadors": 2}, {"outcome": "won"}):
        expect(page.locator(f'[data-question="{next(iter(step))}"]')).to_be_in_viewport(ratio=1)
        tap(page, **step)
    expect(other.locator('[data-row="0"]')).to_contain_text("<b>Bo</b>: Clubs, +36")
    expect(other.locator(".club-pad, [data-club=keep]")).to_have_count(0)

    expect(page.locator(".club-pad h2")).to_contain_text("Deal 2 of 48")
    tap(page, declarer=2, game="H", matadors=1)
    page.select_option('select[data-question="bid"]', "30")
    tap(page, outcome="won")
    expect(page.get_by_role("alert")).to_contain_text("worth 20, less than the bid of 30")
    faults += serious(page)

    hosted.ports = Ports(LOOPBACK, 0, hosted.overview.evening.web_port)
    hosted.reload()
    tap(page, outcome="lost")
    expect(page.locator(".club-sending")).to_be_attached()
    hosted.do(lambda club: club.resume(club.store.evenings()[-1]))
    hosted.listen(discovery_ports=[0])
    expect(page.locator('[data-row="1"]')).to_contain_text("Carla: Hearts, −60")

    page.tap('[data-row="0"]')
    page.tap('[data-change="game"]')
    tap(page, game="G", kind="GH", outcome="won")
    expect(other.locator(".club-corrections")).to_contain_text("Grand hand, +96")
    expect(other.locator(".club-chairs b")).to_have_text(["30", "176", "−110", "30"])
    faults += serious(other)
    other.tap('[data-tab="standings"]')
    expect(other.locator("[aria-current] td")).to_have_text(["4", "Carla", "−110", "0 : 1"])
    assert len(hosted.overview.lists[0][0].table.writings) == 3
    assert faults + serious(other) == []
    all_checked()


def test_a_misere_is_entered_with_its_aces(hosted, phone):
    start(hosted, Programme("skruuvi", deals=12, way="cards"))
    page = phone("Dirk").page
    page.tap('[data-club="keep"]')
    tap(page, declarer=0, contract="5M", tricks=2, doubling="double")
    expect(page.locator('[data-club="save"]')).to_be_disabled()
    for ace, trick in enumerate(("3", "-5", "-5", "-13"), 1):
        page.select_option(f'select[data-question="ace{ace}"]', trick)
    assert serious(page) == []
    page.tap('[data-club="save"]')
    expect(page.locator(".club-chairs b")).to_have_text(["40", "−40", "40", "−40"])
    all_checked()


def test_a_phone_plays_at_its_table_and_is_moved_to_the_next(hosted, phone):
    programme = Programme(deals_at_three=1, level="easy", duplicate=True)
    done(hosted.do(lambda club: club.begin(programme, 1)))
    hosted.listen(discovery_ports=[0])
    guest = phone("Carla")
    expect(guest.page.locator(".club-where")).to_contain_text("You are checked in")
    done(hosted.do(lambda club: club.draw() or club.start()))
    guest.page.wait_for_selector(".table")
    guest.play_until(".club")
    expect(guest.page.locator(".club-where").first).to_contain_text("Your table has finished")
    guest.page.tap('[data-tab="compare"]')
    expect(guest.page.locator(".club-picker b")).to_have_text("1 / 1")
    done(hosted.do(lambda club: club.draw() or club.start()))
    guest.page.wait_for_selector(".table")

    guest.page.goto(hosted.wall_url.replace(LOOPBACK, NAME))
    expect(guest.page.locator("section")).to_contain_text(["Carla", "Carla"])

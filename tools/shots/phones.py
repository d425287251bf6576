"""Screenshots of the phone's page in every state: `python -m tools.shots.phones FOLDER [NAME…]`."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from game.logic.skat import calls
from game.logic.terms import Terms
from game.table.requests import Chat
from tools.drive.browser import ON_ITS_SIDE, TABLET, UPRIGHT, Handset, chromium, open_table, url_of

SIZES = {"upright": UPRIGHT, "short": (360, 560), "side": ON_ITS_SIDE, "tablet": TABLET}
Tour = Callable[[Handset], Iterator[str]]
"""Brings the page to one state after another, and names each."""


def _sheet(phone: Handset, *taps: str) -> Iterator[str]:
    for tap in taps:
        phone.page.click(f'[data-tool="{tap}"], [data-opens="{tap}"]')
    yield taps[-1]
    phone.page.keyboard.press("Escape")


def _sit_down(phone: Handset) -> Iterator[str]:
    phone.page.goto(phone.url)
    phone.page.wait_for_selector("input[name=name]")
    yield "join"
    phone.join("Annika")
    yield "lobby"


def skat(phone: Handset) -> Iterator[str]:
    page = phone.page
    yield from _sit_down(phone)
    page.evaluate("player.prefers.push('.primary[data-act]')")
    phone.play_until(".controls")
    yield "bidding"
    yield from _sheet(phone, "limits")
    phone.play_until(".packet")
    page.click(".hand [data-act]")
    yield "lay_away"
    page.click(".hand [data-act]")
    page.click(".tile[data-act]")
    yield "game"
    phone.play_until(".table:has(.tricks):has(.played + .played):has(.dimmed)")
    yield "follow"
    page.click(".dimmed", force=True)
    yield "why_not"
    page.click('[data-tool="hint"]')
    page.wait_for_selector(".advised")
    yield "hint"
    for taps in (["last_trick"], ["calls"], ["chat"], ["menu"]):
        yield from _sheet(phone, *taps)
    for name in ("rules", "settings", "leave"):
        yield from _sheet(phone, "menu", name)
    phone.play_until(".result")
    yield "result"
    phone.play_until(".ranked")
    yield "standings"
    yield from _sheet(phone, "menu", "scores")


def historic(phone: Handset) -> Iterator[str]:
    phone.join("Annika")
    phone.page.evaluate("player.prefers.push('.primary[data-act]')")
    phone.play_until(".stories")
    yield "choice"


def skruuvi(phone: Handset) -> Iterator[str]:
    yield from _sit_down(phone)
    phone.play_until(".tiles")
    phone.page.click(".tile[data-act]")
    yield "bidding"
    phone.page.evaluate("player.prefers.push('.tile[data-act]')")
    phone.play_until(".table:has(.packet):has(.card:nth-child(16))")
    yield "largest_hand"
    phone.page.click(".hand [data-act]")
    yield "exchange"
    phone.page.evaluate("player.prefers.pop()")
    yield from _sheet(phone, "calls")
    phone.play_until(".table:has(.tricks):has(.played + .played):has(.playable)")
    yield "follow"
    phone.play_until(".result")
    yield "result"


def ouvert(phone: Handset) -> Iterator[str]:
    """A watcher sees the declarer's open hand. A second tab then takes over."""
    browser = phone.context.browser
    assert browser
    with closing(Handset(browser, phone.url, reduced_motion=True)) as declarer:
        declarer.join("Maximiliane-Luise")
        phone.page.goto(phone.url)
        phone.page.fill("input[name=name]", "Annika")
        phone.page.click("[data-watch]")
        declarer.page.evaluate("player.prefers.push('.primary[data-act]')")
        declarer.page.click(declarer.play_until(f'[data-act="call.{calls.HAND}"]'))
        declarer.page.locator(".tab").last.click()
        declarer.page.click(".tile[data-act]")
        declarer.page.click('[data-act="confirm"]')
        phone.play_until(".laid-open")
        yield "watching"
    phone.page.wait_for_selector(".trouble")
    yield from _sheet(phone, "menu", "people")
    phone.new_tab().goto(phone.url)
    phone.page.wait_for_selector(".entrance")
    yield "elsewhere"


TOURS: dict[str, tuple[Terms, Tour]] = {
    "skat": (Terms("skat", 3), skat),
    "historic": (Terms("skat-historic", 3), historic),
    "ouvert": (Terms("skat", 3), ouvert),
    "skruuvi": (Terms("skruuvi", 4), skruuvi),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", default=list(TOURS), metavar="NAME")
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", choices=SIZES, default="upright")
    parser.add_argument("--deck", default="french")
    parser.add_argument("--on", nargs="*", default=[], metavar="SETTING", help="as high_contrast")
    args = parser.parse_args()
    settings = {"deck": args.deck, **dict.fromkeys(args.on, True)}
    with chromium() as browser:
        for name in args.tours:
            terms, tour = TOURS[name]
            with closing(open_table(terms)) as hosted:
                size = SIZES[args.size]
                phone = Handset(browser, url_of(hosted), size, args.language, density=2, **settings)
                for number, state in enumerate(tour(phone)):
                    if state == "chat":
                        hosted.send(Chat("Welcome to the table, and good cards to you all!"))
                    phone.page.wait_for_timeout(450)
                    path = args.folder / f"{name}-{number:02}-{state}.png"
                    phone.page.screenshot(path=path, animations="disabled")
                phone.close()
                print(name, *phone.errors, sep="\n")


if __name__ == "__main__":
    main()

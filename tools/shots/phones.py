"""Screenshots of the phone's page in every state: `python -m tools.shots.phones FOLDER [NAME…]`."""

import argparse
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from playwright.sync_api import Page

from game.logic.skat import calls
from game.logic.skruuvi.bids import PASS
from game.logic.terms import Terms
from game.net.hosting import Hosted
from game.table.requests import Chat
from tools.drive.browser import ON_ITS_SIDE, TABLET, UPRIGHT, Handset, chromium, open_table, url_of

SIZES = {"upright": UPRIGHT, "short": (360, 560), "side": ON_ITS_SIDE, "tablet": TABLET}
HOUSE_RULES = ("kontra", "schieberamsch", "spitze", "revolution", "open-end")
PIN = "4711"
Tour = Callable[[Handset, Hosted], Iterator[str]]
"""Brings the page to one state after another, and names each."""


def _sheet(phone: Handset, *taps: str) -> Iterator[str]:
    for tap in taps:
        phone.page.click(f'[data-tool="{tap}"], [data-opens="{tap}"]')
    yield taps[-1]
    phone.page.keyboard.press("Escape")


def _call(code: str) -> str:
    return f'[data-act="call.{code}"]'


def _second(phone: Handset) -> closing[Handset]:
    """Another phone at the same table, in the same language."""
    browser, language = phone.context.browser, phone.page.evaluate("navigator.language")
    assert browser
    return closing(Handset(browser, phone.url, language=language, reduced_motion=True))


def _sit_down(phone: Handset) -> Iterator[str]:
    phone.page.goto(phone.url)
    phone.page.wait_for_selector("input[name=name]")
    yield "join"
    phone.join("Annika")
    yield "lobby"


def skat(phone: Handset, hosted: Hosted) -> Iterator[str]:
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
    hosted.send(Chat("Welcome to the table, and good cards to you all!"))
    for taps in (["last_trick"], ["calls"], ["chat"], ["menu"]):
        yield from _sheet(phone, *taps)
    for name in ("rules", "settings", "leave"):
        yield from _sheet(phone, "menu", name)
    phone.play_until(".result")
    yield "result"
    phone.play_until(".ranked")
    yield "standings"
    yield from _sheet(phone, "menu", "scores")


def historic(phone: Handset, hosted: Hosted) -> Iterator[str]:
    phone.join("Annika")
    phone.page.evaluate("player.prefers.push('.primary[data-act]')")
    phone.play_until(".stories")
    yield "choice"


def skruuvi(phone: Handset, hosted: Hosted) -> Iterator[str]:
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


def ouvert(phone: Handset, hosted: Hosted) -> Iterator[str]:
    """A watcher sees the declarer's open hand. A second tab then takes over."""
    with _second(phone) as declarer:
        declarer.join("Maximiliane-Luise")
        phone.page.goto(phone.url)
        phone.page.fill("input[name=name]", "Annika")
        phone.page.click("[data-watch]")
        declarer.page.evaluate("player.prefers.push('.primary[data-act]')")
        declarer.page.click(declarer.play_until(_call(calls.HAND)))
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


def kotka(phone: Handset, hosted: Hosted) -> Iterator[str]:
    """The declarer's partner holds 17 cards in the third deal."""
    with _second(phone) as second, _second(phone) as partner:
        for one, name in ((phone, "Annika"), (second, "Bernd"), (partner, "Claudia")):
            choice = ".tile[data-act]" if one is partner else _call(PASS)
            one.join(name).page.evaluate("choice => player.prefers.push(choice)", choice)
        second.play_on(".ranked")
        partner.play_on(".ranked")
        phone.play_until(".table:has(.packet):has(.card:nth-child(17))")
        yield "largest_hand"
        phone.page.click(".hand [data-act]")
        yield "exchange"


def house(phone: Handset, hosted: Hosted) -> Iterator[str]:
    page = phone.page
    phone.join("Maximiliane-Luise")
    page.evaluate("player.prefers.push('.primary[data-act]')")
    phone.play_until(".controls")
    yield "bidding"
    yield from _sheet(phone, "limits")
    page.click('[data-tool="menu"]')
    yield "menu"
    page.click('[data-opens="people"] + button')
    yield "last_round"
    page.click('[data-act="confirm"]')
    phone.play_until(".packet")
    yield "lay_away"
    page.click(".hand [data-act]")
    page.click(".hand [data-act]")
    page.locator(".tile[data-act]").last.click()
    yield "game"
    phone.play_until(".table:has(.tricks):has(.playable)")
    yield "follow"
    phone.play_until(".result")
    yield "result"
    yield from _sheet(phone, "menu", "scores")


def revolution(phone: Handset, hosted: Hosted) -> Iterator[str]:
    page = phone.page
    with _second(phone) as defender:
        phone.join("Annika")
        defender.join("Bernd")
        page.evaluate("player.prefers.push('.primary[data-act]')")
        defender.page.evaluate(f"player.prefers.push('{_call(calls.PASS)}')")
        defender.play_on(_call(calls.SWAP), _call(calls.KONTRA))
        page.click(phone.play_until(_call(calls.HAND)))
        page.wait_for_selector(".tile")
        yield "hand_games"
        page.locator(".tab").last.click()
        page.locator(".tile[data-act]").last.click()
        yield "game"
        page.click('[data-act="confirm"]')
        phone.play_on(".result")
        # From here on, the defender's page is the one on show.
        phone.page = defender.page
        for _ in range(2):
            found = defender.play_until(_call(calls.SWAP), _call(calls.KONTRA))
            yield "exchange" if found == _call(calls.SWAP) else "kontra"
            defender.page.click(found)
            if found == _call(calls.SWAP):
                defender.page.wait_for_selector(".packet")
                yield "swap"
                defender.page.click(defender.play_until(_call(calls.KEEP)))


def ramsch(phone: Handset, hosted: Hosted) -> Iterator[str]:
    with _second(phone) as second, _second(phone) as third:
        for one, name in ((phone, "Annika"), (second, "Bernd"), (third, "Claudia")):
            one.join(name).page.evaluate(f"player.prefers.push('{_call(calls.PASS)}')")
        second.play_on(".playable")
        third.play_on(".playable")
        phone.play_until(".controls")
        yield "last_pass"
        phone.play_until(_call(calls.PUSH))
        yield "push"
        phone.page.click(_call(calls.TAKE))
        phone.page.wait_for_selector(".packet")
        yield "pass_on"


def door(phone: Handset, hosted: Hosted) -> Iterator[str]:
    """The table has a PIN. The phone loses its link, and then the host closes the table."""
    page = phone.page
    phone.knock("Annika")
    page.fill("input[name=pin]", "0000")
    yield "pin"
    page.keyboard.press("Enter")
    yield "wrong_pin"
    page.fill("input[name=pin]", PIN)
    page.keyboard.press("Enter")
    phone.play_until(".controls")
    phone.context.set_offline(True)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.wait_for_selector(".offline")
    yield "offline"
    phone.context.set_offline(False)
    page.wait_for_selector(".offline", state="detached")
    hosted.close()
    page.wait_for_selector(".offline")
    yield "adjourned"


def closed(phone: Handset, hosted: Hosted) -> Iterator[str]:
    """After a reload, the page has never shown the logo, and the host is gone when it does."""
    phone.join("Annika").page.reload()
    phone.page.wait_for_selector(".lobby")
    hosted.close()
    phone.page.wait_for_selector(".entrance")
    yield "closed"


TOURS: dict[str, tuple[Terms, Tour]] = {
    "skat": (Terms("skat", 3), skat),
    "historic": (Terms("skat-historic", 3), historic),
    "ouvert": (Terms("skat", 3), ouvert),
    "skruuvi": (Terms("skruuvi", 4), skruuvi),
    "kotka": (Terms("skruuvi", 4), kotka),
    "house": (Terms("skat", 3, "tournament", HOUSE_RULES), house),
    "revolution": (Terms("skat", 3, rules=HOUSE_RULES), revolution),
    "ramsch": (Terms("skat", 3, rules=HOUSE_RULES), ramsch),
    "door": (Terms("skat", 3), door),
    "closed": (Terms("skat", 3), closed),
}


def _shoot(page: Page, size: tuple[int, int], path: Path) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.wait_for_timeout(450)
    page.screenshot(path=path, animations="disabled")
    for fault in page.evaluate("player.faults()"):
        print(f"{path.name}: {fault}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("tours", nargs="*", default=list(TOURS), metavar="NAME")
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", choices=SIZES, nargs="+", default=["upright"])
    parser.add_argument("--deck", default="french")
    parser.add_argument("--on", nargs="*", default=[], metavar="SETTING", help="as high_contrast")
    args = parser.parse_args()
    settings = {"deck": args.deck, **dict.fromkeys(args.on, True)}
    with chromium() as browser:
        for name in args.tours:
            terms, tour = TOURS[name]
            with closing(open_table(terms, pin=PIN if tour is door else "")) as hosted:
                size = SIZES[args.size[0]]
                phone = Handset(browser, url_of(hosted), size, args.language, density=2, **settings)
                for number, state in enumerate(tour(phone, hosted)):
                    for size_name in args.size:
                        path = args.folder / f"{name}-{number:02}-{state}-{size_name}.png"
                        _shoot(phone.page, SIZES[size_name], path)
                phone.close()
                print(name, *phone.errors, sep="\n")


if __name__ == "__main__":
    main()

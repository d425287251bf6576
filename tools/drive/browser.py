"""A table on loopback, and phones at it in a real Chromium."""

import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from game.ai.worker import Thinker
from game.logic.terms import Terms
from game.net import reactor
from game.net.addresses import LOOPBACK
from game.net.hosting import Hosted
from game.store.saves import Saves
from game.table.ledger import Ledger
from game.table.room import Options
from game.table.seating import automatic_seating
from tools.drive.quick_thinker import QuickThinker

NAME = "table.test"
"""A browser takes `localhost` for a secure context, which a table's address on a LAN is not."""
UPRIGHT, ON_ITS_SIDE, TABLET = (360, 640), (640, 360), (820, 1180)
PLAYER = Path(__file__).with_name("phone_player.js")

_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = (
    f"--host-resolver-rules=MAP {NAME} {LOOPBACK}, MAP * ~NOTFOUND",
    "--no-proxy-server",
    "--disable-gpu",
    "--disable-quic",
)


def chromium_path() -> str | None:
    names = [os.environ.get("MATADOR_CHROMIUM", ""), *_PROGRAMS]
    return next(filter(None, map(shutil.which, names)), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=_FLAGS)


def open_table(
    terms: Terms,
    seed: int = 1,
    *,
    pin: str = "",
    options: Options | None = None,
    saves: Saves | None = None,
    thinker: Thinker | None = None,
) -> Hosted:
    """With a shared screen for its host, so that the first phone leads."""
    seating = automatic_seating(terms, "Hanna", "easy")
    return serve(Ledger(terms, seating, options or Options(), pin=pin, seed=seed), saves, thinker)


def serve(
    ledger: Ledger, saves: Saves | None, thinker: Thinker | None = None, logs: Any = ()
) -> Hosted:
    os.environ["MATADOR_WEB_NAMES"] = NAME
    return Hosted(
        ledger,
        thinker or QuickThinker(),
        saves,
        logs,
        port=0,
        bind=LOOPBACK,
        web_port=ledger.web_port,
        discovery_ports=[0],
    )


def url_of(hosted: Hosted) -> str:
    return hosted.urls()[0].replace(LOOPBACK, NAME)


def state_of(hosted: Hosted) -> int:
    return reactor.wait_for(lambda: hosted.host.table.ledger.state)


class Handset:
    """One phone, with storage of its own. `preferences` are those of the page's settings."""

    def __init__(
        self,
        browser: Browser,
        url: str,
        size: tuple[int, int] = UPRIGHT,
        language: str = "en",
        *,
        sockets: bool = True,
        density: float = 1,
        **preferences: object,
    ) -> None:
        self.url = url
        self.errors: list[str] = []
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            device_scale_factor=density,
            locale=language,
            has_touch=True,
            is_mobile=True,
        )
        self.context.set_default_timeout(30_000)
        chosen = json.dumps(json.dumps(preferences))
        self.context.add_init_script(
            f"if (location.host) localStorage['matador.preferences.1'] ??= {chosen};"
        )
        self.context.add_init_script(path=PLAYER)
        if not sockets:
            self.context.route_web_socket("**/socket", lambda socket: socket.close())
        self.page = self.new_tab()

    def new_tab(self) -> Page:
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error.stack)))
        page.on("console", lambda line: self._logged(line.text))
        return page

    def _logged(self, text: str) -> None:
        if "Content Security Policy" in text:
            self.errors.append(text)

    def join(self, name: str) -> "Handset":
        self.knock(name)
        self.page.wait_for_selector(".lobby, .table")
        return self

    def knock(self, name: str) -> None:
        self.page.goto(self.url)
        self.page.fill("input[name=name]", name)
        self.page.keyboard.press("Enter")

    def play_until(self, *selectors: str) -> str:
        """Tap what moves the game on until one of these is on show, and return that one."""
        found: str = self.page.evaluate("selectors => player.playUntil(selectors)", selectors)
        return found

    def play_on(self, *selectors: str) -> None:
        """The same without waiting, for one of several phones."""
        self.page.evaluate("selectors => void player.playUntil(selectors)", selectors)

    def has_polled(self) -> bool:
        fetched = self.page.evaluate("performance.getEntriesByType('resource').map(r => r.name)")
        return any("/poll/" in name for name in fetched)

    def close(self) -> None:
        self.context.close()

"""The page in Chromium against a headless host in a process of its own, over loopback."""

import argparse
import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import cycle

from playwright.sync_api import Browser

from game.net.addresses import LOOPBACK
from game.resources import ASSETS
from tools.drive.browser import NAME, Handset, chromium

QUIET = 0.07
"""Seconds after each change, in which the browsers that share this machine finish painting."""
SLOW_NETWORK = {
    "offline": False,
    "latency": 10,
    "downloadThroughput": 5e6 / 8,
    "uploadThroughput": 5e6 / 8,
}
JOIN_AT_ONCE = """new MutationObserver(() => {
    const name = document.querySelector("input[name=name]");
    if (name && !name.value) { name.value = "Anna"; name.form.requestSubmit(); }
    if (document.querySelector(".lobby, .table")) window.seated ??= performance.now();
}).observe(document, {childList: true, subtree: true});"""
# The page's own listeners come first, and its redraw is a microtask queued before this one.
NOTE_EVENTS = """async () => {
    const {on} = await import("/link/session.js");
    window.events = [];
    on("step", () => {
        const arrived = Date.now();
        queueMicrotask(() => events.push([arrived, Date.now()]));
    });
    on("screen", ({fresh}) => queueMicrotask(() => fresh && window.back?.(performance.now())));
    addEventListener("click", () => { window.tapped = Date.now(); }, true);
}"""
WAKE = """() => new Promise((done) => {
    const woke = performance.now();
    window.back = (now) => done(now - woke);
    document.dispatchEvent(new Event("visibilitychange"));
})"""
CATCH_UP = "() => { player.skip(); return events.splice(0)[0]; }"
TAP = "() => document.querySelector('[data-act]') && (player.step(), tapped)"


@contextmanager
def host(guests: int) -> Iterator[str]:
    flags = f"--game skat --deals 36 --level easy --headless --guests {guests}"
    command = [sys.executable, "main.py", "host", *flags.split(), "--port=0", "--web-port=0"]
    with tempfile.TemporaryDirectory() as home:
        own = {"MATADOR_HOME": home, "MATADOR_LAN": "loopback", "MATADOR_WEB_NAMES": NAME}
        with subprocess.Popen(
            command,
            cwd=ASSETS.parent,
            env=os.environ | own,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        ) as process:
            try:
                urls = (re.search(r"http://\S+", line) for line in process.stderr or ())
                yield next(filter(None, urls))[0].replace(LOOPBACK, NAME)
            finally:
                process.terminate()


def first_load(browser: Browser, url: str) -> tuple[int, float]:
    """The bytes that came over HTTP, and the milliseconds until the lobby."""
    phone, sizes = Handset(browser, url), []
    session = phone.context.new_cdp_session(phone.page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    phone.page.add_init_script(JOIN_AT_ONCE)
    phone.page.goto(url)
    phone.page.wait_for_selector(".lobby")
    phone.page.wait_for_load_state("networkidle")
    seated: float = phone.page.evaluate("seated")
    phone.page.evaluate("import('/link/session.js').then(({send}) => send({type: 'leave'}))")
    phone.close()
    return int(sum(sizes)), seated


def tap_times(phones: list[Handset], count: int) -> list[list[float]]:
    """From a tap until its event has reached the last of the other phones, and is in its page."""
    times: list[list[float]] = []
    for phone in cycle(phones):
        if len(times) == count:
            break
        if not (tapped := phone.page.evaluate(TAP)):
            phone.page.evaluate(CATCH_UP)
            continue
        time.sleep(QUIET)
        if phone.page.evaluate(CATCH_UP):  # picking a card for the skat tells nobody
            others = (one.page for one in phones if one is not phone)
            events = [page.wait_for_function(CATCH_UP).json_value() for page in others]
            times.append([max(moments) - tapped for moments in zip(*events, strict=True)])
        time.sleep(QUIET)
    return times


def spread(times: Sequence[float]) -> str:
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    return f"median {statistics.median(times):.0f} ms, p99 {p99:.0f} ms"


def play(browser: Browser, taps: int, sockets: bool) -> None:
    with host(guests=3) as url:
        phones = [Handset(browser, url, sockets=sockets, reduced_motion=True) for _ in range(3)]
        for number, phone in enumerate(phones):
            phone.join(f"Guest {number}").page.evaluate(NOTE_EVENTS)
        times = tap_times(phones, taps)
        wakings = [phones[0].page.evaluate(WAKE) for _ in range(20)]
        for phone in phones:
            phone.close()
    arrived, shown = map(spread, zip(*times, strict=True))
    print(f"{'WebSocket' if sockets else 'Long polling'}, {len(times)} taps")
    print(f"  event on all other phones: {arrived}; in their pages: {shown}")
    print(f"  back after waking: {max(wakings):.0f} ms, the worst of {len(wakings)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["load", "socket", "polling"])
    parser.add_argument("--taps", type=int, default=300)
    args = parser.parse_args()
    with chromium() as browser:
        if "load" in args.parts:
            with host(guests=3) as url:
                sizes, times = zip(*(first_load(browser, url) for _ in range(5)), strict=True)
            print(
                f"First load: {max(sizes) / 1000:.0f} KB; seated after a median of "
                f"{statistics.median(times):.0f} ms, at worst {max(times):.0f} ms of {len(times)}"
            )
        for part in ("socket", "polling"):
            if part in args.parts:
                play(browser, args.taps, sockets=part == "socket")


if __name__ == "__main__":
    main()

"""Try an installed Matador from outside: the commands, a window, phones, and a printed list.

    python -m tools.package.smoke dist/Matador/Matador
    python -m tools.package.smoke wine dist/Matador/matador-cli.exe

The phone is a real browser where Playwright and Chromium are installed.
"""

import argparse
import json
import os
import re
import signal
import sqlite3
import subprocess
import sys
import tempfile
import threading
import time
import urllib.request
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

from game import __version__

PATIENCE = 600
_FEET = "series,table,player,points,won,lost\n1,1,Jürgen,96,2,0\n1,1,Aino,-48,0,1\n1,1,Eero,0,0,0\n"


class Installed:
    """A command that starts Matador, and a home of its own with an awkward name."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        self.command, self.folder, self.home = command, folder, folder / "Jürgen Müller"

    @contextmanager
    def running(self, *arguments: str) -> Iterator["subprocess.Popen[str]"]:
        own = {"MATADOR_HOME": str(self.home), "MATADOR_LAN": "loopback", "PYTHONPATH": ""}
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        process = subprocess.Popen(
            [*self.command, *arguments],
            cwd=self.folder,
            env=unseen | os.environ.copy() | own,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            errors="replace",
            start_new_session=True,
        )
        watchdog = threading.Timer(PATIENCE, _kill, [process])
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            _kill(process)

    def output(self, *arguments: str) -> str:
        with self.running(*arguments) as process:
            return _finish(process)[0]

    def saved_deals(self) -> int:
        address = f"{(self.home / 'matador.db').as_uri()}?mode=ro"
        with suppress(sqlite3.Error), closing(sqlite3.connect(address, uri=True)) as database:
            return int(database.execute("SELECT COUNT(*) FROM deals").fetchone()[0])
        return 0


def states_its_version(matador: Installed) -> None:
    _expect(matador.output("--version").strip() == f"matador {__version__}", "another version")


def strong_plays_each_game(matador: Installed) -> None:
    for game, seats in (("skat", "strong,easy,easy"), ("skruuvi", "strong,easy,strong,easy")):
        match = ["match", "--game", game, "--seats", seats, "--deals", "1", "--duplicate"]
        played = matador.output(*match, "--seed", "3", "--json", "--out", f"{game}.sgf")
        replayed = matador.output("replay", f"{game}.sgf", "--json")
        _expect(len(_lines(played)) == len(_lines(replayed)) > 1, f"{game}'s records differ")


def opens_a_table_in_a_window(matador: Installed) -> None:
    with matador.running("play", "--game", "skat", "--level", "strong") as window:
        _wait(lambda: window.poll() is not None or matador.saved_deals() > 0)
        time.sleep(5)
        _expect(window.poll() is None, "the window has closed")
    log = "".join(path.read_text("utf-8") for path in matador.home.glob("*.log"))
    _expect("Traceback" not in log and "has ended" not in log, log)


def hosts_a_phone_and_a_second_copy_and_continues(matador: Installed) -> None:
    host = ["host", "--game", "skat", "--deals", "3", "--level", "strong", "--headless", "--json"]
    with ExitStack() as stack:
        phone = stack.enter_context(_phone())
        host += ["--guests", "2" if phone else "1", "--grace", str(PATIENCE)]
        first = stack.enter_context(matador.running(*host, "--port", "0", "--web-port", "0"))
        address, url = _addresses(first)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url) as page:
            _expect(b"<html" in page.read(), "there is no page for phones")
        join = ["join", address, "--bot", "easy", "--json", "--wait", str(PATIENCE)]
        guest = stack.enter_context(matador.running(*join))
        if phone:
            phone(url)
        _expect(first.stdout and first.stdout.readline(), "no deal was finished")
        _kill(first)
        ports = ["--port", address.rpartition(":")[2], "--web-port", str(urlsplit(url).port)]
        second = stack.enter_context(matador.running(*host, "--continue", *ports))
        said = _finish(second)[1]
        _expect("Continuing" in said and "failed" not in said, said)
        _expect([deal["deal"] for deal in _lines(_finish(guest)[0])] == [1, 2, 3], "deals are lost")


def prints_a_list(matador: Installed) -> None:
    (matador.folder / "feet.csv").write_text(_FEET, "utf-8")
    ranked = _lines(matador.output("standings", "feet.csv", "--json", "--pdf", "list.pdf"))
    _expect(ranked[0]["name"] == "Jürgen", f"the winner is {ranked[0]}")
    _expect((matador.folder / "list.pdf").read_bytes().startswith(b"%PDF"), "the list is no PDF")


CHECKS = (
    states_its_version,
    strong_plays_each_game,
    opens_a_table_in_a_window,
    hosts_a_phone_and_a_second_copy_and_continues,
    prints_a_list,
)


def passes(command: Sequence[str], only: str = "") -> bool:
    """Run every check, and print how each went."""
    failures = 0
    for check in (check for check in CHECKS if only in check.__name__):
        started, verdict = time.monotonic(), "ok"
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
            try:
                check(Installed(command, Path(folder)))
            except Exception as error:
                failures, verdict = failures + 1, f"FAILED: {error}"
        seconds = time.monotonic() - started
        print(f"{check.__name__.replace('_', ' ')} ({seconds:.0f} s): {verdict}", flush=True)
    return not failures


@contextmanager
def _phone() -> Iterator[Callable[[str], None] | None]:
    if find_spec("playwright"):
        from tools.drive.browser import NAME, Handset, chromium, chromium_path

        if chromium_path():
            os.environ["MATADOR_WEB_NAMES"] = NAME
            with chromium() as browser:

                def play(url: str) -> None:
                    page = Handset(browser, url.replace("127.0.0.1", NAME)).join("Aino").page
                    page.evaluate("void setInterval(() => player.step(), 20)")

                yield play
            return
    print("no browser: the phone's page is only fetched")
    yield None


def _addresses(host: "subprocess.Popen[str]") -> tuple[str, str]:
    said = ""
    for line in host.stderr or ():
        said += line
        if found := re.search(r"(127\.0\.0\.1:\d+).*?(http://\S+/)", said, re.DOTALL):
            return found[1], found[2]
    raise AssertionError(said)


def _finish(process: "subprocess.Popen[str]") -> tuple[str, str]:
    output, errors = process.communicate(timeout=PATIENCE)
    _expect(process.returncode == 0, f"exit status {process.returncode}: {errors}")
    return output, errors


def _kill(process: "subprocess.Popen[str]") -> None:
    """With its children, since a launcher may stand before the program."""
    if process.poll() is None:
        if sys.platform == "win32":
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        else:
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


def _wait(done: Callable[[], bool]) -> None:
    deadline = time.monotonic() + PATIENCE
    while not done():
        _expect(time.monotonic() < deadline, "it took too long")
        time.sleep(0.2)


def _lines(output: str) -> list[dict[str, object]]:
    return [json.loads(line) for line in output.splitlines()]


def _expect(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", nargs=argparse.REMAINDER, help="what starts Matador")
    parser.add_argument(
        "--only", default="", metavar="WORD", help="the checks with it in their name"
    )
    args = parser.parse_args()
    words = args.command or parser.error("name the command that starts Matador")
    command = [str(Path(word).absolute()) if Path(word).is_file() else word for word in words]
    sys.exit(not passes(command, args.only))

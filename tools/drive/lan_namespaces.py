"""Tries discovery, a cut link and a host that moves, between Linux network namespaces.

    sudo python -m tools.drive.lan_namespaces

It makes a host, a guest and a switch, joined by two networks with no default route, and removes
them afterwards. No packet touches this machine's own interfaces.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from game.net.finding import Finder
from game.net.guest import Visit
from game.net.joining import Joined
from tools.drive.lan_rig import Figures, Player

ROOT = Path(__file__).parents[2]
NETWORKS = ("192.0.2", "198.51.100")
"""Reserved for documentation."""
_PATIENCE = 60


def ip(arguments: str) -> str:
    command = ["ip", *arguments.split()]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.strip()


@contextmanager
def lan(name: str) -> Iterator[None]:
    with ExitStack() as made:
        for machine in ("switch", "host", "guest"):
            ip(f"netns add {name}-{machine}")
            made.callback(ip, f"netns delete {name}-{machine}")
            ip(f"-n {name}-{machine} link set lo up")
        for index, network in enumerate(NETWORKS):
            ip(f"-n {name}-switch link add lan{index} up type bridge")
            for number, machine in enumerate(("host", "guest"), 1):
                own, port = f"-n {name}-{machine}", f"{machine}{index}"
                ip(f"{own} link add eth{index} type veth peer name {port} netns {name}-switch")
                ip(f"{own} address add {network}.{number}/24 broadcast + dev eth{index}")
                ip(f"{own} link set eth{index} up")
                ip(f"-n {name}-switch link set {port} master lan{index} up")
        yield


def plug(name: str, plugged: bool) -> None:
    """The guest's own interfaces stay up, so nothing tells either end."""
    for index in range(len(NETWORKS)):
        bridge = f"master lan{index}" if plugged else "nomaster"
        ip(f"-n {name}-switch link set guest{index} {bridge}")


class HostProcess:
    def __init__(self, name: str, arguments: str) -> None:
        command = ["ip", "netns", "exec", f"{name}-host", sys.executable, str(ROOT / "main.py")]
        command += f"host --headless --guests 1 --level easy {arguments}".split()
        self.said: dict[str, float] = {}
        self._process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
        )
        threading.Thread(target=self._listen, daemon=True).start()
        timed(lambda: any("is open" in line for line in list(self.said)))

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _listen(self) -> None:
        for line in self._process.stderr or ():
            self.said[line.strip()] = time.monotonic()


def timed(done: Callable[[], object], step: Callable[[], object] = lambda: None) -> float:
    began = time.monotonic()
    while not done():
        if time.monotonic() - began > _PATIENCE:
            raise TimeoutError("it did not happen")
        step()
        time.sleep(0.002)
    return time.monotonic() - began


def as_guest(name: str) -> int:
    if ip(f"netns identify {os.getpid()}") != f"{name}-guest":
        raise SystemExit("this part broadcasts, so it runs only in the script's own namespace")
    del os.environ["MATADOR_LAN"]
    figures, bound = Figures(), f"{NETWORKS[1]}.1"
    with ExitStack() as running:
        host = running.enter_context(closing(HostProcess(name, "--game skat --deals 3")))
        other = f"--game skruuvi --port 47400 --bind {bound}"
        running.enter_context(closing(HostProcess(name, other)))

        finder = running.enter_context(closing(Finder()))
        figures.at_most("both tables listed", timed(lambda: len(finder.listings) >= 2), 2, "s")
        time.sleep(2)
        found = {one.address.port: one.address for one in finder.listings}
        figures.holds("each once, over two networks", len(finder.listings) == len(found) == 2)
        figures.holds("a bound table is listed at its own address", found[47400].host == bound)

        anna = Player(running.enter_context(closing(Joined(Visit(found[47320], "Anna")))))
        timed(lambda: anna.state.outcomes and anna.to_act, anna.step)
        view = anna.state.view
        plug(name, False)
        cut, missed = time.monotonic(), "Anna has lost the connection."
        figures.at_most("cut noticed by the guest", timed(anna.is_cut_off, anna.read), 10, "s")
        timed(lambda: missed in host.said)
        figures.at_most("cut noticed by the host", host.said[missed] - cut, 10, "s")
        plug(name, True)
        figures.note("back after plugging in", timed(anna.is_back, anna.read), "s")
        figures.holds("with the same seat, hand and turn", anna.state.view == view)

        host.close()
        timed(anna.is_cut_off, anna.read)
        running.enter_context(closing(HostProcess(name, "--game skat --continue --port 47500")))
        figures.note("killed host found on another port", timed(anna.is_back, anna.read), "s")
        figures.holds("at the same card", anna.state.view == view)
        timed(lambda: anna.state.finished, anna.step)
        figures.holds("the session is played to its end", anna.state.finished)
    return figures.status


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--as-guest", help=argparse.SUPPRESS)
    if name := parser.parse_args().as_guest:
        return as_guest(name)
    name = f"matador{os.getpid()}"
    try:
        with lan(name), tempfile.TemporaryDirectory() as home:
            command = ["ip", "netns", "exec", f"{name}-guest", sys.executable]
            command += ["-m", "tools.drive.lan_namespaces", "--as-guest", name]
            environment = os.environ | {"MATADOR_HOME": home, "MATADOR_LAN": "loopback"}
            return subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode
    except (OSError, subprocess.CalledProcessError) as error:
        cause = getattr(error, "stderr", error)
        raise SystemExit(f"this needs Linux, iproute2 and root: {cause}") from None


if __name__ == "__main__":
    sys.exit(main())

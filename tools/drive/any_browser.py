"""Play a deal of each family in any browser: `python -m tools.drive.any_browser firefox`.

The command is started with the page's address. The page gets one more script, which plays.
"""

import argparse
import subprocess
import sys
from contextlib import closing
from functools import partial
from queue import SimpleQueue
from typing import Any

from game.logic.terms import Terms
from game.net.addresses import LOOPBACK
from game.net.hosting import Hosted
from game.net.web.files import find
from game.table.ledger import Ledger
from game.table.seating import automatic_seating
from tools.drive.browser import PLAYER
from tools.drive.quick_thinker import QuickThinker

PATIENCE = 300
SCRIPT = """
import { send } from "/link/session.js";
const errors = [];
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
(async () => {
  player.hurry = 1;
  await player.playUntil(["input[name=name]"]);
  const name = document.querySelector("input[name=name]");
  name.value = "Anna";
  name.form.requestSubmit();
  await player.playUntil([".table:has(.played + .played):has(.playable)"]);
  await new Promise((resume) => setTimeout(resume, 3000));
  errors.push(...(await player.faults()));
  await player.playUntil([".result"]);
  const result = document.querySelector("#headline").textContent;
  send({ type: "report", browser: navigator.userAgent, secure: isSecureContext, result, errors });
})();
"""


def play(terms: Terms, command: list[str], bind: str) -> dict[str, Any]:
    ledger = Ledger(terms, automatic_seating(terms, "Hanna", "easy"), seed=1)
    reports: SimpleQueue[dict[str, Any]] = SimpleQueue()
    index = find("/")
    assert index
    extra = b'<script type="module" src="/player.js"></script></head>'
    page = index.content_type, index.body.replace(b"</head>", extra)
    script = "text/javascript", PLAYER.read_bytes() + SCRIPT.encode()
    opened = partial(Hosted, port=0, web_port=0, bind=bind, discovery_ports=[0])
    with closing(opened(ledger, QuickThinker(), None)) as hosted:
        hosted.server.pages |= {"/": lambda: page, "/player.js": lambda: script}
        hosted.server.handlers["report"] = lambda _, fields: reports.put(fields)
        with subprocess.Popen([*command, hosted.urls()[0]]) as browser:
            try:
                return reports.get(timeout=PATIENCE)
            finally:
                browser.terminate()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bind", default=LOOPBACK, help="loopback is a secure context")
    parser.add_argument("command", nargs=argparse.REMAINDER)
    args = parser.parse_args()
    failed = False
    for terms in (Terms("skat", 3), Terms("skruuvi", 4)):
        report = play(terms, args.command, args.bind)
        print(terms.game, report, flush=True)
        failed |= bool(report["errors"])
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())

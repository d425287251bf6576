"""The taps and seconds of a 36-deal Skat series: `python tools/bench/taps.py [--root DIR]`.

`DIR` is another copy of the program, such as release 0.1.0. The seat is played through the real
scenes with `medium`'s decisions, using every shortcut that the table offers. The clock is
simulated: a tap takes one second of looking, deciding and reaching, and computers take none.
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path
from typing import Any

TAP = 1.0
FRAME = 0.05
SETTINGS = {"speed": 2.5, "trick_pause": 0.6, "play_forced": True}
"""The highest speed on offer, and the shortest pause in which a trick can still be taken in."""


class Regular:
    """A player who knows the table. It imports the program late, since that may be another copy."""

    def __init__(self, root: Path, seed: int) -> None:
        sys.path[0] = str(root)
        folder = "tools.drive" if (root / "tools" / "drive").is_dir() else "tools"
        self.actions = import_module("game.logic.actions")
        self.player = import_module(f"{folder}.table_player")
        self.driver = import_module(f"{folder}.driver").Driver()
        ctx = self.driver.ctx
        ctx.change(**{name: on for name, on in SETTINGS.items() if hasattr(ctx.settings, name)})
        terms = import_module("game.logic.terms").Terms("skat", 36, "seeger-fabian")
        self.table = self.player.sit_down(self.driver, terms, seed)
        self.taps: Counter[str] = Counter()
        self._tap, self.driver.tap = self.driver.tap, self.tap

    def tap(self, name: str) -> None:
        for _ in range(round(TAP / FRAME) - 1):
            self.driver.step(FRAME)
        self.taps[name.partition(".")[0]] += 1
        self._tap(name)

    def play(self) -> float:
        """The seconds until the last result."""
        driver, table = self.driver, self.table
        start, read = driver.app.motion.now, None
        while not (table.sheet and table.state.finished):
            if table.seat.turn:
                self._answer(table.seat.turn.view)
            elif table.sheet and table.sheet is not read:
                read = table.sheet
                self.tap("next")
            else:
                driver.step(FRAME)
        return float(driver.app.motion.now - start)

    def _answer(self, view: Any) -> None:
        action, controls = self.player.sensible(view), self.driver.controls
        if "call.SC" in controls:
            self.tap("call.SC")
        elif "limit.other" in controls and action != self.actions.Call("p"):
            self._name_limit(view, controls)
        elif isinstance(action, self.actions.Give) and "game.G" in controls:
            self._lay_away(view, action)
        else:
            self.player.tap_action(self.driver, self.table, action)

    def _name_limit(self, view: Any, controls: list[str]) -> None:
        ladder = [button.figure for button in self.table.seat.turn.model.limits.ladder]
        beyond = next((at for at, bid in enumerate(ladder) if not self._holds(view, bid)), 0)
        name = f"limit.{ladder[beyond - 1]}"
        if name not in controls:
            self.tap("limit.other")
        self.tap(name)

    def _holds(self, view: Any, bid: int) -> bool:
        line, other = view.prompt.line, next(s for s in view.plan.active if s != view.seat)
        asked = view.after(import_module("game.logic.events").Called(other, str(bid), "bid", line))
        offers = tuple(self.actions.Offer(code, line) for code in "yp")
        prompt = self.actions.Prompt("hold", line, offers)
        return bool(self.player.sensible(asked.prompted(prompt)).code == "y")

    def _lay_away(self, view: Any, give: Any) -> None:
        moved = import_module("game.logic.events").Moved(view.seat, -1, give.cards, "lay-away")
        picks, line = self.table.seat.turn.model.chooser.picks, view.prompt.line
        offers = tuple(self.actions.Offer(p.tile, line, barred=p.confirm.barred) for p in picks)
        prompt = self.actions.Prompt("declare", line, offers)
        game = self.player.sensible(view.after(moved).prompted(prompt)).code
        for name in (*(f"card.{card}" for card in give.cards), f"game.{game}", "send"):
            self.tap(name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--root", type=Path, default=Path(__file__).parents[2])
    parser.add_argument("--seeds", type=int, nargs="+", default=[1, 2, 3])
    args = parser.parse_args()
    for seed in args.seeds:
        with tempfile.TemporaryDirectory() as home:
            os.environ["MATADOR_HOME"] = home
            regular = Regular(args.root.resolve(), seed)
            seconds = regular.play()
            regular.driver.close()
        kinds = ", ".join(f"{kind} {count}" for kind, count in regular.taps.most_common())
        print(f"seed {seed}: {regular.taps.total()} taps, {seconds:.0f} s ({kinds})", flush=True)


if __name__ == "__main__":
    main()

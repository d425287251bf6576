"""Taps, drags, types and resizes at random, looking for exceptions and dead ends.

python -m tools.drive.monkey --events 200000
python -m tools.drive.monkey --seed 17 --events 1000      # the episode with that seed again
"""

import argparse
import os
import random
import sys
import tempfile
import time
import traceback
from collections import Counter, deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from unittest.mock import patch

import pygame
from msgspec.structs import replace

from game.logic.games import GAMES
from game.logic.terms import Terms
from game.net import reactor
from game.net.addresses import LOOPBACK, Address
from game.scenes import kiosk, presets, starting
from game.scenes.context import Policy
from game.scenes.table import TableScene
from game.store.home import home
from game.store.kiosk import Choices
from game.ui import files
from game.ui.box import Point
from game.ui.lists import Row
from game.words import LANGUAGES
from tools.drive.driver import Driver
from tools.shots.menus import saved

EPISODE = 1000
"""Events from one start of the program to its end."""
_CHECK_EVERY = 250
_WANDER = 70
"""In every other episode the monkey walks back to the title after so many events."""
_SIZES = ((800, 480), (480, 800), (1280, 720), (720, 1280), (700, 700), (1500, 400), (320, 320))
_KEYS = (
    *(pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT) * 2,
    *(pygame.K_RETURN, pygame.K_SPACE) * 3,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_PAGEDOWN, pygame.K_HOME, pygame.K_F11),
    *(pygame.K_h, pygame.K_u, pygame.K_l, pygame.K_p, pygame.K_s, pygame.K_m, pygame.K_1),
)
_TYPED = ("a", "7", " ", "äöüßå", "<b>", "{seat}", "\0", "\u200b", "\u202e", "🂡", "W" * 40, "=1+1")
_ASIDE = ("menu", "pause", "take_back", "scores", "last_trick", "rules")
"""At the table, a monkey that pressed these like the rest would never see the end of a deal."""
_EXITS = ("menu", "leave", "back", "close", "home", "cancel")
_PATIENCE = 25
"""After so many events on one screen, other than the table, its exits begin to tempt."""


class DeadEndError(Exception):
    pass


@contextmanager
def sealed_network() -> Iterator[None]:
    """Whatever address the monkey types, nothing is dialled and nothing is sent."""
    listener, mailbox, nowhere = reactor.Listener, reactor.Mailbox, Address(LOOPBACK, 0)
    with (
        patch.object(reactor, "dial", lambda _, channel: reactor.call(channel.lost)),
        patch.object(mailbox, "send", lambda *_: None),
        patch.object(reactor, "Listener", lambda _, factory: listener(nowhere, factory)),
        patch.object(reactor, "Mailbox", lambda _, received: mailbox(nowhere, received)),
    ):
        try:
            yield
        finally:
            reactor.wait_for(lambda: None)


@contextmanager
def sealed_files() -> Iterator[None]:
    """Nothing is written outside `MATADOR_HOME`, and no other program is opened."""
    listing = files.listing

    def inside_home(folder: Path, suffixes: tuple[str, ...]) -> list[Row[str]]:
        if not folder.is_relative_to(home()):
            raise PermissionError
        return listing(folder, suffixes)

    with (
        patch.object(files, "listing", inside_home),
        patch("game.store.menu_entry.user_data_path", home),
        patch("webbrowser.open"),
    ):
        yield


class Monkey:
    def __init__(self, driver: Driver, dice: random.Random) -> None:
        self.d = driver
        self.dice = dice
        self.recent: deque[str] = deque(maxlen=12)
        self.seen: Counter[str] = Counter()
        self._aimed_at = ""
        self._stay = 0
        self._gestures: dict[Callable[[], object], float] = {
            self._tap_a_control: 52,
            self._wait: 14,
            self._tap_anywhere: 8,
            self._press_a_key: 9,
            self._drag: 6,
            self._click: 3,
            self._type: 2,
            self._lay_on_a_hand: 2,
            self._hold: 1,
            self._turn_the_wheel: 1,
            self._resize: 1,
            self.d.picture: 0.3,
        }

    def act(self) -> None:
        [gesture] = self.dice.choices(list(self._gestures), list(self._gestures.values()))
        scene = type(getattr(self.d.scene, "sheet", None) or self.d.scene).__name__
        self.seen[scene] += 1
        self.recent.append(f"{scene}: {gesture.__name__}")
        before = self.d.scene
        gesture()
        self._stay = self._stay + 1 if self.d.scene is before else 0

    def _anywhere(self) -> Point:
        area = self.d.app.ui.area
        return self.dice.uniform(0, area.w), self.dice.uniform(0, area.h)

    def _target(self, weight: Callable[[str], float] | None = None) -> Point:
        """A place on one of the controls, or anywhere if that one is out of reach."""
        while self.d.app.ignoring_taps:
            self.d.step(0.1)
        if names := self.d.controls:
            [name] = self.dice.choices(names, list(map(weight or self._appeal, names)))
            self._aimed_at = name
            self.recent.append(f"  at {name}")
            with suppress(LookupError):
                return self.d.place(name)
        return self._anywhere()

    def _appeal(self, name: str) -> float:
        control = self.d.app.ui.named(name)
        if control is None or not control.focusable:
            return 0.15
        if isinstance(self.d.scene, TableScene):
            return 0.02 if name in _ASIDE else 4 if control.default else 1
        if name in _EXITS:
            return 0.1 if name == "leave" else 1 + max(0, self._stay - _PATIENCE)
        return 0.3 if name.startswith("key.") else 1

    def _tap_a_control(self) -> None:
        self.d.tap(self._target())

    def _tap_anywhere(self) -> None:
        self.d.tap(self._anywhere())

    def _click(self) -> None:
        self.d.mouse(pygame.MOUSEMOTION, self._anywhere())
        self.d.click(self._target())

    def _wait(self) -> None:
        self.d.wait(self.dice.choice((0.1, 0.3, 0.6)))
        if self.dice.random() < 0.01:
            self.d.step(200)  # nobody is there

    def _press_a_key(self) -> None:
        self.d.press(self.dice.choice(_KEYS), mod=self.dice.choice((0, 0, pygame.KMOD_SHIFT)))

    def _type(self) -> None:
        self.d.type(self.dice.choice(_TYPED))

    def _drag(self) -> None:
        self.d.drag(self._target(), self._anywhere(), steps=2)

    def _hold(self) -> None:
        self.d.hold(self._target(), 0.8)

    def _lay_on_a_hand(self) -> None:
        """Fingers land, slide and lift in no order, and some never lift."""
        kinds = (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERUP)
        for _ in range(self.dice.randint(2, 7)):
            self.d.finger(self.dice.choice(kinds), self._target(), self.dice.randrange(4))
        self.d.step()

    def _turn_the_wheel(self) -> None:
        pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, x=0, y=self.dice.randint(-9, 9)))
        self.d.step()

    def _resize(self) -> None:
        odd = self.dice.randint(320, 1400), self.dice.randint(320, 1000)
        self.d.resize(self.dice.choice((*_SIZES, odd)))

    def check_that_the_game_goes_on(self) -> None:
        """At a solo table, taps alone must lead to another move."""
        table = self.d.scene
        room = table.state.room if isinstance(table, TableScene) else None
        if not isinstance(table, TableScene) or room is None or room.lan or room.practice:
            return
        state = table.state.state
        self._explore(lambda: table.state.state != state or table.stack is None, "another move")

    def check_the_way_home(self) -> None:
        self._explore(lambda: len(self.d.app.scenes) == 1, "the title")

    def _explore(self, arrived: Callable[[], bool], goal: str) -> None:
        self.d.wait(1)
        tried: Counter[str] = Counter()

        def novelty(name: str) -> float:
            way_out = name in _EXITS and goal == "the title"
            return 50 if way_out else self._appeal(name) / (1 + tried[name]) ** 2

        for _ in range(600):
            if arrived():
                return
            self.d.tap(self._target(novelty))
            tried[self._aimed_at] += 1
            self.d.step(0.1)
        raise DeadEndError(f"no way to {goal} from {self.d.controls}")


def _prepare(d: Driver, dice: random.Random, lan: bool, browsing: bool) -> None:
    """Some episodes are a kiosk's. Those that play begin at a short game, to reach its end."""
    if dice.random() < 0.2:
        kiosk.install(d.ctx, Choices(lan=lan))
    else:
        d.ctx.policy = Policy(lan=lan, can_quit=False)
    d.ctx.change(language=dice.choice(list(LANGUAGES)), speed=2.5, trick_pause=0.2)
    if browsing:
        d.ctx.saves.write(saved(Terms("skat-historic", 3)))
        d.ctx.saves.write(saved(Terms("skruuvi", 4)))
    else:
        terms = dice.choice(list(presets.all_presets().values()))
        for switch in GAMES[terms.game].switches:
            terms = presets.switched(terms, switch.name, dice.random() < 0.4)
        shortest = GAMES[terms.game].lengths(terms.rules)[0]
        starting.play(d.ctx, replace(terms, deals=shortest), "easy")


def episode(seed: int, events: int = EPISODE, lan: bool = False) -> Counter[str]:
    """The events that each scene got. Without `lan`, which has threads, a seed repeats exactly."""
    dice, browsing = random.Random(seed), seed % 2 == 0
    seeded = patch("secrets.randbits", random.Random(seed).getrandbits)
    with seeded, sealed_files(), Driver() as driver:
        monkey = Monkey(driver, dice)
        try:
            _prepare(driver, dice, lan, browsing)
            for number in range(1, events + 1):
                monkey.act()
                if number % _CHECK_EVERY == 0 or number == events:
                    monkey.check_that_the_game_goes_on()
                if browsing and number % _WANDER == 0:
                    monkey.check_the_way_home()
            monkey.check_the_way_home()
        except Exception as error:
            error.add_note("\n".join([f"Seed {seed}, after", *monkey.recent]))
            raise
    return monkey.seen


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--events", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1, help="of the first episode")
    args = parser.parse_args()
    os.environ["MATADOR_LAN"] = "loopback"
    seen, failures = Counter[str](), 0
    with sealed_network():
        for seed in range(args.seed, args.seed + -(-args.events // EPISODE)):
            with tempfile.TemporaryDirectory() as home:
                os.environ["MATADOR_HOME"] = home
                try:
                    seen += episode(seed, lan=seed % 3 == 0)
                except Exception:
                    failures += 1
                    traceback.print_exc(limit=-6)
            print(f"seed {seed}: {seen.total()} events, {failures} failures", file=sys.stderr)
    print(", ".join(f"{scene} {count}" for scene, count in seen.most_common()))
    print(f"{seen.total()} events in {time.process_time():.0f} s of CPU")
    print(f"{failures} exceptions or dead ends, target 0")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())

"""A stand-in for the worker that never compiles, for driving screens by the thousand.

Its figures have the right shape and no meaning. The real coach has tests of its own.
"""

from collections.abc import Callable
from concurrent.futures import Future
from itertools import combinations
from typing import Any

from game.ai import coach
from game.ai.coach.decisions import is_same
from game.ai.coach.rival import play_in_your_seat
from game.ai.coach.skat.drills import fresh
from game.ai.coach.skat.study import strongs_lead, study
from game.ai.player import OpenValue, Verdict
from game.ai.worker import Answer, Inline, quick_move
from game.logic.actions import Action, Call, Give, Play
from game.logic.text import say
from game.logic.tricks import playable
from game.logic.view import View


class QuickSearch:
    def choose(self, view: View, seed: int) -> Action:
        return quick_move(view, seed)

    def weigh(self, view: View, seed: int) -> list[Verdict]:
        assert view.prompt
        choice = self.choose(view, seed)
        actions: list[Action] = [*map(Call, view.prompt.codes), *map(Play, view.prompt.playable)]
        if (packet := view.prompt.packet) and len(packet.to) == 2:
            pairs = (Give(pair) for pair in combinations(packet.choices, 2))
            actions += [pair for pair in pairs if not is_same(pair, choice, view.prompt)]
        return [Verdict(choice, 32, 0.8), *(Verdict(a, -12, 0.5) for a in actions if a != choice)]

    def open_value(self, view: View, seat: int) -> OpenValue:
        cards = playable(view.hands[seat], view.trick, view.order)
        values = {card: 56.0 + 10 * (card[1] in "AT") for card in cards}
        return OpenValue(values, say("skat.unit.points"), True, 61, len(view.tricks) > 1)


class QuickThinker(Inline):
    def ask(self, level: str, view: View, seed: int, character: str = "") -> "Future[Action]":
        return super().ask("medium" if level == "strong" else level, view, seed, character)

    def run(self, job: Callable[..., Answer], /, *arguments: Any) -> "Future[Answer]":
        if job in (coach.hint, coach.value_card, coach.judge, coach.assess, study, fresh):
            arguments = (*arguments, QuickSearch())
        elif job is strongs_lead:
            return super().run(job, *arguments, "easy")
        elif job is play_in_your_seat:
            arguments = (*arguments[:-1], ("easy",) * len(arguments[-1]))
        return super().run(job, *arguments)

    def warm_up(self, game: str) -> "Future[bool]":
        return super().run(lambda: False)

"""Bock rounds and Ramsch rounds: what starts them, and how they queue."""

from collections.abc import Callable, Iterator

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.logic.result import Outcome, Result
from game.logic.terms import Terms
from game.logic.text import Text, say

SIXTY = "bock-sixty"
GRAND_HAND = "bock-grand-hand"
HIGH_VALUE = "bock-96"
KONTRA_WON = "bock-kontra"
KONTRA_AND_RE = "bock-re"
RAMSCH_ROUNDS = "ramsch-rounds"

BOCK_DEAL = "bock"
RAMSCH_DEAL = "ramsch"

TRIGGERS: dict[str, Callable[[Result], bool]] = {
    SIXTY: lambda r: r.facts["points"] == 60 and not r.facts["won"] and r.contract[0] != "N",
    GRAND_HAND: lambda r: "grand-hand" in r.feats,
    HIGH_VALUE: lambda r: r.facts["value"] >= 96,
    KONTRA_WON: lambda r: bool(r.facts["kontra"]) and not r.facts["won"],
    KONTRA_AND_RE: lambda r: bool(r.facts["re"]),
}


class Schedule(Struct, frozen=True):
    """The special deals still to come, the present one included. It lives in `Plan.facts`."""

    bock: int = 0
    ramsch: int = 0
    queued: int = 0
    """Bock rounds that have not begun."""

    @classmethod
    def within(cls, facts: dict[str, int]) -> "Schedule":
        return cls(**{name: facts[name] for name in cls.__struct_fields__ if name in facts})

    @property
    def kind(self) -> str:
        return BOCK_DEAL if self.bock else RAMSCH_DEAL if self.ramsch else ""

    @property
    def facts(self) -> dict[str, int]:
        return {name: count for name, count in asdict(self).items() if count}

    def notes(self) -> Iterator[Text]:
        if self.bock:
            yield say("skat.in_force.bock", count=self.bock)
        if self.ramsch:
            key = "ramsch_next" if self.bock else "ramsch_round"
            yield say(f"skat.in_force.{key}", count=self.ramsch)
        if self.queued:
            yield say("skat.in_force.queued", count=self.queued)


def after(terms: Terms, last: Outcome, number: int) -> Schedule:
    """The schedule of deal `number`, which follows `last`."""
    schedule = Schedule.within(last.plan.facts)
    if number > last.plan.number and schedule.kind:
        used = {schedule.kind: last.plan.facts[schedule.kind] - 1}
        schedule = replace(schedule, **used)
    queued = schedule.queued + _starts_round(terms, last.result)
    if schedule.kind or not queued:
        return replace(schedule, queued=queued)
    seats = len(last.plan.players)
    return Schedule(seats, seats if RAMSCH_ROUNDS in terms.rules else 0, queued - 1)


def _starts_round(terms: Terms, result: Result) -> bool:
    chosen = [trigger for name, trigger in TRIGGERS.items() if name in terms.rules]
    return result.declarer is not None and any(trigger(result) for trigger in chosen)

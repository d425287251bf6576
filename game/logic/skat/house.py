"""House rules: how a pub table departs from the International Order, switch by switch."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.game import Step
from game.logic.result import Outcome
from game.logic.skat import bock, reckoning
from game.logic.skat.calls import RAMSCH
from game.logic.skat.international import International
from game.logic.skat.phase import Layout
from game.logic.skat.pushing import OfferingGrandHand, start_pushing
from game.logic.terms import Plan, Switch, Terms
from game.logic.text import Text, say

KONTRA = "kontra"
KONTRA_BIDDERS = "kontra-bidders"
PLAIN_RAMSCH = "ramsch"
SCHIEBERAMSCH = "schieberamsch"
SKAT_TO_LOSER = "skat-to-loser"


class WithHouseRules(International):
    switches = (
        *International.switches,
        Switch(KONTRA),
        Switch(KONTRA_BIDDERS, needs=(KONTRA,)),
        Switch(PLAIN_RAMSCH),
        Switch(SCHIEBERAMSCH),
        Switch(bock.SIXTY),
        Switch(bock.GRAND_HAND),
        Switch(bock.HIGH_VALUE),
        Switch(bock.KONTRA_WON, needs=(KONTRA,)),
        Switch(bock.KONTRA_AND_RE, needs=(KONTRA,)),
        Switch(bock.RAMSCH_ROUNDS, needs=tuple(bock.TRIGGERS)),
        Switch(SKAT_TO_LOSER, needs=(PLAIN_RAMSCH, SCHIEBERAMSCH, bock.RAMSCH_ROUNDS)),
    )

    def plan(self, terms: Terms, outcomes: Sequence[Outcome]) -> Plan | None:
        plan = super().plan(terms, outcomes)
        if plan is None or not outcomes:
            return plan
        return self.scheduled(terms, plan.number, bock.after(terms, outcomes[-1], plan))

    def fresh_plan(self, terms: Terms, number: int) -> Plan:
        return self.scheduled(terms, number, bock.Schedule())

    def scheduled(self, terms: Terms, number: int, schedule: bock.Schedule) -> Plan:
        plan = super().fresh_plan(terms, number)
        notes = (*schedule.notes(), *_in_force(terms, schedule))
        return replace(plan, kind=schedule.kind, notes=notes, facts=schedule.facts)

    def deals_again(self, outcome: Outcome) -> bool:
        return outcome.plan.kind == bock.RAMSCH_DEAL and outcome.result.contract != RAMSCH

    def opening(self, layout: Layout) -> Step:
        if layout.plan.kind == bock.RAMSCH_DEAL:
            return Step(OfferingGrandHand(layout, layout.plan.active[0]), ())
        if layout.plan.kind == bock.BOCK_DEAL:
            layout = layout.doubled(bock.BOCK_DEAL)
        return super().opening(layout)

    def ramsch_if_all_pass(self, terms: Terms) -> bool:
        return _ramsch_rule(terms) is not None

    def all_pass(self, layout: Layout) -> Step:
        if SCHIEBERAMSCH in layout.terms.rules:
            return start_pushing(layout)
        return super().all_pass(layout)

    def doublers(self, layout: Layout, declarer: int) -> tuple[int, ...]:
        rules = layout.terms.rules
        defenders = layout.others(declarer) if KONTRA in rules else ()
        return tuple(s for s in defenders if KONTRA_BIDDERS not in rules or s in layout.bidders)

    def ramsch_reckoner(self, terms: Terms) -> reckoning.Reckoner:
        return (
            reckoning.reckon_skat_to_loser if SKAT_TO_LOSER in terms.rules else reckoning.reckon_pub
        )


def _ramsch_rule(terms: Terms) -> str | None:
    """What is played when all pass."""
    return next((rule for rule in (SCHIEBERAMSCH, PLAIN_RAMSCH) if rule in terms.rules), None)


def _in_force(terms: Terms, schedule: bock.Schedule) -> list[Text]:
    kontra = next((rule for rule in (KONTRA_BIDDERS, KONTRA) if rule in terms.rules), None)
    rules = [] if schedule.kind == bock.RAMSCH_DEAL else [kontra, _ramsch_rule(terms)]
    return [say(f"skat.in_force.{rule}") for rule in rules if rule]

"""House rules: how a pub table departs from the International Order, switch by switch."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.logic.cards import Cards
from game.logic.game import Step
from game.logic.result import Outcome, Result
from game.logic.skat import bierlachs, bock, reckoning
from game.logic.skat.bierlachs import BIERLACHS
from game.logic.skat.calls import RAMSCH
from game.logic.skat.declaration import Declaration, ladder_of
from game.logic.skat.house_games import REVOLUTION, REVOLUTION_GAME, SPITZE, house_games, is_allowed
from game.logic.skat.international import International
from game.logic.skat.phase import Layout
from game.logic.skat.pushing import OfferingGrandHand, start_pushing
from game.logic.skat.scoring import TOURNAMENT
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
        Switch(SPITZE),
        Switch(REVOLUTION),
        Switch(BIERLACHS),
        *(Switch(name, needs=(BIERLACHS,)) for name in bierlachs.LOWER_LIMITS),
    )
    open_ends = (*International.open_ends, BIERLACHS)

    def __init__(self) -> None:
        super().__init__()
        self._house_games = {game.code: game for game in house_games(self.declarations.values())}
        spitze = ladder_of(game for game in self._house_games.values() if game.spitze)
        self._more_bids = {SPITZE: {*spitze} - {*self.ladder}, REVOLUTION: {REVOLUTION_GAME.base}}

    def rules_objection(self, terms: Terms) -> Text | None:
        if BIERLACHS in terms.rules and terms.scoring == TOURNAMENT:
            return say("skat.bierlachs_scoring")
        return super().rules_objection(terms)

    def plan(self, terms: Terms, outcomes: Sequence[Outcome]) -> Plan | None:
        limit = bierlachs.limit(terms)
        if BIERLACHS in terms.rules and min(self.totals(terms, outcomes)) <= -limit:
            return None
        return super().plan(terms, outcomes)

    def carried(self, terms: Terms, outcomes: Sequence[Outcome], number: int) -> dict[str, int]:
        facts = super().carried(terms, outcomes, number)
        if BIERLACHS in terms.rules:
            facts |= bierlachs.minus_facts(self.totals(terms, outcomes))
        return facts | bock.after(terms, outcomes[-1], number).facts

    def plan_with(self, terms: Terms, number: int, facts: dict[str, int]) -> Plan:
        plan, schedule = super().plan_with(terms, number, facts), bock.Schedule.within(facts)
        notes = (*schedule.notes(), *_in_force(terms, schedule), *plan.notes)
        return replace(plan, kind=schedule.kind, notes=notes)

    def entered(self, layout: Layout, result: Result) -> Result:
        if BIERLACHS in layout.terms.rules:
            result = bierlachs.rescored(layout.terms, layout.plan, result)
        return super().entered(layout, result)

    def named(self, code: str) -> Declaration:
        return self._house_games.get(code) or super().named(code)

    def games_for(self, terms: Terms, hand: Cards) -> list[Declaration]:
        extra = [game for game in self._house_games.values() if is_allowed(game, terms, hand)]
        return super().games_for(terms, hand) + extra

    def bids_above(self, terms: Terms, bid: int) -> tuple[int, ...]:
        bids = super().bids_above(terms, bid)
        more = [b for rule in terms.rules for b in self._more_bids.get(rule, ()) if b > bid]
        return tuple(sorted({*bids, *more})) if more else bids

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
    notes = [say(f"skat.in_force.{rule}") for rule in rules if rule]
    if BIERLACHS in terms.rules:
        notes.insert(0, say("skat.in_force.bierlachs", limit=bierlachs.limit(terms)))
    return notes

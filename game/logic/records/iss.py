"""Skat records in the form of the International Skat Server, with our `EX` tag for the rest."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.logic.actions import Call
from game.logic.cards import HIDDEN
from game.logic.log import DealLog, deal_out
from game.logic.records.format import End, Record, RecordFormat, fault
from game.logic.records.iss_extension import read_extension, write_extension
from game.logic.records.iss_moves import Follower, IssMove, dealt_cards, split_moves, write_moves
from game.logic.records.tags import excerpt, plain_text, squeezed, unwrapped, write_tags
from game.logic.result import Result
from game.logic.skat import rule_set
from game.logic.skat.calls import PASSED, RAMSCH
from game.logic.skat.cards import ALL_TRICKS, stacked
from game.logic.skat.international import ANY_BID
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say


class Iss(RecordFormat):
    game_tag = "Skat"

    def write(self, log: DealLog, names: Sequence[str] = (), id: str = "") -> str:
        moves, end = write_moves(log)
        tags = {"GM": self.game_tag, "PC": "Matador", "ID": id or str(log.plan.number)}
        for place, seat in enumerate(_by_place(log.plan)):
            tags[f"P{place}"] = names[seat] if seat < len(names) else f"player{seat}"
        if extension := write_extension(log.terms, log.plan):
            tags["EX"] = extension
        tags["MV"] = moves + " "
        if end.deal.result:
            tags["R"] = _stated(end.deal.result, log.plan)
        return write_tags(tags)

    def read(self, tags: Mapping[str, str]) -> Record:
        if "MV" not in tags:
            raise fault("no_moves")
        moves = split_moves(tags["MV"])
        for name, value in tags.items():
            if "EX" not in tags and re.match(r"version:\d+,", squeezed(value).lower()):
                raise fault("misspelt_tag", tag=excerpt(name), meant="EX")
        terms, plan = read_extension(tags.get("EX"))
        left = next((i for i, move in enumerate(moves) if move.is_departure), None)
        if left is not None:
            # The server writes `??` for the card of a player who has gone.
            moves = moves[: left - 1 if left and moves[left - 1].move == HIDDEN else left]
        follower = follow(terms, plan, moves)
        position = follower.position
        result = position.deal.result
        names = {seat: tags.get(f"P{place}", "") for place, seat in enumerate(_by_place(plan))}
        return Record(
            unwrapped(tags.get("ID", "")),
            position,
            _end(result) if result else "unfinished" if left is None else "abandoned",
            tuple(plain_text(names[seat]) for seat in sorted(names)),
            _dispute(squeezed(tags.get("R", "")).lower(), result),
            follower.named,
        )

    def report(self, record: Record) -> dict[str, Any]:
        """Seat 0 is forehand."""
        position, places = record.position, _by_place(record.position.log.plan)
        result = position.deal.result
        named = result or position.view(places[0]).contract
        declarer = named.declarer if named else None
        contract = named and (named.contract if isinstance(named, Result) else named.code)
        if record.named and isinstance(record.named.action, Call):
            declarer, contract = record.named.seat, record.named.action.code
        facts = result.facts if result else {}
        return {
            "id": record.id,
            "end": record.end,
            "declarer": None if declarer is None else places.index(declarer),
            "score": facts.get("plain"),
            "points": facts.get("points"),
            "matadors": facts.get("matadors"),
            "tricks": facts.get("tricks"),
            "game": position.log.terms.game,
            "contract": contract,
            "scores": [result.scores[seat] for seat in places] if result else None,
        }


def follow(terms: Terms, plan: Plan, moves: Sequence[IssMove], made_up: bool = False) -> Follower:
    """Deal the cards of the first move, and make the others."""
    cards = dealt_cards(moves)
    if HIDDEN in cards:
        raise fault("hidden_deal")
    ladder = rule_set(terms.game).bids_above(terms, 0)
    if terms.game == "skat" and any(_is_off(ladder, move.move) for move in moves):
        terms = replace(terms, rules=(*terms.rules, ANY_BID))
    pack = stacked([cards[:10], cards[10:20], cards[20:30]], cards[30:])
    follower = Follower(deal_out(terms, plan, pack), made_up)
    follower.follow(moves[1:])
    return follower


def _is_off(ladder: tuple[int, ...], move: str) -> bool:
    return len(move) <= 3 and move.isdecimal() and int(move) not in ladder


def _by_place(plan: Plan) -> tuple[int, ...]:
    """Forehand, middlehand, rearhand, and a dealer who sits out."""
    return tuple(dict.fromkeys((*plan.active, plan.dealer)))


def _end(result: Result) -> End:
    if result.contract == PASSED:
        return "passed"
    return "conceded" if result.facts.get("conceded") else "played"


def _stated(result: Result, plan: Plan) -> str:
    facts = result.facts
    if result.contract == PASSED:
        return PASSED
    if result.declarer is None:
        return f"d:-1 {RAMSCH} v:{facts['plain']} p:{facts['points']}"
    levels = {line.reason.key.rpartition(".")[2] for line in result.lines}
    reached = facts["won"] or "schneider_announced" not in levels
    schneider = reached and "schneider" in levels
    schwarz = schneider and facts["tricks"] in (0, ALL_TRICKS)
    return (
        f"d:{plan.active.index(result.declarer)} {'win' if facts['won'] else 'loss'} "
        f"v:{facts['plain']} m:{facts['matadors']} {'overbid' if facts['overbid'] else 'bidok'} "
        f"p:{facts['points']} t:{facts['tricks']} s:{schneider:d} z:{schwarz:d} "
        f"p0:0 p1:0 p2:0 l:-1 to:-1 r:{facts['conceded']}"
    )


def _dispute(stated: str, result: Result | None) -> Text | None:
    if result is None or result.contract == PASSED or "v:" not in stated:
        return None
    value = re.search(r"v:([-+]?[0-9]{1,9})", stated)
    if value and int(value[1]) == result.facts["plain"]:
        return None
    theirs = value[1] if value else excerpt(stated)
    return say("records.other_score", stated=theirs, score=str(result.facts["plain"]))
